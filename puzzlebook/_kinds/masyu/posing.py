"""Converts Masyu puzzles to the engine's integers, and back."""

from collections.abc import Iterable

from puzzlebook._kinds.masyu.engine.position import Position
from puzzlebook._kinds.masyu.engine.solver import LoopSolver
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.solving import reused
from puzzlebook._model.board import Board, Cell, Edge, Solution, edge, joined_by
from puzzlebook._model.steps import Facts


class LoopTables:
    """What all puzzles on one board share. Its position holds the one that was last posed."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.width = width = board.cols + 1
        self._ways = {1: 0, width: 1, -1: 2, -width: 3}
        self.places = [self.place(cell) for cell in board.cells]
        """The engine's number for each of the board's cells."""
        exits = [0] * ((board.rows + 2) * width + 2)
        for place, around in zip(self.places, board.table, strict=True):
            for other in around:
                exits[place] |= 1 << self._ways[self.places[other] - place]
        self.position = Position(width, exits)
        self.solver = LoopSolver(self.position)

    def place(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.width + cell[1] + 1

    def cell(self, place: int) -> Cell:
        return divmod(place - self.width - 1, self.width)

    def link(self, move: int) -> Edge:
        place = move >> 3
        return edge(self.cell(place), self.cell(place + self.position.step[move >> 1 & 3]))

    def moves(self, facts: Facts) -> list[int]:
        return [
            8 * self.place(a) + 2 * self._ways[self.place(b) - self.place(a)] + on
            for on, links in ((1, facts.on), (0, facts.off))
            for a, b in links
        ]

    def facts(self, moves: Iterable[int]) -> Facts:
        marks = dict.fromkeys((self.link(move), move & 1) for move in moves)
        return Facts(
            on=tuple(link for link, on in marks if on),
            off=tuple(link for link, on in marks if not on),
        )

    def mark(self, facts: Facts) -> None:
        for move in self.moves(facts):
            if self.position.fault < 0:
                self.position.make(move)

    def loop(self, moves: Iterable[int]) -> Solution:
        """The loop with these links, clockwise from its first cell in reading order."""
        joined = joined_by(map(self.link, moves))
        start = min(joined)
        line = [start, min(joined[start])]
        while len(line) < len(joined):
            a, b = joined[line[-1]]
            line.append(b if a == line[-2] else a)
        return (tuple(line),)


@reused
def tables_for(board: Board) -> LoopTables:
    return LoopTables(board)


def posed(puzzle: Puzzle) -> LoopTables:
    """The board's tables, with only this puzzle's circles and given links marked."""
    tables = tables_for(puzzle.board)
    tables.position.undo(0)
    for cell, circle in puzzle.clues.items():
        tables.position.place(tables.place(cell), circle)
    tables.mark(Facts(on=tuple(sorted(puzzle.links))))
    return tables
