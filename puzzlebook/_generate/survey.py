"""A sample of candidates with every measure taken, and what looser filters would make of it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from puzzlebook._generate.candidate import Candidate
from puzzlebook._generate.filters import FILTERS, solutions
from puzzlebook._generate.patience import fewest_tries
from puzzlebook._generate.request import Request, Source
from puzzlebook._generate.sieve import Sieve
from puzzlebook._kinds.recipe import AnyRecipe

_LARGE_SAMPLE = 500
_ENOUGH_OF_MANY = 0.01
_ENOUGH_OF_FEW = 0.2
"""Shares of a sample. It is large only where candidates are quick to draw."""


@dataclass(frozen=True)
class Trial:
    """One surveyed candidate. A puzzle from a file has no recipe."""

    recipe: AnyRecipe | None
    number: int
    sieve: Sieve
    candidate: Candidate

    @cached_property
    def failures(self) -> list[str]:
        return self.sieve.failures(self.candidate)


def surveying(request: Request) -> Request:
    return replace(request, sieve=replace(request.sieve, survey=True))


def survey(
    source: Source,
    request: Request,
    wanted: int,
    most_tries: int,
    on_puzzle: Callable[[], None] = lambda: None,
) -> list[Trial]:
    """The first candidates, until `wanted` are puzzles. The source must already expect them."""
    trials = []
    failures, most_failures = 0, fewest_tries(request.recipe)
    for number in range(most_tries):
        candidate = source.candidate(request, number)
        if (candidate.solutions or 0) >= request.sieve.count_to:
            # The cache may know more than a fresh survey would, and must not change the figures.
            candidate = candidate._replace(
                solutions=request.sieve.count_to, exact=False, level=None, score=None
            )
        trials.append(Trial(request.recipe, number, request.sieve, candidate))
        if candidate.cells:
            source.expect(request, -1)
            wanted -= 1
            on_puzzle()
        failures = 0 if candidate.cells else failures + 1
        if not wanted or failures == most_failures:
            break
    source.expect(request, -wanted)
    return trials


def rejections(trials: Sequence[Trial]) -> Counter[str]:
    """How many each test rejects on its own."""
    return Counter(failure for trial in trials for failure in trial.failures)


def strictest(trials: Sequence[Trial]) -> str | None:
    """The filter that rejects most on its own, if any rejects."""
    return next((key for key, _ in rejections(trials).most_common() if key in FILTERS), None)


def under(trials: Sequence[Trial], changes: Mapping[str, float]) -> list[Trial]:
    """The same candidates, with some filters set to other values."""
    sieves = {id(trial.sieve): trial.sieve for trial in trials}
    changed = {at: replace(old, limits={**old.limits, **changes}) for at, old in sieves.items()}
    return [replace(trial, sieve=changed[id(trial.sieve)]) for trial in trials]


def accepted(trials: Sequence[Trial]) -> int:
    return sum(not trial.failures for trial in trials)


def admitting_values(trials: Sequence[Trial], key: str) -> list[float]:
    """For each trial that the filter rejects, the value that would let it by; tightest first."""
    measure = FILTERS[key].measure
    values = [
        _as_typed(measure(trial.candidate) or 0)
        for trial in trials
        if key in trial.failures and (trial.candidate.exact or measure is not solutions)
    ]
    return sorted(values, reverse=not FILTERS[key].upper)


def remedy(trials: Sequence[Trial]) -> dict[str, float]:
    """Looser values, strictest filter first, that let enough through for a quick build."""
    drawn = [trial for trial in trials if trial.candidate.cells]
    is_large = len(drawn) >= _LARGE_SAMPLE
    wanted = ceil(len(drawn) * (_ENOUGH_OF_MANY if is_large else _ENOUGH_OF_FEW))
    able = [t for t in trials if t.candidate.exact and FILTERS.keys() >= set(t.failures)]
    wanted = min(len(able), max(wanted, accepted(able) + 1))
    changes: dict[str, float] = {}
    while accepted(able) < wanted and (key := strictest(able)):
        missing = wanted - accepted(able)
        alone = admitting_values([trial for trial in able if trial.failures == [key]], key)
        if len(alone) >= missing:
            changes[key] = alone[missing - 1]
        else:
            # Another filter must give way too, so leave it plenty to choose from.
            values = admitting_values(able, key)
            changes[key] = values[min(len(values) - 1, max(wanted, len(values) // 4))]
        able = [trial for trial in under(able, changes) if key not in trial.failures]
    return changes


def _as_typed(value: float) -> float:
    """A share is rounded up to what someone would write."""
    if isinstance(value, int):
        return value
    rounded = round(value, 2)
    return rounded if rounded >= value else ceil(value * 100) / 100
