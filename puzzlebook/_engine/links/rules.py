"""The engine's numbers for the rules of deduction, cheapest first."""

from typing import Final

from mypy_extensions import i64

from puzzlebook._engine.levels import EASY, HARD, MEDIUM

FULL_CELL: Final = 0
TWO_EXITS: Final = 1
NO_LOOP: Final = 2
IN_ORDER: Final = 3
DEAD_END: Final = 4
NEEDED_EXIT: Final = 5
LAST_DOOR: Final = 6
NO_SPLIT: Final = 7
WALLED_OFF: Final = 8
SHORT_WHAT_IF: Final = 9
COLOUR_COUNT: Final = 10
LONG_WHAT_IF: Final = 11
CHOICE: Final = 12
GIVEN: Final = 13


SHORT_WAVES: Final = 2
"""How far ahead a short what-if looks."""
ALL_WAVES: Final = 1 << 20


def last_rule(level: i64) -> i64:
    """The dearest rule that a level allows."""
    if level == EASY:
        return IN_ORDER
    if level == MEDIUM:
        return NO_SPLIT
    return COLOUR_COUNT if level == HARD else LONG_WHAT_IF
