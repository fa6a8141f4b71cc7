"""The engine's numbers for the rules of deduction, cheapest first, and the moves they find."""

from typing import Final, final

from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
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


@final
class LinkMoves:
    def __init__(self, links: i64) -> None:
        # A position with no solution can yield both values of a link.
        self.items: Final = filled(2 * links, 0)
        self.count: i64 = 0

    def add(self, link: i64, value: i64) -> None:
        self.items[self.count] = 2 * link + value
        self.count += 1

    def to_list(self) -> list[int]:
        return [int(self.items[i]) for i in range(self.count)]
