"""A puzzle, with all that has been proved about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from puzzlebook._model.board import Board, Cell, Edge
from puzzlebook._model.identity import identity
from puzzlebook._model.names import WRITTEN_KINDS, Kind, Level
from puzzlebook._model.steps import Step

Line = tuple[Cell, ...]
Solution = tuple[Line, ...]
"""One line, from its start; for a Numberlink, one for each pair, lowest pair first."""


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    """One record of a puzzle file. None stands for what has not been worked out."""

    kind: Kind
    board: Board
    clues: Mapping[Cell, int]
    """Gated and Zip: the order of visit, from 1. Numberlink: the pair. Others: the number."""
    links: frozenset[Edge] = frozenset()
    """Given steps."""
    fill: bool = True
    """False on a Numberlink whose cells may stay empty."""
    solution: Solution | None = None
    other_solutions: tuple[Solution, ...] = ()
    solution_count: int | None = None
    count_exact: bool = False
    """False where `solution_count` is only a lower bound."""
    level: Level | None = None
    score: float | None = None
    steps: tuple[Step, ...] = ()
    """The whole solve, where it was asked for."""
    hints: tuple[Step, ...] = ()
    """The first real deduction and the hardest, where they were asked for."""
    number: int | None = None
    section: str | None = None
    variant: int | None = None
    """Which copy of a worksheet this belongs to, from 1."""

    @cached_property
    def id(self) -> str:
        """A short hash of board and clues, the same for a turned, mirrored or reversed copy."""
        return identity(self.kind, self.board, self.clues, self.links, self.fill)

    def __hash__(self) -> int:
        return hash(self.id)


def last_number(puzzle: Puzzle) -> int:
    """The value at the end of the line, whether or not it is given."""
    return len(puzzle.board.cells if puzzle.kind in WRITTEN_KINDS else puzzle.clues)


def clue_labels(puzzle: Puzzle, start: str, end: str) -> dict[Cell, str]:
    """As printed. A gated board names its two ends, and numbers the gates between from 1."""
    if puzzle.kind != "gated":
        return {cell: str(value) for cell, value in puzzle.clues.items()}
    ends = {1: start, last_number(puzzle): end}
    return {cell: ends.get(value, str(value - 1)) for cell, value in puzzle.clues.items()}
