"""Numberlink: join each pair, with lines that never cross and that use every cell."""

from puzzlebook.engine.rng import Rng
from puzzlebook.kinds import numberlink_counting as counting
from puzzlebook.kinds import numberlink_drawing as drawing
from puzzlebook.kinds import numberlink_grading as grading
from puzzlebook.kinds import numberlink_limits as limits
from puzzlebook.kinds import numberlink_steps as explaining
from puzzlebook.kinds.family import Count, Family, Grade, Rule
from puzzlebook.kinds.numberlink_rules import RULES
from puzzlebook.kinds.recipe import Recipe
from puzzlebook.model.names import Level
from puzzlebook.model.puzzle import Puzzle
from puzzlebook.model.steps import Facts, Step


class _Numberlink:
    rules: tuple[Rule, ...] = tuple(RULES.values())

    def check(self, recipe: Recipe) -> None:
        limits.check(recipe)

    def levels(self, recipe: Recipe) -> tuple[Level, ...]:
        return drawing.ready_levels(recipe)

    def draw(self, recipe: Recipe, rng: Rng) -> Puzzle | None:
        return drawing.draw(recipe, rng)

    def count(self, puzzle: Puzzle, limit: int) -> Count:
        return counting.count(puzzle, limit)

    def grade(self, puzzle: Puzzle) -> Grade:
        return grading.grade(puzzle)

    def steps(self, puzzle: Puzzle) -> tuple[Step, ...]:
        return explaining.steps(puzzle)

    def follows(self, puzzle: Puzzle, known: Facts, step: Step) -> bool:
        return explaining.follows(puzzle, known, step)


FAMILY: Family = _Numberlink()
