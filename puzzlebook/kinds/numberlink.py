"""Numberlink: join each pair, with lines that never cross and that use every cell."""

from puzzlebook.engine.rng import Rng
from puzzlebook.kinds import numberlink_counting as counting
from puzzlebook.kinds import numberlink_drawing as drawing
from puzzlebook.kinds import numberlink_grading as grading
from puzzlebook.kinds import numberlink_steps as explaining
from puzzlebook.kinds.family import Count, Family, Grade, RecipeError, Rule
from puzzlebook.kinds.numberlink_rules import RULES
from puzzlebook.kinds.recipe import Recipe
from puzzlebook.model.names import DEDUCTION_LEVELS, Level
from puzzlebook.model.puzzle import Puzzle
from puzzlebook.model.steps import Facts, Step

_SIDES = range(4, 16)


class _Numberlink:
    rules: tuple[Rule, ...] = tuple(RULES.values())

    def check(self, recipe: Recipe) -> None:
        if recipe.rows not in _SIDES or recipe.cols not in _SIDES:
            raise RecipeError(
                "size", f"a numberlink is 4×4 to 15×15, not {recipe.cols}×{recipe.rows}"
            )
        if recipe.symmetry not in ("auto", "none"):
            raise RecipeError("symmetry", "a numberlink cannot have a symmetry; use none")

    def levels(self, recipe: Recipe) -> tuple[Level, ...]:
        size = len(recipe.board.cells)
        return DEDUCTION_LEVELS[: 1 + (size >= 25) + (size >= 49) + (size >= 64)]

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
