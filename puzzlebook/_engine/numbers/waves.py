"""A solve as a series of waves, from which level, score and pacing are read."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.levels import EASY, EXPERT
from puzzlebook._engine.numbers.rules import Rules, level_of


@final
class Waves:
    def __init__(self, rules: Rules) -> None:
        size = rules.tables.size
        self.rules = rules
        self.count: i64 = 0
        self.rule: vec[i64] = filled(size, 0)
        self.width: vec[i64] = filled(size, 0)
        """How many moves were open."""
        self.left: vec[i64] = filled(size, 0)
        """How many cells were empty before the wave."""

    def run(self, level: i64 = EXPERT) -> bool:
        """Play on by the rules up to a level, recording afresh. True if the board gets full."""
        rules, moves = self.rules, self.rules.moves
        self.count = 0
        while rules.left > 0:
            rule = rules.find_cheapest()
            if rule < 0 or level_of(rule) > level:
                return False
            self.rule[self.count] = rule
            self.width[self.count] = moves.count
            self.left[self.count] = rules.left
            self.count += 1
            rules.tables.work += 8 + (rules.left >> 1)
            for i in range(moves.count):
                rules.write(moves.cells[i], moves.numbers[i])
        return True

    def level(self) -> i64:
        level: i64 = EASY
        for wave in range(self.count):
            if level_of(self.rule[wave]) > level:
                level = level_of(self.rule[wave])
        return level

    def listed(self) -> list[tuple[int, int]]:
        """Each wave's rule, and how many empty cells had no move."""
        return [
            (int(self.rule[wave]), int(self.left[wave] - self.width[wave]))
            for wave in range(self.count)
        ]
