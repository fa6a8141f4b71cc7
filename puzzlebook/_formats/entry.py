"""A puzzle with the place it was read from."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import Problem


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    """Well formed, and any solution in it keeps the rules. A count or level is only a claim."""
    file: str
    line: int
    title: str = ""
    pair_names: tuple[str, ...] = ()
    """A letter grid's letters, for pairs 1, 2, 3 and so on."""
    fault: str | None = None
    """The rule that a stored solution broke, for which it was dropped."""
    doubt: str = ""
    """What was assumed in reading it. Such a board is refused rather than called unsolvable."""
    rivals: tuple[Puzzle, ...] = ()
    """Where its kind was inferred, the same grid as each other kind that can read it."""
    record: Mapping[str, Any] = field(default_factory=dict)
    """As it was written, with any keys that a puzzle lacks. Empty for other forms than JSON."""

    def problem(self, message: str) -> Problem:
        return Problem(message, self.file, self.line)
