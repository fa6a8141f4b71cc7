"""Numbers a Zip from whichever end of its line opens less like its neighbours."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle

_STEPS_OF_AN_OPENING = 3


def opened_apart(puzzle: Puzzle, neighbours: Sequence[Puzzle]) -> Puzzle:
    """The rules of deduction know no direction, so the grade is the same from either end."""
    line, others = _line(puzzle), [_line(each) for each in neighbours]
    if _likeness(line, others) <= _likeness(line[::-1], others):
        return puzzle
    clues = {cell: len(puzzle.clues) + 1 - number for cell, number in puzzle.clues.items()}
    return replace(puzzle, clues=clues, solution=(line[::-1],))


def has_both_ends_taken(puzzle: Puzzle, neighbours: Sequence[Puzzle]) -> bool:
    """True if a neighbour starts in the cell at each end of its line."""
    line = _line(puzzle)
    return {line[0], line[-1]} <= {_line(each)[0] for each in neighbours}


def _line(puzzle: Puzzle) -> tuple[Cell, ...]:
    assert puzzle.solution
    return puzzle.solution[0]


def _likeness(line: Sequence[Cell], others: Sequence[Sequence[Cell]]) -> tuple[int, int]:
    """How many start in its cell, and how many with its first steps."""
    return (
        sum(other[0] == line[0] for other in others),
        sum(_opening(other) == _opening(line) for other in others),
    )


def _opening(line: Sequence[Cell]) -> list[Cell]:
    return [(row - line[0][0], col - line[0][1]) for row, col in line[: _STEPS_OF_AN_OPENING + 1]]
