"""Deals the built-in figures to a section's Zips in turn, for `motif: auto`."""

from dataclasses import replace
from functools import lru_cache

from puzzlebook._engine.arrays import from_list
from puzzlebook._kinds.generator import Recipe
from puzzlebook._kinds.zip.figures import NAMES
from puzzlebook._kinds.zip.motifs import Start, drawings, whole_forms
from puzzlebook._kinds.zip.options import ZipOptions
from puzzlebook._puzzle.board import Board, Cell, Edge, edge, joined_by
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Level

# The sort of figure for each candidate in turn: Large walls, Small walls, Numbers, or none.
# Large walls settle so much that they seldom leave a harder puzzle.
_TURNS: dict[Level, str] = {
    "easy": "LNLSLNLNL-",
    "medium": "LNLNLSLNL-",
    "hard": "LNSLNSLN-",
    "expert": "NSLNSNLN-",
}
_WALLS_OF_A_LARGE_FIGURE = 7
_SPARE_FIGURES: dict[Level, int] = {"easy": 2, "medium": 2, "hard": 1, "expert": 0}


def deal(recipe: Recipe[ZipOptions], seed: str, number: int) -> list[list[Start]]:
    """The forms of a candidate's figure, then of those to try if it fails. Empty for no motif.

    The sizes and levels of a section share one shuffled deck, and each cuts it elsewhere.
    """
    is_free = recipe.options.walls is None and recipe.symmetry == "auto"
    is_box = recipe.grid == "square" and recipe.shape is None
    if recipe.options.motif != "auto" or recipe.effort == "quick" or not is_free or not is_box:
        return []
    level = recipe.level or "easy"
    turns = _TURNS[level]
    sort = turns[number % len(turns)]
    if sort == "-":
        return []
    order = from_list(list(range(len(NAMES))))
    replace(recipe, rows=0, cols=0, level=None).stream(seed, -1).shuffle(order, len(NAMES))
    cut = len(NAMES) * (3 * DEDUCTION_LEVELS.index(level) + recipe.rows) // 12
    names = [NAMES[order[(cut + i) % len(NAMES)]] for i in range(len(NAMES))]
    figures = [
        [form for form in whole_forms(recipe, name) if _sort(form) == sort] for name in names
    ]
    figures = [forms for forms in figures if forms]
    if not figures:
        return []
    dealt = number // len(turns) * turns.count(sort) + turns[: number % len(turns)].count(sort)
    # Spare figures come from the far end of the deck, so that they are not the next candidate's.
    places = [dealt, *range(-1 - 2 * dealt, -1 - 2 * dealt - _SPARE_FIGURES[level], -1)]
    return [figures[place % len(figures)] for place in places]


def dealt_figure(recipe: Recipe[ZipOptions], puzzle: Puzzle) -> str | None:
    """The name of the figure in one of the recipe's puzzles, unless the spec itself chose it."""
    if recipe.options.motif != "auto" or not puzzle.upright:
        return None
    shown = [
        (len(numbers), name)
        for (walls, numbers), name in _names(recipe.board).items()
        if walls == puzzle.board.walls and numbers <= puzzle.clues.keys()
    ]
    return max(shown)[1] if shown else None


@lru_cache(maxsize=16)
def _names(board: Board) -> dict[tuple[frozenset[Edge], frozenset[Cell]], str]:
    return {drawing: name for name in NAMES for drawing in drawings(name, board)}


def _sort(form: Start) -> str:
    if form.numbers:
        return "N"
    return "L" if largest_figure(form.board.walls) >= _WALLS_OF_A_LARGE_FIGURE else "S"


@lru_cache(maxsize=1024)
def largest_figure(walls: frozenset[Edge]) -> int:
    """The most walls that hang together, on squares."""
    joined = joined_by(edge((r2, c2), (r2 + c2 - c1, c2 + r2 - r1)) for (r1, c1), (r2, c2) in walls)
    largest = 0
    while joined:
        corners, ends = [next(iter(joined))], 0
        for corner in corners:
            onward = joined.pop(corner, [])
            corners += onward
            ends += len(onward)
        largest = max(largest, ends // 2)
    return largest
