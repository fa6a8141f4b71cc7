"""Solves as a person does, by the cheapest rule, or just finds how far a level's rules reach."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled
from puzzlebook._engine.levels import EASY, EXPERT, HARD
from puzzlebook._kinds.masyu.engine.position import (
    EASY_RULES,
    LOCAL_RULES,
    LONG_WHAT_IF,
    MOVE_MASK,
    PARITY,
    RULE_SHIFT,
    SHORT_WHAT_IF,
    SOURCE_SHIFT,
    UNBOUNDED,
    Position,
)

SHORT_ROUNDS: Final = 3
"""A short what-if fails within this many rounds of the easy and medium rules."""


@final
class LoopSolver:
    """A wave is all that one rule concludes from the same marks. A turned board has the same."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.wave: vec[i64] = filled(16 * position.size, 0)
        """Deductions. Two cells may give the same move."""
        self.wave_size: i64 = 0
        self.rounds: i64 = 0
        """How far the wave's what-ifs had to be followed."""
        self.failed_at: i64 = -1
        self.answer: vec[i64] = filled(position.size, 0)
        """Each cell's exits in a loop that fits the circles. Read only if `guided`."""
        self.guided = False
        """Whether `close` may skip the what-ifs that agree with `answer`, as they cannot fail."""
        self.side: vec[i64] = filled(position.size, 0)
        self.stack: vec[i64] = filled(position.size, 0)

    def close(self, level: i64) -> bool:
        """Go as far as the rules up to a level can, in any order. True if that solves it."""
        position = self.position
        position.settle_by(EASY_RULES if level == EASY else LOCAL_RULES)
        if level >= HARD:
            self._exhaust(SHORT_ROUNDS)
        if level == EXPERT:
            self._exhaust(UNBOUNDED)
        return position.is_solved()

    def refute(self, move: i64, most_rounds: i64) -> i64:
        """The rounds after which supposing a move leads to a fault, or -1."""
        position = self.position
        height = position.height
        position.make(move)
        rounds = position.settle(most_rounds)
        self.failed_at = position.fault
        position.undo(height)
        return rounds if self.failed_at >= 0 else -1

    def next_wave(self) -> i64:
        """Find the cheapest wave, and return its rule, or -1 if there is none."""
        position = self.position
        if position.fault >= 0:
            return -1
        self._look_everywhere()
        cheapest: i64 = PARITY
        for i in range(position.found_count):
            cheapest = min(cheapest, position.found[i] >> RULE_SHIFT & 15)
        if cheapest < PARITY:
            self._keep_found(cheapest)
            return cheapest
        for rule in range(PARITY, LONG_WHAT_IF + 1):
            if not position.is_solved() and self.find_wave(rule):
                return rule
        return -1

    def find_wave(self, rule: i64) -> bool:
        if rule < PARITY:
            self._look_everywhere()
            self._keep_found(rule)
        elif rule == PARITY:
            self.find_parity()
        else:
            self._find_what_ifs(rule)
        return self.wave_size > 0

    def make_wave(self) -> i64:
        """Returns how many links it decided."""
        position = self.position
        before = position.spent
        for i in range(self.wave_size):
            if position.fault < 0:
                position.make(self.wave[i])
        return position.spent - before

    def find_parity(self) -> None:
        """Find each link that is the last open one out of an area. The loop crosses evenly.

        The loop parts the faces into inside and outside. So a link is decided when marked links
        already tell whether the faces on its two sides are alike.
        """
        position, side = self.position, self.side
        self.wave_size = self.rounds = 0
        fill(side, 0)
        for link in position.links:
            if position.is_open(link):
                face = link >> 3
                beside = face - (position.step[1] if link & 2 == 0 else position.step[0])
                if side[face] == 0:
                    self._mark_sides(face)
                if side[beside] >> 1 == side[face] >> 1:
                    self._add(link | side[beside] ^ side[face], PARITY, face)

    def _mark_sides(self, first: i64) -> None:
        """Give the faces that marked links join to this one its name, and a bit for their side."""
        position, side, stack = self.position, self.side, self.stack
        state, width = position.state, position.width
        side[first], stack[0] = 2 * first, first
        height: i64 = 1
        while height > 0:
            height -= 1
            face = stack[height]
            for way in range(4):
                other = face + position.step[way]
                if other < 0 or other >= position.size - width or side[other]:
                    continue
                crossed = state[max(face, other)] >> (1 - (way & 1)) & 17
                if crossed:
                    side[other] = side[face] ^ crossed & 1
                    stack[height] = other
                    height += 1

    def apply_parity(self) -> bool:
        """True if it decided anything."""
        self.find_parity()
        decided = self.make_wave()
        self.position.settle(UNBOUNDED)
        return decided > 0

    def _exhaust(self, most_rounds: i64) -> None:
        position = self.position
        links = position.links
        at: i64 = 0
        idle: i64 = 0
        while position.fault < 0 and not position.is_solved():
            if idle == len(links):
                if not self.apply_parity():
                    return
                idle = 0
                continue
            idle += 1
            at = at + 1 if at + 1 < len(links) else 0
            link = links[at]
            if not position.is_open(link):
                continue
            right = link | self.answer[link >> 3] >> (link >> 1 & 3) & 1
            if self.refute(right ^ 1, most_rounds) >= 0:
                position.make(right)
            elif not self.guided and self.refute(right, most_rounds) >= 0:
                position.make(right ^ 1)
            else:
                continue
            position.settle(UNBOUNDED)
            idle = 0

    def _find_what_ifs(self, rule: i64) -> None:
        """Keep only those that fail soonest: they are the ones that a person finds."""
        position = self.position
        position.forget_changes()
        self.wave_size = 0
        self.rounds = SHORT_ROUNDS if rule == SHORT_WHAT_IF else UNBOUNDED
        for link in position.links:
            if not position.is_open(link):
                continue
            for move in range(link, link + 2):
                rounds = self.refute(move, self.rounds)
                if rounds >= 0:
                    if rounds < self.rounds:
                        self.wave_size, self.rounds = 0, rounds
                    self._add(move ^ 1, rule, self.failed_at)

    def _look_everywhere(self) -> None:
        position = self.position
        position.found_count = 0
        for cell in position.cells:
            position.look(cell)

    def _keep_found(self, rule: i64) -> None:
        position = self.position
        self.wave_size = self.rounds = 0
        for i in range(position.found_count):
            found = position.found[i]
            if found >> RULE_SHIFT & 15 == rule:
                self._add(found & MOVE_MASK, rule, found >> SOURCE_SHIFT)

    def _add(self, move: i64, rule: i64, source: i64) -> None:
        self.wave[self.wave_size] = source << SOURCE_SHIFT | rule << RULE_SHIFT | move
        self.wave_size += 1
