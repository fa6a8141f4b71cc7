"""A spec's sections as numbered puzzles in printed order, whether made, read or frozen."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from puzzlebook import _book as book
from puzzlebook._build.editions import edition_notices, read_edition
from puzzlebook._build.printability import puzzle_problems
from puzzlebook._build.series import Series, series_of
from puzzlebook._formats.reader import possible_ids
from puzzlebook._generate.imported import ImportedSection
from puzzlebook._generate.ranking import Slot
from puzzlebook._generate.selection import Avoided, Copy, copies_of, select
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.recipe import RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.model import Layout
from puzzlebook._messages import several
from puzzlebook._model.board import Grid
from puzzlebook._phrases import say
from puzzlebook._runtime.context import BuildContext, Run, open_context
from puzzlebook._spec.models import Spec
from puzzlebook._spec.plan import stated_filters
from puzzlebook._spec.section import Section
from puzzlebook.errors import InputError, Problem

_END_OF_LATIN = "\u0250"


def make_puzzles(spec: Spec, run: Run) -> list[Puzzle]:
    """The puzzles alone, with nothing that only pages need."""
    with open_context(run) as context:
        sections = make_sections(spec, context, series=series_of(spec))
    return [puzzle for section in sections for puzzle in section.puzzles]


def make_sections(
    spec: Spec,
    context: BuildContext,
    layouts: Sequence[Layout] = (),
    spare: Iterable[str] = (),
    series: Series | None = None,
) -> list[book.Section]:
    """`spare` are the ids of puzzles printed elsewhere in the book, which are not generated."""
    barred = excluded_ids(spec, series, context.notify)
    if spec.edition is not None:
        frozen = read_edition(spec.edition, spec.folder, spec.pupils)
        puzzles = [puzzle for section in frozen for puzzle in section.puzzles]
        if causes := puzzle_problems(spec, puzzles, layouts):
            raise InputError(*(spec.problem("edition", cause) for cause in causes))
        for notice in edition_notices(spec, puzzles, barred):
            context.notify(str(notice))
        return frozen
    for notice in (*spec.pupils.notices, *_ungrouped(spec)):
        context.notify(str(notice))
    copies = copies_of(spec)
    avoided = cache(series.avoided) if series else lambda _: Avoided()
    for copy in copies:
        copy.avoided = avoided(copy.pupil)
    _import(spec, copies, context, layouts, barred)
    select(spec, copies, context, barred | set(spare))
    return _numbered(spec, copies)


def excluded_ids(spec: Spec, series: Series | None, notify: Callable[[str], None]) -> set[str]:
    """Of the puzzles in `exclude`. A folder or glob passes by the book's own edition or volume."""
    own = [spec.edition, *(series.own_files if series else ())]
    passed_by = {path.resolve() for path in own if path}
    ids: set[str] = set()
    for each in spec.exclude:
        if not each.files:
            notify(str(spec.problem("exclude", f"exclude: {each.typed} has no puzzle files")))
        for path in each.files:
            try:
                ids |= set() if each.folder and path.resolve() in passed_by else possible_ids(path)
            except InputError:
                if not each.folder or path.suffix.lower() != ".txt":
                    raise
                notify(str(spec.problem("exclude", f"exclude: {path} cannot be read as puzzles")))
    return ids


def section_title(
    section: Section, sorts: Iterable[tuple[str, Grid]], phrases: Mapping[str, str]
) -> str:
    """Its own, or the names of its kinds."""

    def name(kind: str, grid: Grid) -> str:
        plain = phrases[f"kind.{kind}.name"]
        return say(phrases, "how-to.hex", kind=plain) if grid == "hex" else plain

    names = [name(*sort) for sort in dict.fromkeys(sorts)]
    # Other scripts have commas of their own, and a dot suits them all.
    joint = ", " if all(each[:1] < _END_OF_LATIN for each in names) else " · "
    return section.title or joint.join(names)


def _ungrouped(spec: Spec) -> Iterator[Problem]:
    """An empty cell in a class list is more often forgotten than meant."""
    pupils = [pupil for pupil in spec.pupils if not pupil.group]
    if pupils and any(section.group_names for section in spec.sections):
        others = f" (like {several(len(pupils) - 1, 'other')})" if pupils[1:] else ""
        cause = (
            f"{pupils[0].name} has no group{others}, and gets the sections' own sizes and levels"
        )
        yield pupils[0].problem(cause) if pupils[0].file else spec.problem("pupils", cause)


