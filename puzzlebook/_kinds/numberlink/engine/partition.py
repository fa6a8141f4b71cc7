"""Cuts a board into taut lines, and moves their ends towards the look of a composed board."""

from typing import Final, final

from librt.vecs import extend, vec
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
ASYMMETRY: Final = 6
"""For each end whose partner cell is no end, and for each step from there to the nearest."""

_FARTHEST: Final = 12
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
        self.turned: vec[i64] = filled(3, 0)
        """The cells whose exits the last steal changed."""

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

    def after(self, cell: i64, previous: i64) -> i64:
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
        behind = self.after(cell, -1)
        if rng.below(2):
            behind = self.after(cell, behind)
        taken = self._gather(cell, behind, head)
        left = self.length[victim] - taken
        if taken == 0 or left < least:
            return False
        last = self.stretch[taken - 1]
        self.turned[0], self.turned[1], self.turned[2] = head, cell, behind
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
        self.partner: vec[i64] = filled(graph.size, 0)
        """Each cell's image under the symmetry. Read only if ASYMMETRY has a weight."""
        self.asymmetry: i64 = 0
        """Of the partition that was scored last."""
        self.unmatched: vec[i64] = filled(graph.size, 0)
        self.is_end: vec[i64] = filled(graph.size, 0)

    def improve(
        self, lines: Partition, rng: Rng, weights: vec[i64], tries: i64, until_symmetric: bool
    ) -> bool:
        """Try random moves, and keep the better ones. True if it stopped early, at a symmetry."""
        kept = self.kept
        merit = self._merit(lines, weights)
        if until_symmetric and self.asymmetry == 0:
            return True
        kept.copy(lines)
        for _ in range(tries):
            if not lines.steal(rng, rng.below(2 * lines.count), lines.least):
                continue
            changed = self._merit(lines, weights)
            bends: i64 = 0
            for cell in lines.turned:
                bends += self._bends_at(lines, cell) - self._bends_at(kept, cell)
            if changed + weights[BEND] * bends < merit - _tolerance(rng):
                lines.copy(kept)
            elif until_symmetric and self.asymmetry == 0:
                return True
            else:
                merit = changed
                kept.copy(lines)
        return False

    def _merit(self, lines: Partition, weights: vec[i64]) -> i64:
        """All terms but BEND, which is cheaper to follow from move to move."""
        size, tip, is_end, spot = self.graph.size, lines.tip, self.is_end, self.spot
        neighbour, degree = self.graph.neighbour, self.graph.degree
        half = size // (2 * lines.count) + 1
        total: i64 = 0
        for line in range(lines.count):
            a, b, length = tip[2 * line], tip[2 * line + 1], lines.length[line]
            span = self.distance[a * size + b]
            total += weights[SPAN] * span
            if length < half:
                total += weights[SHORT_LINE] * (half - length) * (half - length)
            if (
                span == length - 1
                and (spot[lines.after(a, -1)] - spot[a]) * span == spot[b] - spot[a]
            ):
                total += weights[STRAIGHT_LINE]
        for i in range(2 * lines.count):
            cell = tip[i]
            total += weights[RIM_END] * self.rim[cell]
            for slot in range(cell * SLOTS, cell * SLOTS + degree[cell]):
                total += weights[CLOSE_ENDS] * is_end[neighbour[slot]]
            is_end[cell] = 1
        if weights[ASYMMETRY]:
            self.asymmetry = self._measure_asymmetry(lines)
        for i in range(2 * lines.count):
            is_end[tip[i]] = 0
        return total + weights[ASYMMETRY] * self.asymmetry

    def _measure_asymmetry(self, lines: Partition) -> i64:
        size, unmatched = self.graph.size, self.unmatched
        count: i64 = 0
        for i in range(2 * lines.count):
            if not self.is_end[self.partner[lines.tip[i]]]:
                unmatched[count] = lines.tip[i]
                count += 1
        total = count
        for i in range(count):
            row, nearest = self.partner[unmatched[i]] * size, size
            for j in range(count):
                steps = self.distance[row + unmatched[j]]
                # On squares an end moves two steps at a time, so it never gets an odd way nearer.
                if steps < nearest and not (steps & 1 and self.graph.two_coloured):
                    nearest = steps
            total += min(nearest, _FARTHEST) // 2
        return total

    def _bends_at(self, lines: Partition, cell: i64) -> i64:
        a = lines.after(cell, -1)
        b = lines.after(cell, a)
        if b < 0 or self.spot[a] + self.spot[b] == 2 * self.spot[cell]:
            return 0
        return 1


def _tolerance(rng: Rng) -> i64:
    """The loss that this move may bring: about exponential, in whole numbers."""
    tolerance = rng.below(_HALVING)
    coins = rng.word()
    while coins & 1:
        tolerance += _HALVING
        coins >>= 1
    return tolerance
