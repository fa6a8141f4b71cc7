"""Levels and deductions, as recorded for explanations and hints."""

from dataclasses import dataclass
from typing import Literal, get_args

from puzzlebook._model.board import Cell, Edge

Level = Literal["easy", "medium", "hard", "expert", "search"]
LEVELS: tuple[Level, ...] = get_args(Level)
"""Easiest first. The engine knows a level by its place here."""
DEDUCTION_LEVELS = LEVELS[:-1]

FREE_CHOICE = "free-choice"
"""The rule of a step that picks among several solutions. No later step is true of them all."""


@dataclass(frozen=True)
class Facts:
    """Marks that a solver has made on a board."""

    on: tuple[Edge, ...] = ()
    """Steps that a line takes."""
    off: tuple[Edge, ...] = ()
    """Steps that no line takes."""
    placed: tuple[tuple[Cell, int], ...] = ()
    """Numbers written in cells."""
    barred: tuple[tuple[Cell, int], ...] = ()
    """Numbers that cannot stand in cells."""

    def __len__(self) -> int:
        return len(self.on) + len(self.off) + len(self.placed) + len(self.barred)


@dataclass(frozen=True)
class Step:
    """One use of a rule of deduction. Its texts are the phrases `rule.<rule>.name` and `.why`."""

    rule: str
    level: Level
    cells: tuple[Cell, ...]
    """The cells looked at."""
    conclusion: Facts
    supposed: Facts = Facts()
    """For a what-if, the assumption that failed."""
    known: Facts = Facts()
    """For a hint, the earlier marks that the rule needs, and no others."""

    @property
    def number(self) -> int | None:
        """The number that the step is about, for `{number}` in its sentence."""
        numbered = self.supposed.placed + self.conclusion.placed + self.conclusion.barred
        return numbered[0][1] if numbered else None
