"""What `tune` says of a section's sample. The fields' names are those of `tune --json`."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count
from math import floor, isclose, nextafter

from puzzlebook._generate.advice import Alternative
from puzzlebook._generate.filters import (
    FILTERS,
    LEVEL,
    UNPROVED,
    enclosed_holes,
    is_upper,
    measure_of,
)
from puzzlebook._generate.sample import (
    Trial,
    accepted,
    admitting_values,
    rejections,
    strictest,
    under,
)
from puzzlebook._model.grouping import grouped, in_turn
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS, Level
from puzzlebook._puzzle.structure import chains

_BINS = 8
_STOPS = 24
_CHARTED = (
    "cells",
    "fill",
    "aspect",
    "holes",
    "chain_length",
    "chains_per_cell",
    "solutions",
    "clues",
)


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


@dataclass
class Stop:
    """A value for a filter, and the candidates that it lets by but the next tighter does not."""

    value: float
    count: int = 0
    otherwise_fine: int = 0
    """How many of them pass every other test."""
    is_open: bool = False
    """True if their solutions were not counted to the end, so that this value may not do."""


@dataclass(frozen=True)
class RecipeSample:
    """The sample of one size and level, and the limits in force for it."""

    kind: str
    size: str | None
    level: Level | None
    sample: int
    accepted: int
    filters: dict[str, float]


@dataclass(frozen=True)
class Stage:
    filter: str
    rejected: int
    """Of those that the stages before it let through."""
    rejected_alone: int
    left: int


@dataclass(frozen=True)
class Loosening:
    filter: str
    value: float
    accepted: int
    accepted_share: float


@dataclass(frozen=True, kw_only=True)
class Report:
    title: str
    kind: str | None
    count: int
    effort: str | None
    sample: int
    failed_draws: int
    """Tries, beside the sample, that gave no puzzle at the level."""
    accepted: int
    accepted_share: float
    parts: list[RecipeSample]
    funnel: list[Stage]
    histograms: dict[str, Histogram]
    looser: list[Loosening]
    remedy: dict[str, float]
    """Where nothing is accepted, values that together would let some through."""
    alternatives: list[Alternative]
    """Where few are accepted, other keys than filters under which more were."""
    expected_seconds: float | None


def with_puzzles(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.candidate.cells]


def share(part: int, whole: int) -> float:
    return round(part / whole, 4) if whole else 0.0


def funnel(trials: Sequence[Trial]) -> list[Stage]:
    in_order = Counter(trial.failures[0] for trial in trials if trial.failures)
    alone = rejections(trials)
    left, stages = len(trials), []
    for key in (*FILTERS, UNPROVED, LEVEL):
        if alone[key] or any(key in trial.judge.limits for trial in trials):
            left -= in_order[key]
            stages.append(Stage(key, in_order[key], alone[key], left))
    return stages


def looser(trials: Sequence[Trial]) -> list[Loosening]:
    """A small, a middling and a large step for the filter that rejects most."""
    if (key := strictest(trials)) is None:
        return []
    # Steps are best taken among those that no other test rejects, as only they change the yield.
    values = admitting_values([trial for trial in trials if trial.failures == [key]], key)
    values = values or admitting_values(trials, key)
    steps = dict.fromkeys(values[int(len(values) * at)] for at in (0.05, 0.25, 0.6) if values)
    yields = {value: accepted(under(trials, {key: value})) for value in steps}
    return [Loosening(key, value, n, share(n, len(trials))) for value, n in yields.items()]


def near_misses(trials: Sequence[Trial], most: int) -> list[Trial]:
    """The narrowest failures of each test in turn, those that fail nothing else first."""
    failed = sorted((trial for trial in trials if trial.failures), key=_distance)
    return in_turn(grouped(failed, lambda trial: trial.failures[0]).values())[:most]


def caption(trial: Trial) -> str:
    """What an accepted puzzle is, or the first test that a near miss fails."""
    candidate = trial.candidate
    if not trial.failures:
        several = f", {candidate.solutions} solutions" if candidate.solutions != 1 else ""
        return f"{candidate.level}, {candidate.clues} clues{several}"
    key = trial.failures[0]
    if key not in FILTERS:
        return f"level: {candidate.level}" if key == LEVEL else "count not proved"
    more = "+" if measure_of(key) == "solutions" and not candidate.exact else ""
    value, sign = round(candidate.value(key), 3), ">" if is_upper(key) else "<"
    return f"{key}: {value:g}{more} {sign} {trial.judge.limits[key]:g}"


def offending_cells(trial: Trial, puzzle: Puzzle) -> frozenset[Cell]:
    """The chains, or the cells around the holes, for which a near miss was rejected."""
    board = puzzle.board
    match trial.failures:
        case ["max_holes", *_]:
            around = (cell for hole in enclosed_holes(board) for cell in board.around(hole))
            return frozenset(cell for cell in around if cell in board.index)
        case ["max_chain_length" | "max_chains_per_cell" as key, *_]:
            longest = trial.judge.limits[key] if key == "max_chain_length" else 1
            return frozenset(cell for run in chains(board) if len(run) > longest for cell in run)
    return frozenset()


def _distance(trial: Trial) -> tuple[int, float]:
    key = trial.failures[0]
    miss = abs(trial.candidate.value(key) - trial.judge.limits[key]) if key in FILTERS else 0
    return len(trial.failures), miss


def histograms(trials: Sequence[Trial]) -> dict[str, Histogram]:
    """How the measures are spread, in bins that never straddle a filter's limit."""
    found = {name: _histogram(trials, name) for name in _CHARTED}
    by_level = [(name, [t for t in trials if t.candidate.level == name]) for name in LEVELS]
    found["level"] = Histogram([_bin(name, group) for name, group in by_level if group], [])
    found["score"] = _histogram(trials, "score")
    return found


