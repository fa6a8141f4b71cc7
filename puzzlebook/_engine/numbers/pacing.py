"""How well a solve is paced, as a penalty that the generator keeps low."""

from typing import Final

from mypy_extensions import i64

from puzzlebook._engine.levels import EASY
from puzzlebook._engine.numbers.rules import CORRIDOR, PAIR, SHORT_TRIAL, TAUT_RUN, level_of
from puzzlebook._engine.numbers.waves import Waves

_OPENING_WAVES: Final = 2
_CELLS_PER_REAL_STEP: Final = 14
_FREE_LULL: Final = 30
"""The percentage of the empty cells that may fall in a row without a real step."""
_FREE_CASCADE: Final = 4
"""A corridor or pair that settles more numbers at once is a long chain of reasoning."""


def pacing_penalty(waves: Waves, level: i64) -> i64:
    """In hundredths of a clue; 0 for a solve that opens gently and keeps asking for thought."""
    if waves.count == 0:
        return 0
    return _opening(waves, level) + _real_steps(waves, level) + _lull(waves, level) + _chains(waves)


def _opening(waves: Waves, level: i64) -> i64:
    """The first moves should come from rules below the puzzle's own, and never from a trial."""
    penalty: i64 = 0
    for wave in range(_OPENING_WAVES if waves.count > _OPENING_WAVES else 1):
        rule = waves.rule[wave]
        cost: i64 = 0
        if rule >= SHORT_TRIAL:
            cost = 400
        elif level_of(rule) > EASY:
            cost = 200 if level_of(rule) >= level else 60
        penalty += cost >> wave
    return penalty


def _real_steps(waves: Waves, level: i64) -> i64:
    """There should be several at the puzzle's own level, but not what-ifs at every turn."""
    wanted = 1 + waves.left[0] // _CELLS_PER_REAL_STEP
    real: i64 = 0
    trials: i64 = 0
    for wave in range(waves.count):
        if waves.rule[wave] >= TAUT_RUN and level_of(waves.rule[wave]) == level:
            real += 1
        if waves.rule[wave] >= SHORT_TRIAL:
            trials += 1
    too_few = 300 * (wanted - real) // wanted if real < wanted else 0
    return too_few + (40 * (trials - wanted) if trials > wanted else 0)


def _chains(waves: Waves) -> i64:
    penalty: i64 = 0
    for wave in range(waves.count):
        if CORRIDOR <= waves.rule[wave] <= PAIR and waves.width[wave] > _FREE_CASCADE:
            penalty += 20 * (waves.width[wave] - _FREE_CASCADE)
    return penalty


def _lull(waves: Waves, level: i64) -> i64:
    """The longest stretch of routine, which is most often the tail."""
    longest: i64 = 0
    since = waves.left[0]
    for wave in range(waves.count):
        if waves.rule[wave] >= TAUT_RUN and level_of(waves.rule[wave]) + 1 >= level:
            if since - waves.left[wave] > longest:
                longest = since - waves.left[wave]
            since = waves.left[wave]
    if since > longest:
        longest = since
    excess = 100 * longest // waves.left[0] - _FREE_LULL
    return 8 * excess if excess > 0 else 0
