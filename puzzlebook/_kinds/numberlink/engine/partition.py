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
        self.neighbour: Final = graph.neighbour
        self.degree: Final = graph.degree
        self.owner: Final = filled(graph.size, 0)
        self.tip: Final = filled(2 * graph.size, 0)
        self.length: Final = filled(graph.size, 0)
        self.count: i64 = 0
        self.least: i64 = 3
        """The fewest cells that a line may have. With three, its ends are never neighbours."""
        self.stretch: Final = filled(graph.size, 0)
        """The cells that a tip may take over."""
        self.behind: i64 = -1
        """The cell at which their line would then end."""

    def split_into_cells(self) -> None:
        """Make each cell a line."""
        self.count = len(self.owner)
        for cell in range(self.count):
            self.owner[cell] = cell
            self.tip[2 * cell] = cell
            self.tip[2 * cell + 1] = cell
            self.length[cell] = 1

    def copy(self, other: "Partition") -> None:
        copy_into(self.owner, other.owner)
        copy_into(self.tip, other.tip)
        copy_into(self.length, other.length)
        self.count = other.count

    def mark_ends(self, ends: vec[i64]) -> None:
        fill(ends, 0)
        for tip in range(2 * self.count):
            ends[self.tip[tip]] = tip // 2 + 1

    def mark_exits(self, exits: vec[i64]) -> None:
        owner, neighbour = self.owner, self.neighbour
        for cell in range(len(owner)):
            ways: i64 = 0
            for way in range(self.degree[cell] - 1, -1, -1):
                ways *= 2
                if owner[neighbour[cell * SLOTS + way]] == owner[cell]:
                    ways += 1
            exits[cell] = ways

    def cells(self, line: i64) -> list[int]:
        """From the end that comes first."""
        first = min(self.tip[2 * line], self.tip[2 * line + 1])
        return [self.stretch[i] for i in range(self._gather(first, -1, -1))]

    def after(self, cell: i64, previous: i64) -> i64:
        """The cell's neighbour on its own line, other than `previous`, or -1."""
        owner = self.owner
        for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
            other = self.neighbour[slot]
            if other != previous and owner[other] == owner[cell]:
                return other
        return -1

    def reach(self, rng: Rng, tip: i64, least: i64) -> i64:
        """Find a `stretch` of another line, from beside this tip to one of its own, and count it.

        That line must keep at least `least` cells. 0 means that this try found none.
        """
        owner, head = self.owner, self.tip[tip]
        if self.degree[head] == 0:
            return 0
        cell = self.neighbour[head * SLOTS + rng.below(self.degree[head])]
        thief, victim = tip >> 1, owner[cell]
        if victim == thief:
            return 0
        one: i64 = -1
        another: i64 = -1
        for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
            other = self.neighbour[slot]
            if owner[other] == victim:
                one, another = other, one
            elif owner[other] == thief and other != head:
                return 0
        self.behind = one if rng.below(2) else another
        if self.behind < 0 and least > 0:
            return 0
        taken = self._gather(cell, self.behind, head)
        if self.length[victim] - taken < least:
            return 0
        return taken

    def take(self, tip: i64, taken: i64) -> None:
        """Let a tip take over the stretch that it has reached, if any."""
        if taken == 0:
            return
        last = self.stretch[taken - 1]
        thief, victim = tip >> 1, self.owner[last]
        for i in range(taken):
            self.owner[self.stretch[i]] = thief
        self.tip[tip] = last
        self.length[thief] += taken
        self.length[victim] -= taken
        if self.length[victim] == 0:
            self._drop(victim)
        elif self.tip[2 * victim] == last:
            self.tip[2 * victim] = self.behind
        else:
            self.tip[2 * victim + 1] = self.behind

    def _gather(self, start: i64, behind: i64, head: i64) -> i64:
        """Put a line's cells from `start` on in `stretch`, and count them.

        0 means that the line of `head` would run alongside itself if it took them.
        """
        neighbour, degree, owner, stretch = self.neighbour, self.degree, self.owner, self.stretch
        line = owner[start]
        thief: i64 = -1
        if head >= 0:
            thief = owner[head]
        cell, previous = start, behind
        taken: i64 = 0
        while cell >= 0:
            following: i64 = -1
            for slot in range(cell * SLOTS, cell * SLOTS + degree[cell]):
                other = neighbour[slot]
                if owner[other] == line:
                    if other != previous:
                        following = other
                elif owner[other] == thief and (taken > 0 or other != head):
                    return 0
            stretch[taken] = cell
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
            self._steal(rng, rng.below(2 * self.count), 0)

    def lengthen(self, rng: Rng, tries: i64) -> bool:
        """Let the short lines grow, and tell whether all are now long enough."""
        for _ in range(tries):
            line: i64 = 0
            for other in range(self.count):
                if self.length[other] < self.length[line]:
                    line = other
            if self.length[line] >= self.least:
                return True
            self._steal(rng, 2 * line + rng.below(2), self.length[line] + 1)
            self._steal(rng, rng.below(2 * self.count), self.least)
        return False

    def _steal(self, rng: Rng, tip: i64, least: i64) -> None:
        self.take(tip, self.reach(rng, tip, least))