def _import(
    spec: Spec,
    copies: Sequence[Copy],
    context: BuildContext,
    layouts: Sequence[Layout],
    barred: set[str],
) -> None:
    """Give each copy its `from` parts' puzzles. Copies that avoid the same ones share a reading."""
    skipped = {id_ for each in spec.sections for p in each.all_parts for id_ in p.skip}
    readings: dict[int, dict[object, ImportedSection]] = defaultdict(dict)
    notify = cache(context.notify)
    for copy in copies:
        sources = [(part, part.source) for part in copy.parts if part.source]
        used = barred | set(copy.avoided.barred) if sources else set()
        for part, source in sources:
            is_own = all(part is not each for s in spec.sections for each in s.parts)
            group = copy.group if is_own else None
            unwanted = skipped | set(copy.avoided.replaced)
            files = readings[id(part)]
            file = next(iter(files.values()), None) or ImportedSection(
                spec, part, source, context, group
            )
            key = file.ids.intersection(used), file.ids.intersection(unwanted)
            if key in files:
                who = f"pupil in {group}" if group else "variant"
                note = f"every {who} has the same puzzles here, as they come from a file"
                notify(str(part.problem("from", note)))
            else:
                file = ImportedSection(spec, part, source, context, group) if files else file
                files[key] = file
                if causes := puzzle_problems(spec, file.take(used, unwanted), layouts):
                    raise InputError(*(part.problem("from", cause) for cause in causes))
            copy.files[id(part)] = files[key]
            used.update(puzzle.id for puzzle in files[key].puzzles)


def _numbered(spec: Spec, copies: Sequence[Copy]) -> list[book.Section]:
    sections, phrases, counts = [], spec.all_phrases, [0] * len(copies)
    for number, section in enumerate(spec.sections):
        slots = (slot for copy in copies for slot in copy.slots[number])
        title = section_title(
            section, ((s.puzzle.kind, s.puzzle.board.grid) for s in slots), phrases
        )
        puzzles = []
        for index, copy in enumerate(copies):
            for slot, puzzle in _finished(copy.slots[number]):
                counts[index] += 1
                placed = replace(
                    puzzle,
                    number=counts[index],
                    section=title,
                    variant=index + 1 if len(copies) > 1 or copy.pupil else None,
                    name=slot.name or puzzle.name,
                    pupil=copy.pupil,
                    group=copy.group,
                    upright=puzzle.upright or bool(slot.part.shape),
                    settings=_settings(spec, slot.part) if slot.request else puzzle.settings,
                )
                # The id is slow to work out again, and by now the workers are idle.
                vars(placed)["id"] = slot.puzzle.id
                puzzles.append(placed)
        sections.append(book.Section(title, tuple(puzzles), section.intro))
    return sections


def _finished(slots: Sequence[Slot]) -> Iterator[tuple[Slot, Puzzle]]:
    """With what the kind adds to a chosen puzzle. Parts with one list of messages go through it."""
    places: Counter[str] = Counter()
    for slot in slots:
        keys = kind_named(slot.puzzle.kind).finishing_keys
        written = [(key, slot.part.typed[key]) for key in keys if key in slot.part.typed]
        if slot.request is None or not written:
            yield slot, slot.puzzle
            continue
        recipe = slot.request.recipe
        try:
            yield (
                slot,
                recipe.generator.finish(slot.puzzle, recipe.options, places[repr(written[0])]),
            )
        except RecipeError as error:
            raise InputError(slot.part.problem(error.key, f"{error.key}: {error.reason}")) from None
        places.update(map(repr, written))


def _settings(spec: Spec, part: Section) -> dict[str, object]:
    """What `revise` needs, beside the board and the level, to make a like puzzle."""
    kept = {
        key: part.typed[key] for key in ("effort", "symmetry", *part.options) if key in part.typed
    }
    filters = {key: "none" if at is None else at for key, at in stated_filters(spec, part).items()}
    return kept | {"filters": filters} if filters else kept
