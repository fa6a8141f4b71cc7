"""A Hidato or Numbrix in the engine's terms."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.graph import Graph
from puzzlebook._kinds.numbered.engine.counter import Counter
from puzzlebook._kinds.numbered.engine.rules import Rules
from puzzlebook._kinds.numbered.engine.tables import NumberTables
from puzzlebook._kinds.reuse import reused
from puzzlebook._model.board import Board, Cell
from puzzlebook._model.identity import standard_form
from puzzlebook._model.puzzle import Puzzle
from puzzlebook._model.structure import table_in_order


class Solvers:
    """The engine's objects for a board whose cells are taken in some order."""

    def __init__(self, board: Board, cells: Sequence[Cell]) -> None:
        self.cells = cells
        self.index = {cell: i for i, cell in enumerate(cells)}
        self.tables = NumberTables(Graph(table_in_order(board, cells)))

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.tables)

    @cached_property
    def counter(self) -> Counter:
        return Counter(self.tables)


@reused
def solvers_for(board: Board) -> Solvers:
    return Solvers(board, board.cells)


@dataclass(frozen=True)
class Posed:
    puzzle: Puzzle
    solvers: Solvers
    backward: bool = False
    """Whether the engine's 1 is the puzzle's last number."""

    def number(self, number: int) -> int:
        """From the puzzle's numbering to the engine's, or back."""
        return len(self.solvers.cells) + 1 - number if self.backward else number

    def givens(self, placed: Iterable[tuple[Cell, int]] = ()) -> vec[i64]:
        """The clues, with any further numbers."""
        givens = [0] * len(self.solvers.cells)
        for cell, number in (*self.puzzle.clues.items(), *placed):
            givens[self.solvers.index[cell]] = self.number(number)
        return from_list(givens)

    @cached_property
    def links(self) -> vec[i64]:
        index, tables = self.solvers.index, self.solvers.tables
        links = [0] * len(index)
        for a, b in self.puzzle.links:
            links[index[a]] |= tables.link_bit(index[a], index[b])
            links[index[b]] |= tables.link_bit(index[b], index[a])
        return from_list(links)

    def started(self, placed: Iterable[tuple[Cell, int]] = ()) -> Rules:
        rules = self.solvers.rules
        rules.start(self.givens(placed), self.links)
        return rules


def posed(puzzle: Puzzle) -> Posed:
    return Posed(puzzle, solvers_for(puzzle.board))


def posed_in_standard_form(puzzle: Puzzle) -> Posed:
    """Slower, but the engine's arbitrary choices come out the same for a turned copy."""
    form = standard_form(puzzle.kind, puzzle.board, puzzle.clues, puzzle.links)
    cells = form.cells
    backward = any(puzzle.clues[cells[rank]] != number for rank, number in form.marks[0])
    return Posed(puzzle, Solvers(puzzle.board, cells), backward)
