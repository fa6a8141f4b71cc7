"""Demerits for what makes a sound puzzle dull to solve, on the scale of `looks.CLUE`."""

from typing import Final

from mypy_extensions import i64

from puzzlebook._engine.levels import EASY
from puzzlebook._engine.links.grading import Wave
from puzzlebook._engine.links.rules import TWO_EXITS, last_rule

_THIRDS: Final = 3


def poor_pacing(waves: list[Wave], level: i64) -> i64:
    """Demerits for a shut opening, real steps bunched together, and a long forced tail."""
    if not waves:
        return 0
    length = waves[0].undrawn
    demerits: i64 = 0 if waves[0].rule == TWO_EXITS else 60
    if level == EASY:
        # A line that falls in a few broad waves never asks where to look next.
        widest: i64 = 0
        for wave in waves:
            if wave.moves > widest:
                widest = wave.moves
        return demerits + 150 * widest // length
    busy_thirds: i64 = 0
    at_level: i64 = 0
    tail = length
    for wave in waves:
        if wave.rule != TWO_EXITS:
            busy_thirds |= 1 << (_THIRDS * (length - wave.undrawn) // length)
            tail = wave.undrawn
            if wave.rule > last_rule(level - 1):
                at_level += 1
    for third in range(_THIRDS):
        if not busy_thirds >> third & 1:
            demerits += 25
    if at_level < 2:
        demerits += 40
    if 3 * tail > length:
        demerits += 100 * (3 * tail - length) // length
    return demerits
