"""What a section asks for, and how long to search for it.

Work is reckoned from the recipe and the verdicts, never from a clock, so a spec that builds on one
machine builds on all. Its unit is that of `Generator.cost`.
"""

from dataclasses import dataclass, replace
from statistics import fmean, pstdev

from puzzlebook._generate.filters import (
    AFTER_COUNTING,
    LEVEL,
    NO_PUZZLE,
    OUTLINE_FILTERS,
    Candidate,
    Judge,
)
from puzzlebook._kinds.generator import AnyRecipe
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Level
from puzzlebook._spec.plan import Part

_WORK = 6_000
_WORK_FOR_A_SAMPLE = 150
_LONGER_IF_POSSIBLE = 8
# Where candidates are slow, the work runs out too soon to tell rare from impossible.
_FEWEST_REJECTS = 120
_FEWEST_TRIES = 24
_SHARE_FOR_AN_OUTLINE = 0.05
_LEAST_WORK = 0.15
_FIRST_TRY_ON_A_SHAPE = (1_500, 12)
"""The work and the tries for a level that nobody asked for."""
_FEWEST_TO_JUDGE = 4
_WITHIN_REACH = 2.3
"""A limit this many standard deviations from the mean lets about one in a hundred through."""


@dataclass(frozen=True, eq=False)
class Request:
    """One size and level of one part."""

    part: Part
    recipe: AnyRecipe
    judge: Judge
    lane: str = ""
    """Names a run of candidates of its own, such as a pupil's. The book's common run has none."""

    def __str__(self) -> str:
        """Such as `hard 8×8 hex zip`."""
        recipe = self.recipe
        words = recipe.level, f"{recipe.cols}×{recipe.rows}", "hex" * (recipe.grid == "hex")
        return " ".join([*filter(None, words), recipe.kind])

    @property
    def is_ready(self) -> bool:
        """True if the kind says that it makes this level on this board without trouble."""
        return self.recipe.level in (None, *self.recipe.generator.levels(self.recipe))

    @property
    def is_futile(self) -> bool:
        """True if it asks for more cells than its board has."""
        return self.judge.limits.get("min_cells", 0) > len(self.recipe.board.cells)

    @property
    def fewest_tries(self) -> int:
        """How many failures in a row show that the level cannot be had, however slow they are."""
        return self.recipe.generator.fewest_tries(self.recipe) if self.is_ready else _FEWEST_TRIES

    def at_quick_effort(self) -> "Request":
        """Itself, where that would change nothing."""
        if not self.recipe.composed or self.recipe.effort == "quick":
            return self
        return replace(self, recipe=replace(self.recipe, effort="quick"))

    def for_a_trial(self) -> "Request":
        """For a trial. Effort changes little but clues and score, so it matters only to those."""
        keys = {"min_clues", "max_clues", "min_score", "max_score"}
        return self if keys & self.judge.limits.keys() else self.at_quick_effort()

    def at_level(self, level: Level) -> "Request":
        recipe = replace(self.recipe, level=level)
        return replace(self, recipe=recipe, judge=replace(self.judge, levels=(level,)))

    def for_sampling(self) -> "Request":
        return replace(self, judge=replace(self.judge, sampling=True))


def requests(part: Part) -> list[Request]:
    """One for each of the part's puzzles. Those with one recipe are the same object."""
    made = {
        recipe: Request(part, recipe, Judge(part.limits[recipe], _levels(part, recipe)))
        for recipe in part.recipes
    }
    return [made[recipe] for recipe in part.wanted]


def _levels(part: Part, recipe: AnyRecipe) -> tuple[Level, ...]:
    if recipe.level is not None:
        return (recipe.level,)
    # A rare level that the walk gave one pupil could not be matched for all the others.
    ready = recipe.generator.levels(recipe) if part.inherited.has_copies else ()
    return ready or DEDUCTION_LEVELS


class SearchBudget:
    """Decides when to give up the search for one more puzzle."""

    def __init__(self, request: Request, *, known_possible: bool) -> None:
        recipe = request.recipe
        self._request = request
        self._cost, self._failure_cost = recipe.cost, recipe.generator.failure_cost(recipe)
        self._is_steered = recipe.level is not None and not recipe.composed
        self._factor = _LONGER_IF_POSSIBLE if known_possible else 1
        self._is_futile = request.is_futile
        work, tries = _WORK * self._factor, request.fewest_tries * self._factor
        is_optional = recipe.level not in (None, "easy") and not request.part.levels
        if self._is_futile:
            # No search can meet such a limit, so only a sample for the advice is made.
            work = _WORK_FOR_A_SAMPLE
        elif is_optional and recipe.shape is not None:
            # On a shape the default levels are only a guess, and an easier one can take over.
            work, tries = (_WORK // 2, _FEWEST_TRIES) if known_possible else _FIRST_TRY_ON_A_SHAPE
        self._work_left: float = work
        self._tries_allowed = tries
        self._tries = 0.0
        self._rejects: list[tuple[str, float]] = []
        self.filtered = 0
        """How many a filter rejected that were puzzles at the level."""

    def spend(self, candidate: Candidate, rejection: str | None) -> bool:
        """Charge for a candidate that was passed over. True if another may be tried."""
        if self._is_steered and rejection in OUTLINE_FILTERS and not self._is_futile:
            # It was dropped before the steering, which is nearly all of the work.
            self._tries += _SHARE_FOR_AN_OUTLINE
            self._work_left -= max(_SHARE_FOR_AN_OUTLINE * self._cost, _LEAST_WORK)
            return self._work_left > 0 or self._tries < self._tries_allowed
        self._tries += 1
        self._work_left -= self._failure_cost if rejection == NO_PUZZLE else self._cost
        self.filtered += rejection in self._request.judge.limits
        judge, enough = self._request.judge, _FEWEST_REJECTS * self._factor
        if rejection in AFTER_COUNTING and not self._request.recipe.composed:
            found = min(candidate.solutions or 0, judge.count_to)
            self._work_left -= candidate.cells * (20 + found) / 2000
        if rejection and rejection not in (NO_PUZZLE, LEVEL) and len(self._rejects) < enough:
            # Only the measure that decided: the cache may know more than a fresh build would.
            value = candidate.value(rejection) if rejection in judge.limits else 0
            self._rejects.append((rejection, value))
        if self._work_left > 0:
            return True
        if len(self._rejects) >= enough or (self._factor == 1 and self._is_hopeless()):
            return False
        return self._tries < self._tries_allowed

    def _is_hopeless(self) -> bool:
        """True if some limit lies far outside the spread of the values seen."""
        for key, limit in self._request.judge.filters:
            values = [value for rejection, value in self._rejects if rejection == key]
            if len(values) >= max(_FEWEST_TO_JUDGE, len(self._rejects) * 0.9):
                # A few puzzles may have equally many clues by chance.
                deviation = max(pstdev(values), key.endswith("_clues"))
                if abs(limit - fmean(values)) > (_WITHIN_REACH + 10 / len(values)) * deviation:
                    return True
        return False
