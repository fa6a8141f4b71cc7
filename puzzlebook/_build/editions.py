"""A build's puzzle file: what fixes an edition, and may be the only copy of a printed book."""

import json
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import cache
from hashlib import blake2b
from itertools import count, groupby, pairwise
from pathlib import Path
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._book import Section
from puzzlebook._formats.class_lists.class_list import Pupil
from puzzlebook._formats.entry import Entry
from puzzlebook._formats.jsonl import dumps
from puzzlebook._formats.reader import read_puzzles
from puzzlebook._kinds.solving import counted
from puzzlebook._messages import quoted
from puzzlebook._model.prose import Prose
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._runtime.cache import generator_version
from puzzlebook._runtime.files import check_name, write_new
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem

EDITIONS = "editions"
"""The folder, beside a spec."""
_REVISE = "undo the edit, and use `puzzlebook revise` to replace, move or drop puzzles"
_CHECKSUM = re.compile(rb'(?<="checksum":")[0-9a-f]*(?=")')
_POSED = ("kind", "grid", "holes", "walls", "links", "fill", "clues")
_PRINTED = (*_POSED, "number", "variant", "level", "solution")


def puzzle_file(
    sections: Sequence[Section], folder: Path, built_from: Mapping[str, object] | None = None
) -> bytes:
    """Records say which section they are in by number too, as two may have the same title.

    A section's first record has its intro, with any pictures relative to the spec's `folder`.
    """
    texts = []
    for number, section in enumerate(sections, 1):
        keys = {"section_number": number, "generator": generator_version()}
        intro: dict[str, object] = {"intro": section.intro.stored(folder)} if section.intro else {}
        if built_from is not None and number == 1:
            intro["built_from"] = {**built_from, "checksum": ""}
        texts += [dumps(section.puzzles[:1], **keys, **intro), dumps(section.puzzles[1:], **keys)]
    return _with_checksum("".join(texts).encode())


def is_unedited(content: bytes) -> bool:
    """True for a build's file as it was written. The first release's have no checksum to go by."""
    content = content.replace(b"\r\n", b"\n")
    if _CHECKSUM.search(content):
        return _with_checksum(content) == content
    first = _record(content.partition(b"\n")[0])
    return first.get("number") == 1 and "built_from" not in first


def _with_checksum(content: bytes) -> bytes:
    checksum = blake2b(_CHECKSUM.sub(b"", content, count=1), digest_size=4).hexdigest()
    return _CHECKSUM.sub(checksum.encode(), content, count=1)


@cache
def pupil_code(name: str) -> str:
    """Stands for a name in a series' folder. Capitals, spacing and the group do not change it."""
    plain = " ".join(unicodedata.normalize("NFKC", name).casefold().split())
    return blake2b(ascii(plain).encode(), digest_size=6, person=b"pupil").hexdigest()


def group_code(group: str | None) -> str:
    return pupil_code(f"\0{group or ''}")


def read_edition(path: Path, folder: Path, pupils: Sequence[Pupil] = ()) -> list[Section]:
    """Sections, order, numbers and levels as the file has them. `folder` is the spec's.

    A series' file has codes for names, and gets the names back from `pupils`.
    """
    by_code = {pupil_code(pupil.name): pupil for pupil in pupils}
    groups = {group_code(pupil.group): pupil.group for pupil in reversed(pupils)}

    def named(entry: Entry) -> Puzzle:
        if pupil := by_code.get(str(entry.record.get("pupil_code"))):
            # The pupil may have moved since. A group that is gone has no name to print.
            then = entry.record.get("in_group")
            group = groups.get(str(then)) if then else pupil.group
            return replace(entry.puzzle, pupil=pupil.name, group=group or None)
        return entry.puzzle

    entries = read_puzzles(path)
    if problems := list(_edition_problems(entries)) or list(_repeats(entries)):
        raise InputError(*problems[: limits.REPORTED_PROBLEMS])
    runs = groupby(entries, lambda each: (each.record.get("section_number"), each.puzzle.section))
    titled = [(title or "", list(run)) for (_, title), run in runs]
    return [Section(title, tuple(map(named, run)), _intro(run, folder)) for title, run in titled]


