"""What a solver knows of a board, and the rules that look at one cell and its neighbours."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, from_list, only

WHITE: Final = 1
BLACK: Final = 2
ACROSS: Final = 5
DOWN: Final = 10

# The rules, cheapest first. A set of them is a bit mask.
CLOSED: Final = 0
NO_BRANCH: Final = 1
DEAD_END: Final = 2
GO_ON: Final = 3
WHITE_THROUGH: Final = 4
BLACK_LEG: Final = 5
WHITE_BLOCKED: Final = 6
BLACK_BLOCKED: Final = 7
BLACK_PAIR: Final = 8
WHITE_TURN: Final = 9
EARLY_LOOP: Final = 10
WHITE_ROW: Final = 11
PARITY: Final = 12
SHORT_WHAT_IF: Final = 13
LONG_WHAT_IF: Final = 14
EASY_RULES: Final = (1 << EARLY_LOOP) - 1
LOCAL_RULES: Final = (1 << PARITY) - 1
UNBOUNDED: Final = 1 << 30

# A deduction is a move, with its rule and the cell that the rule looked at in higher bits.
MOVE_MASK: Final = (1 << 20) - 1
RULE_SHIFT: Final = 20
SOURCE_SHIFT: Final = 24

# A cell's state, from the low bits up: exits on, exits off, its circle, the ways to circles next
# to it and, at a loose end or a cell without a line, its mate and the circles on their fragment.
_CIRCLE_SHIFT: Final = 8
_CIRCLE: Final = 3 << _CIRCLE_SHIFT
_OWN: Final = 1023
_BESIDE_SHIFT: Final = 10
_BESIDE: Final = 15 << _BESIDE_SHIFT
_MATE_SHIFT: Final = 14
_COUNT_SHIFT: Final = 28
_CELL_BITS: Final = 14
_CELL_MASK: Final = (1 << _CELL_BITS) - 1

# What a cell's own marks imply: the exits forced on and off, then these, then the forcing rule.
_FORCED: Final = 255
_CAN_TURN: Final = 1 << 8
"""Shifted by a way: the line can take that exit and turn here."""
_CAN_PASS: Final = 1 << 12
"""Shifted by a way: the line can take that exit and go straight."""
_ABLE: Final = 255 << 8
_STUCK: Final = 1 << 16
_LOOSE_END: Final = 1 << 17
_FORCER_SHIFT: Final = 18


def _implied(own: i64) -> i64:
    on, off, circle = own & 15, own >> 4 & 15, own >> _CIRCLE_SHIFT
    always: i64 = 15
    never: i64 = 15
    facts: i64 = _STUCK
    for exits in from_list([0, ACROSS, DOWN, 3, 6, 12, 9]):
        straight = exits in (ACROSS, DOWN)
        if on & ~exits or off & exits:
            continue
        if circle and (exits == 0 or straight != (circle == WHITE)):
            continue
        always &= exits
        never &= ~exits
        facts = facts & ~_STUCK | exits * (_CAN_PASS if straight else _CAN_TURN)
    if facts == _STUCK:
        return facts
    if on and on & (on - 1) == 0:
        facts |= _LOOSE_END
    if circle == BLACK:
        return facts
    rule: i64 = GO_ON if facts & _LOOSE_END else NO_BRANCH if on else DEAD_END
    if circle == WHITE and rule != NO_BRANCH:
        rule = WHITE_THROUGH if on else WHITE_BLOCKED
    return facts | always & ~on | (never & ~off) << 4 | rule << _FORCER_SHIFT


_IMPLIED: Final = [int(_implied(own)) for own in range(_OWN + 1)]


@final
class Position:
    """Marks and circles, with a trail for taking them back.

    Rules fire in rounds: all read the same marks, so a turned board takes the same rounds.
    """

    def __init__(self, width: i64, exits: list[int]) -> None:
        """`exits` has each cell's open ways, in rows of `width` that include the margin."""
        size = len(exits)
        self.width = width
        self.size: i64 = size
        self.exits: vec[i64] = from_list(exits)
        self.step: vec[i64] = from_list([1, width, -1, -width])
        self.implied: vec[i64] = from_list(_IMPLIED)
        self.state: vec[i64] = filled(size + 2, 0)
        """After the cells come the number of circles, and 1 if the loop is closed."""
        self.cells: vec[i64] = vec[i64]()
        self.links: vec[i64] = vec[i64]()
        """Each link once, as the move that turns it off."""
        for cell in range(self.size):
            self.state[cell] = (15 & ~self.exits[cell]) << 4 | cell << _MATE_SHIFT
            if self.exits[cell]:
                self.cells = append(self.cells, cell)
            for way in range(2):
                if self.exits[cell] >> way & 1:
                    self.links = append(self.links, 8 * cell + 2 * way)
        self.trail: vec[i64] = filled(16 * size, 0)
        self.height: i64 = 0
        self.waiting: vec[i64] = filled(size, 0)
        """The cells at which a rule may have something new to say."""
        self.waiting_count: i64 = 0
        self.round: i64 = 1
        self.waits_for: vec[i64] = filled(size, 0)
        self.found: vec[i64] = filled(16 * size, 0)
        """The deductions of this round."""
        self.found_count: i64 = 0
        self.rules: i64 = LOCAL_RULES
        self.fault: i64 = -1
        """A cell at which the marks contradict the rules, or -1."""
        self.closed_early = False
        """Whether that fault is a loop that misses a circle."""
        self.spent: i64 = 0
        """Links marked so far, the unit of every budget."""

    def on(self, cell: i64) -> i64:
        return self.state[cell] & 15

    def open(self, cell: i64) -> i64:
        return ~(self.state[cell] | self.state[cell] >> 4) & 15

    def circle(self, cell: i64) -> i64:
        return self.state[cell] >> _CIRCLE_SHIFT & 3

    def is_loose_end(self, cell: i64) -> bool:
        return self.implied[self.state[cell] & _OWN] & _LOOSE_END != 0

    def is_open(self, move: i64) -> bool:
        return self.state[move >> 3] >> (move >> 1 & 3) & 17 == 0

    def is_made(self, move: i64) -> bool:
        return self.state[move >> 3] >> (move >> 1 & 3) & (16 - 15 * (move & 1)) != 0

    def is_solved(self) -> bool:
        """Meaningful once the rules have settled."""
        return self.fault < 0 and self.state[self.size + 1] == 1

    def open_count(self) -> i64:
        count: i64 = 0
        for link in self.links:
            if self.is_open(link):
                count += 1
        return count

    def drawn_count(self) -> i64:
        count: i64 = 0
        for link in self.links:
            if self.is_made(link + 1):
                count += 1
        return count

    def drawn(self) -> list[int]:
        """The moves that turn on the links that are on."""
        return [link + 1 for link in self.links if self.is_made(link + 1)]

    def place(self, cell: i64, circle: i64) -> None:
        """Add a circle. Marks made so far stay true, since a circle only rules loops out."""
        state = self.state
        self._put(self.size, state[self.size] + 1)
        for way in range(4):
            other = cell + self.step[way]
            self._put(other, state[other] | only(_BESIDE_SHIFT + (way ^ 2)))
        before = state[cell]
        self._put(cell, before | circle << _CIRCLE_SHIFT)
        self._notice(cell, before, state[cell])
        if self.fault >= 0 or state[self.size + 1]:
            return
        end = self._end_from(cell)
        mate = state[end] >> _MATE_SHIFT & _CELL_MASK
        self._put(end, state[end] + only(_COUNT_SHIFT))
        if mate != end:
            self._put(mate, state[mate] + only(_COUNT_SHIFT))

    def make(self, deduction: i64) -> None:
        cell, way = (deduction & MOVE_MASK) >> 3, deduction >> 1 & 3
        state, mark = self.state, 16 - 15 * (deduction & 1)
        here = state[cell]
        if here >> way & 17:
            if here >> way & mark == 0:
                self.fault = deduction >> SOURCE_SHIFT if deduction > MOVE_MASK else cell
            return
        other = cell + self.step[way]
        there = state[other]
        trail, height = self.trail, self.height
        trail[height] = here << _CELL_BITS | cell
        trail[height + 1] = there << _CELL_BITS | other
        self.height = height + 2
        self.spent += 1
        state[cell] = here | mark << way
        state[other] = there | mark << (way ^ 2)
        self._notice(cell, here, here | mark << way)
        self._notice(other, there, there | mark << (way ^ 2))
        if mark == 1 and self.fault < 0:
            self._join(here, there, other)

    def undo(self, height: i64) -> None:
        state, trail, top = self.state, self.trail, self.height
        while top > height:
            top -= 1
            entry = trail[top]
            state[entry & _CELL_MASK] = entry >> _CELL_BITS
        self.height = top
        self.fault = -1
        self.closed_early = False
        self.forget_changes()

    def review(self) -> None:
        """Have the rules look at every cell again."""
        for cell in self.cells:
            self._wake(cell)

    def forget_changes(self) -> None:
        self.waiting_count = 0
        self.round += 1

    def settle(self, most_rounds: i64) -> i64:
        """Apply `rules` until they stall or meet a fault. Returns the rounds that it took."""
        rounds: i64 = 0
        while self.fault < 0 and self.waiting_count > 0 and rounds < most_rounds:
            rounds += 1
            self.found_count = 0
            for i in range(self.waiting_count):
                self.look(self.waiting[i])
            self.forget_changes()
            for i in range(self.found_count):
                self.make(self.found[i])
                if self.fault >= 0:
                    break
        return rounds

    def settle_by(self, rules: i64) -> None:
        """Apply only these rules, everywhere, until they stall."""
        self.rules = rules
        self.review()
        self.settle(UNBOUNDED)
        self.rules = LOCAL_RULES

    def look(self, cell: i64) -> None:
        """Add to `found` what the rules conclude at a cell."""
        here = self.state[cell]
        facts = self.implied[here & _OWN]
        if self.state[self.size + 1]:
            self._conclude_all(cell, self.open(cell) << 4, CLOSED)
        elif facts & _FORCED:
            self._conclude_all(cell, facts & _FORCED, facts >> _FORCER_SHIFT)
        if here & WHITE << _CIRCLE_SHIFT:
            self._look_at_white(cell, here, 0)
            self._look_at_white(cell, here, 1)
        elif here & _CIRCLE:
            for way in range(4):
                self._look_at_black(cell, here, way)
        if facts & _LOOSE_END and here >> _COUNT_SHIFT < self.state[self.size]:
            gap = (here >> _MATE_SHIFT & _CELL_MASK) - cell
            for way in range(4):
                if gap == self.step[way] and here >> way & 17 == 0:
                    self._conclude(cell, cell, way, 0, EARLY_LOOP)

    def _look_at_white(self, cell: i64, here: i64, way: i64) -> None:
        if here >> 4 + way & ACROSS:
            return
        ahead, behind = cell + self.step[way], cell - self.step[way]
        turns_ahead = self.implied[self.state[ahead] & _OWN] >> way + 2 & _CAN_TURN
        turns_behind = self.implied[self.state[behind] & _OWN] >> way & _CAN_TURN
        if not turns_ahead and not turns_behind:
            self._conclude(cell, cell, way, 0, WHITE_ROW)
            self._conclude(cell, cell, way + 2, 0, WHITE_ROW)
        elif here >> way & ACROSS:
            if not turns_behind:
                self._conclude(cell, ahead, way, 0, WHITE_TURN)
            elif not turns_ahead:
                self._conclude(cell, behind, way + 2, 0, WHITE_TURN)

    def _look_at_black(self, cell: i64, here: i64, way: i64) -> None:
        other, back = cell + self.step[way], way ^ 2
        there = self.state[other]
        if here >> way & 1:
            self._conclude(cell, cell, back, 0, BLACK_LEG)
            self._conclude(cell, other, way, 1, BLACK_LEG)
        elif here >> back & 1 == 0 and self.implied[there & _OWN] >> way & _CAN_PASS == 0:
            rule: i64 = BLACK_PAIR if there & BLACK << _CIRCLE_SHIFT else BLACK_BLOCKED
            self._conclude(cell, cell, way, 0, rule)
            self._conclude(cell, cell, back, 1, rule)
            self._conclude(cell, cell + self.step[back], back, 1, rule)

    def _conclude_all(self, cell: i64, marks: i64, rule: i64) -> None:
        for way in range(4):
            if marks >> way & 17:
                self._conclude(cell, cell, way, marks >> way & 1, rule)

    def _conclude(self, source: i64, cell: i64, way: i64, on: i64, rule: i64) -> None:
        if self.state[cell] >> way & (16 - 15 * on) == 0 and self.rules >> rule & 1:
            move = 8 * cell + 2 * way + on
            self.found[self.found_count] = source << SOURCE_SHIFT | rule << RULE_SHIFT | move
            self.found_count += 1

    def _notice(self, cell: i64, before: i64, after: i64) -> None:
        facts = self.implied[after & _OWN]
        if facts & _STUCK:
            self.fault = cell
        elif facts & _FORCED or after & _CIRCLE:
            self._wake(cell)
        if after & _BESIDE and (facts ^ self.implied[before & _OWN]) & _ABLE:
            for way in range(4):
                if after >> _BESIDE_SHIFT + way & 1:
                    self._wake(cell + self.step[way])

    def _join(self, here: i64, there: i64, other: i64) -> None:
        """Join the fragments of two cells, given their states before the link was on."""
        state = self.state
        a, b = here >> _MATE_SHIFT & _CELL_MASK, there >> _MATE_SHIFT & _CELL_MASK
        if a != other:
            count = (here >> _COUNT_SHIFT) + (there >> _COUNT_SHIFT) << _COUNT_SHIFT
            self._put(a, state[a] & (_OWN | _BESIDE) | b << _MATE_SHIFT | count)
            self._put(b, state[b] & (_OWN | _BESIDE) | a << _MATE_SHIFT | count)
            gap = a - b if a > b else b - a
            if gap == 1 or gap == self.width:
                self._wake(a)
        elif here >> _COUNT_SHIFT < state[self.size]:
            self.fault = other
            self.closed_early = True
        else:
            self._put(self.size + 1, 1)
            self.review()

    def _end_from(self, cell: i64) -> i64:
        """An end of the fragment through a cell, or the cell itself if it has no line."""
        exits = self.on(cell)
        while exits and not self.is_loose_end(cell):
            way: i64 = 0
            while exits >> way & 1 == 0:
                way += 1
            cell += self.step[way]
            exits = self.on(cell) & ~only(way ^ 2)
        return cell

    def _wake(self, cell: i64) -> None:
        if self.waits_for[cell] != self.round:
            self.waits_for[cell] = self.round
            self.waiting[self.waiting_count] = cell
            self.waiting_count += 1

    def _put(self, index: i64, value: i64) -> None:
        self.trail[self.height] = self.state[index] << _CELL_BITS | index
        self.state[index] = value
        self.height += 1
