"""Generating Hidato and Numbrix candidates."""

from functools import lru_cache

from puzzlebook.engine.arrays import to_list
from puzzlebook.engine.numbers.composer import Composer
from puzzlebook.engine.numbers.route import Route
from puzzlebook.engine.numbers.waves import Waves
from puzzlebook.engine.rng import Rng
from puzzlebook.kinds.composition import choose_partners
from puzzlebook.kinds.numbered_grading import grade_of
from puzzlebook.kinds.numbered_posing import solvers_for
from puzzlebook.kinds.recipe import Effort, Recipe
from puzzlebook.model.board import Board
from puzzlebook.model.names import DEDUCTION_LEVELS
from puzzlebook.model.puzzle import Puzzle

# Steps of annealing for each cell, and the flaws at which to stop early (-1: never).
_SEARCH: dict[Effort, tuple[int, int]] = {
    "quick": (2_500, 300),
    "normal": (10_000, -1),
    "thorough": (100_000, -1),
}


def draw(recipe: Recipe, rng: Rng) -> Puzzle | None:
    if recipe.level not in DEDUCTION_LEVELS:
        return None
    level, board = DEDUCTION_LEVELS.index(recipe.level), recipe.board
    composer = _composer(board)
    if not composer.sketch(rng, level, choose_partners(recipe, rng)):
        return None
    steps_per_cell, bearable_flaws = _SEARCH[recipe.effort]
    composer.anneal(rng, steps_per_cell * len(board.cells), bearable_flaws)
    composer.flaws()
    clues = {cell: n for cell, n in zip(board.cells, composer.givens(), strict=True) if n}
    grade = grade_of(composer.waves.listed(), len(board.cells) - len(clues))
    if composer.waves.rules.left or grade.level != recipe.level:
        return None
    return Puzzle(
        kind=recipe.kind,
        board=board,
        clues=clues,
        solution=(tuple(board.cells[i] for i in to_list(composer.route.snake.cells)),),
        # Sound rules have filled the board, so there is no other answer.
        solution_count=1,
        count_exact=True,
        level=grade.level,
        score=grade.score,
    )


@lru_cache(maxsize=8)
def _composer(board: Board) -> Composer:
    solvers = solvers_for(board)
    slant = board.grid == "hex"
    positions = [row * 4 * board.cols + col - slant * (row // 2) for row, col in board.cells]
    return Composer(Waves(solvers.rules), Route(solvers.tables.graph, positions))
