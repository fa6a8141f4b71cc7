"""What a section asks for, and where candidates come from."""

from dataclasses import dataclass, replace
from typing import Protocol

from puzzlebook._generate.candidate import Candidate
from puzzlebook._generate.sieve import Sieve
from puzzlebook._kinds.recipe import AnyRecipe
from puzzlebook._model.steps import DEDUCTION_LEVELS, Level
from puzzlebook._spec.models import Section, Spec
from puzzlebook._spec.plan import filters_in_force, recipes


@dataclass(frozen=True, eq=False)
class Request:
    """One size and level of one section."""

    section: Section
    recipe: AnyRecipe
    sieve: Sieve

    def at_quick_effort(self) -> "Request":
        """Itself, where that would change nothing."""
        if not self.recipe.composed or self.recipe.effort == "quick":
            return self
        return replace(self, recipe=replace(self.recipe, effort="quick"))

    def at_level(self, level: Level) -> "Request":
        recipe = replace(self.recipe, level=level)
        return Request(self.section, recipe, replace(self.sieve, levels=(level,)))


class Source(Protocol):
    """The numbered candidates of every recipe, for one seed."""

    def expect(self, request: Request, change: int) -> None:
        """Learn that so many more, or fewer, passing candidates will be wanted."""

    def candidate(self, request: Request, number: int) -> Candidate:
        """Measured far enough to settle it under the request's sieve."""


def requests(spec: Spec, section: Section) -> list[Request]:
    """In the order of rotation."""
    return [
        Request(section, recipe, Sieve(limits(spec, section, recipe), _levels(spec, recipe)))
        for recipe in recipes(section)
    ]


def limits(spec: Spec, section: Section, recipe: AnyRecipe | None = None) -> dict[str, float]:
    in_force = filters_in_force(spec, section, recipe)
    return {key: value for key, value in in_force if value is not None}


def describe(recipe: AnyRecipe) -> str:
    """Such as `hard 8×8 hex zip`."""
    grid = "hex" if recipe.grid == "hex" else None
    return " ".join(filter(None, (recipe.level, f"{recipe.cols}×{recipe.rows}", grid, recipe.kind)))


def _levels(spec: Spec, recipe: AnyRecipe) -> tuple[Level, ...]:
    if recipe.level is not None:
        return (recipe.level,)
    # A rare level that the walk gave one pupil could not be matched for all the others.
    ready = recipe.generator.levels(recipe) if spec.variants > 1 else ()
    return ready or DEDUCTION_LEVELS
