"""What a solver knows of a board, with a trail for taking it back."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, only
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.numberlink.engine.pieces import Pieces

OPEN: Final = 0
"""The set of the cell's undecided exits."""
ON: Final = 1
"""The set of its exits that a line takes."""
LOOSE: Final = 2
"""The pieces that agree with its links."""
TIGHT: Final = 3
"""Those of them that a taut line could lay, given what the insides of its bends can hold."""
LINE: Final = 4
"""Minus its pair if it is linked to an end; otherwise a cell that stands for its fragment."""
_NEXT: Final = 5
_LENGTH: Final = 6
AIMED: Final = 7
"""TIGHT as it was on the bare board: a bend is kept only if its diagonal leads to an end."""
FIELDS: Final = 8

_TRAIL_PER_CELL: Final = 400


@final
class LinkState:
    """A move is 2 * link + 1 for on, or 2 * link for off. Cell c's fields start at c * FIELDS."""

    def __init__(self, pieces: Pieces) -> None:
        graph = pieces.graph
        self.pieces = pieces
        self.graph = graph
        self.state: vec[i64] = filled(graph.size * FIELDS, 0)
        self.trail: vec[i64] = filled(graph.size * _TRAIL_PER_CELL, 0)
        self.height: i64 = 0
        self.low_exit: vec[i64] = filled(graph.link_count, 0)
        self.high_exit: vec[i64] = filled(graph.link_count, 0)
        for link in range(graph.link_count):
            self.low_exit[link] = graph.exit_to(graph.low[link], graph.high[link])
            self.high_exit[link] = graph.exit_to(graph.high[link], graph.low[link])
        self.changed: vec[i64] = filled(graph.size, 0)
        """The cells at which a rule may have something new to say."""
        self.changed_count: i64 = 0
        self.is_changed: vec[i64] = filled(graph.size, 0)
        self.taut = False
        self.tracing = False
        """Whether TIGHT is being kept up to date."""
        self.fault: i64 = -1
        """A cell at which the marks contradict the rules, or -1."""

    def reset(self, ends: vec[i64], fill_all: bool, taut: bool) -> None:
        pieces, state = self.pieces, self.state
        self.taut = taut
        self.tracing = taut
        self.fault = -1
        self.height = 0
        for cell in range(self.graph.size):
            at = cell * FIELDS
            state[at + OPEN] = only(self.graph.degree[cell]) - 1
            state[at + ON] = 0
            state[at + LOOSE] = pieces.possible(cell, ends[cell] > 0, fill_all)
            state[at + TIGHT] = state[at + LOOSE] & ~pieces.sharp[cell]
            state[at + LINE] = -ends[cell] if ends[cell] else cell
            state[at + _NEXT] = cell
            state[at + _LENGTH] = 1
        self.review()
        if taut:
            for cell in range(self.graph.size):
                self._check_bends(cell)
        for cell in range(self.graph.size):
            state[cell * FIELDS + AIMED] = state[cell * FIELDS + TIGHT] if taut else -1

    def is_open(self, link: i64) -> bool:
        return (self.state[self.graph.low[link] * FIELDS + OPEN] >> self.low_exit[link]) & 1 == 1

    def is_on(self, link: i64) -> bool:
        return (self.state[self.graph.low[link] * FIELDS + ON] >> self.low_exit[link]) & 1 == 1

    def open_count(self) -> i64:
        count: i64 = 0
        for link in range(self.graph.link_count):
            if self.is_open(link):
                count += 1
        return count

    def make(self, move: i64) -> None:
        link, on = move >> 1, move & 1 == 1
        low, high = self.graph.low[link], self.graph.high[link]
        if not self.is_open(link):
            if self.is_on(link) != on:
                self.fault = low
            return
        self._decide(low, self.low_exit[link], on)
        self._decide(high, self.high_exit[link], on)
        if on:
            self._join(low, high)
        elif self.taut and self.state[low * FIELDS + LINE] == self.state[high * FIELDS + LINE]:
            self.fault = low

    def undo(self, height: i64) -> None:
        state, trail, top = self.state, self.trail, self.height
        while top > height:
            top -= 2
            state[trail[top]] = trail[top + 1]
        self.height = top
        self.fault = -1
        self.forget_changes()

    def review(self) -> None:
        """Have the rules look at every cell again."""
        for cell in range(self.graph.size):
            self._touch(cell)

    def forget_changes(self) -> None:
        for i in range(self.changed_count):
            self.is_changed[self.changed[i]] = 0
        self.changed_count = 0

    def _decide(self, cell: i64, way: i64, on: bool) -> None:
        at = cell * FIELDS
        keep = self.pieces.using[way] if on else ~self.pieces.using[way]
        self._put(at + OPEN, self.state[at + OPEN] & ~only(way))
        if on:
            self._put(at + ON, self.state[at + ON] | only(way))
        self._put(at + LOOSE, self.state[at + LOOSE] & keep)
        self._touch(cell)
        if self.state[at + LOOSE] & self.state[at + AIMED] == 0:
            self.fault = cell
        elif self.tracing and self.state[at + TIGHT] & ~keep:
            self._tighten(cell, keep)

    def _tighten(self, cell: i64, keep: i64) -> None:
        left = self.state[cell * FIELDS + TIGHT] & keep
        self._put(cell * FIELDS + TIGHT, left)
        self._touch(cell)
        if left == 0:
            self.fault = cell
        else:
            self._check_bends(cell)

    def _check_bends(self, inside: i64) -> None:
        """A bend that loses its inside goes, and so on outward along the diagonal."""
        pieces = self.pieces
        left = self.state[inside * FIELDS + TIGHT]
        for bend in range(pieces.first_bend[inside], pieces.first_bend[inside + 1]):
            if left & pieces.bend_room[bend] == 0:
                cell, lost = pieces.bend_cell[bend], only(pieces.bend_piece[bend])
                if self.state[cell * FIELDS + TIGHT] & lost:
                    self._tighten(cell, ~lost)

    def _join(self, a: i64, b: i64) -> None:
        state = self.state
        kept, lost = state[a * FIELDS + LINE], state[b * FIELDS + LINE]
        if kept < 0 and lost < 0:
            if kept != lost:
                self.fault = a
        elif kept == lost:
            self.fault = a
        elif kept < 0 or (
            lost >= 0 and state[kept * FIELDS + _LENGTH] >= state[lost * FIELDS + _LENGTH]
        ):
            self._rename(lost, kept)
        else:
            self._rename(kept, lost)

    def _rename(self, lost: i64, kept: i64) -> None:
        """Give a fragment without an end to another line. Its cells form a ring by _NEXT."""
        state, graph = self.state, self.graph
        length = state[lost * FIELDS + _LENGTH]
        cell = lost
        for _ in range(length):
            at = cell * FIELDS
            self._put(at + LINE, kept)
            self._touch(cell)
            apart = ~(state[at + OPEN] | state[at + ON])
            for way in range(graph.degree[cell]):
                other = graph.neighbour[cell * SLOTS + way]
                self._touch(other)
                if (apart >> way) & 1 and self.taut and state[other * FIELDS + LINE] == kept:
                    self.fault = cell
            cell = state[at + _NEXT]
        if kept >= 0:
            after = state[kept * FIELDS + _NEXT]
            self._put(kept * FIELDS + _NEXT, state[lost * FIELDS + _NEXT])
            self._put(lost * FIELDS + _NEXT, after)
            self._put(kept * FIELDS + _LENGTH, state[kept * FIELDS + _LENGTH] + length)

    def _touch(self, cell: i64) -> None:
        if self.is_changed[cell] == 0 and self.state[cell * FIELDS + OPEN]:
            self.is_changed[cell] = 1
            self.changed[self.changed_count] = cell
            self.changed_count += 1

    def _put(self, index: i64, value: i64) -> None:
        height = self.height
        self.trail[height] = index
        self.trail[height + 1] = self.state[index]
        self.state[index] = value
        self.height = height + 2
