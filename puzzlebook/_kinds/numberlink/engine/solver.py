"""Solves as a person does: always by the cheapest rule that has something to say."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.levels import EASY, EXPERT, HARD
from puzzlebook._kinds.numberlink.engine.local import (
    EASY_RULES,
    LOCAL_RULES,
    LONG_WHAT_IF,
    MEDIUM_RULES,
    SHORT_WHAT_IF,
    UNBOUNDED,
    WHAT_IFS,
    Local,
)
from puzzlebook._kinds.numberlink.engine.marks import FIELDS, OPEN, LinkState
from puzzlebook._kinds.numberlink.engine.pieces import Pieces

SHORT_ROUNDS: Final = 3
"""A short what-if fails within this many rounds of the easy rules."""


@final
class PairSolver:
    """A wave is all that one rule concludes from the same marks. A turned board has the same."""

    def __init__(self, pieces: Pieces) -> None:
        self.marks = LinkState(pieces)
        self.local = Local(self.marks)
        moves = 2 * pieces.graph.link_count
        self.wave: vec[i64] = filled(moves, 0)
        self.where: vec[i64] = filled(moves, 0)
        """For each move of the wave, the cell that was looked at or where the what-if failed."""
        self.wave_size: i64 = 0
        self.rounds: i64 = 0
        """How far the wave's what-ifs had to be followed."""
        self.in_wave: vec[i64] = filled(moves, 0)
        self.failed_at: i64 = -1

    def next_wave(self) -> i64:
        """Find the cheapest wave, and return its rule, or 0 if there is none."""
        usable = self._usable(LOCAL_RULES) | WHAT_IFS
        rule: i64 = 1
        while rule <= LONG_WHAT_IF and self.marks.fault < 0:
            if rule & usable and self.find_wave(rule):
                return rule
            rule *= 2
        return 0

    def find_wave(self, rule: i64) -> bool:
        self._empty_wave()
        self.rounds = 0
        if rule & WHAT_IFS:
            self._find_what_ifs(rule)
            return self.wave_size > 0
        local, state = self.local, self.marks.state
        for cell in range(self.marks.graph.size):
            if state[cell * FIELDS + OPEN]:
                local.move_count = 0
                local.look(cell, rule)
                for i in range(local.move_count):
                    self._add(local.moves[i], cell)
        return self.wave_size > 0

    def make_wave(self) -> None:
        for i in range(self.wave_size):
            self.marks.make(self.wave[i])

    def close(self, level: i64) -> i64:
        """Go as far as the rules up to a level can, in any order. Returns the links left open."""
        rules: i64 = EASY_RULES if level == EASY else MEDIUM_RULES
        self.marks.review()
        self.local.settle(self._usable(rules), UNBOUNDED)
        if level >= HARD:
            self._exhaust(SHORT_WHAT_IF, self._usable(MEDIUM_RULES))
        if level == EXPERT:
            self.marks.review()
            self._exhaust(LONG_WHAT_IF, self._usable(LOCAL_RULES))
        return self.marks.open_count()

    def refute(self, move: i64, rule: i64, most_rounds: i64) -> i64:
        """The rounds after which supposing a move leads to a fault, or -1."""
        marks = self.marks
        height = marks.height
        short = rule == SHORT_WHAT_IF
        marks.forget_changes()
        marks.tracing = marks.taut and not short
        marks.make(move)
        if short:
            rounds = self.local.settle(EASY_RULES, min(most_rounds, SHORT_ROUNDS))
        else:
            rounds = self.local.settle(self._usable(LOCAL_RULES), most_rounds)
        self.failed_at = marks.fault
        marks.undo(height)
        marks.tracing = marks.taut
        return rounds if self.failed_at >= 0 else -1

    def _exhaust(self, what_if: i64, rules: i64) -> None:
        marks = self.marks
        self.local.settle(rules, UNBOUNDED)
        moves = 2 * marks.graph.link_count
        move: i64 = 0
        idle: i64 = 0
        while idle < moves and marks.fault < 0:
            idle += 1
            move = (move + 1) % moves
            if marks.is_open(move >> 1) and self.refute(move, what_if, UNBOUNDED) >= 0:
                marks.make(move ^ 1)
                self.local.settle(rules, UNBOUNDED)
                idle = 0

    def _find_what_ifs(self, rule: i64) -> None:
        """Keep only those that fail soonest: they are the ones that a person finds."""
        self.rounds = UNBOUNDED
        for move in range(2 * self.marks.graph.link_count):
            if self.marks.is_open(move >> 1):
                rounds = self.refute(move, rule, self.rounds)
                if rounds >= 0:
                    if rounds < self.rounds:
                        self._empty_wave()
                        self.rounds = rounds
                    self._add(move ^ 1, self.failed_at)

    def _usable(self, rules: i64) -> i64:
        return rules if self.marks.taut else EASY_RULES

    def _add(self, move: i64, cell: i64) -> None:
        if not self.in_wave[move]:
            self.in_wave[move] = 1
            self.wave[self.wave_size] = move
            self.where[self.wave_size] = cell
            self.wave_size += 1

    def _empty_wave(self) -> None:
        for i in range(self.wave_size):
            self.in_wave[self.wave[i]] = 0
        self.wave_size = 0
