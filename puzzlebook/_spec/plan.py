"""What a section asks of the generator: its recipes, and the filters in force for each."""

from dataclasses import replace
from math import ceil
from typing import Any

from puzzlebook._kinds import family
from puzzlebook._kinds.family import RecipeError
from puzzlebook._kinds.gated import usual_gaps
from puzzlebook._kinds.recipe import Recipe
from puzzlebook._model.names import LEVELS, Kind, Level
from puzzlebook._shapes.boards import shaped_board
from puzzlebook._shapes.sources import ShapeError
from puzzlebook._spec.models import Filters, Section, Spec
from puzzlebook._spec.values import Size

_SOLUTION_LIMITS = ("min_solutions", "max_solutions")
_ROOM_FOR_CHAIN_LIMITS = 16
_LARGEST_SIDE = 20
_FEWEST_INNER_CELLS = {"medium": 6, "hard": 14, "expert": 36}


def recipes(section: Section) -> list[Recipe]:
    """Each size at each level, easiest first. The puzzles take them in rotation."""
    if section.kind is None or section.source is not None:
        return []
    found = []
    for size in section.sizes:
        plain = _recipe(section, section.kind, size)
        for level in _levels(section, plain):
            recipe = replace(plain, level=level)
            if recipe.kind == "gated" and "gate_every" not in section.model_fields_set:
                recipe = replace(recipe, gate_every=usual_gaps(recipe))
            family(recipe.kind).check(recipe)
            found.append(recipe)
    return sorted(dict.fromkeys(found), key=lambda recipe: LEVELS.index(recipe.level or "easy"))


def filters_in_force(spec: Spec, section: Section, recipe: Recipe | None = None) -> Filters:
    """The section's over the book's over the kind's defaults. A `from` section has no recipe."""
    stated = spec.filters.stated()
    if section.kind != "gated":
        stated = {key: value for key, value in stated.items() if key not in _SOLUTION_LIMITS}
    stated |= section.filters.stated()
    defaults = _gated_defaults(recipe, stated) if recipe and recipe.kind == "gated" else {}
    return Filters.model_construct(**defaults | stated)


def _recipe(section: Section, kind: Kind, size: Size) -> Recipe:
    if max(size) > _LARGEST_SIDE and (kind != "gated" or section.shape is not None):
        raise RecipeError(
            "size", f"{size} is too large: boards are made up to {_LARGEST_SIDE}×{_LARGEST_SIDE}"
        )
    recipe = Recipe(
        kind=kind,
        rows=size.rows,
        cols=size.cols,
        grid=section.grid,
        symmetry=section.symmetry,
        effort=section.effort,
        gate_every=section.gate_every,
        holes=section.holes,
        walls=section.walls,
        pairs=section.pairs,
    )
    if section.shape is None:
        return recipe
    try:
        board = shaped_board(section.shape, kind, section.grid, size.rows, size.cols)
    except ShapeError as error:
        raise RecipeError("shape", str(error)) from None
    return replace(recipe, rows=board.rows, cols=board.cols, shape=tuple(sorted(board.holes)))


def _levels(section: Section, plain: Recipe) -> tuple[Level | None, ...]:
    if section.level or plain.kind == "gated":
        return section.level or (None,)
    easy = replace(plain, level="easy")
    family(plain.kind).check(easy)
    levels = family(plain.kind).levels(easy) or ("easy",)
    if plain.shape is None or plain.grid == "hex" or plain.kind == "hidato":
        return levels
    # A shape is largely rim, where a line has little choice and so there is little to deduce.
    inner = sum(len(around) == 4 for around in plain.board.table)
    return tuple(level for level in levels if inner >= _FEWEST_INNER_CELLS.get(level, 0)) or levels


def _gated_defaults(recipe: Recipe, stated: dict[str, Any]) -> dict[str, Any]:
    defaults: dict[str, Any] = {"max_solutions": 20}
    if recipe.shape is None:
        field = recipe.rows * recipe.cols
        defaults["min_cells"] = ceil(field * 35 / 100)
        # A tiny field has few boards to begin with, and a single chain would be over the share.
        if field >= _ROOM_FOR_CHAIN_LIMITS:
            defaults |= {"max_chain_length": 3, "max_chains_per_cell": 0.08}
    # A default gives way to what the author wrote.
    if (most := stated.get("max_cells")) is not None and most < defaults.get("min_cells", 0):
        defaults["min_cells"] = most // 2
    if (fewest := stated.get("min_solutions") or 0) > defaults["max_solutions"]:
        defaults["max_solutions"] = 2 * fewest
    return defaults
