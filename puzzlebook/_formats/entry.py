"""A puzzle with the place it was read from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import Problem


@dataclass(frozen=True)
class Entry:
    puzzle: Puzzle
    """Well formed, and any solution in it keeps the rules. A count or level is only a claim."""
    file: str = ""
    line: int = 0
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

    def checked(self) -> "Entry":
        """With only the solutions that keep the rules, and their lines in order."""
        puzzle = self.puzzle
        stored = [puzzle.solution, *puzzle.other_solutions] if puzzle.solution else []
        faults = [broken_constraint(puzzle, solution) for solution in stored]
        sound = [
            tuple(sorted(solution, key=lambda line: puzzle.clues.get(line[0], 0)))
            for solution, fault in zip(stored, faults, strict=True)
            if not fault
        ]
        first, others = sound[0] if sound else None, tuple(sound[1:])
        if (first, others) == (puzzle.solution, puzzle.other_solutions):
            return self
        puzzle = replace(puzzle, solution=first, other_solutions=others)
        return replace(self, puzzle=puzzle, fault=next(filter(None, faults), None))
