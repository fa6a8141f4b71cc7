"""Rules about regions and the ways into them."""

from typing import Final, final

from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled, to_list, zeros
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.position import OFF, ON, OPEN, Position
from puzzlebook._kinds.zip.engine.rules import LinkMoves

_LAST_BUCKET: Final = 255
_TIE: Final = -2
"""Stands for the link that is imagined between the start and the end."""


@final
class Rooms:
    def __init__(self, position: Position) -> None:
        size, links = position.graph.size, position.graph.link_count
        self.position: Final = position
        self.size: Final = size
        self.order: Final = filled(size, 0)
        """The cells of the latest flood, as reached."""
        self.count: i64 = 0
        self.rank: Final = filled(size, 0)
        """Each cell's place in `order`, or -1."""
        self.entry: Final = filled(size, 0)
        self.parent: Final = filled(size, 0)
        self.total: Final = filled(size, 0)
        self.clue_seen: Final = filled(size + 2, -1)
        self.visit: i64 = 0
        self.crossing: Final = filled(links, 0)
        self.bucket: Final = zeros(_LAST_BUCKET + 1)
        self.label: Final = filled(links + 1, 0)
        rng = Rng(0, 0, 0)
        for link in range(links + 1):
            self.label[link] = rng.word() << 30 ^ rng.word()

    def find_last_doors(self, found: LinkMoves) -> None:
        """A room's loose ends pair up, so their number says whether its one open door is used."""
        position = self.position
        self._clear()
        for cell in range(self.size):
            if self.rank[cell] < 0 and position.need[cell] > 0:
                self._descend(cell, -1, found)

    def find_splits(self, found: LinkMoves) -> bool:
        """A room with only two ways in uses both. False if the board is in parts already.

        Each cycle is given a random label. Two links that lie on the same cycles have equal sums
        of labels, which picks out the pairs worth a flood; the flood is the proof.
        """
        position, links = self.position, len(self.crossing)
        if self._flood_without(0, -1, -1) < self.size:
            return False
        tie_crossing = self._sum_cycles()
        # Most sums are alone in their bucket, which spares the search for a twin.
        fill(self.bucket, 0)
        self.bucket[tie_crossing & _LAST_BUCKET] = 1
        for link in range(links):
            if position.value[link] != OFF:
                self.bucket[self.crossing[link] & _LAST_BUCKET] += 1
        for link in range(links):
            if position.value[link] == OPEN and self.bucket[self.crossing[link] & _LAST_BUCKET] > 1:
                other = self._twin(link, tie_crossing)
                if other != -1 and self._flood_without(position.low[link], link, other) < self.size:
                    found.add(link, ON)
        return True

    def find_walled_off(self, found: LinkMoves) -> None:
        """A line does not enter a room where neither the next clue nor the one before waits."""
        position = self.position
        self._clear()
        clued_ends: i64 = 0
        for cell in range(self.size):
            if position.near[cell] != 0:
                clued_ends += position.need[cell]
        for root in range(self.size):
            if self.rank[root] >= 0 or position.need[root] == 0 or position.near[root] != 0:
                continue
            begin = self.count
            self._flood_unclued(root)
            for i in range(begin, self.count):
                cell = self.order[i]
                for slot in range(cell * SLOTS, cell * SLOTS + position.degree[cell]):
                    link, end = position.link[slot], position.neighbour[slot]
                    from_clue = position.value[link] == OPEN and position.near[end] != 0
                    if from_clue and not self._has_partner(end, clued_ends == 2):
                        found.add(link, OFF)

    def behind_door(self, link: i64) -> list[int]:
        """The smaller of the rooms that a last door joins."""
        sides: list[list[int]] = []
        for cell in (self.position.low[link], self.position.high[link]):
            self._clear()
            self._descend(cell, link, LinkMoves(len(self.crossing)))
            sides.append(self._flooded())
        return min(sides, key=len)

    def behind_split(self, link: i64) -> list[int]:
        """The smaller of the parts that a link and its twin hold together."""
        self._flood_without(0, -1, -1)
        other = self._twin(link, self._sum_cycles())
        sides: list[list[int]] = []
        for cell in (self.position.low[link], self.position.high[link]):
            self._flood_without(cell, link, other)
            sides.append(self._flooded())
        return min(sides, key=len)

    def unclued_room(self, link: i64) -> list[int]:
        """The room that a link leads into from a clue."""
        position = self.position
        low = position.low[link]
        self._clear()
        self._flood_unclued(low if position.near[low] == 0 else position.high[link])
        return self._flooded()

    def _flooded(self) -> list[int]:
        return to_list(self.order[: self.count])

    def _clear(self) -> None:
        fill(self.rank, -1)
        self.count = 0

    def _reach(self, cell: i64, parent: i64, entry: i64) -> None:
        if self.rank[cell] < 0:
            self.rank[cell] = self.count
            self.order[self.count] = cell
            self.count += 1
            self.parent[cell] = parent
            self.entry[cell] = entry

    def _descend(self, cell: i64, entry: i64, found: LinkMoves) -> i64:
        """Tarjan's search for bridges, over open links. Returns the lowest rank within reach."""
        position = self.position
        self._reach(cell, -1, entry)
        self.total[cell] = position.need[cell]
        lowest = self.rank[cell]
        for slot in range(cell * SLOTS, cell * SLOTS + position.degree[cell]):
            link, other = position.link[slot], position.neighbour[slot]
            if link == entry or position.value[link] != OPEN:
                continue
            reach = self.rank[other]
            if reach < 0:
                reach = self._descend(other, link, found)
                self.total[cell] += self.total[other]
                if reach > self.rank[cell]:
                    found.add(link, self.total[other] & 1)
            if reach < lowest:
                lowest = reach
        return lowest

    def _flood_without(self, root: i64, shut: i64, also_shut: i64) -> i64:
        position = self.position
        self._clear()
        self._reach(root, -1, -1)
        done: i64 = 0
        while done < self.count:
            cell = self.order[done]
            done += 1
            for slot in range(cell * SLOTS, cell * SLOTS + position.degree[cell]):
                link = position.link[slot]
                if position.value[link] != OFF and link != shut and link != also_shut:
                    self._reach(position.neighbour[slot], cell, link)
            if also_shut != _TIE and (cell == position.first or cell == position.last):
                self._reach(position.first + position.last - cell, cell, _TIE)
        return self.count

    def _sum_cycles(self) -> i64:
        """Fill `crossing` from the latest flood's tree, and return the imagined link's sum."""
        position = self.position
        fill(self.total, 0)
        for link in range(len(self.crossing)):
            a, b = position.low[link], position.high[link]
            if position.value[link] != OFF and self.entry[a] != link and self.entry[b] != link:
                self.crossing[link] = self.label[link]
                self.total[a] ^= self.label[link]
                self.total[b] ^= self.label[link]
        tie_crossing = self.label[len(self.crossing)]
        if self.entry[position.first] != _TIE and self.entry[position.last] != _TIE:
            self.total[position.first] ^= tie_crossing
            self.total[position.last] ^= tie_crossing
        for i in range(self.size - 1, 0, -1):
            cell = self.order[i]
            self.total[self.parent[cell]] ^= self.total[cell]
            if self.entry[cell] == _TIE:
                tie_crossing = self.total[cell]
            else:
                self.crossing[self.entry[cell]] = self.total[cell]
        return tie_crossing

    def _twin(self, link: i64, tie_crossing: i64) -> i64:
        crossing = self.crossing
        wanted = crossing[link]
        if wanted == tie_crossing:
            return _TIE
        for other in range(len(crossing)):
            if crossing[other] == wanted and other != link and self.position.value[other] != OFF:
                return other
        return -1

    def _flood_unclued(self, root: i64) -> None:
        """Spread over fragments without a clue, noting the clues that they can reach."""
        position = self.position
        self.visit += 1
        done = self.count
        self._reach(root, -1, -1)
        while done < self.count:
            cell = self.order[done]
            done += 1
            self._reach(position.far[cell], cell, -1)
            for slot in range(cell * SLOTS, cell * SLOTS + position.degree[cell]):
                if position.value[position.link[slot]] == OPEN:
                    other = position.neighbour[slot]
                    if position.near[other] == 0:
                        self._reach(other, cell, -1)
                    else:
                        self.clue_seen[position.near[other]] = self.visit

    def _has_partner(self, end: i64, last_gap: bool) -> bool:
        """Only the gap that finishes the line may join a fragment to its own far end."""
        position = self.position
        own: i64 = 0 if last_gap else position.near[position.far[end]]
        before, after = position.near[end] - 1, position.near[end] + 1
        return (before != own and self.clue_seen[before] == self.visit) or (
            after != own and self.clue_seen[after] == self.visit
        )
