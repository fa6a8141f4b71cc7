"""Random paths through every cell, by backbite moves."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

_GROWTH_TRIES: Final = 8
_GROWTH_MOVES_PER_CELL: Final = 150


@final
class RandomPath:
    """A path that changes by backbite: an end joins a neighbour, and the loop is cut open."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.cells: vec[i64] = filled(graph.size, 0)
        self.place: vec[i64] = filled(graph.size, -1)
        """Where each cell is in `cells`, or -1."""
        self.length: i64 = 0

    def cover(self, rng: Rng, tries: i64 = _GROWTH_TRIES) -> bool:
        """Grow through every cell. False means that the budget ran out, and proves nothing."""
        size = self.graph.size
        for _ in range(tries):
            fill(self.place, -1)
            self.length = 0
            self.append(rng.below(size))
            for _ in range(_GROWTH_MOVES_PER_CELL * size):
                if self.length == size:
                    return True
                if not self._grow(rng):
                    if rng.below(4) == 0:
                        self.reverse(0, self.length - 1)
                    self.bite(rng, False)
        return False

    def shuffle(self, rng: Rng, moves: i64) -> None:
        for _ in range(moves):
            self.bite(rng, rng.below(2) == 0)

    def bite(self, rng: Rng, at_start: bool) -> i64:
        """Make one move, and return the inner end of the stretch that it reversed, or -1."""
        graph = self.graph
        end = self.cells[0 if at_start else self.length - 1]
        if graph.degree[end] == 0:
            return -1
        bitten = self.place[graph.neighbour[end * SLOTS + rng.below(graph.degree[end])]]
        if bitten < 0:
            return -1
        if at_start:
            self.reverse(0, bitten - 1)
            return bitten - 1
        self.reverse(bitten + 1, self.length - 1)
        return bitten + 1

    def unbite(self, at_start: bool, inner: i64) -> None:
        """Take back the move for which `bite` returned `inner`."""
        if at_start:
            self.reverse(0, inner)
        else:
            self.reverse(inner, self.length - 1)

    def reverse(self, first: i64, last: i64) -> None:
        cells, place = self.cells, self.place
        while first < last:
            a, b = cells[first], cells[last]
            cells[first], cells[last] = b, a
            place[b], place[a] = first, last
            first += 1
            last -= 1

    def lay(self, cells: vec[i64]) -> None:
        """Take the shape of a given path."""
        fill(self.place, -1)
        self.length = 0
        for cell in cells:
            self.append(cell)

    def copy(self, other: "RandomPath") -> None:
        copy_into(self.cells, other.cells)
        copy_into(self.place, other.place)
        self.length = other.length

    def append(self, cell: i64) -> None:
        self.cells[self.length] = cell
        self.place[cell] = self.length
        self.length += 1

    def pop(self) -> i64:
        self.length -= 1
        cell = self.cells[self.length]
        self.place[cell] = -1
        return cell

    def _grow(self, rng: Rng) -> bool:
        """Step to the free neighbour with the fewest exits, which strands the fewest cells."""
        graph = self.graph
        head = self.cells[self.length - 1]
        best: i64 = -1
        best_key: i64 = 0
        for slot in range(head * SLOTS, head * SLOTS + graph.degree[head]):
            other = graph.neighbour[slot]
            if self.place[other] < 0:
                key = self._exits(other) * 16 + rng.below(24)
                if best < 0 or key < best_key:
                    best, best_key = other, key
        if best >= 0:
            self.append(best)
        return best >= 0

    def _exits(self, cell: i64) -> i64:
        exits: i64 = 0
        for slot in range(cell * SLOTS, cell * SLOTS + self.graph.degree[cell]):
            if self.place[self.graph.neighbour[slot]] < 0:
                exits += 1
        return exits
