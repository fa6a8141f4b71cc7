"""The pieces of line that each cell can hold. A set of pieces is a bit mask."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, only
from puzzlebook._engine.graph import SLOTS, Graph

EMPTY: Final = 1
"""The set that holds only piece 0, which has no exit."""


def piece_with(low_exit: i64, high_exit: i64) -> i64:
    """The number of the piece with these exits, which are equal at an end."""
    return 1 + high_exit * (high_exit + 1) // 2 + low_exit


@final
class Pieces:
    """Tables for one board. Exit i of a cell leads to its neighbour i."""

    def __init__(self, graph: Graph) -> None:
        self.graph: Final = graph
        most: i64 = 0
        for degree in graph.degree:
            most = max(most, degree)
        self.count: i64 = piece_with(0, most)
        self.exits: Final = filled(self.count, 0)
        """For each piece, the set of its exits."""
        self.using: Final = filled(SLOTS, 0)
        """For each exit, the pieces that use it."""
        for high in range(most):
            for low in range(high + 1):
                piece = piece_with(low, high)
                self.exits[piece] = only(low) | only(high)
                self.using[low] |= only(piece)
                self.using[high] |= only(piece)
        self.ending: Final = filled(graph.size, 0)
        self.passing: Final = filled(graph.size, 0)
        self.sharp: Final = filled(graph.size, 0)
        """The pieces that join two cells which touch. No taut line has one."""
        self.first_bend: Final = filled(graph.size + 1, 0)
        """Where the bends around each cell start in the three arrays below."""
        self.bend_cell: vec[i64] = vec[i64]()
        self.bend_piece: vec[i64] = vec[i64]()
        self.bend_room: vec[i64] = vec[i64]()
        """The pieces that the inside may hold if the bend is part of a taut line."""
        for cell in range(graph.size):
            self._list_pieces(cell)
            self.first_bend[cell + 1] = len(self.bend_cell)

    def possible(self, cell: i64, is_end: bool, fill: bool) -> i64:
        """What the rules of the puzzle let a cell hold."""
        if is_end:
            return self.ending[cell]
        return self.passing[cell] if fill else self.passing[cell] | EMPTY

    def options(self, ends: vec[i64], fill: bool) -> vec[i64]:
        options = filled(len(ends), 0)
        for cell in range(len(ends)):
            options[cell] = self.possible(cell, ends[cell] > 0, fill)
        return options

    def impose(self, options: vec[i64], link: i64) -> None:
        """Keep only the pieces that use a link."""
        low, high = self.graph.low[link], self.graph.high[link]
        options[low] &= self.using[self.graph.exit_to(low, high)]
        options[high] &= self.using[self.graph.exit_to(high, low)]

    def _list_pieces(self, cell: i64) -> None:
        graph = self.graph
        for high in range(graph.degree[cell]):
            self.ending[cell] |= only(piece_with(high, high))
            for low in range(high):
                self.passing[cell] |= only(piece_with(low, high))
                a, b = graph.neighbour[cell * SLOTS + low], graph.neighbour[cell * SLOTS + high]
                if graph.exit_to(a, b) >= 0:
                    self.sharp[cell] |= only(piece_with(low, high))
                else:
                    self._add_bends(cell, a, b, ~(self.using[low] | self.using[high]))

    def _add_bends(self, inside: i64, a: i64, b: i64, room: i64) -> None:
        graph = self.graph
        for slot in range(a * SLOTS, a * SLOTS + graph.degree[a]):
            cell = graph.neighbour[slot]
            to_a, to_b = graph.exit_to(cell, a), graph.exit_to(cell, b)
            if cell == inside or to_b < 0:
                continue
            across = graph.exit_to(inside, cell)
            self.bend_cell = append(self.bend_cell, cell)
            self.bend_piece = append(self.bend_piece, piece_with(min(to_a, to_b), max(to_a, to_b)))
            self.bend_room = append(
                self.bend_room, room if across < 0 else room & ~self.using[across]
            )
