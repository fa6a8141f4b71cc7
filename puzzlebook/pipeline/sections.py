"""A spec's sections as numbered puzzles in printed order, whether made, read or frozen."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from puzzlebook.errors import InputError
from puzzlebook.formats.reader import read_puzzles
from puzzlebook.model import book
from puzzlebook.model.puzzle import Puzzle
from puzzlebook.phrases import shipped_phrases
from puzzlebook.pipeline.editions import read_edition
from puzzlebook.pipeline.reprints import Reprint
from puzzlebook.pipeline.room import puzzle_problems
from puzzlebook.pipeline.run import Run
from puzzlebook.pipeline.workshop import Workshop, open_workshop
from puzzlebook.selection.filling import fill, skipped_ids
from puzzlebook.selection.ranking import ranked
from puzzlebook.spec.layout import Layout
from puzzlebook.spec.models import Section, Spec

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
    if spec.edition is not None:
        return _edition(spec, read_edition(spec.edition), layouts)
    barred = {entry.puzzle.id for path in spec.exclude for entry in read_puzzles(path)}
    reprinted = iter(list(_reprints(spec, workshop, layouts, barred)))
    generated = iter(_generated(spec, workshop, barred | set(spare)))
    phrases, sections, first = phrases_of(spec), [], 1
    for section in spec.sections:
        copies = next(generated if section.source is None else reprinted)
        sections.append(_numbered(section_title(section, copies[0], phrases), copies, first))
        first += len(copies[0])
    return sections


def section_title(section: Section, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
    kinds = dict.fromkeys(puzzle.kind for puzzle in puzzles) or [section.kind]
    return section.title or ", ".join(phrases[f"kind.{kind}.name"] for kind in kinds)


def _edition(
    spec: Spec, sections: list[book.Section], layouts: Sequence[Layout]
) -> list[book.Section]:
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    if causes := puzzle_problems(spec, puzzles, layouts):
        raise InputError(*(spec.problem("edition", cause) for cause in causes))
    return sections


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
