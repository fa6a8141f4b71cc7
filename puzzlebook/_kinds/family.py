"""What every kind of puzzle provides."""

from dataclasses import dataclass
from typing import Protocol

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.recipe import Recipe
from puzzlebook._model.names import Level
from puzzlebook._model.puzzle import Puzzle, Solution
from puzzlebook._model.steps import Facts, Step


class RecipeError(Exception):
    """A section asks for what its kind or board cannot have. `key` is the spec key at fault."""

    def __init__(self, key: str, reason: str) -> None:
        super().__init__(key, reason)
        self.key, self.reason = key, reason


@dataclass(frozen=True)
class Rule:
    """A rule of deduction. Its name is unique across kinds, and stored in puzzle files."""

    name: str
    level: Level
    cost: float
    trivial: bool = False
    """Bookkeeping that a solver does without thought: grouped when explained, never a hint."""


@dataclass(frozen=True)
class Count:
    """The solutions found, and whether it is proved that there are no more."""

    solutions: tuple[Solution, ...]
    exact: bool


@dataclass(frozen=True)
class Grade:
    level: Level
    score: float


class Family(Protocol):
    """Generation and solving for one kind. Puzzles passed in are well formed."""

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Cheapest first."""

    def check(self, recipe: Recipe) -> None:
        """Raise RecipeError if the size, symmetry, walls or pairs cannot be had."""

    def levels(self, recipe: Recipe) -> tuple[Level, ...]:
        """The levels that `draw` readily makes on the recipe's board, whatever its own level."""

    def draw(self, recipe: Recipe, rng: Rng) -> Puzzle | None:
        """A candidate with its solution, or None if this one's budget ran out.

        It is counted and graded, at the recipe's level. Only a gated candidate comes without count
        and grade, so that cheap filters can run first; its level is then still to be checked.
        """

    def count(self, puzzle: Puzzle, limit: int) -> Count:
        """Find up to `limit` solutions, within a budget of steps."""

    def grade(self, puzzle: Puzzle) -> Grade:
        """From board and clues alone, for a puzzle that has a solution."""

    def steps(self, puzzle: Puzzle) -> tuple[Step, ...]:
        """The solve by the cheapest rule at each turn, as far as the rules reach."""

    def follows(self, puzzle: Puzzle, known: Facts, step: Step) -> bool:
        """Whether the step's rule draws its conclusion from the clues and `known` alone."""
