"""What a solver knows of the lines, and the rules that look at one cell and its neighbours."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, only
from puzzlebook._kinds.numberlink.engine.pieces import Pieces
from puzzlebook._links.engine.position import WHAT_IFS, Position

NO_BRANCH: Final = 1 << 3
WRONG_JOIN: Final = 1 << 4
FORCED_EXIT: Final = 1 << 5
NO_LOOP: Final = 1 << 6
ENDS_MEET: Final = 1 << 7
NO_U_TURN: Final = 1 << 8
CORNER_DIAGONAL: Final = 1 << 9
BLOCKED_DIAGONAL: Final = 1 << 10
DIAGONALS: Final = CORNER_DIAGONAL | BLOCKED_DIAGONAL
_EASY_RULES: Final = NO_BRANCH | WRONG_JOIN | FORCED_EXIT | NO_LOOP
"""These hold for any answer; the other local ones only for a taut one."""

# What the state has for each cell, after its marks.
PIECES: Final = 1
"""Those that agree with its links."""
TAUT_PIECES: Final = 2
"""Those of them that a taut line could lay, given what the insides of its bends can hold."""
TAUT_AT_START: Final = 3
"""The same on the bare board: a bend is kept only if its diagonal leads to an end."""
LINE: Final = 4
"""Minus its pair if it is linked to an end; otherwise a cell that stands for its fragment."""
_NEXT: Final = 5
_LENGTH: Final = 6


@final
class PairPosition(Position):
    def __init__(self, pieces: Pieces, table: list[list[int]]) -> None:
        super().__init__(table, 8, _LENGTH * len(table))
        self.pieces: Final = pieces
        self.using: Final = pieces.using
        self.degree: Final = pieces.graph.degree
        self.link: Final = filled(8 * self.size, 0)
        """At 8 * cell + way, the link as its lower cell has it."""
        for link in self.links:
            self.link[link >> 1] = link
            self.link[8 * self.neighbour[link >> 1] + self.way_back[link >> 1]] = link
        self.short_rules = _EASY_RULES
        self.taut = False

    def pose(self, ends: vec[i64], fill_all: bool, taut: bool) -> None:
        """Start afresh. With `taut`, the answer is known to be so."""
        pieces, state, size = self.pieces, self.state, self.size
        self.undo(0)
        self.taut = taut
        self.sound_rules = -1 if taut else _EASY_RULES | WHAT_IFS
        for cell in range(size):
            possible = pieces.possible(cell, ends[cell] > 0, fill_all)
            state[PIECES * size + cell] = possible
            state[TAUT_PIECES * size + cell] = possible & ~pieces.sharp[cell]
            state[LINE * size + cell] = -ends[cell] if ends[cell] else cell
            state[_NEXT * size + cell] = cell
            state[_LENGTH * size + cell] = 1
        for cell in range(size if taut else 0):
            self._check_bends(cell)
        for cell in range(size):
            state[TAUT_AT_START * size + cell] = self.get(TAUT_PIECES, cell) if taut else -1

    def get(self, field: i64, cell: i64) -> i64:
        """The busiest rules index the state themselves, since this is not inlined."""
        return self.state[field * self.size + cell]

    def look(self, node: i64) -> None:
        undecided = ~(self.state[node] | self.state[node] >> 8) & 255
        if undecided == 0:
            return
        state, size, rules = self.state, self.size, self.rules
        line = state[LINE * size + node]
        held = state[(TAUT_PIECES * size if rules & BLOCKED_DIAGONAL else PIECES * size) + node]
        if rules & CORNER_DIAGONAL:
            held &= state[TAUT_AT_START * size + node]
        while undecided:
            way = self.first_way[undecided]
            undecided &= undecided - 1
            using, beyond = self.using[way], self.neighbour[8 * node + way]
            other = state[LINE * size + beyond]
            on: i64 = 0
            if held & using == 0 and rules & (NO_BRANCH | DIAGONALS):
                pass
            elif held & ~using == 0 and rules & (FORCED_EXIT | DIAGONALS):
                on = 1
            elif line == other:
                if line < 0 and rules & ENDS_MEET:
                    on = 1
                elif line < 0 or not rules & NO_LOOP:
                    continue
            elif line < 0 and other < 0:
                if not rules & WRONG_JOIN:
                    continue
            else:
                has_line = other < 0 or state[beyond] & 255 != 0
                if not (rules & NO_U_TURN and has_line and self._passes_twice(node, way, other)):
                    continue
            self.conclude(node, self.link[8 * node + way] + on)

    def _passes_twice(self, cell: i64, way: i64, line: i64) -> bool:
        """Whether a line that came in this way would lie beside a cell of its own."""
        # A pair's two halves may both come in, and meet here.
        state, lines = self.state, LINE * self.size
        for side in range(self.degree[cell]):
            is_shut = side != way and (line >= 0 or state[cell] >> 8 + side & 1 != 0)
            if is_shut and state[lines + self.neighbour[8 * cell + side]] == line:
                return True
        return False

    def notice(self, node: i64, other: i64, here: i64, there: i64, on: bool) -> None:
        self._narrow(node, here, on)
        self._narrow(other, there, on)
        if on:
            self._join(node, other)
        elif self.taut and self.get(LINE, node) == self.get(LINE, other):
            self.fault = node

    def _narrow(self, cell: i64, before: i64, on: bool) -> None:
        """Keep the pieces that agree with the cell's new mark."""
        state, size = self.state, self.size
        new = state[cell] ^ before
        keep = self.using[self.first_way[new]] if on else ~self.using[self.first_way[new >> 8]]
        left = state[PIECES * size + cell] & keep
        self.put(PIECES * size + cell, left)
        self._touch(cell)
        if left & state[TAUT_AT_START * size + cell] == 0:
            self.fault = cell
        # A short what-if is followed without a thought for diagonals.
        elif self.taut and not self.in_short_what_if and state[TAUT_PIECES * size + cell] & ~keep:
            self._tighten(cell, keep)

    def _tighten(self, cell: i64, keep: i64) -> None:
        at = TAUT_PIECES * self.size + cell
        self.put(at, self.state[at] & keep)
        self._touch(cell)
        if self.state[at] == 0:
            self.fault = cell
        else:
            self._check_bends(cell)

    def _check_bends(self, inside: i64) -> None:
        """A bend that loses its inside goes, and so on outward along the diagonal."""
        pieces, state, taut = self.pieces, self.state, TAUT_PIECES * self.size
        left = state[taut + inside]
        for bend in range(pieces.first_bend[inside], pieces.first_bend[inside + 1]):
            if left & pieces.bend_room[bend] == 0:
                cell, piece = pieces.bend_cell[bend], pieces.bend_piece[bend]
                if state[taut + cell] >> piece & 1:
                    self._tighten(cell, ~only(piece))

    def _join(self, a: i64, b: i64) -> None:
        kept, lost = self.get(LINE, a), self.get(LINE, b)
        if kept < 0 and lost < 0:
            if kept != lost:
                self.fault = a
        elif kept == lost:
            self.fault = a
        elif kept < 0 or (lost >= 0 and self.get(_LENGTH, kept) >= self.get(_LENGTH, lost)):
            self._rename(lost, kept)
        else:
            self._rename(kept, lost)

    def _rename(self, lost: i64, kept: i64) -> None:
        """Give a fragment without an end to another line. Its cells form a ring by _NEXT."""
        state, size = self.state, self.size
        length, cell = state[_LENGTH * size + lost], lost
        for _ in range(length):
            self.put(LINE * size + cell, kept)
            self._touch(cell)
            for way in range(self.degree[cell]):
                other = self.neighbour[8 * cell + way]
                self._touch(other)
                if state[cell] >> 8 + way & 1 and self.taut and state[LINE * size + other] == kept:
                    self.fault = cell
            cell = state[_NEXT * size + cell]
        if kept >= 0:
            after = state[_NEXT * size + kept]
            self.put(_NEXT * size + kept, state[_NEXT * size + lost])
            self.put(_NEXT * size + lost, after)
            self.put(_LENGTH * size + kept, state[_LENGTH * size + kept] + length)

    def _touch(self, cell: i64) -> None:
        marks = self.state[cell]
        if (marks | marks >> 8) & 255 != 255:
            self.wake(cell)
