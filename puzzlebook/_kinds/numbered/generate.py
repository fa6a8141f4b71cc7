"""Generates Hidato and Numbrix candidates."""

from dataclasses import replace

from puzzlebook._engine.arrays import to_list
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import Generator, plainest
from puzzlebook._kinds.numbered.engine.composer import TINY_BOARD, NumberComposer
from puzzlebook._kinds.numbered.engine.route import Route
from puzzlebook._kinds.numbered.engine.waves import NumberWaves
from puzzlebook._kinds.numbered.solve import grade_of, solvers_for
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.recipe import AnyRecipe, Effort, check_symmetry, choose_partners
from puzzlebook._kinds.solving import reused
from puzzlebook._model.board import Board, Grid
from puzzlebook._model.steps import DEDUCTION_LEVELS, Level
from puzzlebook._model.values import Keys

# Steps of annealing for each cell. `quick` spends them only to mend a badly paced draft.
_STEPS_PER_CELL: dict[Effort, int] = {"quick": 2_500, "normal": 30_000, "thorough": 300_000}
_BEARABLE_FLAWS = 300
_BEARABLE_FLAWS_WHEN_TINY = 900
_FULL_SEARCH_CELLS = 250
"""A smaller board has less to gain, and a long search would keep finding the same few puzzles."""


# Cells with three neighbours or more, since only those leave the solver a choice.
_FORKS_NEEDED: dict[Level, int] = {"easy": 0, "medium": 8, "hard": 16, "expert": 32}


class NumberedGenerator(Generator[Keys]):
    def checked(self, recipe: AnyRecipe) -> AnyRecipe:
        check_symmetry(recipe)
        return recipe

    def levels(self, recipe: AnyRecipe) -> tuple[Level, ...]:
        forks = sum(len(neighbours) > 2 for neighbours in recipe.board.table)
        return tuple(level for level, needed in _FORKS_NEEDED.items() if forks >= needed)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        return plainest(replace(self.small_recipe(kind, 4, "easy"), grid=grid))

    def generate(self, recipe: AnyRecipe, rng: Rng) -> Puzzle | None:
        if recipe.level not in DEDUCTION_LEVELS:
            return None
        level, board = DEDUCTION_LEVELS.index(recipe.level), recipe.board
        composer = _composer(board)
        if not composer.first_draft(rng, level, choose_partners(recipe, rng)):
            return None
        cells = len(board.cells)
        composer.anneal(rng, _budget(recipe.effort, cells), _bearable_flaws(recipe.effort, cells))
        composer.flaws()
        clues = {cell: n for cell, n in zip(board.cells, composer.givens(), strict=True) if n}
        grade = grade_of(composer.waves.listed(), cells - len(clues))
        if composer.waves.rules.left or grade.level != recipe.level:
            return None
        return Puzzle(
            kind=recipe.kind,
            board=board,
            clues=clues,
            solution=(tuple(board.cells[i] for i in to_list(composer.route.path.cells)),),
            # Sound rules have filled the board, so there is no other answer.
            solution_count=1,
            count_exact=True,
            level=grade.level,
            score=grade.score,
        )


def _budget(effort: Effort, cells: int) -> int:
    scaled = _STEPS_PER_CELL[effort] * min(cells, _FULL_SEARCH_CELLS) // _FULL_SEARCH_CELLS
    return cells * max(scaled, _STEPS_PER_CELL["quick"])


def _bearable_flaws(effort: Effort, cells: int) -> int:
    if effort != "quick":
        return -1
    return _BEARABLE_FLAWS_WHEN_TINY if cells <= TINY_BOARD else _BEARABLE_FLAWS


@reused
def _composer(board: Board) -> NumberComposer:
    solvers = solvers_for(board)
    slant = board.grid == "hex"
    positions = [row * 4 * board.cols + col - slant * (row // 2) for row, col in board.cells]
    return NumberComposer(NumberWaves(solvers.rules), Route(solvers.tables.graph, positions))
