"""Composed gated paths: a symmetric outline, and a search for an answer at the level.

Unless `gate_every` is set, gates move to where the rules stall, and those that the level can spare
are then taken away. That leaves uneven gaps, so counting cells does not find the next gate.
"""

from collections import Counter
from itertools import pairwise

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import Effort, Recipe, RecipeError
from puzzlebook._kinds.partners import check_symmetry
from puzzlebook._kinds.zip.engine.gate_composer import GateComposer
from puzzlebook._kinds.zip.options import GatedOptions
from puzzlebook._kinds.zip.solve import link_axes, proved_puzzle, solver_for
from puzzlebook._kinds.zip.walls import covering_line
from puzzlebook._model.values import Range
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS, Level

_FIRST_FIND_WORK_PER_CELL = 2_500
_FURTHER_WORK_PER_CELL: dict[Effort, int] = {"quick": 0, "normal": 500, "thorough": 15_000}
# A search drives small boards to the same few puzzles.
_FEWEST_CELLS_SEARCHED = 40
_USUAL_CELLS = 80
_ROOMY_CELLS = 170
_FEWEST_CELLS: dict[Level, int] = {"easy": 0, "medium": 30, "hard": 42, "expert": 56}
# One lucky deduction does not make a level: it takes one for so many cells, up to so many.
_CELLS_A_WAVE: dict[Level, tuple[int, int]] = {
    "easy": (1, 0),
    "medium": (16, 4),
    "hard": (24, 2),
    "expert": (1, 1),
}
# A gate that the rules can spare stays if a gap would grow longer, as something to steer by.
_LONGEST_GAP: dict[Level, int] = {"easy": 9, "medium": 11, "hard": 14, "expert": 14}
_MOST_EQUAL_GAPS = 0.5
_MOST_CLOSE_GAPS = 0.75

_Recipe = Recipe[GatedOptions]


def checked(recipe: _Recipe) -> _Recipe:
    if recipe.options.holes:
        raise RecipeError(
            "holes", "applies to `method: walk`; a composed board has its own pillars"
        )
    check_symmetry(recipe)
    return recipe


def levels(recipe: _Recipe) -> tuple[Level, ...]:
    """Close gates and narrow boards leave less to deduce, as a smaller board does."""
    room = len(recipe.board.cells)
    if recipe.shape is not None:
        room = min(room, 2 * sum(len(around) >= 4 for around in recipe.board.table))
    room = room * min(5, _gaps(recipe)[1] * 2 - 4) // 5
    if recipe.grid == "square" and min(recipe.rows, recipe.cols) < 5:
        room //= 2
    return tuple(level for level in DEDUCTION_LEVELS if max(room, 0) >= _FEWEST_CELLS[level])


def generate(recipe: _Recipe, board: Board, rng: Rng) -> Puzzle | None:
    level = recipe.level or "easy"
    cells = len(board.cells)
    composer = GateComposer(
        solver_for(board), from_list(link_axes(board)), rng, LEVELS.index(level), _gaps(recipe)
    )
    cells_a_wave, most_waves = _CELLS_A_WAVE[level]
    composer.fewest_waves = min(most_waves, cells // cells_a_wave)
    if not (line := covering_line(board, rng)):
        return None
    composer.lay(line)
    # On a larger board a change is less likely to fall where it is needed.
    composer.anneal(_FIRST_FIND_WORK_PER_CELL * cells * max(1, cells // _USUAL_CELLS), cells)
    if not composer.has_kept():
        return None
    if cells >= _FEWEST_CELLS_SEARCHED:
        composer.anneal(_FURTHER_WORK_PER_CELL[recipe.effort] * cells, 0)
    if recipe.options.gate_every:
        return proved_puzzle(recipe, board, composer.best)
    composer.drop_spare_gates(composer.best, composer.level, _LONGEST_GAP[level])
    puzzle = proved_puzzle(recipe, board, composer.best)
    return None if _is_evenly_gated(puzzle) else puzzle


def _is_evenly_gated(puzzle: Puzzle) -> bool:
    """True if counting cells would find the next gate: many gaps are equal, or a step apart."""
    (line,) = puzzle.solution or ((),)
    places = [place for place, cell in enumerate(line) if cell in puzzle.clues]
    gaps = Counter(after - before for before, after in pairwise(places))
    equal, close = max(gaps.values()), max(gaps[gap] + gaps[gap + 1] for gap in gaps)
    total = gaps.total()
    return equal > max(2, total * _MOST_EQUAL_GAPS) or close > max(4, total * _MOST_CLOSE_GAPS)


def _gaps(recipe: _Recipe) -> Range:
    """As asked; or those that the search starts from, closer where one solution would be rare."""
    if recipe.options.gate_every:
        return recipe.options.gate_every
    if recipe.grid == "hex":
        return 2, 5
    return (2, 8) if len(recipe.board.cells) <= _ROOMY_CELLS else (2, 6)
