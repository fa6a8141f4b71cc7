"""The failures that reach a user as a message, never as a traceback."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Remedy:
    """Values that were seen to cure a problem."""

    place: tuple[str | int, ...]
    """In the spec, what should get them. A group's name is in lower case."""
    keys: Mapping[str, object]
    completes: bool = False
    """True if the cure is a completed copy of the drafts that it reads."""


@dataclass(frozen=True)
class Problem:
    """One fault in the user's input: its cause and, where known, its place."""

    message: str
    file: str | None = None
    line: int | None = None
    key: tuple[str | int, ...] = field(default=(), compare=False)
    """In a YAML file, the keys and list places that lead to it: ("sections", 0, "size")."""
    remedies: tuple[Remedy, ...] = field(default=(), compare=False, repr=False)

    def __str__(self) -> str:
        if self.file is None:
            return f"line {self.line}: {self.message}" if self.line else self.message
        place = f"{self.file}:{self.line}" if self.line else self.file
        return f"{place}: {self.message}"


class PuzzlebookError(Exception):
    """The base of every error that puzzlebook raises on purpose, with all the faults found."""

    def __init__(self, *problems: Problem | str) -> None:
        super().__init__(*problems)
        self.problems = tuple(Problem(p) if isinstance(p, str) else p for p in problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class InputError(PuzzlebookError):
    """Bad input. The command exits with 2."""


class BuildError(PuzzlebookError):
    """Sound input that could not be carried out. The command exits with 1."""
