"""The answer: a path through every cell that winds, and small changes to it."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, from_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

_BITES_PER_CELL: Final = 12
_BENDS_PER_CELL: Final = 4
_FREE_RUN: Final = 3
"""This many steps in one direction do not catch the eye."""


@final
class Route:
    def __init__(self, graph: Graph, positions: list[int]) -> None:
        """Steps in the same direction must have the same difference of `positions`."""
        self.graph = graph
        self.path = RandomPath(graph)
        self._position: vec[i64] = from_list(positions)
        self.ambiguous: vec[i64] = filled(2, 0)

    def lay_fresh(self, rng: Rng) -> bool:
        """Lay a fresh path. False if none was found."""
        path, size = self.path, self.graph.size
        if not path.cover(rng):
            return False
        path.shuffle(rng, _BITES_PER_CELL * size)
        straightness = self.straightness()
        kept = path.cells[:]
        for _ in range(_BENDS_PER_CELL * size):
            if self.bend(rng, rng.below(size)):
                after = self.straightness()
                if after <= straightness:
                    straightness, kept = after, path.cells[:]
                else:
                    path.lay(kept)
        return True

    def straightness(self) -> i64:
        """0 for a path without long straight runs; it grows with the square of their excess."""
        cells, position = self.path.cells, self._position
        total: i64 = 0
        run: i64 = 0
        heading: i64 = 0
        for i in range(1, len(cells)):
            step = position[cells[i]] - position[cells[i - 1]]
            if step != heading:
                heading, run = step, 0
            run += 1
            if run > _FREE_RUN:
                total += run - _FREE_RUN
        return total

    def bend(self, rng: Rng, cell: i64) -> bool:
        """Try to step from the cell to another neighbour, keeping both ends. True if it did."""
        graph, path = self.graph, self.path
        i = path.place[cell]
        j = path.place[graph.neighbour[cell * SLOTS + rng.below(graph.degree[cell])]]
        if i > j:
            i, j = j, i
        if j - i < 2:
            return False
        if rng.below(2) == 0:
            if self._touch(i + 1, j + 1):
                path.reverse(i + 1, j)
                return True
            if self._touch(i - 1, j - 1):
                path.reverse(i, j - 1)
                return True
        return self._splice(rng, i + 1, j - 1)

    def find_ambiguity(self, shown: vec[i64]) -> bool:
        """Whether hidden numbers can plainly be rearranged, at the two cells left in `ambiguous`.

        It tries reversing part of a hidden run and swapping two numbers. That is far quicker than
        a solve, and finds most drafts that have a second answer. Both ends must be shown.
        """
        graph, cells, place = self.graph, self.path.cells, self.path.place
        neighbour = graph.neighbour
        run_end: i64 = 0
        for i in range(1, len(cells) - 1):
            if shown[cells[i]] != 0:
                continue
            if run_end < i:
                run_end = i
                while shown[cells[run_end + 1]] == 0:
                    run_end += 1
            before = cells[i - 1]
            for slot in range(before * SLOTS, before * SLOTS + graph.degree[before]):
                other = neighbour[slot]
                j = place[other]
                if j <= i or shown[other] != 0 or not self._touch(i, j + 1):
                    continue
                if j <= run_end or (self._touch(j, i + 1) and self._touch(i, j - 1)):
                    self.ambiguous[0], self.ambiguous[1] = cells[i], other
                    return True
        return False

    def _splice(self, rng: Rng, first: i64, last: i64) -> bool:
        """Splice a stretch that the path can skip into another of its steps."""
        graph, path = self.graph, self.path
        # A stretch that closes into a ring can be opened anywhere.
        head = rng.between(first, last) if self._touch(first, last) else first
        tail = head - 1 if head > first else last
        cell = path.cells[head]
        turn = rng.below(graph.degree[cell])
        for i in range(graph.degree[cell]):
            host = path.place[graph.neighbour[cell * SLOTS + (i + turn) % graph.degree[cell]]]
            for side in range(2):
                step = host - side
                if (step < first - 1 or step > last) and self._touch(tail, host + 1 - 2 * side):
                    self._swap(first, head, last)
                    if side == 1:
                        path.reverse(first, last)
                    if step < first:
                        self._swap(step + 1, first, last)
                    else:
                        self._swap(first, last + 1, step)
                    return True
        return False

    def _swap(self, first: i64, middle: i64, last: i64) -> None:
        """Exchange the stretch before `middle` with the one that starts there."""
        self.path.reverse(first, middle - 1)
        self.path.reverse(middle, last)
        self.path.reverse(first, last)

    def _touch(self, i: i64, j: i64) -> bool:
        cells = self.path.cells
        if i < 0 or j < 0 or i >= len(cells) or j >= len(cells):
            return False
        return self.graph.link_between(cells[i], cells[j]) >= 0