def _histogram(trials: Sequence[Trial], measure: str) -> Histogram:
    """A bin holds the values above the last one's top, up to its own."""
    measured = _measured(trials, measure)
    if not measured:
        return Histogram([], [])
    low, high = min(value for value, _ in measured), max(value for value, _ in measured)
    cuts = {
        (limit if is_upper(key) else _just_below(limit, low), key, limit)
        for trial in trials
        for key, limit in trial.judge.filters
        if measure_of(key) == measure
    }
    spacing = _steps(measure, low, high, _BINS)
    tops = {cut for cut, _, _ in cuts if low <= cut < high}
    while (top := next(spacing)) < high:
        if top >= low and not any(isclose(top, cut) for cut in tops):
            tops.add(top)
    ordered = [*sorted(tops), high]
    groups: list[list[Trial]] = [[] for _ in ordered]
    for value, trial in measured:
        groups[bisect_left(ordered, value)].append(trial)
    labels = _labels(low, ordered)
    if measure == "solutions" and not all(trial.candidate.exact for trial in groups[-1]):
        labels[-1] = f"{labels[-1].partition('–')[0]}+"
    return Histogram(
        [_bin(label, group) for label, group in zip(labels, groups, strict=True)],
        [Threshold(key, at, sum(top <= cut for top in ordered)) for cut, key, at in sorted(cuts)],
    )


def stops(trials: Sequence[Trial], key: str, limit: float | None) -> list[Stop]:
    """Round values for a filter, and its limit, in rising order."""
    measure, upper = measure_of(key), is_upper(key)
    measured = _measured(trials, measure)
    if not measured:
        return []
    low, high = min(value for value, _ in measured), max(value for value, _ in measured)
    steps = _steps(measure, low, high, _STOPS)
    values = [next(steps)]
    while values[-1] < high:
        values.append(next(steps))
    values = [v for v in values if (v >= low if upper else v <= high)]
    values = sorted({*values, *([] if limit is None else [limit])})
    found = [Stop(value) for value in values]
    for value, trial in measured:
        stop = found[bisect_left(values, value) if upper else bisect_right(values, value) - 1]
        stop.count += 1
        stop.otherwise_fine += trial.candidate.exact and set(trial.failures) <= {key}
        stop.is_open |= key == "max_solutions" and value >= trial.judge.count_to
    return found


def _measured(trials: Sequence[Trial], measure: str) -> list[tuple[float, Trial]]:
    return [(v, each) for each in trials if (v := getattr(each.candidate, measure)) is not None]


def _just_below(limit: float, like: float) -> float:
    return limit - 1 if isinstance(like, int) else nextafter(limit, 0)


def _bin(label: str, trials: Sequence[Trial]) -> Bin:
    return Bin(label, len(trials), accepted(trials))


def _labels(low: float, tops: Sequence[float]) -> list[str]:
    if not isinstance(low, int):
        return [f"{low:.3g}"] if low == tops[-1] else [f"≤ {top:.3g}" for top in tops]
    firsts = [low, *(top + 1 for top in tops[:-1])]
    return [f"{a}" if a == b else f"{a}–{b}" for a, b in zip(firsts, tops, strict=True)]


def _round_numbers(least: float) -> Iterator[float]:
    """1, 2, 5, 10, 20… times `least`."""
    return (least * digit * 10**power for power in count() for digit in (1, 2, 5))


def _steps(measure: str, low: float, high: float, bins: int) -> Iterator[float]:
    if measure == "solutions":
        return _round_numbers(1)
    widths = _round_numbers(1 if isinstance(low, int) else 0.01)
    width = next(width for width in widths if width * bins >= high - low)
    return (round(step * width, 2) for step in count(floor(low / width)))
