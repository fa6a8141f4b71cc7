"""When to give up the search for one more puzzle.

Work is reckoned from the recipe and the verdicts, never from a clock, so a spec that builds on one
machine builds on all. Its unit is roughly a millisecond of the compiled engine.
"""

from statistics import fmean, pstdev

from puzzlebook._kinds import family
from puzzlebook._kinds.gated import walks_freely
from puzzlebook._kinds.recipe import Recipe
from puzzlebook._model.names import Level
from puzzlebook._selection import filters
from puzzlebook._selection.candidate import Candidate
from puzzlebook._selection.request import Request
from puzzlebook._selection.sieve import AFTER_COUNTING, LEVEL, NO_PUZZLE

_WORK = 6_000
_WORK_FOR_A_SAMPLE = 150
_ENCOURAGED = 8
"""How many times longer to search once a request is known to be possible."""

# Where candidates are slow, the work runs out too soon to tell rare from impossible.
_FEWEST_REJECTS = 120
_FEWEST_TRIES = 24
_FEWEST_TRIES_AT_A_READY_LEVEL = 150
_FEWEST_WALKS_AT_A_READY_LEVEL = 500
_FEWEST_TO_JUDGE = 4
_WITHIN_REACH = 2.3
"""A limit this many standard deviations from the mean lets about one in a hundred through."""

_WALK_COST = 0.15
_STEERING_COST: dict[Level | None, float] = {"easy": 0.5, "medium": 4, "hard": 25, "expert": 150}
_SEARCH_COST_A_CELL = {"quick": 0, "normal": 5, "thorough": 40}


def draw_cost(recipe: Recipe) -> float:
    cells = len(recipe.board.cells)
    fullness = min(1, cells / 64)
    if recipe.kind != "gated":
        return 0.5 + cells * (cells / 400 + _SEARCH_COST_A_CELL[recipe.effort] * fullness)
    path = _WALK_COST if walks_freely(recipe) else cells / 8
    return path + _STEERING_COST.get(recipe.level, 0) * fullness


def failed_draw_cost(recipe: Recipe) -> float:
    """A draw that gives no puzzle has first used up its whole budget."""
    if recipe.kind == "gated":
        return draw_cost(recipe) + 2 * (recipe.level is not None)
    return draw_cost(recipe) + 20 + 2 * len(recipe.board.cells)


def is_ready(recipe: Recipe) -> bool:
    """Whether the kind says that it makes this level on this board without trouble."""
    return recipe.level is None or recipe.level in family(recipe.kind).levels(recipe)


def fewest_tries(recipe: Recipe) -> int:
    """So many failed draws in a row say that the level cannot be had, however slow they are."""
    if not is_ready(recipe):
        return _FEWEST_TRIES
    is_walk = recipe.kind == "gated" and recipe.shape is None
    return _FEWEST_WALKS_AT_A_READY_LEVEL if is_walk else _FEWEST_TRIES_AT_A_READY_LEVEL


class Patience:
    """The budget of one search, which every candidate passed over draws on."""

    def __init__(self, request: Request, *, encouraged: bool) -> None:
        self._request = request
        self._cost = draw_cost(request.recipe)
        self._failure_cost = failed_draw_cost(request.recipe)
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
        if recipe.kind == "gated" and rejection in AFTER_COUNTING:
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
