"""Finds every routing that flips and short cuts would bring to a given one, by undoing them."""

from typing import Final, final

from librt.vecs import append, pop, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled, only
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.numberlink.engine.memo import Memo
from puzzlebook._kinds.numberlink.engine.pieces import Pieces

_LINKS_PER_WORD: Final = 60
_MOST_ROUTINGS: Final = 500_000
_LONGEST_DETOUR: Final = 12
"""With more empty cells than this, only the shortest detours are tried."""


@final
class LooseRoutings:
    """A search that can be paused and fed. A routing is a set of links, packed into words."""

    def __init__(self, pieces: Pieces, fill_all: bool) -> None:
        self.pieces: Final = pieces
        self.graph: Final = pieces.graph
        self.fill_all: Final = fill_all
        self.links: Final = filled(self.graph.link_count // _LINKS_PER_WORD + 1, 0)
        self.taken: Final = filled(self.graph.size, 0)
        self.waiting: vec[i64] = vec[i64]()
        self.seen: Final = Memo(len(self.links))
        self.complete = True
        """False once a routing may have been missed."""
        self.spent: i64 = 0

    def feed(self, used: vec[i64]) -> None:
        fill(self.links, 0)
        for link in range(len(used)):
            if used[link]:
                self._toggle(link)
        self._keep()

    def advance(self, budget: i64) -> bool:
        """Go on to the next routing that is full enough. False if budget or routings run out."""
        words, stop = len(self.links), self.spent + budget
        while len(self.waiting) > 0 and self.spent < stop:
            self.waiting, number = pop(self.waiting)
            for i in range(words):
                self.links[i] = self.seen.keys[number * words + i]
            empty = self._mark_taken()
            self.spent += self.graph.size // 4 + 1
            self._flip_bends()
            self._make_detours(empty)
            if empty == 0 or not self.fill_all:
                return True
        return False

    def routing(self) -> vec[i64]:
        used = filled(self.graph.link_count, 0)
        for link in range(len(used)):
            used[link] = 1 if self._has(link) else 0
        return used

    def _mark_taken(self) -> i64:
        graph, taken = self.graph, self.taken
        fill(taken, 0)
        for link in range(graph.link_count):
            if self._has(link):
                taken[graph.low[link]] = 1
                taken[graph.high[link]] = 1
        empty = graph.size
        for is_taken in taken:
            empty -= is_taken
        return empty

    def _flip_bends(self) -> None:
        pieces, graph = self.pieces, self.graph
        for inside in range(graph.size):
            if self.taken[inside]:
                continue
            for bend in range(pieces.first_bend[inside], pieces.first_bend[inside + 1]):
                cell, exits = pieces.bend_cell[bend], pieces.exits[pieces.bend_piece[bend]]
                if self._exits(cell) == exits:
                    self._flip(cell, inside, exits)
                    self._keep()
                    self._flip(cell, inside, exits)

    def _exits(self, cell: i64) -> i64:
        exits: i64 = 0
        for way in range(self.graph.degree[cell]):
            if self._has(self.graph.link[cell * SLOTS + way]):
                exits |= only(way)
        return exits

    def _flip(self, cell: i64, inside: i64, exits: i64) -> None:
        graph = self.graph
        for way in range(graph.degree[cell]):
            if (exits >> way) & 1:
                self._toggle(graph.link[cell * SLOTS + way])
                self._toggle(graph.link_between(inside, graph.neighbour[cell * SLOTS + way]))

    def _make_detours(self, empty: i64) -> None:
        if empty == 0:
            return
        room = empty
        if empty > _LONGEST_DETOUR:
            self.complete = False
            room = 2
        graph = self.graph
        for link in range(graph.link_count):
            if self._has(link):
                self._toggle(link)
                self._wander(graph.low[link], graph.high[link], link, room)
                self._toggle(link)

    def _wander(self, cell: i64, goal: i64, direct: i64, room: i64) -> None:
        graph = self.graph
        for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
            other, link = graph.neighbour[slot], graph.link[slot]
            if other == goal and link != direct:
                self._toggle(link)
                self._keep()
                self._toggle(link)
            elif room > 0 and not self.taken[other]:
                self.spent += 1
                self.taken[other] = 1
                self._toggle(link)
                self._wander(other, goal, direct, room - 1)
                self._toggle(link)
                self.taken[other] = 0

    def _keep(self) -> None:
        self.spent += 1
        new = self.seen.count
        if new == _MOST_ROUTINGS:
            self.complete = False
        elif self.seen.number(self.links, 0) == new:
            self.waiting = append(self.waiting, new)

    def _has(self, link: i64) -> bool:
        return (self.links[link // _LINKS_PER_WORD] >> (link % _LINKS_PER_WORD)) & 1 == 1

    def _toggle(self, link: i64) -> None:
        self.links[link // _LINKS_PER_WORD] ^= only(link % _LINKS_PER_WORD)
