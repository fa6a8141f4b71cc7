"""When to give up the search for one more puzzle.

Work is reckoned from the recipe and the verdicts, never from a clock, so a spec that builds on one
machine builds on all. Its unit is roughly a millisecond of the compiled engine.
"""

from statistics import fmean, pstdev

from puzzlebook._generate import filters
from puzzlebook._generate.candidate import Candidate
from puzzlebook._generate.request import Request
from puzzlebook._generate.sieve import AFTER_COUNTING, LEVEL, NO_PUZZLE
from puzzlebook._kinds.recipe import AnyRecipe

_WORK = 6_000
_WORK_FOR_A_SAMPLE = 150
_ENCOURAGED = 8
"""How many times longer to search once a request is known to be possible."""

# Where candidates are slow, the work runs out too soon to tell rare from impossible.
_FEWEST_REJECTS = 120
_FEWEST_TRIES = 24
_FEWEST_TO_JUDGE = 4
_WITHIN_REACH = 2.3
"""A limit this many standard deviations from the mean lets about one in a hundred through."""


def is_ready(recipe: AnyRecipe) -> bool:
    """Whether the kind says that it makes this level on this board without trouble."""
    return recipe.level is None or recipe.level in recipe.generator.levels(recipe)


def fewest_tries(recipe: AnyRecipe) -> int:
    """So many failed draws in a row say that the level cannot be had, however slow they are."""
    return recipe.generator.fewest_tries(recipe) if is_ready(recipe) else _FEWEST_TRIES


class SearchBudget:
    """The budget of one search, which every candidate passed over draws on."""

    def __init__(self, request: Request, *, encouraged: bool) -> None:
        self._request = request
        self._cost = request.recipe.cost
        self._failure_cost = request.recipe.generator.failure_cost(request.recipe)
        self._factor = _ENCOURAGED if encouraged else 1
        # No search can meet such a limit, so only a sample for the advice is drawn.
        is_futile = request.sieve.limits.get("min_cells", 0) > len(request.recipe.board.cells)
        self._work = _WORK_FOR_A_SAMPLE if is_futile else _WORK * self._factor
        self._spent = 0.0
        self._tries = 0
        self._rejects: list[Candidate] = []

    def outlasts(self, candidate: Candidate, rejection: str | None) -> bool:
        """Whether to try another after this one."""
        recipe, sieve = self._request.recipe, self._request.sieve
        self._tries += 1
        self._spent += self._failure_cost if rejection == NO_PUZZLE else self._cost
        if not recipe.composed and rejection in AFTER_COUNTING:
            found = min(candidate.solutions or 0, sieve.count_to)
            self._spent += candidate.cells * (20 + found) / 2000
        enough = _FEWEST_REJECTS * self._factor
        if rejection not in (None, NO_PUZZLE, LEVEL) and len(self._rejects) < enough:
            self._rejects.append(candidate)
        if self._spent < self._work:
            return True
        if len(self._rejects) >= enough or (self._factor == 1 and self._is_hopeless()):
            return False
        return self._tries < fewest_tries(recipe) * self._factor

    def _is_hopeless(self) -> bool:
        """Whether some limit lies far outside the spread of the values seen."""
        for each, limit in self._request.sieve.filters:
            # Only measures taken on the way to a verdict: the cache may know more than that.
            values = [
                each.measure(candidate) or 0
                for candidate in self._rejects
                if self._request.sieve.rejection(candidate) == each.key
            ]
            if len(values) < max(_FEWEST_TO_JUDGE, len(self._rejects) * 0.9):
                continue
            # A few puzzles may have equally many clues by chance.
            deviation = max(pstdev(values), each.measure is filters.clues)
            if abs(limit - fmean(values)) > (_WITHIN_REACH + 10 / len(values)) * deviation:
                return True
        return False
