"""Solves as a person does, by the cheapest rule, or just finds how far a level's rules reach."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled, from_list, zeros
from puzzlebook._engine.levels import EXPERT, HARD
from puzzlebook._links.engine.position import (
    AREA,
    LONG_WHAT_IF,
    NOT_LOCAL,
    SHORT_WHAT_IF,
    SOURCE_SHIFT,
    UNBOUNDED,
    WHAT_IFS,
    Position,
)

_SHORT_ROUNDS: Final = 3
"""A short what-if fails within this many rounds."""


@final
class LinkSolver:
    def __init__(self, position: Position, levels: dict[int, int]) -> None:
        """`levels` has the level of each of the kind's rules, cheapest first."""
        self.position: Final = position
        self.rules: Final = from_list(list(levels))
        self.up_to: Final = filled(EXPERT + 1, 0)
        """The rules that each level allows."""
        for rule, level in levels.items():
            for higher in range(level, EXPERT + 1):
                self.up_to[higher] |= rule
        self.local_rules: Final = self.up_to[EXPERT] & ~NOT_LOCAL
        self.wave: Final = zeros(len(position.found))
        """Deductions. Two nodes may give the same move. A what-if's source is its fault."""
        self.wave_size: i64 = 0
        self.rounds: i64 = 0
        """How far the wave's what-ifs had to be followed."""
        self.failed_at: i64 = -1
        self.sources: Final = filled(position.size, 0)
        """The nodes where any local rule fires. Each rule need then look only there."""
        self.source_count: i64 = 0
        self.answer: Final = filled(position.size, 0)
        """Each node's exits in an answer that fits the clues. Read only by a `guided` solve."""
        self.safe: Final = filled(position.size, 0)
        """Each node's marks that no what-if need try, as they are known not to fail."""

    def close(self, level: i64, guided: bool = False) -> bool:
        """Go as far as the rules up to a level can, in any order. True if that solves it."""
        position, rules = self.position, self.up_to[level]
        position.wake_all()
        position.settle(rules, UNBOUNDED)
        if rules & SHORT_WHAT_IF:
            self._exhaust(SHORT_WHAT_IF, rules, guided)
        if rules & LONG_WHAT_IF:
            self._exhaust(LONG_WHAT_IF, rules, guided)
        while rules & WHAT_IFS == 0 and position.fault < 0 and self.apply_area_rule(rules):
            pass
        return position.is_solved()

    def apply_area_rule(self, rules: i64) -> bool:
        """If it is one of these rules, which then settle. True if it decided anything."""
        if rules & AREA == 0 or not self.find_wave(AREA):
            return False
        decided = self._make_wave()
        self.position.settle(rules, UNBOUNDED)
        return decided > 0

    def rules_within(self, what_if: i64) -> i64:
        if what_if == SHORT_WHAT_IF:
            return self.up_to[HARD] & self.local_rules & self.position.short_rules
        return self.local_rules

    def refute(self, move: i64, what_if: i64, most_rounds: i64) -> i64:
        """The rounds after which supposing a move leads to a fault, or -1."""
        position = self.position
        height = position.height
        position.suppose(move, what_if)
        limit = min(most_rounds, _SHORT_ROUNDS) if what_if == SHORT_WHAT_IF else most_rounds
        rounds = position.settle(self.rules_within(what_if), limit)
        self.failed_at = position.fault
        if self.failed_at < 0 and position.waiting_count == 0:
            # Whatever follows from a move that has run its course cannot fail either.
            position.add_marks_since(height, self.safe)
        position.undo(height)
        return rounds if self.failed_at >= 0 else -1

    def gain(self, move: i64) -> i64:
        """How many links a move decides by the local rules, or 0 if it fails."""
        position = self.position
        height, before = position.height, position.spent
        position.suppose(move, LONG_WHAT_IF)
        position.settle(self.local_rules, UNBOUNDED)
        failed = position.fault >= 0
        position.undo(height)
        if failed:
            return 0
        return position.spent - before

    def solve(self, guided: bool) -> list[tuple[int, int, int]]:
        """Make wave after wave. Gives each one's rule, the links that it decided and its rounds."""
        position = self.position
        waves: list[tuple[int, int, int]] = []
        position.wake_all()
        while rule := self._cheapest(position.waiting, position.waiting_count, guided):
            position.forget_changes()
            for i in range(self.source_count):
                position.wake(self.sources[i])
            waves.append((rule, self._make_wave(), self.rounds))
        return waves

    def next_wave(self) -> i64:
        """Find the cheapest wave, in reading order, and return its rule, or 0 if there is none."""
        return self._cheapest(self.position.nodes, len(self.position.nodes), False)

    def find_wave(self, rule: i64) -> bool:
        return self._find_among(rule, self.position.nodes, len(self.position.nodes), False)

    def deductions(self) -> list[int]:
        """Those of the wave."""
        return [self.wave[i] for i in range(self.wave_size)]

    def _make_wave(self) -> i64:
        """Returns how many links it decided."""
        position = self.position
        before = position.spent
        for i in range(self.wave_size):
            if position.fault < 0:
                position.make(self.wave[i])
        return position.spent - before

    def _cheapest(self, nodes: vec[i64], count: i64, guided: bool) -> i64:
        """As `next_wave`, where a local rule can fire only at the first so many nodes."""
        position = self.position
        if position.fault >= 0:
            return 0
        self.source_count = 0
        position.start_round(self.local_rules)
        for i in range(count):
            position.look(nodes[i])
            if position.found_count:
                position.found_count = 0
                self.sources[self.source_count] = nodes[i]
                self.source_count += 1
        for rule in self.rules:
            if self._find_among(rule, self.sources, self.source_count, guided):
                return rule
        return 0

    def _find_among(self, rule: i64, nodes: vec[i64], count: i64, guided: bool) -> bool:
        position = self.position
        if rule & WHAT_IFS:
            self._find_what_ifs(rule, guided)
            return self.wave_size > 0
        position.start_round(rule)
        if rule == AREA:
            position.look_at_areas()
        else:
            for i in range(count):
                position.look(nodes[i])
        for i in range(position.found_count):
            self.wave[i] = position.found[i]
        self.wave_size, self.rounds = position.found_count, 0
        return self.wave_size > 0

    def _find_what_ifs(self, what_if: i64, guided: bool) -> None:
        """Keep only those that fail soonest: they are the ones that a person finds."""
        self.wave_size, self.rounds = 0, UNBOUNDED
        self._forget_safe(guided)
        for link in self.position.links:
            for move in range(link, link + 2):
                if not self._may_fail(move):
                    continue
                rounds = self.refute(move, what_if, self.rounds)
                if rounds >= 0:
                    if rounds < self.rounds:
                        self.wave_size, self.rounds = 0, rounds
                    self.wave[self.wave_size] = self.failed_at << SOURCE_SHIFT | move ^ 1
                    self.wave_size += 1

    def _exhaust(self, what_if: i64, rules: i64, guided: bool) -> None:
        position = self.position
        at: i64 = 0
        while position.fault < 0 and not position.is_solved():
            self._forget_safe(guided)
            found = self._decide_one(at, what_if)
            if found >= 0:
                at = found
                position.settle(rules, UNBOUNDED)
            elif not self.apply_area_rule(rules):
                return

    def _decide_one(self, after: i64, what_if: i64) -> i64:
        """Go once round the links until a what-if decides one. Returns its place, or -1."""
        links, state, at = self.position.links, self.position.state, after
        count: i64 = len(links)
        either = self.position.off_bit + 1
        for _ in range(count):
            at = at + 1 if at + 1 < count else 0
            link = links[at]
            if state[link >> 4] >> (link >> 1 & 7) & either:
                continue
            for move in range(link, link + 2):
                if self._may_fail(move) and self.refute(move, what_if, UNBOUNDED) >= 0:
                    self.position.make(move ^ 1)
                    return at
        return -1

    def _forget_safe(self, guided: bool) -> None:
        """Any new mark can make a move fail, unless the move is part of an answer."""
        safe, answer, off_bit = self.safe, self.answer, self.position.off_bit
        if not guided:
            fill(safe, 0)
            return
        for node in range(len(safe)):
            safe[node] = answer[node] | (off_bit - 1 - answer[node]) * off_bit

    def _may_fail(self, move: i64) -> bool:
        return self.position.is_open(move) and not self.position.is_among(move, self.safe)
