"""A spec's sections as numbered puzzles in printed order, whether made, read or frozen."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from puzzlebook._book import Section
from puzzlebook._build.chapters import check_chapters
from puzzlebook._build.checks.printability import puzzle_problems
from puzzlebook._build.editions import edition_notices, read_edition, redated
from puzzlebook._build.series import Series, series_of
from puzzlebook._formats.reader import possible_ids
from puzzlebook._generate.imported import ImportedPart
from puzzlebook._generate.ranking import Slot
from puzzlebook._generate.selection import Avoided, Selection, select
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.dates import Dates
from puzzlebook._model.file_state import state_of
from puzzlebook._phrases import say
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.pictures import AUTO, with_pictures
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._runtime.context import BuildContext, Run, open_context
from puzzlebook._spec.plan import Part, Plan, PlannedSection
from puzzlebook.errors import InputError, Problem

_END_OF_LATIN = "\u0250"


def make_puzzles(plan: Plan, run: Run) -> list[Puzzle]:
    """The puzzles alone, with nothing that only pages need."""
    with open_context(run) as context:
        sections = make_sections(plan, context, series=series_of(plan))
    return [puzzle for section in sections for puzzle in section.puzzles]


def make_sections(
    plan: Plan,
    context: BuildContext,
    layouts: Sequence[Layout] = (),
    spare: Sequence[str] = (),
    series: Series | None = None,
) -> list[Section]:
    """`spare` are the ids of puzzles printed elsewhere in the book, which are not generated."""
    for notice in plan.notices:
        context.notify(notice)
    barred = excluded_ids(plan, series, context.notify)
    if plan.edition is not None:
        source = (plan.edition, plan.folder, plan.pupils)
        read = partial(read_edition, *source)
        frozen = context.kept("edition", (source, state_of(plan.edition)), read)
        if plan.chapters:
            check_chapters(plan, plan.edition, frozen)
            frozen = _as_chapters(frozen, plan)
        context.rests_on(path for section in frozen for path in section.intro.files)
        puzzles = [puzzle for section in frozen for puzzle in section.puzzles]
        if causes := puzzle_problems(plan, puzzles, layouts):
            raise InputError(*(plan.problem("edition", cause) for cause in causes))
        for notice in edition_notices(plan, puzzles, barred):
            context.notify(notice)
        return redated(frozen, plan, context.notify)
    by_pupil = cache(series.avoided) if series else lambda *_: Avoided()
    avoided = [by_pupil(copy.pupil, copy.group) for copy in plan.copies]
    # A notice that is kept with the puzzles finds its new line by its key's path.
    paths = [part.problem(name, "").key for part in plan.parts for name in part.typed]
    key = (plan.seed, plan.choice, paths, barred, avoided)
    imported = context.kept("imported", key, partial(_imported, plan, avoided, context, barred))
    for file in dict.fromkeys(file for files in imported for file in files.values()):
        if causes := puzzle_problems(plan, file.puzzles, layouts):
            raise InputError(*(file.part.problem("from", cause) for cause in causes))

    def selected() -> list[Selection]:
        selections = list(map(Selection, plan.copies, avoided, imported))
        select(plan.seed, selections, context, barred | set(spare))
        return selections

    selections = context.kept("selected", (key, spare), selected, uses_up="imported")
    if series:
        for each in selections:
            met = each.passed_over.union(*(file.ids for file in each.files.values()))
            series.note_passed_over(each.copy.pupil, each.copy.group, met & each.avoided.barred)
    slots = [[s for each in selections for s in each.slots[n]] for n in range(len(plan.sections))]
    titles = [
        section_title(each, ((s.puzzle.kind, s.puzzle.board.grid) for s in some), plan.book.phrases)
        for each, some in zip(plan.sections, slots, strict=True)
    ]
    numbered = context.kept(
        "numbered", (key, spare, titles), partial(_numbered, selections, titles, plan.book.dates)
    )
    return list(map(Section, titles, numbered, (each.intro for each in plan.sections)))


def excluded_ids(plan: Plan, series: Series | None, notify: Callable[[Problem], None]) -> set[str]:
    """Of the puzzles in `exclude`. A folder or glob passes by the book's own edition or volume."""
    own = [plan.edition, *(series.own_files if series else ())]
    passed_by = {path.resolve() for path in own if path}
    ids: set[str] = set()
    for each in plan.exclude:
        if not each.files:
            notify(plan.problem("exclude", f"exclude: {each.typed} has no puzzle files"))
        for path in each.files:
            try:
                ids |= set() if each.folder and path.resolve() in passed_by else possible_ids(path)
            except InputError:
                if not each.folder or path.suffix.lower() != ".txt":
                    raise
                notify(plan.problem("exclude", f"exclude: {path} cannot be read as puzzles"))
    return ids


def section_title(
    section: PlannedSection, games: Iterable[tuple[str, Grid]], phrases: Mapping[str, str]
) -> str:
    """Its own, or the names of its kinds."""

    def name(kind: str, grid: Grid) -> str:
        plain = phrases[f"kind.{kind}.name"]
        return say(phrases, "how-to.hex", kind=plain) if grid == "hex" else plain

    names = [name(*game) for game in dict.fromkeys(games)]
    # Other scripts have commas of their own, and a dot suits them all.
    joint = ", " if all(each[:1] < _END_OF_LATIN for each in names) else " · "
    return section.title or joint.join(names)


