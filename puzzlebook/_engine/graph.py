"""A board's neighbour table as flat arrays, and its chains."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled

SLOTS: Final = 8
"""The most neighbours a cell can have. Cell c owns slots c * SLOTS onward."""


@final
class Graph:
    """Cells, and the links between neighbours, both numbered from 0. It never changes."""

    def __init__(self, table: list[list[int]]) -> None:
        self.size: i64 = len(table)
        self.degree: vec[i64] = filled(self.size, 0)
        self.neighbour: vec[i64] = filled(self.size * SLOTS, -1)
        self.link: vec[i64] = filled(self.size * SLOTS, -1)
        self.low: vec[i64] = filled(self.size * SLOTS // 2, -1)
        self.high: vec[i64] = filled(self.size * SLOTS // 2, -1)
        self.link_count: i64 = 0
        for cell in range(self.size):
            for other in table[cell]:
                if other > cell:
                    self._join(cell, other)
        self.colour: vec[i64] = filled(self.size, 0)
        """+1 or -1 as on a checkerboard; meaningful only if `two_coloured`."""
        self.two_coloured: bool = self._paint()

    def link_between(self, a: i64, b: i64) -> i64:
        """The link that joins two cells, or -1."""
        for slot in range(a * SLOTS, a * SLOTS + self.degree[a]):
            if self.neighbour[slot] == b:
                return self.link[slot]
        return -1

    def exit_to(self, cell: i64, other: i64) -> i64:
        """Which of a cell's neighbours another cell is, from 0, or -1."""
        for way in range(self.degree[cell]):
            if self.neighbour[cell * SLOTS + way] == other:
                return way
        return -1

    def distances_from(self, origin: i64) -> vec[i64]:
        """The fewest steps to each cell; `size` where there is no way."""
        distance = filled(self.size, self.size)
        queue = filled(self.size, origin)
        distance[origin] = 0
        head: i64 = 0
        tail: i64 = 1
        while head < tail:
            cell = queue[head]
            head += 1
            for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
                other = self.neighbour[slot]
                if distance[other] == self.size:
                    distance[other] = distance[cell] + 1
                    queue[tail] = other
                    tail += 1
        return distance

    def _join(self, a: i64, b: i64) -> None:
        self.low[self.link_count] = a
        self.high[self.link_count] = b
        self._attach(a, b)
        self._attach(b, a)
        self.link_count += 1

    def _attach(self, cell: i64, other: i64) -> None:
        slot = cell * SLOTS + self.degree[cell]
        self.neighbour[slot] = other
        self.link[slot] = self.link_count
        self.degree[cell] += 1

    def _paint(self) -> bool:
        stack = filled(self.size, 0)
        for root in range(self.size):
            if self.colour[root] != 0:
                continue
            self.colour[root] = 1
            stack[0] = root
            height: i64 = 1
            while height > 0:
                height -= 1
                cell = stack[height]
                for slot in range(cell * SLOTS, cell * SLOTS + self.degree[cell]):
                    other = self.neighbour[slot]
                    if self.colour[other] == self.colour[cell]:
                        return False
                    if self.colour[other] == 0:
                        self.colour[other] = -self.colour[cell]
                        stack[height] = other
                        height += 1
        return True


def chain_lengths(table: list[list[int]]) -> list[int]:
    """The cells in each largest run of cells with exactly two neighbours, runs of one included."""
    seen, stack = filled(len(table), 0), filled(len(table), 0)
    lengths: list[int] = []
    for root in range(len(table)):
        if seen[root] or len(table[root]) != 2:
            continue
        seen[root], stack[0] = 1, root
        length: i64 = 1
        done: i64 = 0
        while done < length:
            for other in table[stack[done]]:
                if not seen[other] and len(table[other]) == 2:
                    seen[other], stack[length] = 1, other
                    length += 1
            done += 1
        lengths.append(length)
    return lengths
