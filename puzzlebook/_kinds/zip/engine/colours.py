"""The checkerboard count of a region.

Every link joins a dark cell to a light one. Take any way to give each cell the links that it needs,
and point its links from light to dark and the unused ones from dark to light. Another such way
differs by cycles of arrows, so a link that lies on no cycle is the same in all of them.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.zip.engine.position import OPEN, Position
from puzzlebook._kinds.zip.engine.rules import LinkMoves

_CLOSED: Final = 1 << 30


@final
class Colours:
    def __init__(self, position: Position) -> None:
        size = position.graph.size
        self.position: Final = position
        self.size: Final = size
        self.colour: Final = position.graph.colour
        self.used: Final = filled(position.graph.link_count, 0)
        """The trial choice of open links. Any will do, so it is mended rather than made anew."""
        self.lack: Final = filled(size, 0)
        self.rank: Final = filled(size, 0)
        self.region: Final = filled(size, 0)
        self.stack: Final = filled(size, 0)
        self.height: i64 = 0
        self.clock: i64 = 0

    def find(self, found: LinkMoves) -> bool:
        """False if the colours cannot be made to balance."""
        position = self.position
        if not position.graph.two_coloured:
            return True
        if not self._balance():
            return False
        fill(self.rank, -1)
        for cell in range(self.size):
            if self.rank[cell] < 0 and position.need[cell] > 0:
                self._descend(cell)
        for link in range(len(self.used)):
            if (
                position.value[link] == OPEN
                and self.region[position.low[link]] != self.region[position.high[link]]
            ):
                found.add(link, self.used[link])
        return True

    def counted_region(self, link: i64) -> list[int]:
        """After `find`, the smaller of the two regions whose count settles a link."""
        low, high = self.position.low[link], self.position.high[link]
        tail, head = (low, high) if self._points_from(low, link) else (high, low)
        return min(self._closure(head, True), self._closure(tail, False), key=len)

    def _points_from(self, cell: i64, link: i64) -> bool:
        return (self.colour[cell] > 0) == (self.used[link] == 0)

    def _balance(self) -> bool:
        position, lack = self.position, self.lack
        for cell in range(self.size):
            lack[cell] = position.need[cell]
        for link in range(len(self.used)):
            if self.used[link] and position.value[link] == OPEN:
                a, b = position.low[link], position.high[link]
                if lack[a] > 0 and lack[b] > 0:
                    lack[a] -= 1
                    lack[b] -= 1
                else:
                    self.used[link] = 0
        for cell in range(self.size):
            while lack[cell] > 0:
                fill(self.rank, -1)
                if not self._augment(cell, self.colour[cell]):
                    return False
                lack[cell] -= 1
        return True

    def _augment(self, cell: i64, origin_colour: i64) -> bool:
        """Swap used and unused links along a path to a cell of the other colour that lacks one."""
        position = self.position
        self.rank[cell] = 0
        taking = self.colour[cell] == origin_colour
        if not taking and self.lack[cell] > 0:
            self.lack[cell] -= 1
            return True
        for slot in range(cell * SLOTS, cell * SLOTS + position.degree[cell]):
            link, other = position.link[slot], position.neighbour[slot]
            if (
                position.value[link] == OPEN
                and (self.used[link] == 0) == taking
                and self.rank[other] < 0
                and self._augment(other, origin_colour)
            ):
                self.used[link] ^= 1
                return True
        return False

    def _descend(self, cell: i64) -> i64:
        """Tarjan's search for strong components. Returns the lowest rank within reach."""
        position = self.position
        if self.height == 0:
            self.clock = 0
        own = self.clock
        self.clock += 1
        self.rank[cell] = own
        self.stack[self.height] = cell
        self.height += 1
        lowest = own
        for slot in range(cell * SLOTS, cell * SLOTS + position.degree[cell]):
            link, other = position.link[slot], position.neighbour[slot]
            if position.value[link] == OPEN and self._points_from(cell, link):
                reach = self.rank[other] if self.rank[other] >= 0 else self._descend(other)
                if reach < lowest:
                    lowest = reach
        if lowest == own:
            while self.rank[cell] != _CLOSED:
                self.height -= 1
                self.rank[self.stack[self.height]] = _CLOSED
                self.region[self.stack[self.height]] = cell
        return lowest

    def _closure(self, root: i64, forward: bool) -> list[int]:
        position = self.position
        seen: vec[i64] = filled(self.size, 0)
        seen[root] = 1
        cells: list[int] = [root]
        for cell in cells:
            for slot in range(cell * SLOTS, cell * SLOTS + position.degree[cell]):
                link, other = position.link[slot], position.neighbour[slot]
                along = self._points_from(cell, link) == forward
                if position.value[link] == OPEN and along and not seen[other]:
                    seen[other] = 1
                    cells.append(other)
        return cells
