"""The family of puzzles that are solved by writing 1 to N along a path."""

from puzzlebook._kinds.composition import check_symmetry
from puzzlebook._kinds.family import Count, RecipeError
from puzzlebook._kinds.numbered import drawing, grading, steps
from puzzlebook._kinds.numbered.posing import posed
from puzzlebook._kinds.recipe import Recipe
from puzzlebook._model.names import Level
from puzzlebook._model.puzzle import Puzzle

_SMALLEST, _LARGEST = 3, 20
# Cells with three neighbours or more, since only those leave the solver a choice.
_FORKS_NEEDED: dict[Level, int] = {"easy": 0, "medium": 8, "hard": 16, "expert": 32}
_STEPS_PER_ANSWER = 40_000_000


class Numbered:
    rules = grading.RULES
    draw = staticmethod(drawing.draw)
    grade = staticmethod(grading.grade)
    follows = staticmethod(steps.follows)
    steps = staticmethod(steps.steps)

    def check(self, recipe: Recipe) -> None:
        sides = (recipe.cols, recipe.rows)
        if max(sides) > _LARGEST or (min(sides) < _SMALLEST and recipe.shape is None):
            raise RecipeError(
                "size",
                f"{recipe.kind} boards run from {_SMALLEST}×{_SMALLEST} to {_LARGEST}×{_LARGEST}, "
                f"not {recipe.cols}×{recipe.rows}",
            )
        if recipe.walls not in (None, (0, 0)):
            raise RecipeError("walls", f"{recipe.kind} has no walls; only zip has")
        if recipe.pairs is not None:
            raise RecipeError("pairs", f"{recipe.kind} has no pairs; only numberlink has")
        check_symmetry(recipe)

    def levels(self, recipe: Recipe) -> tuple[Level, ...]:
        forks = sum(len(neighbours) > 2 for neighbours in recipe.board.table)
        return tuple(level for level, needed in _FORKS_NEEDED.items() if forks >= needed)

    def count(self, puzzle: Puzzle, limit: int) -> Count:
        problem = posed(puzzle)
        counter, cells = problem.solvers.counter, puzzle.board.cells
        exact = counter.count(problem.givens(), problem.links, limit, _STEPS_PER_ANSWER)
        return Count(tuple((tuple([cells[i] for i in path]),) for path in counter.answers), exact)
