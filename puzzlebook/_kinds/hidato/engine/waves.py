"""A solve as a series of waves, from which level, score and pacing are read."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.levels import EASY, EXPERT
from puzzlebook._kinds.hidato.engine.rules import (
    CORRIDOR,
    PAIR,
    SHORT_WHAT_IF,
    TAUT_RUN,
    Rules,
    level_of,
)

_OPENING_WAVES: Final = 2
_CELLS_PER_REAL_STEP: Final = 14
_FREE_ROUTINE: Final = 30
"""The percentage of the empty cells that may fall in a row without a real step."""
_FREE_CASCADE: Final = 4
"""A corridor or pair that settles more numbers at once is a long chain of reasoning."""


@final
class NumberWaves:
    def __init__(self, rules: Rules) -> None:
        size = rules.tables.size
        self.rules = rules
        self.count: i64 = 0
        self.rule: vec[i64] = filled(size, 0)
        self.width: vec[i64] = filled(size, 0)
        """How many moves were open."""
        self.left: vec[i64] = filled(size, 0)
        """How many cells were empty before the wave."""
        self.filled: vec[i64] = filled(size, 0)
        """The cells that were empty, the last to be filled first."""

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
                self.filled[rules.left] = moves.cells[i]
        return True

    def level(self) -> i64:
        level: i64 = EASY
        for wave in range(self.count):
            if level_of(self.rule[wave]) > level:
                level = level_of(self.rule[wave])
        return level

    def listed(self) -> list[tuple[int, int, int]]:
        """Each wave's rule, its number of moves, and how many empty cells had none."""
        return [
            (int(self.rule[wave]), int(self.width[wave]), int(self.left[wave] - self.width[wave]))
            for wave in range(self.count)
        ]


def shortcuts(rules: Rules) -> tuple[int, int]:
    """How many written numbers touch the one after next, and for how many that is known."""
    graph = rules.tables.graph
    cell_of = filled(graph.size + 1, -1)
    for cell in range(graph.size):
        cell_of[rules.written[cell]] = cell
    touching = known = 0
    for number in range(1, graph.size - 1):
        if cell_of[number] >= 0 and cell_of[number + 2] >= 0:
            known += 1
            touching += graph.link_between(cell_of[number], cell_of[number + 2]) >= 0
    return touching, known


def pacing_penalty(waves: NumberWaves, level: i64) -> i64:
    """In hundredths of a clue; 0 for a solve that opens gently and keeps asking for thought."""
    if waves.count == 0:
        return 0
    penalty = _real_steps(waves, level) + _routine(waves, level)
    for wave in range(waves.count):
        penalty += _steepness(waves, wave, level)
    return penalty


def steepest_cells(waves: NumberWaves, level: i64) -> vec[i64]:
    """Those of the wave that asks most too soon or at once; none if no wave does."""
    most: i64 = 0
    cells = vec[i64]()
    for wave in range(waves.count):
        if _steepness(waves, wave, level) > most:
            most = _steepness(waves, wave, level)
            cells = waves.filled[waves.left[wave] - waves.width[wave] : waves.left[wave]]
    return cells


def _steepness(waves: NumberWaves, wave: i64, level: i64) -> i64:
    """The first moves should come from rules below the puzzle's own, and no wave be a cascade."""
    rule = waves.rule[wave]
    penalty: i64 = 0
    if level_of(rule) > EASY and wave < (_OPENING_WAVES if waves.count > _OPENING_WAVES else 1):
        penalty = (400 if rule >= SHORT_WHAT_IF else 200 if level_of(rule) >= level else 60) >> wave
    if CORRIDOR <= rule <= PAIR and waves.width[wave] > _FREE_CASCADE:
        penalty += 20 * (waves.width[wave] - _FREE_CASCADE)
    return penalty


def _real_steps(waves: NumberWaves, level: i64) -> i64:
    """There should be several at the puzzle's own level, but not what-ifs at every turn."""
    wanted = 1 + waves.left[0] // _CELLS_PER_REAL_STEP
    real: i64 = 0
    what_ifs: i64 = 0
    for wave in range(waves.count):
        if waves.rule[wave] >= TAUT_RUN and level_of(waves.rule[wave]) == level:
            real += 1
        if waves.rule[wave] >= SHORT_WHAT_IF:
            what_ifs += 1
    too_few = 300 * (wanted - real) // wanted if real < wanted else 0
    return too_few + (40 * (what_ifs - wanted) if what_ifs > wanted else 0)


def _routine(waves: NumberWaves, level: i64) -> i64:
    """The longest stretch of routine, which is most often the tail. Half a solve is far worse."""
    longest: i64 = 0
    since = waves.left[0]
    for wave in range(waves.count):
        if waves.rule[wave] >= TAUT_RUN and level_of(waves.rule[wave]) + 1 >= level:
            if since - waves.left[wave] > longest:
                longest = since - waves.left[wave]
            since = waves.left[wave]
    if since > longest:
        longest = since
    excess = 100 * longest // waves.left[0] - _FREE_ROUTINE
    return 8 * excess + excess * excess // 2 if excess > 0 else 0