def edition_notices(plan: Plan, puzzles: Sequence[Puzzle], barred: Set[str]) -> Iterator[Problem]:
    """For numbers out of order, and for keys that ask for other puzzles than the edition has."""
    fixed = "an edition is printed as it was frozen"
    # A second spec may print the same volume in another binding, so only its number tells.
    volume = plan.book.volume or 1
    if plan.edition and stated_origin(plan.edition).get("volume", volume) != volume:
        owner = other_owner(plan.edition, plan) or "another volume"
        cause = f"edition: these are the puzzles of {owner}, but this is volume {volume}"
        yield plan.problem("edition", f"{cause}; if it needs others, leave `edition` empty")
    variants = max(puzzle.variant or 1 for puzzle in puzzles)
    if plan.pupils:
        if {pupil.name for pupil in plan.pupils} != {puzzle.pupil for puzzle in puzzles}:
            yield plan.problem("pupils", f"pupils: {fixed}, and this one is not for these names")
    elif plan.typed.get("variants") and plan.book.variants != variants:
        yield plan.problem("variants", f"variants: {fixed}, and this one has {variants:,}")
    if kept := sorted({puzzle.number or 0 for puzzle in puzzles if puzzle.is_among(barred)}):
        cause = f"exclude: {fixed}, and it holds {len(kept):,} of these puzzles"
        yield plan.problem("exclude", f"{cause}; `puzzlebook revise --replace {kept[0]}` swaps one")
    for before, after in pairwise(sorted(puzzles, key=lambda puzzle: puzzle.variant or 0)):
        if before.variant == after.variant and (after.number or 0) < (before.number or 0):
            cause = f"its numbers are out of order, with {after.number} after {before.number}"
            advice = "`puzzlebook revise --move` renumbers"
            yield plan.problem("edition", f"edition: {cause}, and are printed so; {advice}")
            return


def redated(
    sections: Sequence[Section], plan: Plan, notify: Callable[[Problem], None]
) -> list[Section]:
    """An edition keeps its own dates, unless the spec has `dates`."""
    if (dates := plan.book.dates) is None:
        return list(sections)
    places: dict[int | None, Iterator[int]] = defaultdict(count)
    moved: list[Puzzle] = []

    def dated(puzzle: Puzzle) -> Puzzle:
        day = dates.at(next(places[puzzle.variant]))
        if puzzle.date and puzzle.date.weekday() != day.weekday():
            moved.append(puzzle)
        return puzzle if day == puzzle.date else replace(puzzle, date=day)

    sections = [replace(each, puzzles=tuple(map(dated, each.puzzles))) for each in sections]
    if moved:
        cause = f"dates: puzzle {moved[0].number} was frozen for {moved[0].date}, and now falls on"
        notify(plan.problem("dates", f"{cause} another day of the week, at the same level"))
    return list(sections)


def edition_path(name: str, folder: Path) -> Path:
    name = name.removesuffix(".jsonl").removeprefix("editions/")
    if not re.fullmatch(r"\w([\w.+ -]{0,78}\w)?", name):
        raise InputError(f"{quoted(name)} cannot name an edition; use letters, digits and hyphens")
    return folder / EDITIONS / f"{name}.jsonl"


def unused_edition_path(name: str, folder: Path) -> Path:
    path = edition_path(name, folder)
    check_name(path)
    if path.exists():
        stem = re.sub(r"-[0-9]+$", "", path.stem)
        free = next(n for n in count(2) if not path.with_stem(f"{stem}-{n}").exists())
        cause = f"{path} already exists, and an edition is never overwritten"
        raise InputError(f"{cause}; choose another name, such as {stem}-{free}")
    return path


