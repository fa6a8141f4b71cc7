"""What a section asks of the generator: its recipes, and the filters in force for each."""

from dataclasses import replace

from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.recipe import AnyRecipe, Recipe, RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.steps import LEVELS
from puzzlebook._model.values import Size
from puzzlebook._shapes.boards import shaped_board
from puzzlebook._shapes.sources import ShapeError
from puzzlebook._spec.models import Spec
from puzzlebook._spec.section import Filters, Section

_SOLUTION_LIMITS = ("min_solutions", "max_solutions")


def recipes(section: Section) -> list[AnyRecipe]:
    """Each size at each level, easiest first. The puzzles take them in rotation."""
    if section.kind is None or section.source is not None:
        return []
    kind = kind_named(section.kind)
    found = []
    for size in section.sizes:
        plain = _recipe(section, kind, size)
        for level in section.level or kind.generator.default_levels(plain):
            found.append(kind.generator.checked(replace(plain, level=level)))
    return sorted(dict.fromkeys(found), key=lambda recipe: LEVELS.index(recipe.level or "easy"))


def filters_in_force(spec: Spec, section: Section, recipe: AnyRecipe | None = None) -> Filters:
    """The section's over the book's over the kind's defaults. A `from` section has no recipe."""
    stated = spec.filters.stated()
    if section.kind is None or not kind_named(section.kind).several_solutions:
        stated = {key: value for key, value in stated.items() if key not in _SOLUTION_LIMITS}
    stated |= section.filters.stated()
    defaults = kind_named(recipe.kind).generator.default_filters(recipe, stated) if recipe else {}
    return Filters.model_construct(**defaults | stated)


def _recipe(section: Section, kind: Kind, size: Size) -> AnyRecipe:
    own = {key: value for key, value in section.options.items() if key in kind.options.model_fields}
    recipe = Recipe(
        kind=kind.name,
        rows=size.rows,
        cols=size.cols,
        options=kind.options.model_construct(**own),
        grid=section.grid,
        symmetry=section.symmetry,
        effort=section.effort,
        unread=tuple(item for item in section.options.items() if item[0] not in own),
    )
    kind.generator.check_size(recipe, shaped=section.shape is not None)
    if section.shape is None:
        return recipe
    try:
        board = shaped_board(section.shape, kind, section.grid, size.rows, size.cols)
    except ShapeError as error:
        raise RecipeError("shape", str(error)) from None
    return replace(recipe, rows=board.rows, cols=board.cols, shape=tuple(sorted(board.holes)))
