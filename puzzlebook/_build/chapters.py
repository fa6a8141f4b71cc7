"""Whether the sections beside an edition still describe it, so that their titles belong there."""

from collections.abc import Iterable, Iterator, Sequence, Set
from hashlib import blake2b
from pathlib import Path

from puzzlebook._book import Section
from puzzlebook._build.editions import stated_origin
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import listed, quoted, several
from puzzlebook._model.grouping import grouped
from puzzlebook._model.values import folded
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._spec.plan import Part, Plan, PlannedSection, Version
from puzzlebook.errors import InputError, Problem

_ADVICE = (
    "An edition fixes its puzzles, so put `sections` back as they were frozen, "
    "or remove `edition` to make new puzzles."
)
_DESCRIBING = ("count", "size", "level", "grid", "shape")


def asked_of(section: PlannedSection) -> dict[str, str]:
    """Saved with the puzzles, which do not show their `order`, and may be revised."""
    parts = [[part.kind, *(repr(part.typed.get(k)) for k in _DESCRIBING)] for part in section.parts]
    orders = [version.order for version in section.versions.values()]
    orders += [part.order for part in section.parts if part.order and part.order not in orders]
    return {
        "parts": blake2b(ascii(parts).encode(), digest_size=4).hexdigest(),
        "kinds": ", ".join(part.kind or "a file" for part in section.parts),
        "order": ", ".join(orders),
        "size": _all({_size(*s) for p in section.parts if "size" in p.typed for s in p.sizes}),
    }


def check_chapters(plan: Plan, edition: Path, saved: Sequence[Section]) -> None:
    """Each must be as it was when the puzzles were made, or else fit them as they are now."""
    if len(plan.chapters) != len(saved):
        titles = listed([quoted(section.title) for section in saved[:REPORTED_PROBLEMS]], "and")
        cause = f"it has {several(len(saved), 'section')}, and the spec {len(plan.chapters):,}"
        raise InputError(plan.problem("edition", f"edition: {cause}; it has {titles}"), _ADVICE)
    before = stated_origin(edition).get("sections")
    if not isinstance(before, list) or len(before) != len(saved):
        before = [None] * len(saved)
    problems: list[Problem] = []
    for chapter, frozen, asked in zip(plan.chapters, saved, before, strict=True):
        if asked != asked_of(chapter):
            # A revised edition differs from the sections in ways that are no fault of theirs.
            problems += [*_changes(chapter, frozen, asked), *_misfits(chapter, frozen, asked)][:1]
    if problems:
        raise InputError(*problems[:REPORTED_PROBLEMS], _ADVICE)


def _changes(chapter: PlannedSection, frozen: Section, asked: object) -> Iterator[Problem]:
    now, title = asked_of(chapter), quoted(frozen.title)
    for name, key in (("kinds", "mix"), ("order", "order"), ("size", "size")):
        was = asked.get(name) if isinstance(asked, dict) else None
        if was and now[name] and was != now[name]:
            key = "kind" if key == "mix" and len(chapter.parts) == 1 else key
            cause = f"{key}: the edition's {title} was made with {was}, and this has {now[name]}"
            yield chapter.problem(key, cause)


def _misfits(chapter: PlannedSection, frozen: Section, asked: object) -> Iterator[Problem]:
    for puzzles in grouped(frozen.puzzles, lambda puzzle: puzzle.variant).values():
        versions = chapter.versions
        if asked is None and not all(any(_differences(v, puzzles)) for v in versions.values()):
            # A series' file may not tell which group its pupil was in.
            continue
        if version := versions.get(folded(puzzles[0].group or ""), versions.get(None)):
            for part, key, has, wants in _differences(version, puzzles):
                cause = f"the edition has {has} here, in {quoted(frozen.title)}"
                yield part.problem(key, f"{key}: {cause}, and this asks for {wants}")


def _differences(version: Version, puzzles: list[Puzzle]) -> Iterator[tuple[Part, str, str, str]]:
    """A part, its key, what the puzzles have, and what it asks. Only what it states is held."""
    kinds = {puzzle.kind for puzzle in puzzles}
    wanted = {part.kind for part in version.parts}
    if not wanted - {None} <= kinds or (None not in wanted and wanted != kinds):
        part = next((p for p in version.parts if p.kind not in kinds), version.parts[0])
        yield part, "kind", f"{_all(kinds)} puzzles", _all(kind or "a file's" for kind in wanted)
        return
    for kind in sorted(kinds):
        parts = [part for part in version.parts if part.kind in (kind, None)]
        if any(part.source for part in parts):
            # The file may have changed since, or be gone.
            continue
        some, recipes = [p for p in puzzles if p.kind == kind], [r for p in parts for r in p.wanted]
        stated: dict[str, tuple[Set[object], Set[object]]] = {
            "grid": ({p.board.grid for p in some}, {r.grid for r in recipes}),
            "size": (
                {_size(p.board.cols, p.board.rows) for p in some},
                {_size(r.cols, r.rows) for r in recipes},
            ),
            "level": ({p.level for p in some}, {r.level for r in recipes}),
            "count": ({len(some)}, {len(recipes)}),
        }
        if any(puzzle.board.holes for puzzle in some):
            # Such a board may have been cut down to its cells.
            del stated["size"]
        for key, (has, wants) in stated.items():
            if has != wants and all(key in part.typed for part in parts):
                yield parts[0], key, f"{_all(has)} {kind} puzzles", _all(wants)


def _size(cols: int, rows: int) -> str:
    return f"{cols}x{rows}"


def _all(values: Iterable[object]) -> str:
    return " and ".join(sorted(map(str, values)))
