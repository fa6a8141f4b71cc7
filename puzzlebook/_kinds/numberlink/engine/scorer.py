"""Scores where a partition's ends lie, and shifts them towards the look of a composed board."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, from_list
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.numberlink.engine.partition import Partition

SPAN: Final = 0
"""For each step between a pair's ends. Far ends leave no room for a second routing."""
RIM_END: Final = 1
CLOSE_ENDS: Final = 2
"""For each two ends side by side."""
SHORT_LINE: Final = 3
"""For the square of the cells by which a line is under half the mean length."""
STRAIGHT_LINE: Final = 4
"""For a line without a bend."""
BEND: Final = 5

_HALVING: Final = 10
"""A loss of this much merit halves the chance that a move is kept."""


@final
class LayoutScorer:
    def __init__(self, graph: Graph, spots: list[int], rim: list[int]) -> None:
        """`spots` numbers cells so that a straight step always adds the same. `rim` is 1 or 0."""
        self.graph = graph
        self.spot: vec[i64] = from_list(spots)
        self.rim: vec[i64] = from_list(rim)
        self.distance: vec[i64] = vec[i64]()
        for cell in range(graph.size):
            self.distance = extend(self.distance, graph.distances_from(cell))
        self.kept = Partition(graph)
        self.bends: vec[i64] = filled(graph.size, 0)
        self.is_end: vec[i64] = filled(graph.size, 0)

    def improve(
        self, lines: Partition, rng: Rng, weights: vec[i64], movable: vec[i64], tries: i64
    ) -> None:
        """Try random moves by the tips of the `movable` lines, and keep the better ones."""
        merit = self._merit(lines, weights)
        self.kept.copy(lines)
        for _ in range(tries):
            tip = 2 * movable[rng.below(len(movable))] + rng.below(2)
            if lines.steal(rng, tip, lines.least):
                changed = self._merit(lines, weights)
                if changed >= merit - _tolerance(rng):
                    merit = changed
                    self.kept.copy(lines)
                else:
                    lines.copy(self.kept)

    def _merit(self, lines: Partition, weights: vec[i64]) -> i64:
        size, tip, is_end = self.graph.size, lines.tip, self.is_end
        total = weights[BEND] * self._count_bends(lines)
        for line in range(lines.count):
            a, b = tip[2 * line], tip[2 * line + 1]
            total += weights[SPAN] * self.distance[a * size + b]
            lack = max(0, size // (2 * lines.count) + 1 - lines.length[line])
            total += weights[SHORT_LINE] * lack * lack
            if self.bends[line] == 0:
                total += weights[STRAIGHT_LINE]
        for i in range(2 * lines.count):
            cell = tip[i]
            total += weights[RIM_END] * self.rim[cell]
            for slot in range(cell * SLOTS, cell * SLOTS + self.graph.degree[cell]):
                total += weights[CLOSE_ENDS] * is_end[self.graph.neighbour[slot]]
            is_end[cell] = 1
        for i in range(2 * lines.count):
            is_end[tip[i]] = 0
        return total

    def _count_bends(self, lines: Partition) -> i64:
        """Fill in `bends` by line. Steps to a cell's own line cancel, but at a bend or an end."""
        owner, spot, bends = lines.owner, self.spot, self.bends
        neighbour, degree = self.graph.neighbour, self.graph.degree
        for line in range(lines.count):
            bends[line] = -2
        total = -2 * lines.count
        for cell in range(len(owner)):
            line = owner[cell]
            drift: i64 = 0
            for slot in range(cell * SLOTS, cell * SLOTS + degree[cell]):
                if owner[neighbour[slot]] == line:
                    drift += spot[neighbour[slot]] - spot[cell]
            if drift:
                bends[line] += 1
                total += 1
        return total


def _tolerance(rng: Rng) -> i64:
    """The loss that this move may bring: about exponential, in whole numbers."""
    tolerance = rng.below(_HALVING)
    coins = rng.word()
    while coins & 1:
        tolerance += _HALVING
        coins >>= 1
    return tolerance
