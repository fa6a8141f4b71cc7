"""Solves as a person does: always by the cheapest rule that has something to say."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook.engine.arrays import filled
from puzzlebook.engine.numberlink.local import (
    EASY_RULES,
    LOCAL_RULES,
    MEDIUM_RULES,
    UNBOUNDED,
    Local,
)
from puzzlebook.engine.numberlink.marks import FIELDS, OPEN, Marks
from puzzlebook.engine.numberlink.pieces import Pieces

SHORT_WHAT_IF: Final = 256
LONG_WHAT_IF: Final = 512
SHORT_ROUNDS: Final = 2
"""A short what-if fails within this many rounds of the easy and medium rules."""

EASY: Final = 0
MEDIUM: Final = 1
HARD: Final = 2
EXPERT: Final = 3


@final
class Solver:
    """A wave is all that one rule concludes from the same marks. A turned board has the same."""

    def __init__(self, pieces: Pieces) -> None:
        self.marks = Marks(pieces)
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
        usable = self._usable(LOCAL_RULES) | SHORT_WHAT_IF | LONG_WHAT_IF
        rule: i64 = 1
        while rule <= LONG_WHAT_IF and self.marks.fault < 0:
            if rule & usable and self.find_wave(rule):
                return rule
            rule *= 2
        return 0

    def find_wave(self, rule: i64) -> bool:
        self._empty_wave()
        self.rounds = 0
        if rule >= SHORT_WHAT_IF:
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
        marks = self.marks
        marks.review()
        if level <= MEDIUM:
            self.local.settle(EASY_RULES if level == EASY else MEDIUM_RULES, UNBOUNDED)
            return marks.open_count()
        self.local.settle(LOCAL_RULES, UNBOUNDED)
        rule: i64 = SHORT_WHAT_IF if level == HARD else LONG_WHAT_IF
        moves = 2 * marks.graph.link_count
        move: i64 = 0
        idle: i64 = 0
        while idle < moves and marks.fault < 0:
            idle += 1
            move = move + 1 if move + 1 < moves else 0
            if marks.is_open(move >> 1) and self.refute(move, rule, UNBOUNDED) >= 0:
                marks.make(move ^ 1)
                self.local.settle(LOCAL_RULES, UNBOUNDED)
                idle = 0
        return marks.open_count()

    def refute(self, move: i64, rule: i64, most_rounds: i64) -> i64:
        """The rounds after which supposing a move leads to a fault, or -1."""
        marks = self.marks
        height = marks.height
        short = rule == SHORT_WHAT_IF
        marks.forget_changes()
        marks.tracing = marks.taut and not short
        marks.make(move)
        if short:
            rounds = self.local.settle(self._usable(MEDIUM_RULES), min(most_rounds, SHORT_ROUNDS))
        else:
            rounds = self.local.settle(self._usable(LOCAL_RULES), most_rounds)
        self.failed_at = marks.fault
        marks.undo(height)
        marks.tracing = marks.taut
        return rounds if self.failed_at >= 0 else -1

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
