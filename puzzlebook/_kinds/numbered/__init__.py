"""The family of puzzles that are solved by writing 1 to N along a path."""

from puzzlebook._kinds.composition import check_symmetry
from puzzlebook._kinds.family import Count
from puzzlebook._kinds.numbered import drawing, grading, steps
from puzzlebook._kinds.numbered.posing import posed
from puzzlebook._kinds.recipe import Recipe
from puzzlebook._model.names import Level
from puzzlebook._model.puzzle import Puzzle

# Cells with three neighbours or more, since only those leave the solver a choice.
_FORKS_NEEDED: dict[Level, int] = {"easy": 0, "medium": 8, "hard": 16, "expert": 32}
_STEPS_PER_ANSWER = 40_000_000


class Numbered:
    rules = grading.RULES
    check = staticmethod(check_symmetry)
    draw = staticmethod(drawing.draw)
    grade = staticmethod(grading.grade)
    follows = staticmethod(steps.follows)
    steps = staticmethod(steps.steps)

    def levels(self, recipe: Recipe) -> tuple[Level, ...]:
        forks = sum(len(neighbours) > 2 for neighbours in recipe.board.table)
        return tuple(level for level, needed in _FORKS_NEEDED.items() if forks >= needed)

    def count(self, puzzle: Puzzle, limit: int) -> Count:
        problem = posed(puzzle)
        counter, cells = problem.solvers.counter, puzzle.board.cells
        exact = counter.count(problem.givens(), problem.links, limit, _STEPS_PER_ANSWER)
        return Count(tuple((tuple([cells[i] for i in path]),) for path in counter.answers), exact)