def _as_chapters(saved: Sequence[Section], plan: Plan) -> list[Section]:
    """An edition's sections under the titles and intros of the spec's."""
    sections = []
    for chapter, frozen in zip(plan.chapters, saved, strict=True):
        games = [(puzzle.kind, puzzle.board.grid) for puzzle in frozen.puzzles]
        title = section_title(chapter, games, plan.book.phrases)
        puzzles = tuple(replace(_restated(p, chapter), section=title) for p in frozen.puzzles)
        sections.append(Section(title, puzzles, chapter.intro))
    return sections


def _restated(puzzle: Puzzle, chapter: PlannedSection) -> Puzzle:
    """With the chapter's `by` and `hints`, where all the parts that could have made it agree."""
    parts = [part for part in chapter.parts if part.kind in (None, puzzle.kind)]
    authors, hints = {part.by for part in parts}, {part.hints for part in parts}
    by = authors.pop() if len(authors) == 1 else None
    hinted = hints.pop() if len(hints) == 1 else puzzle.hinted
    return replace(puzzle, by=by or puzzle.by, hinted=hinted)


def _imported(
    plan: Plan, avoided: Sequence[Avoided], context: BuildContext, barred: set[str]
) -> list[dict[Part, ImportedPart]]:
    """Each copy's `from` parts. Copies that avoid the same puzzles share a reading."""
    skipped = {id_ for part in plan.parts for id_ in part.skip}
    readings: dict[Part, dict[object, ImportedPart]] = defaultdict(dict)
    notify, imported = cache(context.notify), []
    for copy, own in zip(plan.copies, avoided, strict=True):
        sources = [(part, part.source) for part in copy.parts if part.source]
        used, taken = barred | set(own.barred) if sources else set(), {}
        for part, source in sources:
            group, files = part.address.group and copy.group, readings[part]
            unwanted = skipped | set(own.replaced)
            file = next(iter(files.values()), None) or ImportedPart(part, source, context, group)
            key = file.ids.intersection(used), file.ids.intersection(unwanted)
            if key in files:
                who = f"pupil in {group}" if group else "variant"
                note = f"every {who} has the same puzzles here, as they come from a file"
                if not (group and plan.book.sheets == "group"):
                    notify(part.problem("from", note))
            else:
                files[key] = ImportedPart(part, source, context, group) if files else file
                files[key].take(used, unwanted)
            taken[part] = files[key]
            used.update(puzzle.id for puzzle in files[key].puzzles)
        imported.append(taken)
    return imported


def _numbered(
    selections: Sequence[Selection], titles: Sequence[str], dates: Dates | None
) -> list[tuple[Puzzle, ...]]:
    sections, counts = [], [0] * len(selections)
    turns: Counter[object] = Counter()
    for number, title in enumerate(titles):
        puzzles = []
        for index, selection in enumerate(selections):
            copy = selection.copy
            places: Counter[str] = Counter()
            for slot in selection.slots[number]:
                counts[index] += 1
                puzzle = _dressed(_finished(slot, places), slot.part, turns, index)
                placed = replace(
                    puzzle,
                    number=counts[index],
                    section=title,
                    variant=index + 1 if len(selections) > 1 or copy.pupil else None,
                    name=slot.name or puzzle.name,
                    by=slot.part.by or puzzle.by,
                    hinted=slot.part.hints,
                    pupil=copy.pupil,
                    group=copy.group,
                    date=dates.at(counts[index] - 1) if dates else None,
                    upright=puzzle.upright or bool(slot.part.shapes),
                    settings=slot.part.settings if slot.request else puzzle.settings,
                )
                # The id is slow to work out again, and by now the workers are idle.
                vars(placed)["id"] = slot.puzzle.id
                puzzles.append(placed)
        sections.append(tuple(puzzles))
    return sections


def _dressed(puzzle: Puzzle, part: Part, turns: Counter[object], copy: int) -> Puzzle:
    """With its task and pictures. Automatic ones take turns through the whole book."""
    own, shared = (copy, part), (copy, puzzle.traits.pictured)
    if part.tasks:
        puzzle = replace(puzzle, task=part.tasks[turns[own] % len(part.tasks)])
    if "pictures" in part.typed or not puzzle.pictures:
        turn = turns[shared if part.pictures == AUTO else own]
        bare = replace(puzzle, pictures=()) if puzzle.pictures else puzzle
        puzzle = with_pictures(bare, part.pictures, turn)
    turns.update([own, shared])
    return puzzle


def _finished(slot: Slot, places: Counter[str]) -> Puzzle:
    """With what the kind adds to a chosen puzzle. Parts with one list of messages go through it."""
    keys, typed = kind_named(slot.puzzle.kind).finishing_keys, slot.part.typed
    written = [repr((key, typed[key])) for key in keys if key in typed]
    if slot.request is None or not written:
        return slot.puzzle
    recipe, place = slot.request.recipe, places[written[0]]
    places.update(written)
    try:
        return recipe.generator.finish(slot.puzzle, recipe.options, place)
    except RecipeError as error:
        raise InputError(slot.part.problem(error.key, f"{error.key}: {error.reason}")) from None