def freeze(name: str, built: Path, folder: Path) -> Path:
    """Copy a build's puzzle file to editions/ in the folder."""
    frozen = unused_edition_path(name, folder)
    if not built.is_file():
        cause = "there is no build to freeze; run `puzzlebook build`, or name its folder with -o"
        raise InputError(Problem(cause, str(built)))
    read_edition(built, folder)
    write_new(frozen, built.read_bytes())
    return frozen


def older_edition(path: Path, old: bytes, new: bytes) -> Path | None:
    """A name under which to keep a puzzle file, if this generator could not make it again."""
    if old == new or all(r.get("generator") == generator_version() for r in records_of(old)):
        return None
    kept = path.with_name(f"{path.stem}.old-{blake2b(old, digest_size=4).hexdigest()}.jsonl")
    return kept if has_other_puzzles(old, new) and not kept.exists() else None


def has_other_puzzles(old: bytes, new: bytes) -> bool:
    before, after = ([[*map(r.get, _PRINTED)] for r in records_of(each)] for each in (old, new))
    return before != after


def stated_origin(path: Path) -> dict[str, Any]:
    """What a puzzle file says of its making."""
    with path.open("rb") as file:
        origin = next((record.get("built_from") for record in records_of(file.readline())), None)
    return origin if isinstance(origin, dict) else {}


def other_owner(path: Path, plan: Plan) -> str | None:
    """The book that an edition says it was made for, if that is not this one."""
    match stated_origin(path):
        case {"spec": str(spec), "volume": int(volume)}:
            if (spec, volume) != (plan.path.name, plan.book.volume or 1):
                return f"volume {volume} ({spec})"
    return None


def records_of(content: bytes) -> list[dict[str, Any]]:
    """Unchecked, one for each line. A line that is no record gives an empty one."""
    return [_record(line) for line in content.splitlines() if line.strip()]


def _intro(entries: Sequence[Entry], folder: Path) -> Prose:
    for entry in entries:
        if entry.record.get("intro") is not None:
            try:
                return Prose.restored(entry.record["intro"], folder)
            except ValueError as error:
                raise InputError(entry.problem(f"intro: {error}")) from None
    return Prose()


def _edition_problems(entries: Sequence[Entry]) -> Iterator[Problem]:
    is_dated = any(entry.puzzle.date for entry in entries)
    for entry in entries:
        puzzle = entry.puzzle
        needed = ("solution", "solution_count", "level", "number", "section")
        if entry.fault:
            yield entry.problem(f"its solution {entry.fault}; {_REVISE}")
        elif missing := [key for key in needed if getattr(puzzle, key) is None]:
            yield entry.problem(
                f"this puzzle has no {missing[0]}, so the file is not a frozen edition; "
                "`puzzlebook freeze` saves one from a build, and `puzzlebook revise` changes it"
            )
            return
        elif is_dated and puzzle.date is None:
            yield entry.problem(f"this puzzle needs a date such as 2027-01-31; {_REVISE}")
        elif entry.record.get("id") not in puzzle.ids.values():
            # Board or clues were edited, so the stored count is no longer proved.
            again = counted(puzzle, (puzzle.solution_count or 0) + 1)
            if not again.count_exact or again.solution_count != puzzle.solution_count:
                cause = "this puzzle was changed, and its solution_count is now wrong"
                yield entry.problem(f"{cause}; {_REVISE}")


def _repeats(entries: Sequence[Entry]) -> Iterator[Problem]:
    """As in files joined by hand. Variants may share a puzzle, and do share their numbers."""
    firsts: dict[tuple[int | None, str], Entry] = {}
    for entry in entries:
        puzzle = entry.puzzle
        day = [f"the date {puzzle.date}"] if puzzle.date else []
        for what in (f"the puzzle {puzzle.id}", f"the number {puzzle.number}", *day):
            if (first := firsts.setdefault((puzzle.variant, what), entry)) is not entry:
                yield entry.problem(f"{what} is also on line {first.line}; {_REVISE}")
                break


def _record(line: str | bytes) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}
