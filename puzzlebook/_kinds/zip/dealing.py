"""Deals the built-in figures to a section's Zips in turn, for `motif: auto`."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice, product

from puzzlebook._engine.arrays import from_list
from puzzlebook._kinds.generator import Recipe
from puzzlebook._kinds.zip import motifs
from puzzlebook._kinds.zip.figures import LEAST_SIDE, NAMES, WALLS
from puzzlebook._kinds.zip.options import ZipOptions
from puzzlebook._puzzle.board import Edge, edge, joined_by, pieces_of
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
_FEWEST_OF_A_SORT = 3
_SPARE_FIGURES: dict[Level, int] = {"easy": 2, "medium": 2, "hard": 1, "expert": 0}
# Beyond these a search nearly always spends its whole budget in vain.
_MOST_CELLS_A_NUMBER = 5.5
_FEWEST_NUMBERS_IF_EASY = 7
_MOST_WALLS_A_CELL: dict[Level, float] = {"easy": 1, "medium": 0.45, "hard": 0.37, "expert": 0.37}

_Recipe = Recipe[ZipOptions]


def deal(recipe: _Recipe, seed: str, number: int) -> Iterator[list[motifs.Start]]:
    """The forms of a candidate's figure, then of those to try if it fails. Empty for no motif."""
    is_free = recipe.options.walls is None and recipe.symmetry == "auto"
    is_box = recipe.grid == "square" and recipe.shape is None
    level = recipe.level or "easy"
    turns = _TURNS[level]
    rounds, turn = divmod(number, len(turns))
    sorts = turns[turn]
    is_dealt = recipe.options.motif == "auto" and recipe.effort != "quick" and sorts != "-"
    if not (is_dealt and is_free and is_box):
        return
    deck = _deck(recipe, seed)

    def first(count: int, names: Sequence[str]) -> list[list[motifs.Start]]:
        """A figure is drawn only when its turn comes, as most sections need few."""
        figures = (_forms(recipe.rows, recipe.cols, level, name, sorts) for name in names)
        return list(islice(filter(None, figures), count))

    # On a small board, one or two large figures would fill half a section and soon repeat.
    if sorts == "L" and len(first(_FEWEST_OF_A_SORT, deck)) < _FEWEST_OF_A_SORT:
        sorts = "LS"
    dealt = rounds * turns.count(turns[turn]) + turns[:turn].count(turns[turn])
    # Spare figures come from the far end of the deck, so that they are not the next candidate's.
    spares = [(2 * dealt + n, deck[::-1]) for n in range(_SPARE_FIGURES[level])]
    for place, names in [(dealt, deck), *spares]:
        if figures := first(place + 1, names):
            yield figures[place % len(figures)]


def dealt_figure(recipe: _Recipe, puzzle: Puzzle) -> str | None:
    """The name of the figure in one of the recipe's puzzles, unless the spec itself chose it."""
    if recipe.options.motif != "auto" or not puzzle.upright:
        return None
    board, shown = puzzle.board, []
    # It is quicker to turn the puzzle back than to draw every figure in each way.
    for sideways, flipped in product((False, True), repeat=2):
        rows, cols = (board.cols, board.rows) if sideways else (board.rows, board.cols)
        back = partial(motifs.unplaced, rows=rows, sideways=sideways, flipped=flipped)
        own_walls = {edge(back(a), back(b)) for a, b in board.walls}
        own_numbers = set(map(back, puzzle.clues))
        shown += [
            (len(numbers), name)
            for name, (walls, numbers) in _sketches(rows, cols, bool(board.walls))
            if walls == own_walls and numbers <= own_numbers
        ]
    return max(shown)[1] if shown else None


@lru_cache(maxsize=32)
def _sketches(rows: int, cols: int, of_walls: bool) -> list[tuple[str, motifs.Drawing]]:
    return [
        (name, motifs.sketch(name, rows, cols, other))
        for name, other in product(NAMES, (False, True))
        if (name in WALLS) == of_walls and min(rows, cols) >= LEAST_SIDE[name]
    ]


@lru_cache(maxsize=64)
def _deck(recipe: _Recipe, seed: str) -> list[str]:
    """The sizes and levels of a section share one shuffled deck, and each cuts it elsewhere."""
    order = from_list(list(range(len(NAMES))))
    replace(recipe, rows=0, cols=0, level=None).stream(seed, -1).shuffle(order, len(NAMES))
    cut = len(NAMES) * (3 * DEDUCTION_LEVELS.index(recipe.level or "easy") + recipe.rows) // 12
    return [NAMES[order[(cut + i) % len(NAMES)]] for i in range(len(NAMES))]


@lru_cache(maxsize=4096)
def _forms(rows: int, cols: int, level: Level, name: str, sorts: str) -> list[motifs.Start]:
    """A figure's forms that are of these sorts, and may well give a puzzle at the level."""
    if (name in WALLS) == (sorts == "N"):
        return []
    recipe, cells = Recipe(kind="zip", rows=rows, cols=cols, options=ZipOptions()), rows * cols
    forms = motifs.forms(recipe, name)
    if sorts == "N":
        fewest = cells / _MOST_CELLS_A_NUMBER - motifs.most_spare_numbers(recipe)
        fewest = max(fewest, _FEWEST_NUMBERS_IF_EASY) if level == "easy" else fewest
        return [form for form in forms if len(form.numbers) >= fewest]
    return [
        form
        for form in forms
        if len(walls := form.board.walls) <= _MOST_WALLS_A_CELL[level] * cells
        and ("L" if largest_figure(walls) >= _WALLS_OF_A_LARGE_FIGURE else "S") in sorts
        and motifs.has_line(form.board)
    ]


@lru_cache(maxsize=1024)
def largest_figure(walls: frozenset[Edge]) -> int:
    """The most walls that hang together, on squares."""
    joined = joined_by(edge((r2, c2), (r2 + c2 - c1, c2 + r2 - r1)) for (r1, c1), (r2, c2) in walls)
    figures = pieces_of(joined, joined.__getitem__)
    return max((sum(len(joined[corner]) for corner in each) // 2 for each in figures), default=0)
