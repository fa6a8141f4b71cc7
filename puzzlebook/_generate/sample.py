"""A sample of candidates with every measure taken, and the advice that it supports."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from math import ceil

from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import (
    AFTER_COUNTING,
    FILTERS,
    LEVEL,
    NO_PUZZLE,
    UNPROVED,
    Candidate,
    Judge,
    is_upper,
)
from puzzlebook._generate.request import Request
from puzzlebook._kinds.recipe import AnyRecipe
from puzzlebook._messages import listed, several
from puzzlebook.errors import BuildError

_LARGE_SAMPLE = 500
_ENOUGH_OF_MANY = 0.01
_ENOUGH_OF_FEW = 0.2
"""Shares of a sample. It is large only where candidates are quick to make."""
_MOST_FOR_ADVICE = 1000
_WORK_FOR_ADVICE = 1_000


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
    for number, found in islice(candidates.read(request), most_tries):
        # The cache may know more than a fresh sample would, and must not change the figures.
        cut = found._replace(solutions=judge.count_to, exact=False, level=None, score=None)
        candidate = cut if (found.solutions or 0) >= judge.count_to else found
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
    """The same candidates, with some filters set to other values."""
    judges = {id(trial.judge): trial.judge for trial in trials}
    changed = {at: replace(old, limits={**old.limits, **changes}) for at, old in judges.items()}
    return [replace(trial, judge=changed[id(trial.judge)]) for trial in trials]


def accepted(trials: Sequence[Trial]) -> int:
    return sum(not trial.failures for trial in trials)


def admitting_values(trials: Sequence[Trial], key: str) -> list[float]:
    """For each trial that the filter rejects, the value that would let it by; tightest first."""
    values = [
        _as_typed(trial.candidate.value(key))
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


def _as_typed(value: float) -> float:
    """A share is rounded up to what someone would write."""
    if isinstance(value, int):
        return value
    rounded = round(value, 2)
    return rounded if rounded >= value else ceil(value * 100) / 100


def shortfall(
    candidates: Candidates, request: Request, found: int, wanted: int, tried: int
) -> BuildError:
    """The error for a search that gave up: the test that rejected most, and what would pass."""
    size = min(tried, _MOST_FOR_ADVICE)
    if not request.recipe.composed:
        size = min(size, max(200, int(_WORK_FOR_ADVICE / request.recipe.cost)))
    trials = sample(candidates, request, size, size)
    counts, key = rejections(trials), strictest(trials)
    lines = [f"found {found:,} of {wanted:,} {request} puzzles in {several(tried, 'candidate')}."]
    filter_advice = [_filter_advice(request, trials, key)] if key else []
    if key is not None and counts[key] >= max(counts[LEVEL], counts[UNPROVED]):
        place, advice = ("filters", key), filter_advice
    elif counts[UNPROVED] > counts[LEVEL]:
        keys = request.recipe.generator.fewer_solutions()
        place = ("filters", "max_solutions")
        advice = [f"Most have too many solutions to count. Lower {keys}."]
    else:
        place, advice = ("level", ""), [_level_advice(request, trials), *filter_advice]
    return BuildError(str(request.section.problem(place, "\n  ".join(lines + advice))))


def _filter_advice(request: Request, trials: Sequence[Trial], key: str) -> str:
    counts = rejections(trials)
    blame = (
        f"The filter that rejected most is {key}: {request.judge.limits[key]:g} "
        f"({counts[key]:,} of a sample of {len(trials) - counts[NO_PUZZLE]:,})."
    )
    if not (changes := remedy(trials)):
        lower = f"a lower {request.recipe.generator.fewer_solutions()}"
        hint = lower if key == "max_solutions" else "another `size` or `level`"
        return f"{blame} No value of it alone would help; try {hint}."
    values = listed((f"{name}: {value:g}" for name, value in changes.items()), "and")
    passing = accepted(under(trials, changes))
    return f"{blame}\n  {values} would work: {passing:,} of the sample would pass."


def _level_advice(request: Request, trials: Sequence[Trial]) -> str:
    recipe, section = request.recipe, request.section
    seen = Counter(t.candidate.level for t in trials if t.failures == [LEVEL])
    ready = recipe.generator.levels(recipe)
    others = [name for name in ready if name != recipe.level and (seen[name] or not seen)]
    keys = ["size", *sorted(section.model_fields_set & {"symmetry", "shape"}), *section.options]
    options = [f"level: {listed(others)}"] if others else []
    options += [f"another `{key}`" for key in keys]
    cause = "This size and level cannot be made, or gives too few different puzzles"
    return f"{cause}. Try {', or '.join(options)}."
