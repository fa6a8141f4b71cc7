"""Runs the composer on a recipe, for as long as its effort and its board are worth."""

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import AnyRecipe, Effort
from puzzlebook._kinds.hidato.engine.composer import TINY_BOARD, NumberComposer
from puzzlebook._kinds.hidato.engine.route import Route
from puzzlebook._kinds.hidato.engine.waves import NumberWaves
from puzzlebook._kinds.hidato.solve import grade_of, solvers_for
from puzzlebook._kinds.partners import choose_partners
from puzzlebook._kinds.solving import reused
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS

# The work of annealing, for each cell. `quick` spends it only to mend a badly paced draft.
_WORK_PER_CELL: dict[Effort, int] = {"quick": 2_500, "normal": 10_000, "thorough": 120_000}
_SIDES_ONLY_FACTOR = 2.4
"""Without diagonals few faults can be seen without a solve, so the search needs more work."""
_BEARABLE_FLAWS = 300
_BEARABLE_FLAWS_WHEN_TINY = 900
_FULL_SEARCH_CELLS = 250
"""A smaller board has less to gain, and a long search would keep finding the same few puzzles."""


def composed(
    recipe: AnyRecipe, rng: Rng, least_clues: int, *, for_beginners: bool
) -> Puzzle | None:
    """A beginner's puzzle is not annealed, and has spare clues by chance."""
    if recipe.level not in DEDUCTION_LEVELS:
        return None
    board, cells, composer = recipe.board, len(recipe.board.cells), _composer(recipe.board)
    level = DEDUCTION_LEVELS.index(recipe.level)
    if not composer.first_draft(rng, level, choose_partners(recipe, rng)):
        return None
    bearable = _BEARABLE_FLAWS_WHEN_TINY if cells <= TINY_BOARD else _BEARABLE_FLAWS
    budget = 0 if for_beginners else _budget(recipe.effort, board)
    composer.anneal(rng, budget, bearable if recipe.effort == "quick" else -1)
    spare = min(rng.below(cells - 1), 2 * cells // 3) if for_beginners else 0
    if not composer.show_at_least(rng, max(least_clues, spare)):
        return None
    clues = {cell: n for cell, n in zip(board.cells, composer.givens(), strict=True) if n}
    grade = grade_of(composer.waves.rules, composer.waves.listed(), cells - len(clues))
    # Where sound rules have filled the board, there is no other answer.
    if composer.waves.rules.left or grade.level != recipe.level:
        return None
    return recipe.proved(clues, (tuple(board.cells[i] for i in composer.route.path.cells),), grade)


def _budget(effort: Effort, board: Board) -> int:
    cells, work = len(board.cells), _WORK_PER_CELL[effort]
    if effort != "quick" and not board.diagonals:
        work = round(work * _SIDES_ONLY_FACTOR)
    scaled = work * min(cells, _FULL_SEARCH_CELLS) // _FULL_SEARCH_CELLS
    return cells * max(scaled, _WORK_PER_CELL["quick"])


@reused
def _composer(board: Board) -> NumberComposer:
    solvers = solvers_for(board)
    slant = board.grid == "hex"
    positions = [row * 4 * board.cols + col - slant * (row // 2) for row, col in board.cells]
    return NumberComposer(NumberWaves(solvers.rules), Route(solvers.tables.graph, positions))
