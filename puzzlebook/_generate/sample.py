"""A sample of candidates with every measure taken, and what looser filters would make of it."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import ceil, floor

from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import AFTER_COUNTING, FILTERS, Candidate, Judge, is_upper
from puzzlebook._generate.request import Request
from puzzlebook._kinds.generator import AnyRecipe

_LARGE_SAMPLE = 500
_ENOUGH_OF_MANY = 0.01
_ENOUGH_OF_FEW = 0.2
"""Shares of a sample. It is large only where candidates are quick to make."""


@dataclass(frozen=True)
class Trial:
    """One candidate of a sample. A puzzle from a file has no recipe."""

    recipe: AnyRecipe | None
    number: int
    judge: Judge
    candidate: Candidate

    @cached_property
    def failures(self) -> list[str]:
        return list(self.judge.failures(self.candidate))


def sample(
    candidates: Candidates,
    request: Request,
    size: int,
    most_tries: int,
    on_puzzle: Callable[[], None] = lambda: None,
) -> list[Trial]:
    """The first candidates, until `size` are puzzles."""
    request = request.for_sampling()
    stream, judge, most_failures = candidates.stream(request), request.judge, request.fewest_tries
    stream.wanted, failures, trials = size, 0, []
    for number, found in islice(candidates.read(request, stream.first), most_tries):
        # The cache may know more than a fresh sample would, and must not change the figures.
        cut = found._replace(solutions=judge.count_to, exact=False, level=None, score=None)
        candidate = cut if (found.solutions or 0) >= judge.count_to else found
        if not candidate.clues:
            candidate = Candidate(make_microseconds=found.make_microseconds)
        trials.append(Trial(request.recipe, number, judge, candidate))
        if candidate.cells:
            stream.count_taken()
            on_puzzle()
        failures = 0 if candidate.cells else failures + 1
        if not stream.wanted or failures == most_failures:
            break
    stream.wanted = 0
    return trials


def rejections(trials: Sequence[Trial]) -> Counter[str]:
    """How many each test rejects on its own."""
    return Counter(failure for trial in trials for failure in trial.failures)


def strictest(trials: Sequence[Trial]) -> str | None:
    """The filter that rejects most on its own, if any rejects."""
    return next((key for key, _ in rejections(trials).most_common() if key in FILTERS), None)


def under(trials: Sequence[Trial], changes: Mapping[str, float]) -> list[Trial]:
    """The same candidates, with some of their filters set to other values."""
    changed = {
        old: replace(old, limits={key: changes.get(key, was) for key, was in old.limits.items()})
        for old in {trial.judge for trial in trials}
    }
    return [replace(trial, judge=changed[trial.judge]) for trial in trials]


def accepted(trials: Sequence[Trial]) -> int:
    return sum(not trial.failures for trial in trials)


def admitting_values(trials: Sequence[Trial], key: str) -> list[float]:
    """For each trial that the filter rejects, the value that would let it by; tightest first."""
    values = [
        _as_typed(trial.candidate.value(key), key)
        for trial in trials
        if key in trial.failures and (trial.candidate.exact or key not in AFTER_COUNTING)
    ]
    return sorted(values, reverse=not is_upper(key))


def remedy(trials: Sequence[Trial]) -> dict[str, float]:
    """Looser values, strictest filter first, that let enough through for a quick build."""
    made = [trial for trial in trials if trial.candidate.cells]
    is_large = len(made) >= _LARGE_SAMPLE
    wanted = ceil(len(made) * (_ENOUGH_OF_MANY if is_large else _ENOUGH_OF_FEW))
    able = [t for t in trials if t.candidate.exact and set(t.failures) <= set(FILTERS)]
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


def _as_typed(value: float, key: str) -> float:
    """A fraction is rounded to what someone would write, on the side that admits it."""
    if isinstance(value, int) or round(value, 2) == value:
        return value
    return (ceil if is_upper(key) else floor)(value * 100) / 100
