"""Finds routings cell by cell, and never explores the same dead frontier twice."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook.engine.arrays import filled
from puzzlebook.engine.graph import SLOTS
from puzzlebook.engine.numberlink.course import ANY, Course
from puzzlebook.engine.numberlink.memo import DEAD, Memo
from puzzlebook.engine.numberlink.pieces import only

FOUND: Final = 0
FINISHED: Final = 1
PAUSED: Final = 2

_MEMO_EVERY: Final = 4
_BIT_MODULUS: Final = 37
"""Powers of two below 2**36 all leave different remainders."""
_TRAIL_PER_CELL: Final = 64


@final
class Sweep:
    """A search that can be paused and resumed.

    `state` holds each place's options, and after those each place's mate: itself while untouched
    or once closed, the place of its fragment's far tip, or size + pair if that fragment has an end.
    """

    def __init__(self, course: Course) -> None:
        size = len(course.order)
        self.course = course
        self.size = size
        self.state: vec[i64] = filled(2 * size, 0)
        self.trail: vec[i64] = filled(_TRAIL_PER_CELL * size, 0)
        self.mark: vec[i64] = filled(size + 1, 0)
        self.untried: vec[i64] = filled(size + 1, 0)
        self.chosen: vec[i64] = filled(size, 0)
        self.entry: vec[i64] = filled(size + 1, 0)
        self.key: vec[i64] = filled(size + 2, 0)
        self.piece_of_bit: vec[i64] = filled(_BIT_MODULUS, 0)
        for piece in range(course.pieces.count):
            self.piece_of_bit[only(piece) % _BIT_MODULUS] = piece
        self.cell_bits: i64 = course.pieces.count
        while only(self.cell_bits - course.pieces.count) <= 2 * size:
            self.cell_bits += 1
        self.memo = Memo()
        self.at: i64 = -1
        self.height: i64 = 0
        self.spent: i64 = 0
        """Steps taken since `start`."""

    def start(self, ends: vec[i64], options: vec[i64]) -> None:
        """Begin again, with the pieces that each cell may hold."""
        course, size = self.course, self.size
        placed = filled(size, 0)
        for place in range(size):
            cell = course.order[place]
            placed[place] = options[cell]
            if course.admits != ANY:
                placed[place] &= ~course.pieces.sharp[cell]
            self.state[size + place] = size + ends[cell] if ends[cell] else place
        course.narrow(placed)
        for place in range(size):
            self.state[place] = placed[place]
        self.memo.clear()
        self.at = -1 if 0 in placed else 0
        self.height = 0
        self.spent = 0
        self.untried[0] = placed[0]

    def run(self, steps: i64) -> i64:
        """Go on to the next routing, the end of the search, or the end of the steps."""
        state, trail, mark, untried = self.state, self.trail, self.mark, self.untried
        at, height, left = self.at, self.height, steps
        outcome: i64 = FINISHED
        while at >= 0:
            options = untried[at]
            if options == 0:
                at -= 1
                continue
            if left <= 0:
                outcome = PAUSED
                break
            left -= 1
            floor = mark[at]
            while height > floor:
                height -= 2
                state[trail[height]] = trail[height + 1]
            rest = options & (options - 1)
            untried[at] = rest
            self.height = height
            fits = self._lay(at, self.piece_of_bit[(options - rest) % _BIT_MODULUS])
            height = self.height
            if not fits:
                continue
            if at + 1 == self.size:
                self._revive()
                outcome = FOUND
                break
            if (at + 1) % _MEMO_EVERY or self._is_promising(at + 1):
                at += 1
                mark[at], untried[at] = height, state[at]
        self.at, self.height = at, height
        self.spent += steps - left
        return outcome

    def routing(self) -> vec[i64]:
        """For each link, 1 if the routing just found uses it."""
        pieces = self.course.pieces
        graph = pieces.graph
        used = filled(graph.link_count, 0)
        for place in range(self.size):
            cell, exits = self.course.order[place], pieces.exits[self.chosen[place]]
            for way in range(graph.degree[cell]):
                if (exits >> way) & 1:
                    used[graph.link[cell * SLOTS + way]] = 1
        return used

    def _lay(self, at: i64, piece: i64) -> bool:
        course, size = self.course, self.size
        count, exits = course.pieces.count, course.pieces.exits[piece]
        first, last = course.first_tie[at], course.first_tie[at + 1]
        mate = self.state[size + at]
        for tie in range(first, last):
            later = course.tied[tie]
            before = self.state[later]
            after = before & course.demand[tie * count + piece]
            if after == 0:
                return False
            if after != before:
                self._put(later, after)
            if mate != at and course.tie_exit[tie] & ~exits and course.admits != ANY:
                alongside = mate == later or mate == self.state[size + later]
                if alongside:
                    return False
        for tie in range(first, last):
            if course.tie_exit[tie] & exits and not self._join(at, course.tied[tie]):
                return False
        self.chosen[at] = piece
        return True

    def _join(self, at: i64, later: i64) -> bool:
        size = self.size
        near, far = self.state[size + at], self.state[size + later]
        if near == later or (near >= size and far >= size and near != far):
            return False
        if far != later:
            self._put(size + later, later)
        if near < size:
            self._put(size + near, far)
        if far < size:
            self._put(size + far, near)
        return True

    def _put(self, index: i64, value: i64) -> None:
        height = self.height
        self.trail[height] = index
        self.trail[height + 1] = self.state[index]
        self.state[index] = value
        self.height = height + 2

    def _is_promising(self, at: i64) -> bool:
        state, key, size = self.state, self.key, self.size
        count, bits = self.course.pieces.count, self.cell_bits
        word, taken = at, bits
        length: i64 = 0
        for place in range(at, self.course.horizon[at]):
            if taken + bits > 62:
                key[length] = word
                length += 1
                word = 0
                taken = 0
            word |= (state[place] | state[size + place] << count) << taken
            taken += bits
        key[length] = word
        entry = self.memo.visit(key, length + 1)
        self.entry[at] = entry
        return entry != DEAD

    def _revive(self) -> None:
        for at in range(_MEMO_EVERY, self.size, _MEMO_EVERY):
            self.memo.revive(self.entry[at])
