"""What readers and kinds share: the marks of text grids, and what makes a puzzle malformed."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from puzzlebook._limits import BOARD_SIDE
from puzzlebook._messages import quoted
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle

BLANK = re.compile(r"[._·•\-–—?]*|0+(?:\.0+)?")
HOLE = re.compile(r"[#█■]+|-1")
CROSS = re.compile(r"[xX×]{1,3}")
"""A hole among numbers, but a pair among letters."""
NUMBER = re.compile(r"-?[0-9]{1,9}(?:\.0+)?")
_DASHES = str.maketrans("–—", "--")


class Reading(NamedTuple):
    """What a kind makes of a text grid's marks."""

    clues: dict[Cell, int]
    holes: frozenset[Cell]
    """Marks that it takes for holes, beyond those that every kind does."""
    names: tuple[str, ...] = ()
    """How the values 1, 2, 3 and so on were typed, where that was not as numbers."""
    doubt: str = ""
    """What it assumed of marks that others use differently, and how to say which is meant."""


class MalformedError(Exception):
    """A cause, and the row at fault where there is one. The reader knows the file and line."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause)
        self.row = row


class UnclearMarkError(MalformedError):
    """The grid may well be of this kind, but one of its marks could mean two things."""


def check_size(rows: int, cols: int, most: int = BOARD_SIDE) -> None:
    if min(rows, cols) < 1:
        raise MalformedError(f"a board of {cols}×{rows} has no cells")
    if max(rows, cols) > most:
        raise MalformedError(f"a board of {cols}×{rows} is over the limit of {most}×{most}")


def places_by_value(puzzle: Puzzle) -> dict[int, list[Cell]]:
    places: dict[int, list[Cell]] = {}
    for cell, value in sorted(puzzle.clues.items()):
        places.setdefault(value, []).append(cell)
    return places


def check_numbers(puzzle: Puzzle, last: int, cause: str = "") -> None:
    """Refuse a number that is repeated, or not from 1 to `last`, for which `cause` is a reason."""
    places = places_by_value(puzzle)
    for number, cells in places.items():
        if len(cells) > 1:
            raise MalformedError(f"the number {number} is repeated", cells[1][0])
    for number, ((row, _),) in places.items():
        if not 1 <= number <= last:
            why = cause or f"there is no {min(set(range(1, last + 1)) - places.keys())}"
            raise MalformedError(f"the number {number} is out of range 1 to {last}: {why}", row)


def read_numbers(marks: Mapping[Cell, str]) -> Reading:
    """Marks that are all numbers, or crosses for holes."""
    holes = frozenset(cell for cell, mark in marks.items() if CROSS.fullmatch(mark))
    for cell, mark in marks.items():
        if cell not in holes and not NUMBER.fullmatch(mark):
            raise unknown_mark(mark, cell, "a number, a blank (. _ 0) or a hole (# x)")
    return Reading({cell: number_in(m) for cell, m in marks.items() if cell not in holes}, holes)


def unpadded(blank: str) -> str:
    """`_` and `__` are one sort of blank, padded to different widths."""
    return blank[:1].translate(_DASHES)


def number_in(mark: str) -> int:
    return int(mark.partition(".")[0])


def unknown_mark(mark: str, cell: Cell, expected: str) -> MalformedError:
    return MalformedError(f"{quoted(mark)} in column {cell[1] + 1} is not {expected}", cell[0])
