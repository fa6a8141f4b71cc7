"""What a section asks of the generator: its recipes, and the filters in force for each."""

from dataclasses import replace
from typing import Any

from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.recipe import AnyRecipe, Recipe, RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.steps import LEVELS
from puzzlebook._model.values import Size
from puzzlebook._shapes.boards import shaped_board
from puzzlebook._shapes.sources import Shape, ShapeError
from puzzlebook._spec.models import Spec
from puzzlebook._spec.section import Filters, Section

SOLUTION_LIMITS = ("min_solutions", "max_solutions")


def recipes(section: Section) -> list[AnyRecipe]:
    """Each shape of each part, at each size and level."""
    found = (recipe for part in section.parts for each in _rotations(part) for recipe in each)
    return list(dict.fromkeys(found))


def places(section: Section) -> list[AnyRecipe]:
    """The recipe of each puzzle to be made. Shapes take turns, and so do sizes and levels."""
    found = []
    for part in section.parts:
        rotations = _rotations(part)
        for place in range(part.count if rotations else 0):
            turn, shape = divmod(place, len(rotations))
            # Each shape starts one further on, or a short section would be all at its first level.
            found.append(rotations[shape][(turn + shape) % len(rotations[shape])])
    return found


def _rotations(part: Section) -> list[list[AnyRecipe]]:
    """For each shape, each size at each level, easiest first."""
    if part.kind is None or part.source is not None:
        return []
    kind, rotations = kind_named(part.kind), []
    for shape in part.shape or [None]:
        found = []
        for size in part.sizes(shape):
            plain = _recipe(part, kind, size, shape)
            for level in part.level or kind.generator.default_levels(plain):
                found.append(kind.generator.checked(replace(plain, level=level)))
        rotations.append(
            sorted(dict.fromkeys(found), key=lambda r: LEVELS.index(r.level or "easy"))
        )
    return rotations


def filters_in_force(spec: Spec, section: Section, recipe: AnyRecipe | None = None) -> Filters:
    """The section's over the book's over the kind's defaults. A `from` section has no recipe."""
    stated = stated_filters(spec, section)
    if recipe is None:
        return Filters.model_construct(**stated)
    in_force = recipe.generator.default_filters(recipe, stated) | stated
    for key, needed in recipe.generator.needed_filters(recipe).items():
        tighter = min if key.startswith("max_") else max
        in_force[key] = needed if in_force.get(key) is None else tighter(needed, in_force[key])
    return Filters.model_construct(**in_force)


def stated_filters(spec: Spec, section: Section) -> dict[str, Any]:
    """Those written in the spec. The book's solution counts reach only kinds with several."""
    stated = spec.filters.stated()
    if section.kind is None or not kind_named(section.kind).several_solutions:
        stated = {key: value for key, value in stated.items() if key not in SOLUTION_LIMITS}
    return stated | section.filters.stated()


def _recipe(section: Section, kind: Kind, size: Size, shape: Shape | None) -> AnyRecipe:
    own = {key: value for key, value in section.options.items() if key in kind.options.model_fields}
    recipe = Recipe(
        kind=kind.name,
        rows=size.rows,
        cols=size.cols,
        options=kind.options.model_construct(**own),
        grid=section.grid,
        symmetry=section.symmetry,
        effort=section.effort,
    )
    kind.generator.check_size(recipe, shaped=shape is not None)
    if shape is None:
        return recipe
    try:
        board = shaped_board(shape, kind, section.grid, size.rows, size.cols)
    except ShapeError as error:
        raise RecipeError("shape", str(error)) from None
    return replace(recipe, rows=board.rows, cols=board.cols, shape=tuple(sorted(board.holes)))