@final
class LayoutScorer:
    """Moves a partition's ends at random, and keeps the moves that score well enough."""

    def __init__(self, graph: Graph, spots: list[int], rim: list[int]) -> None:
        """`spots` numbers cells so that a straight step always adds the same. `rim` is 1 or 0."""
        self.graph: Final = graph
        self.lines: Final = Partition(graph)
        self.spot: Final = from_list(spots)
        self.rim: Final = from_list(rim)
        distance = vec[i64]()
        for cell in range(graph.size):
            distance = extend(distance, graph.distances_from(cell))
        self.distance: Final = distance
        self.weights: Final = filled(ASYMMETRY + 1, 0)
        self.partner: vec[i64] = filled(graph.size, 0)
        """Each cell's image under the symmetry. Read only if ASYMMETRY has a weight."""
        self.unmatched: Final = filled(graph.size, 0)
        self.is_end: Final = filled(graph.size, 0)

    def improve(self, rng: Rng, tries: i64, until_symmetric: bool) -> bool:
        """True if the ends are symmetric afterwards, or if that has no weight."""
        lines, is_end, pull = self.lines, self.is_end, self.weights[ASYMMETRY]
        lines.mark_ends(is_end)
        half = self.graph.size // (2 * lines.count) + 1
        asymmetry = self._asymmetry() if pull else pull
        for _ in range(tries):
            if until_symmetric and asymmetry == 0:
                break
            tip = rng.below(2 * lines.count)
            taken = lines.reach(rng, tip, lines.least)
            if taken == 0:
                continue
            # The stretch's last cell stays an end, so only one end moves.
            head, behind = lines.tip[tip], lines.behind
            is_end[head] = 0
            gain = self._end_merit(behind) - self._end_merit(head) + self._gain(tip, taken, half)
            is_end[behind] = 1
            changed = self._asymmetry() if pull else pull
            if gain + pull * (changed - asymmetry) < -_tolerance(rng):
                is_end[head], is_end[behind] = 1, 0
            else:
                lines.take(tip, taken)
                asymmetry = changed
        return asymmetry == 0

    def _gain(self, tip: i64, taken: i64, half: i64) -> i64:
        """What the shapes of the two lines would gain if the tip took its stretch."""
        lines = self.lines
        head, behind, first = lines.tip[tip], lines.behind, lines.stretch[0]
        last, victim = lines.stretch[taken - 1], lines.owner[first]
        own, other = lines.tip[tip ^ 1], lines.tip[2 * victim] + lines.tip[2 * victim + 1] - last
        own_length, other_length = lines.length[tip >> 1], lines.length[victim]
        bends = self._bend(lines.after(head, -1), head, first)
        bends -= self._bend(lines.after(behind, first), behind, first)
        if taken > 1:
            second = lines.stretch[1]
            bends += self._bend(head, first, second) - self._bend(behind, first, second)
        return (
            self._line_merit(own, last, own_length + taken, half)
            - self._line_merit(own, head, own_length, half)
            + self._line_merit(other, behind, other_length - taken, half)
            - self._line_merit(other, last, other_length, half)
            + self.weights[BEND] * bends
        )

    def _line_merit(self, a: i64, b: i64, length: i64, half: i64) -> i64:
        weights, spot = self.weights, self.spot
        span, way = self.distance[a * len(spot) + b], spot[b] - spot[a]
        merit = weights[SPAN] * span
        if length < half:
            merit += weights[SHORT_LINE] * (half - length) * (half - length)
        if span == length - 1 and (spot[self.lines.after(a, -1)] - spot[a]) * span == way:
            merit += weights[STRAIGHT_LINE]
        return merit

    def _end_merit(self, cell: i64) -> i64:
        lines, merit = self.lines, self.weights[RIM_END] * self.rim[cell]
        for slot in range(cell * SLOTS, cell * SLOTS + lines.degree[cell]):
            if self.is_end[lines.neighbour[slot]]:
                merit += self.weights[CLOSE_ENDS]
        return merit

    def _bend(self, before: i64, cell: i64, after: i64) -> i64:
        if self.spot[before] + self.spot[after] == 2 * self.spot[cell]:
            return 0
        return 1

    def _asymmetry(self) -> i64:
        lines, size, unmatched = self.lines, self.graph.size, self.unmatched
        count: i64 = 0
        for tip in range(2 * lines.count):
            end = lines.tip[tip] if self.is_end[lines.tip[tip]] else lines.behind
            if not self.is_end[self.partner[end]]:
                unmatched[count] = end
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


def _tolerance(rng: Rng) -> i64:
    """The loss that this move may bring: about exponential, in whole numbers."""
    tolerance = rng.below(_HALVING)
    coins = rng.word()
    while coins & 1:
        tolerance += _HALVING
        coins >>= 1
    return tolerance
