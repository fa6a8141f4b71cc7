"""Cuts a board into taut lines, and moves their ends towards the look of a composed board."""

from typing import Final, final

from librt.vecs import append, extend, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled, from_list
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

# The terms of a layout's score, by their place in a list of weights.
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
class Partition:
    """Lines are numbered from 0 without gaps. Line n has the tips 2n and 2n + 1.

    A taut line needs no links of its own: a cell is linked to the neighbours that share its owner.
    """

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.owner: vec[i64] = filled(graph.size, 0)
        self.tip: vec[i64] = filled(2 * graph.size, 0)
        self.length: vec[i64] = filled(graph.size, 0)
        self.count: i64 = 0
        self.least: i64 = 3
        """The fewest cells that a line may have. With three, its ends are never neighbours."""
        self.stretch: vec[i64] = filled(graph.size, 0)

    def split_into_cells(self) -> None:
        """Make each cell a line."""
        self.count = self.graph.size
        for cell in range(self.count):
            self.owner[cell] = cell
            self.tip[2 * cell] = cell
            self.tip[2 * cell + 1] = cell
            self.length[cell] = 1

    def copy(self, other: "Partition") -> None:
        copy_into(self.owner, other.owner)
        self.count = other.count
        self.least = other.least
        for line in range(self.count):
            self.tip[2 * line] = other.tip[2 * line]
            self.tip[2 * line + 1] = other.tip[2 * line + 1]
            self.length[line] = other.length[line]

    def mark_ends(self, ends: vec[i64]) -> None:
        fill(ends, 0)
        for tip in range(2 * self.count):
            ends[self.tip[tip]] = tip // 2 + 1

    def _shortest(self) -> i64:
        """The line with the fewest cells."""
        best: i64 = 0
        for line in range(1, self.count):
            if self.length[line] < self.length[best]:
                best = line
        return best

    def _after(self, cell: i64, previous: i64) -> i64:
        """The cell's neighbour on its own line, other than `previous`, or -1."""
        graph, line = self.graph, self.owner[cell]
        for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
            other = graph.neighbour[slot]
            if other != previous and self.owner[other] == line:
                return other
        return -1

    def steal(self, rng: Rng, tip: i64, least: i64) -> bool:
        """Let a tip step onto another line and take it over from there to one of its tips.

        The other line keeps at least `least` cells, or all goes if `least` is 0.
        """
        graph = self.graph
        head, thief = self.tip[tip], tip >> 1
        if graph.degree[head] == 0:
            return False
        cell = graph.neighbour[head * SLOTS + rng.below(graph.degree[head])]
        victim = self.owner[cell]
        if victim == thief:
            return False
        behind = self._after(cell, -1)
        if rng.below(2):
            behind = self._after(cell, behind)
        taken = self._gather(cell, behind, head)
        left = self.length[victim] - taken
        if taken == 0 or left < least:
            return False
        last = self.stretch[taken - 1]
        for i in range(taken):
            self.owner[self.stretch[i]] = thief
        self.tip[tip] = last
        self.length[thief] += taken
        self.length[victim] = left
        if left == 0:
            self._drop(victim)
        else:
            self.tip[2 * victim + (0 if self.tip[2 * victim] == last else 1)] = behind
        return True

    def _gather(self, start: i64, behind: i64, head: i64) -> i64:
        """Put a line's cells from `start` on in `stretch`, and count them.

        0 means that the line of `head` would run alongside itself if it took them.
        """
        graph, owner = self.graph, self.owner
        line = owner[start]
        thief: i64 = owner[head] if head >= 0 else -1
        cell, previous = start, behind
        taken: i64 = 0
        while cell >= 0:
            following: i64 = -1
            for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
                other = graph.neighbour[slot]
                if owner[other] == line:
                    if other != previous:
                        following = other
                elif owner[other] == thief and (taken > 0 or other != head):
                    return 0
            self.stretch[taken] = cell
            taken += 1
            previous, cell = cell, following
        return taken

    def _drop(self, line: i64) -> None:
        """Give an empty line's number to the last line."""
        self.count -= 1
        last = self.count
        if line == last:
            return
        for i in range(self._gather(self.tip[2 * last], -1, -1)):
            self.owner[self.stretch[i]] = line
        self.tip[2 * line], self.tip[2 * line + 1] = self.tip[2 * last], self.tip[2 * last + 1]
        self.length[line] = self.length[last]

    def merge_down(self, rng: Rng, count: i64, tries: i64) -> None:
        """Let lines swallow one another until only `count` are left."""
        for _ in range(tries):
            if self.count <= count:
                return
            self.steal(rng, rng.below(2 * self.count), 0)

    def lengthen(self, rng: Rng, tries: i64) -> bool:
        """Let the short lines grow, and tell whether all are now long enough."""
        for _ in range(tries):
            line = self._shortest()
            if self.length[line] >= self.least:
                return True
            self.steal(rng, 2 * line + rng.below(2), self.length[line] + 1)
            self.steal(rng, rng.below(2 * self.count), self.least)
        return False

    def links_except(self, free: vec[i64]) -> vec[i64]:
        """The links of all lines but the given ones."""
        graph, links = self.graph, vec[i64]()
        for link in range(graph.link_count):
            line = self.owner[graph.low[link]]
            if line == self.owner[graph.high[link]] and line not in free:
                links = append(links, link)
        return links

    def routing(self) -> vec[i64]:
        graph = self.graph
        used = filled(graph.link_count, 0)
        for link in range(graph.link_count):
            used[link] = 1 if self.owner[graph.low[link]] == self.owner[graph.high[link]] else 0
        return used


@final
class LayoutScorer:
    """Scores where a partition's ends lie, and improves the score by random moves."""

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
