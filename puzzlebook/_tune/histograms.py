"""How a sample's measures are spread, in bins that never straddle a filter's limit."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import floor

from puzzlebook._generate import filters
from puzzlebook._generate.survey import Trial
from puzzlebook._model.steps import LEVELS

_BINS = 8
_MEASURES: dict[str, filters.Measure] = {
    "cells": filters.cells,
    "chain_length": filters.chain_length,
    "chains_per_cell": filters.chains_per_cell,
    "solutions": filters.solutions,
    "clues": filters.clues,
}


@dataclass(frozen=True)
class Bin:
    label: str
    count: int
    accepted: int
    """How many of them pass every filter."""


@dataclass(frozen=True)
class Threshold:
    filter: str
    value: float
    bins_below: int


@dataclass(frozen=True)
class Histogram:
    bins: list[Bin]
    thresholds: list[Threshold]


def histograms(trials: Sequence[Trial]) -> dict[str, Histogram]:
    drawn = [trial for trial in trials if trial.candidate.cells]
    found = {name: _histogram(drawn, measure) for name, measure in _MEASURES.items()}
    by_level = [(name, [t for t in drawn if t.candidate.level == name]) for name in LEVELS]
    found["level"] = Histogram([_bin(name, group) for name, group in by_level if group], [])
    found["score"] = _histogram(drawn, lambda candidate: candidate.score)
    return found


def _histogram(trials: Sequence[Trial], measure: filters.Measure) -> Histogram:
    """A bin holds the values above the last one's top, up to its own."""
    measured = [(v, trial) for trial in trials if (v := measure(trial.candidate)) is not None]
    if not measured:
        return Histogram([], [])
    low, high = min(value for value, _ in measured), max(value for value, _ in measured)
    cuts = {
        (limit if each.upper else limit - 1, each.key, limit)
        for trial in trials
        for each, limit in trial.sieve.filters
        if each.measure is measure
    }
    spacing = _round_numbers(1) if measure is filters.solutions else _even_steps(low, high)
    tops = {cut for cut, _, _ in cuts if low <= cut < high}
    while (top := next(spacing)) < high:
        if top >= low:
            tops.add(top)
    ordered = [*sorted(tops), high]
    groups: list[list[Trial]] = [[] for _ in ordered]
    for value, trial in measured:
        groups[bisect_left(ordered, value)].append(trial)
    labels = _labels(low, ordered)
    if measure is filters.solutions and not all(trial.candidate.exact for trial in groups[-1]):
        labels[-1] = f"{labels[-1].partition('–')[0]}+"
    return Histogram(
        [_bin(label, group) for label, group in zip(labels, groups, strict=True)],
        [Threshold(key, at, sum(top <= cut for top in ordered)) for cut, key, at in sorted(cuts)],
    )


def _bin(label: str, trials: Sequence[Trial]) -> Bin:
    return Bin(label, len(trials), sum(not trial.failures for trial in trials))


def _labels(low: float, tops: Sequence[float]) -> list[str]:
    if not isinstance(low, int):
        return [f"{low:.3g}"] if low == tops[-1] else [f"≤ {top:.3g}" for top in tops]
    firsts = [low, *(top + 1 for top in tops[:-1])]
    return [f"{a}" if a == b else f"{a}–{b}" for a, b in zip(firsts, tops, strict=True)]


def _round_numbers(least: float) -> Iterator[float]:
    """1, 2, 5, 10, 20… times `least`."""
    return (least * digit * 10**power for power in count() for digit in (1, 2, 5))


def _even_steps(low: float, high: float) -> Iterator[float]:
    widths = _round_numbers(1 if isinstance(low, int) else 0.01)
    width = next(width for width in widths if width * _BINS >= high - low)
    return (round(step * width, 2) for step in count(floor(low / width)))
