"""The path that comes nearest to covering a wanted set of cells, and no others."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, filled, from_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

_CHANGE: Final = 1_000_000
_LOPSIDED: Final = 1_000
_COOLING_ROUNDS: Final = 4
_STAGES: Final = 6


@final
class NearestPath:
    """Searches with a path that also grows and shrinks, mostly within the wanted cells.

    Among paths with the fewest changes it keeps the most symmetric, and then the least missed.
    """

    def __init__(self, graph: Graph, wanted: list[int], twin: list[int]) -> None:
        """`wanted` runs from 100, well inside the shape, to -100. `twin` is the mirror image."""
        self.graph = graph
        self.path = RandomPath(graph)
        self.wanted: vec[i64] = from_list(wanted)
        self.twin: vec[i64] = from_list(twin)
        self.cost: i64 = sum([_CHANGE + weight for weight in wanted if weight > 0])
        self.best: vec[i64] = filled(graph.size, -1)
        """Each cell's place in the best path so far, or -1."""
        self.best_cost: i64 = self.cost

    def search(self, rng: Rng, start: i64, moves: i64) -> list[int]:
        """The cells of the best path found, sorted."""
        while self.path.length > 0:
            self._shrink()
        self._grow(start)
        for stage in range(_COOLING_ROUNDS * _STAGES):
            reluctance: i64 = 4 << (stage % _STAGES)
            for _ in range(moves // (_COOLING_ROUNDS * _STAGES)):
                if self.best_cost == 0:
                    break
                self._move(rng, reluctance)
        return [int(cell) for cell in range(self.graph.size) if self.best[cell] >= 0]

    def _move(self, rng: Rng, reluctance: i64) -> None:
        path, graph = self.path, self.graph
        if rng.below(16) == 0:
            path.reverse(0, path.length - 1)
        head = path.cells[path.length - 1]
        choice = rng.below(graph.degree[head] + 1)
        if choice == graph.degree[head]:
            if path.length > 1 and (self.wanted[head] <= 0 or rng.below(reluctance) == 0):
                self._shrink()
        else:
            other = graph.neighbour[head * SLOTS + choice]
            if path.place[other] >= 0:
                path.reverse(path.place[other] + 1, path.length - 1)
            elif self.wanted[other] > 0 or rng.below(reluctance) == 0:
                self._grow(other)
        if self.cost < self.best_cost:
            self.best_cost = self.cost
            copy_into(self.best, path.place)

    def _grow(self, cell: i64) -> None:
        self.cost += self._price(cell)
        self.path.append(cell)

    def _shrink(self) -> None:
        self.cost -= self._price(self.path.pop())

    def _price(self, cell: i64) -> i64:
        """What it costs to add a cell that is not on the path."""
        weight, twin = self.wanted[cell], self.twin[cell]
        price = -_CHANGE - weight if weight > 0 else _CHANGE - weight
        if twin == cell:
            return price
        return price - _LOPSIDED if self.path.place[twin] >= 0 else price + _LOPSIDED
