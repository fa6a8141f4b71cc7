"""When to give up the search for one more puzzle.

Work is reckoned from the recipe and the verdicts, never from a clock, so a spec that builds on one
machine builds on all. Its unit is about a millisecond of the compiled engine.
"""

from statistics import fmean, pstdev

from puzzlebook.kinds.recipe import Recipe
from puzzlebook.selection import filters
from puzzlebook.selection.candidate import Candidate
from puzzlebook.selection.request import Request
from puzzlebook.selection.sieve import AFTER_COUNTING, NO_PUZZLE

_WORK = 8_000
_FEWEST_TRIES = 24
_ENCOURAGED = 8
"""How many times longer to search once a request is known to be possible."""
_MOST_REPEATS = 500
_EFFORT_COST = {"quick": 1, "normal": 20, "thorough": 150}

_FIRST_LOOK = 6
_HOPELESS_DEVIATIONS = 4
_LEAST_DEVIATION = {filters.clues: 1.0, filters.chain_length: 1.0, filters.chains_per_cell: 0.02}
"""A few equal values do not show that a measure is fixed. Those not listed here are."""


def draw_cost(recipe: Recipe) -> float:
    cells = len(recipe.board.cells)
    if recipe.kind == "gated":
        return 0.05 + cells * (0.001 if recipe.shape is None else 0.005)
    return (0.3 + cells * cells / 700) * _EFFORT_COST[recipe.effort]


class Patience:
    """The budget of one search, which every candidate passed over draws on."""

    def __init__(self, request: Request, *, encouraged: bool) -> None:
        self.repeats = 0
        self._request = request
        self._cost = draw_cost(request.recipe)
        self._left = max(_WORK, _FEWEST_TRIES * self._cost) * (_ENCOURAGED if encouraged else 1)
        self._is_wary = not encouraged and request.recipe.kind != "gated"
        self._drawn: list[Candidate] = []

    def outlasts(self, candidate: Candidate, rejection: str | None) -> bool:
        """Whether to try another. A candidate passed over without a rejection is a repeat."""
        self.repeats += rejection is None
        self._left -= self._cost
        if self._request.recipe.kind == "gated" and rejection in AFTER_COUNTING:
            found = min(candidate.solutions or 0, self._request.sieve.count_to)
            self._left -= candidate.cells * (10 + found) / 1000
        if self._is_wary and rejection != NO_PUZZLE:
            self._drawn.append(candidate)
            if self._is_hopeless():
                return False
        return self._left > 0 and self.repeats < _MOST_REPEATS

    def _is_hopeless(self) -> bool:
        """Whether a limit lies far outside what composed puzzles give, which is a narrow range.

        They are too slow to draw by the thousand, as gated ones are.
        """
        seen = len(self._drawn)
        if seen != 1 and seen % _FIRST_LOOK:
            return False
        for each, limit in self._request.sieve.filters:
            values = [each.measure(candidate) or 0 for candidate in self._drawn]
            if not all(each.refuses(value, limit) for value in values):
                continue
            if each.measure not in _LEAST_DEVIATION:
                return True
            deviation = max(pstdev(values), _LEAST_DEVIATION[each.measure])
            # The first puzzle alone says little, unless it misses by a very long way.
            allowed = _HOPELESS_DEVIATIONS * deviation + (fmean(values) / 3 if seen == 1 else 0)
            if abs(limit - fmean(values)) > allowed:
                return True
        return False
