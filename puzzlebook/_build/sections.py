"""A spec's sections as numbered puzzles in printed order, whether made, read or frozen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from puzzlebook import _book as book
from puzzlebook._build.editions import read_edition
from puzzlebook._build.printability import puzzle_problems
from puzzlebook._formats.reader import possible_ids
from puzzlebook._generate.imported import ImportedSection
from puzzlebook._generate.ranking import ranked, ranked_alike
from puzzlebook._generate.selection import select
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._layout.model import Layout
from puzzlebook._model.board import Grid
from puzzlebook._phrases import say
from puzzlebook._runtime.context import BuildContext, Run, open_context
from puzzlebook._spec.models import Spec
from puzzlebook._spec.section import Section
from puzzlebook.errors import InputError, Problem

_Copies = list[list[Puzzle]]


def phrases_of(spec: Spec) -> dict[str, str]:
    return {**shipped_phrases("en"), **shipped_phrases(spec.language), **spec.phrases}


def make_puzzles(spec: Spec, run: Run) -> list[Puzzle]:
    """The puzzles alone, with nothing that only pages need."""
    with open_context(run) as context:
        return [puzzle for section in make_sections(spec, context) for puzzle in section.puzzles]


def make_sections(
    spec: Spec, context: BuildContext, layouts: Sequence[Layout] = (), spare: Iterable[str] = ()
) -> list[book.Section]:
    """`spare` are the ids of puzzles printed elsewhere in the book, which are not generated."""
    barred = {puzzle_id for path in spec.exclude for puzzle_id in possible_ids(path)}
    if spec.edition is not None:
        frozen = read_edition(spec.edition)
        _check_edition(spec, [p for each in frozen for p in each.puzzles], layouts)
        for notice in _overruled(spec, frozen, barred):
            context.notify(str(notice))
        return frozen
    # A skipped puzzle must not turn up in another section either.
    skipped = {puzzle_id for section in spec.sections for puzzle_id in section.skip}
    imported = iter(list(_imported(spec, context, layouts, barred, skipped)))
    selections, met = select(spec, context, barred | set(spare), skipped)
    generated = (
        ranked_alike(each.copies, [r.recipe.key for r in each.places], each.section.order)
        for each in selections
    )
    phrases, sections, first = phrases_of(spec), [], 1
    for section in spec.sections:
        copies = next(generated if section.source is None else imported)
        if section.source is None:
            _report_idle_skips(section, met, context)
        sections.append(_numbered(section_title(section, copies[0], phrases), copies, first))
        first += len(copies[0])
    return sections


def section_title(section: Section, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
    def name(kind: str | None, grid: Grid) -> str:
        plain = phrases[f"kind.{kind}.name"]
        return say(phrases, "how-to.hex", kind=plain) if grid == "hex" else plain

    names = [name(p.kind, p.board.grid) for p in puzzles] or [name(section.kind, section.grid)]
    return section.title or ", ".join(dict.fromkeys(names))


def _check_edition(spec: Spec, puzzles: Sequence[Puzzle], layouts: Sequence[Layout]) -> None:
    if causes := puzzle_problems(spec, puzzles, layouts):
        raise InputError(*(spec.problem("edition", cause) for cause in causes))


def _overruled(spec: Spec, frozen: Sequence[book.Section], barred: set[str]) -> Iterator[Problem]:
    """Keys that ask for other puzzles than the edition has."""
    puzzles = [puzzle for section in frozen for puzzle in section.puzzles]
    fixed = "an edition is printed as it was frozen"
    variants = max(puzzle.variant or 1 for puzzle in puzzles)
    if "variants" in spec.model_fields_set and spec.variants != variants:
        yield spec.problem("variants", f"variants: {fixed}, and this one has {variants:,}")
    if kept := len(barred & {puzzle.id for puzzle in puzzles}):
        yield spec.problem("exclude", f"exclude: {fixed}, and it holds {kept:,} of these puzzles")


def _imported(
    spec: Spec,
    context: BuildContext,
    layouts: Sequence[Layout],
    barred: set[str],
    skipped: set[str],
) -> Iterator[_Copies]:
    for section in spec.sections:
        if section.source is None:
            continue
        file = ImportedSection(spec, section, section.source)
        puzzles = file.take(context, barred | skipped)
        if section.skip:
            _report_idle_skips(section, {entry.puzzle.id for entry in file.entries}, context)
        if causes := puzzle_problems(spec, puzzles, layouts):
            raise InputError(*(section.problem("from", cause) for cause in causes))
        if spec.variants > 1:
            note = "every variant has the same puzzles here, as they come from a file"
            context.notify(str(section.problem("from", note)))
        barred.update(puzzle.id for puzzle in puzzles)
        yield [ranked(puzzles, section.order)] * spec.variants


def _report_idle_skips(section: Section, met: set[str], context: BuildContext) -> None:
    """Point out a mistyped id, which would leave the disliked puzzle in the book."""
    for id_ in section.skip:
        if id_ not in met:
            context.notify(str(section.problem("skip", f"skip: no puzzle here has the id {id_}")))


def _numbered(title: str, copies: _Copies, first: int) -> book.Section:
    puzzles = (
        _placed(puzzle, number, title, variant if len(copies) > 1 else None)
        for variant, copy in enumerate(copies, 1)
        for number, puzzle in enumerate(copy, first)
    )
    return book.Section(title, tuple(puzzles))


def _placed(puzzle: Puzzle, number: int, section: str, variant: int | None) -> Puzzle:
    placed = replace(puzzle, number=number, section=section, variant=variant)
    # The id is slow to work out again, and by now the workers are idle.
    vars(placed)["id"] = puzzle.id
    return placed
