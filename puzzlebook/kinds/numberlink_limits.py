"""What can be asked of a Numberlink board: its size, pairs and levels."""

from puzzlebook.kinds.family import RecipeError
from puzzlebook.kinds.recipe import Range, Recipe
from puzzlebook.model.names import DEDUCTION_LEVELS, Level

_SIDES = range(4, 16)
_PAIRS_PERCENT = {"easy": 135, "medium": 110}


def usual_pairs(recipe: Recipe) -> int:
    """At hard and expert: 6 on 8×8, 8 on 10×10 and 15 on 15×15."""
    thousandths = 55 * len(recipe.board.cells) + 2900
    pairs = thousandths * _PAIRS_PERCENT.get(recipe.level or "easy", 100) // 100_000
    return pairs


def pair_range(recipe: Recipe) -> Range:
    return recipe.pairs or (2, len(recipe.board.cells) // 3)


def least_length(recipe: Recipe) -> int:
    return 3
