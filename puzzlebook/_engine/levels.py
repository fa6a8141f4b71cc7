"""The levels, by their place in `_model.names.LEVELS`."""

from typing import Final

EASY: Final = 0
MEDIUM: Final = 1
HARD: Final = 2
EXPERT: Final = 3
SEARCH: Final = 4
