"""Small changes to the middle of a line, and the rival answers that such changes give.

Where a line passes beside itself, the stretch between can often be turned round, or closed into a
loop and spliced in elsewhere. If the clues are then still met in order, the puzzle has a second
answer. Looking for these is far quicker than deducing, so composers do it first.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, only
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

_WIDEST: Final = 62
"""The highest bit of a machine integer that is safe to set. No board is so wide."""


@final
class Rerouter:
    def __init__(self, graph: Graph) -> None:
        self.size: Final = graph.size
        self.degree: Final = graph.degree
        self.neighbour: Final = graph.neighbour
        self.passed: Final = filled(graph.size, 0)
        """For each place on the line, the clues up to and including it."""
        self.partings: Final = filled(2 * graph.link_count, 0)
        self.parting_count: i64 = 0
        self.later: Final = filled(graph.size, 0)
        """For each cell, a bit for how far on each of its later neighbours is."""
        for link in range(graph.link_count):
            self.later[graph.low[link]] |= only(graph.high[link] - graph.low[link])

    def reroute(self, path: RandomPath, rng: Rng, cell: i64) -> bool:
        """Change the line beside a cell, and keep its ends. False if no change was found."""
        cells = path.cells
        before = path.place[cell]
        after = path.place[self.neighbour[cell * SLOTS + rng.below(self.degree[cell])]]
        if before > after:
            before, after = after, before
        if after - before < 2:
            return False
        first, last = before + 1, after - 1
        if after + 1 < self.size and self._touch(cells[first], cells[after + 1]):
            path.reverse(first, after)
            return True
        if first < last and not self._touch(cells[first], cells[last]):
            return False
        length = last - first + 1
        offset = rng.below(length)
        for i in range(length):
            if self._splice(path, first, last, first + (offset + i) % length):
                return True
        return False

    def rivals(self, path: RandomPath, shown: vec[i64], enough: i64) -> i64:
        """Count other answers that one small change gives. None does not prove uniqueness."""
        return self._rivals_from(path, shown, enough, 0, self.size - 2)

    def copy_partings(self, cells: vec[i64]) -> i64:
        """Write where the rivals that were last counted leave the line, and return how many."""
        for i in range(self.parting_count):
            cells[i] = self.partings[i]
        return self.parting_count

    def has_rival_near(self, path: RandomPath, shown: vec[i64], cell: i64) -> bool:
        """Whether a rival has come of dropping a cell's clue. It lies within two clues of it."""
        cells = path.cells
        first = last = path.place[cell]
        for _ in range(2):
            first, last = max(0, first - 1), min(self.size - 1, last + 1)
            while not shown[cells[first]]:
                first -= 1
            while not shown[cells[last]]:
                last += 1
        return self._rivals_from(path, shown, 1, first, last - 1) > 0

    def _rivals_from(
        self, path: RandomPath, shown: vec[i64], enough: i64, first: i64, stop: i64
    ) -> i64:
        cells, place, passed = path.cells, path.place, self.passed
        count: i64 = 0
        for at in range(self.size):
            count += shown[cells[at]]
            passed[at] = count
        found: i64 = 0
        self.parting_count = 0
        for before in range(first, stop):
            cell = cells[before]
            for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
                after = place[self.neighbour[slot]]
                is_loose = after > before + 1 and passed[after - 1] - passed[before] < 2
                if is_loose and self._has_rival_between(path, before, after):
                    self.partings[2 * found] = cells[before + 1]
                    self.partings[2 * found + 1] = cells[after - 1]
                    found += 1
                    self.parting_count = 2 * found
                    if found >= enough:
                        return found
        return found

    def _has_rival_between(self, path: RandomPath, before: i64, after: i64) -> bool:
        """For two places that touch, with at most one clue between them."""
        cells, place, passed = path.cells, path.place, self.passed
        first, last = before + 1, after - 1
        turns_round = after + 1 < self.size and passed[after] - passed[before] < 2
        if turns_round and self._touch(cells[first], cells[after + 1]):
            return True
        if last > first + 1 and not self._touch(cells[first], cells[last]):
            return False
        has_clue = passed[last] > passed[before]
        for at in range(first, last + 1):
            cell = cells[at]
            for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
                gap = place[self.neighbour[slot]]
                if before <= gap <= last or gap + 1 == self.size:
                    continue
                # A loop with a clue must stay between the same two clues.
                if has_clue and passed[gap] != passed[before if gap < before else last]:
                    continue
                if self._touch(cells[gap + 1], cells[at + 1 if at < last else first]):
                    return True
                if self._touch(cells[gap + 1], cells[at - 1 if at > first else last]):
                    return True
        return False

    def _splice(self, path: RandomPath, first: i64, last: i64, at: i64) -> bool:
        """Open the loop `first`…`last` after place `at`, and put it into a link beside that."""
        cells = path.cells
        cell, onward = cells[at], cells[at + 1 if at < last else first]
        for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
            beside = path.place[self.neighbour[slot]]
            for gap in range(beside - 1, beside + 1):
                if gap < 0 or gap + 1 == self.size or first - 1 <= gap <= last:
                    continue
                if self._touch(onward, cells[gap + 1 if gap == beside else gap]):
                    # The loop now runs from `cell` to `onward`.
                    path.reverse(first, at)
                    path.reverse(at + 1, last)
                    if gap == beside:
                        path.reverse(first, last)
                    _move_reversed(path, first, last, gap)
                    return True
        return False

    def _touch(self, a: i64, b: i64) -> bool:
        if a > b:
            a, b = b, a
        return b - a <= _WIDEST and self.later[a] >> (b - a) & 1 == 1


def _move_reversed(path: RandomPath, first: i64, last: i64, gap: i64) -> None:
    """Move a stretch into the link after place `gap`, and turn it round."""
    if gap < first:
        path.reverse(gap + 1, first - 1)
        path.reverse(gap + 1, last)
    else:
        path.reverse(last + 1, gap)
        path.reverse(first, gap)
