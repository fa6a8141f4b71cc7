"""What can be asked of a Numberlink board: its size, its pairs and the length of its lines."""

from functools import lru_cache

from puzzlebook._kinds.family import RecipeError
from puzzlebook._kinds.recipe import Range, Recipe
from puzzlebook._model.board import Board
from puzzlebook._model.obstacles import cell_name
from puzzlebook._model.structure import colour_surplus, dead_ends, parts

_SIDES = range(4, 16)
_PAIRS_PER_THOUSAND_CELLS = {"easy": 82, "medium": 62, "hard": 55, "expert": 55}
_SMALLEST_WITHOUT_DOMINOES = 7


def check(recipe: Recipe) -> None:
    size = f"{recipe.cols}×{recipe.rows}"
    short, long = sorted((recipe.rows, recipe.cols))
    if long not in _SIDES or (short not in _SIDES and recipe.shape is None):
        key = "size" if recipe.shape is None else "shape"
        raise RecipeError(key, f"a numberlink board is 4×4 to 15×15, not {size}")
    if recipe.symmetry not in ("auto", "none"):
        raise RecipeError("symmetry", "a numberlink cannot have a symmetry; use none")
    if (domino := _domino(recipe.board)) and not allows_dominoes(recipe):
        raise RecipeError(
            "shape",
            f"the part at {domino} has only two cells, and only an easy numberlink may have "
            "neighbouring ends; add a cell to it or remove it",
        )
    fewest, most = _possible_pairs(recipe)
    if recipe.pairs and (recipe.pairs[1] < fewest or recipe.pairs[0] > most):
        raise RecipeError("pairs", f"this {size} board takes {fewest} to {most} pairs")


def allows_dominoes(recipe: Recipe) -> bool:
    """Whether a pair's ends may be neighbours."""
    return recipe.level == "easy" or min(recipe.rows, recipe.cols) < _SMALLEST_WITHOUT_DOMINOES


def needs_dominoes(recipe: Recipe, pairs: int) -> bool:
    crowded = 7 * pairs > 2 * len(recipe.board.cells)
    return crowded or _fewest_pairs(recipe.board) > pairs or bool(_domino(recipe.board))


def usual_pairs(recipe: Recipe) -> int:
    """At hard and expert: 6 on 8×8, 8 on 10×10 and 15 on 15×15."""
    rate = _PAIRS_PER_THOUSAND_CELLS[recipe.level or "easy"]
    pairs = (rate * len(recipe.board.cells) + 2900) // 1000
    fewest, most = _possible_pairs(recipe)
    return min(max(pairs, fewest), most)


def pair_range(recipe: Recipe) -> Range:
    """The counts that the board can take, and that were asked for if any were."""
    fewest, most = _possible_pairs(recipe)
    low, high = recipe.pairs or (fewest, most)
    return max(low, fewest), min(high, most)


def _possible_pairs(recipe: Recipe) -> Range:
    cells = len(recipe.board.cells)
    return _fewest_pairs(recipe.board), cells // (2 if allows_dominoes(recipe) else 3)


@lru_cache(maxsize=16)
def _fewest_pairs(board: Board) -> int:
    """Each dead end is an end, and a line covers at most one cell more of either colour."""
    fewest = max((len(dead_ends(board)) + 1) // 2, abs(colour_surplus(board) or 0))
    return max(fewest, len(parts(board)) if board.holes else 2)


@lru_cache(maxsize=16)
def _domino(board: Board) -> str | None:
    """The place of a part with just two cells."""
    ends = dead_ends(board)
    lone = [cell for cell in ends if all(other in ends for other in board.neighbours(cell))]
    return cell_name(lone[0]) if lone else None
