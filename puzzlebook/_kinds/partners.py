"""The symmetries that a recipe allows, as the partner of each cell."""

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import AnyRecipe, RecipeError
from puzzlebook._puzzle.symmetry import SYMMETRIES, partner_tables


def check_symmetry(recipe: AnyRecipe) -> None:
    """Refuse a symmetry that the board's outline lacks."""
    wanted = recipe.symmetry
    if wanted == "auto" or wanted == "none" or partner_tables(recipe.board, wanted):
        return
    possible = [name for name in SYMMETRIES if partner_tables(recipe.board, name)]
    raise RecipeError(
        "symmetry",
        f"this {recipe.cols}×{recipe.rows} {recipe.grid} board has no {wanted} symmetry; "
        f"use {' or '.join([*possible, 'none'])}",
    )


def partner_choices(recipe: AnyRecipe) -> list[list[list[int]]]:
    """For each symmetry on offer and each of its axes, each cell's partner by index.

    Without a symmetry, a cell is its own partner.
    """
    board = recipe.board
    choices = [
        tables
        for name in SYMMETRIES
        if recipe.symmetry in ("auto", name) and (tables := partner_tables(board, name))
    ]
    return choices or [[list(range(len(board.cells)))]]


def choose_partners(recipe: AnyRecipe, rng: Rng) -> list[int]:
    choices = partner_choices(recipe)
    tables = choices[rng.below(len(choices))]
    return tables[rng.below(len(tables))]
