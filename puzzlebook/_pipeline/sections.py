"""A spec's sections as numbered puzzles in printed order, whether made, read or frozen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from puzzlebook._formats.reader import possible_ids
from puzzlebook._model import book
from puzzlebook._model.board import Grid
from puzzlebook._model.names import Kind
from puzzlebook._model.puzzle import Puzzle
from puzzlebook._phrases import say, shipped_phrases
from puzzlebook._pipeline.editions import read_edition
from puzzlebook._pipeline.printability import puzzle_problems
from puzzlebook._pipeline.reprints import Reprint
from puzzlebook._pipeline.run import Run
from puzzlebook._pipeline.workshop import Workshop, open_workshop
from puzzlebook._selection.filling import fill, skipped_ids
from puzzlebook._selection.ranking import ranked
from puzzlebook._spec.layout import Layout
from puzzlebook._spec.models import Section, Spec
from puzzlebook.errors import InputError, Problem

_Copies = list[list[Puzzle]]


def phrases_of(spec: Spec) -> dict[str, str]:
    return {**shipped_phrases("en"), **shipped_phrases(spec.language), **spec.phrases}


def make_puzzles(spec: Spec, run: Run) -> list[Puzzle]:
    """The puzzles alone, with nothing that only pages need."""
    with open_workshop(run) as workshop:
        return [puzzle for section in make_sections(spec, workshop) for puzzle in section.puzzles]


def make_sections(
    spec: Spec, workshop: Workshop, layouts: Sequence[Layout] = (), spare: Iterable[str] = ()
) -> list[book.Section]:
    """`spare` are the ids of puzzles printed elsewhere in the book, which are not generated."""
    barred = {puzzle_id for path in spec.exclude for puzzle_id in possible_ids(path)}
    if spec.edition is not None:
        frozen = read_edition(spec.edition)
        _check_edition(spec, [p for each in frozen for p in each.puzzles], layouts)
        for notice in _overruled(spec, frozen, barred):
            workshop.notify(str(notice))
        return frozen
    reprinted = iter(list(_reprints(spec, workshop, layouts, barred)))
    generated = iter(_generated(spec, workshop, barred | set(spare)))
    phrases, sections, first = phrases_of(spec), [], 1
    for section in spec.sections:
        copies = next(generated if section.source is None else reprinted)
        sections.append(_numbered(section_title(section, copies[0], phrases), copies, first))
        first += len(copies[0])
    return sections


def section_title(section: Section, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
    def name(kind: Kind | None, grid: Grid) -> str:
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


def _reprints(
    spec: Spec, workshop: Workshop, layouts: Sequence[Layout], barred: set[str]
) -> Iterator[_Copies]:
    for section in spec.sections:
        if section.source is None:
            continue
        unwanted = barred | skipped_ids(spec)
        puzzles = Reprint(spec, section, section.source).take(workshop, unwanted)
        if causes := puzzle_problems(spec, puzzles, layouts):
            raise InputError(*(section.problem("from", cause) for cause in causes))
        if spec.variants > 1:
            note = "every variant has the same puzzles here, as they come from a file"
            workshop.notify(str(section.problem("from", note)))
        barred.update(puzzle.id for puzzle in puzzles)
        yield [ranked(puzzles, section.order)] * spec.variants


def _generated(spec: Spec, workshop: Workshop, barred: set[str]) -> list[_Copies]:
    count = sum(section.count for section in spec.sections if section.source is None)
    workshop.begin("Making puzzles", count * spec.variants)
    with workshop.supply(spec.seed) as supply:
        fillings = fill(spec, supply, barred, workshop.reach, workshop.notify)
    return [filling.ranked() for filling in fillings]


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
