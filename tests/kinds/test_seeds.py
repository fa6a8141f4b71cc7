"""Only the keys that a kind reads, and that differ from their defaults, seed a candidate."""

from dataclasses import replace

import pytest

from puzzlebook._model.values import Keys
from tests.support.recipes import recipe_of
from tests.support.specs import ids, puzzles_of

SMALL = {"size": 5, "count": 2, "level": "easy", "effort": "quick"}


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("hidato", {"walls": 0, "holes": 0}),
        ("zip", {"walls": "auto", "symmetry": "auto", "grid": "square"}),
        ("gated", {"gate_every": 5, "holes": 0, "effort": "thorough", "symmetry": "none"}),
    ],
)
def test_a_key_that_asks_for_nothing_changes_nothing(kind, keys):
    section = {"kind": kind, **SMALL}
    assert ids(puzzles_of(section | keys)) == ids(puzzles_of(section))


def test_a_new_key_seeds_only_the_books_that_use_it():
    class Later(Keys):
        colours: int = 1

    recipe = recipe_of("numbrix", rows=5, cols=6, level="easy")
    assert recipe.key == "cols=6 kind='numbrix' level='easy' rows=5"
    assert replace(recipe, options=Later()).key == recipe.key
    assert replace(recipe, options=Later(colours=2)).key != recipe.key
