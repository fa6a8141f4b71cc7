"""The fixed sample that `tune` takes of a section, and the build time that it suggests."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import ceil

from puzzlebook._generate.request import Request, Source
from puzzlebook._generate.sieve import AFTER_COUNTING
from puzzlebook._generate.survey import Trial, accepted, survey, surveying

_GATED_SAMPLE = 1000
_COMPOSED_SAMPLE = 50
_FULL_SAMPLE_CELLS = 100
_LEAST_SAMPLE = 6
_TRIES_FOR_EACH = 40
_TIMED_RECIPES = 3


@dataclass(frozen=True)
class Sampling:
    """The sample of one size and level."""

    request: Request
    size: int
    needed: int
    """How many such puzzles the book has."""
    timed: Request | None
    """The same at the section's own effort, of which one is made to learn what that costs."""

    def announce(self, source: Source) -> None:
        if self.timed:
            source.expect(self.timed, 1)
        source.expect(self.request, self.size)

    def take(self, source: Source, on_puzzle: Callable[[], None]) -> list[Trial]:
        return survey(source, self.request, self.size, _TRIES_FOR_EACH * self.size, on_puzzle)


def samplings(requests: Sequence[Request], variants: int) -> list[Sampling]:
    plan = []
    parts = len(requests)
    timed = {parts * (2 * i + 1) // (2 * _TIMED_RECIPES) for i in range(_TIMED_RECIPES)}
    for i, own in enumerate(map(surveying, requests)):
        quick = _quickened(own)
        needed = len(range(i, own.section.count, parts)) * variants
        size = _share(own, i, requests)
        plan.append(Sampling(quick, size, needed, own if i in timed and quick is not own else None))
    return plan


def cpu_seconds(
    plan: Sequence[Sampling], parts: Sequence[Sequence[Trial]], source: Source
) -> float | None:
    """For making the section from nothing, or None if no size or level of it is ever accepted."""
    if not any(map(accepted, parts)):
        return None
    timed = [each.timed for each in plan if each.timed]
    slow = sum(_seconds(t) for each in timed for t in survey(source, each, 1, _TRIES_FOR_EACH))
    slow_a_cell = slow / sum(map(_cells, timed)) if timed else 0
    seconds = 0.0
    for sampling, trials in zip(plan, parts, strict=True):
        puzzles = sum(trial.candidate.cells > 0 for trial in trials)
        spent = max(sum(map(_seconds, trials)), puzzles * slow_a_cell * _cells(sampling.request))
        # A part of which none passed may just have been unlucky.
        seconds += sampling.needed * spent / (accepted(trials) or 0.5)
    return seconds


def _cells(request: Request) -> int:
    return len(request.recipe.board.cells)


def _share(request: Request, place: int, requests: Sequence[Request]) -> int:
    """One size and level's part of the section's sample."""
    if not request.recipe.composed:
        # Steering to a hard level is a hundred times slower than a walk, so it gets fewer.
        weights: list[float] = [each.recipe.cost**-0.75 for each in requests]
        return ceil(_GATED_SAMPLE * (weights[place] / sum(weights)))
    fewer = min(1, _FULL_SAMPLE_CELLS / _cells(request)) ** 1.5
    whole = max(_LEAST_SAMPLE, ceil(_COMPOSED_SAMPLE * fewer))
    return max(1, len(range(place, whole, len(requests))))


def _quickened(request: Request) -> Request:
    """Effort changes little but the number of clues, so it matters only to a filter on those."""
    counts_clues = request.sieve.limits.keys() & {"min_clues", "max_clues"}
    return request if counts_clues else request.at_quick_effort()


def _seconds(trial: Trial) -> float:
    """A build does not count the solutions of a candidate that a cheaper filter has rejected."""
    candidate = trial.candidate
    is_counted = next(iter(trial.failures), None) in AFTER_COUNTING
    return (candidate.draw_microseconds + is_counted * candidate.solve_microseconds) / 1e6
