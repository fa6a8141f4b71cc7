"""What gives way when a tiny board runs out of puzzles. A size or level asked for never does."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlebook._generate.request import Request, describe
from puzzlebook._kinds.recipe import AnyRecipe

Rotations = list[list[Request]]
"""For each section, the requests that it takes in turn."""


def eased(rotations: Rotations, dry: Request) -> tuple[Rotations, str] | None:
    """The least concession that changes anything, with a notice of it."""
    for changed, concession in _concessions(rotations, dry):
        if changed != rotations:
            shortage = f"there are too few different {describe(dry.recipe)} puzzles for this book"
            return changed, str(dry.section.problem("size", f"{shortage}, so {concession}"))
    return None


def _concessions(rotations: Rotations, dry: Request) -> Iterator[tuple[Rotations, str]]:
    recipe = dry.recipe
    if (quick := dry.at_quick_effort()) is not dry:
        # A search for better puzzles keeps arriving at the same best few.
        yield _swapped(rotations, recipe, quick.recipe), "they are made at effort quick"
    if recipe.level not in (None, "easy"):
        fewer = [
            [each for each in rotation if each.recipe != recipe or each.section.level] or rotation
            for rotation in rotations
        ]
        yield fewer, "that size is not made at that level"
    if (plain := recipe.generator.plainer(recipe)) != recipe:
        yield _swapped(rotations, recipe, plain), "they are made at effort quick without symmetry"


def _swapped(rotations: Rotations, old: AnyRecipe, new: AnyRecipe) -> Rotations:
    return [
        [replace(each, recipe=new) if each.recipe == old else each for each in rotation]
        for rotation in rotations
    ]
