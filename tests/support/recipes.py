"""Recipes from flat keys, as a section has them."""

from puzzlebook._kinds.generator import Recipe
from puzzlebook._kinds.registry import kind_named


def recipe_of(kind, **keys):
    model = kind_named(kind).options
    own = {key: keys.pop(key) for key in model.model_fields if key in keys}
    return Recipe(kind=kind, options=model.model_construct(**own), **keys)
