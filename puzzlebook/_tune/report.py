"""What `tune` says of a section's sample. The fields' names are those of `tune --json`."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest

from puzzlebook._generate.filters import FILTERS, solutions
from puzzlebook._generate.sieve import LEVEL, NO_PUZZLE, UNPROVED
from puzzlebook._generate.survey import (
    Trial,
    accepted,
    admitting_values,
    rejections,
    strictest,
    under,
)
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.board import Cell
from puzzlebook._model.steps import Level
from puzzlebook._model.structure import chains
from puzzlebook._tune.histograms import Histogram


@dataclass(frozen=True)
class Part:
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
    parts: list[Part]
    funnel: list[Stage]
    histograms: dict[str, Histogram]
    looser: list[Loosening]
    remedy: dict[str, float]
    """Where nothing is accepted, values that together would let some through."""
    expected_seconds: float | None


def drawn(trials: Sequence[Trial]) -> list[Trial]:
    return [trial for trial in trials if trial.failures != [NO_PUZZLE]]


def share(part: int, whole: int) -> float:
    return round(part / whole, 4) if whole else 0.0


def funnel(trials: Sequence[Trial]) -> list[Stage]:
    in_order = Counter(trial.failures[0] for trial in trials if trial.failures)
    alone = rejections(trials)
    left, stages = len(trials), []
    for key in (*FILTERS, UNPROVED, LEVEL):
        if alone[key] or any(key in trial.sieve.limits for trial in trials):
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
    by_test: dict[str, list[Trial]] = {}
    for trial in sorted((trial for trial in trials if trial.failures), key=_distance):
        by_test.setdefault(trial.failures[0], []).append(trial)
    return list(islice(filter(None, chain.from_iterable(zip_longest(*by_test.values()))), most))


def caption(trial: Trial) -> str:
    """What an accepted puzzle is, or the first test that a near miss fails."""
    candidate = trial.candidate
    if not trial.failures:
        several = f", {candidate.solutions} solutions" if candidate.solutions != 1 else ""
        return f"{candidate.level}, {candidate.clues} clues{several}"
    key = trial.failures[0]
    if key not in FILTERS:
        return f"level: {candidate.level}" if key == LEVEL else "count not proved"
    each = FILTERS[key]
    more = "+" if each.measure is solutions and not candidate.exact else ""
    value, sign = round(each.measure(candidate) or 0, 3), ">" if each.upper else "<"
    return f"{key}: {value:g}{more} {sign} {trial.sieve.limits[key]:g}"


def offending_cells(trial: Trial, puzzle: Puzzle) -> frozenset[Cell]:
    """The chains for which a near miss was rejected."""
    longest_allowed = {"max_chain_length": trial.sieve.limits.get("max_chain_length", 0)}
    longest_allowed["max_chains_per_cell"] = 1
    if not trial.failures or trial.failures[0] not in longest_allowed:
        return frozenset()
    bound = longest_allowed[trial.failures[0]]
    return frozenset(cell for run in chains(puzzle.board) if len(run) > bound for cell in run)


def _distance(trial: Trial) -> tuple[int, float]:
    key = trial.failures[0]
    if key not in FILTERS:
        return len(trial.failures), 0
    miss = abs((FILTERS[key].measure(trial.candidate) or 0) - trial.sieve.limits[key])
    return len(trial.failures), miss
