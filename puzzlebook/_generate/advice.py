"""Says why a section could not be filled, and names only changes that were seen to work."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from math import ceil

from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import LEVEL, NO_PUZZLE, UNPROVED
from puzzlebook._generate.request import Request, requests
from puzzlebook._generate.sample import accepted, rejections, remedy, sample, strictest, under
from puzzlebook._messages import listed, several
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS
from puzzlebook._spec.sections import changed_part
from puzzlebook.errors import BuildError, Remedy

_MOST_FOR_ADVICE = 1000
_WORK_FOR_ADVICE = 1_000
_WORK_FOR_A_CHANGE = 300
_FEWEST_TRIES = 3
_ENOUGH_TO_TELL = 4
_SIZE_STEPS = (1, 2, 4)
_MOST_ADVISED = 3


@dataclass(frozen=True)
class Alternative:
    """Other values for a section's keys, and what a trial of them gave."""

    keys: dict[str, object]
    tried: int
    accepted: int

    def __str__(self) -> str:
        return " and ".join(f"{key}: {value}" for key, value in self.keys.items())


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
    if key is not None and counts[key] >= max(counts[LEVEL], counts[UNPROVED]):
        place = ("filters", key)
    elif counts[UNPROVED] > counts[LEVEL]:
        place = ("filters", "max_solutions")
        lines.append("Most have too many solutions to count.")
    else:
        place = ("level", "")
        lines.append("This board gives no puzzles at this level, or too few.")
    looser = remedy(trials) if key else {}
    cures: list[dict[str, object]] = [{"filters": looser}] if looser else []
    if key:
        share = f"{counts[key]:,} of a sample of {len(trials) - counts[NO_PUZZLE]:,}"
        limit = request.judge.limits[key]
        lines.append(f"The filter that rejected most is {key}: {limit:g} ({share}).")
    if looser:
        values = listed((f"{name}: {value:g}" for name, value in looser.items()), "and")
        passing = accepted(under(trials, looser))
        lines.append(f"{values} would work: {passing:,} of the sample would pass.")
    elif key:
        lines.append("No value of it alone would help.")
    # Trials of composed boards are slow, and seldom better than a looser filter.
    if not (looser and request.recipe.composed):
        others = alternatives(candidates, request, levels=not looser)
        if working := list(islice(others, _MOST_ADVISED)):
            lines.append(f"These gave puzzles when tried: {'; '.join(map(str, working))}.")
            cures += (_in_rotation(request, each.keys) for each in working)
        elif not looser:
            lines.append("No other level or nearby size gave any when tried.")
    remedies = tuple(Remedy(request.part.own_place, keys) for keys in cures)
    return BuildError(replace(request.part.problem(place, "\n  ".join(lines)), remedies=remedies))


def _in_rotation(request: Request, keys: Mapping[str, object]) -> dict[str, object]:
    """Of a list of levels or sizes, only the one that failed gives way."""
    part, recipe, kept = request.part, request.recipe, dict(keys)
    sizes = [_size(*each) for each in part.sizes]
    failed = {
        "level": (part.levels, recipe.level),
        "size": (sizes, _size(recipe.cols, recipe.rows)),
    }
    for key, (values, old) in failed.items():
        if key in keys and len(values) > 1 and old in values:
            kept[key] = list(dict.fromkeys(keys[key] if each == old else each for each in values))
    return kept


def alternatives(
    candidates: Candidates, request: Request, *, levels: bool = False
) -> Iterator[Alternative]:
    """The changes under which a few candidates pass: a level, the kind's remedies, a size."""
    recipe, part = request.recipe, request.part
    fixed: dict[str, object] = {"level": recipe.level} if part.levels else {}
    # A shape's board may be smaller than the size that was typed.
    sizes = part.sizes if part.shapes else [(recipe.cols, recipe.rows)]
    cols, rows = next((each for each in sizes if each >= (recipe.cols, recipe.rows)), sizes[-1])
    fixed |= {} if "#" in str(part.typed.get("shape")) else {"size": _size(cols, rows)}
    others = [name for name in DEDUCTION_LEVELS if levels and part.levels and name != recipe.level]
    others.sort(key=lambda name: abs(LEVELS.index(name) - LEVELS.index(recipe.level or "easy")))
    choices: list[Sequence[Mapping[str, object]]] = [
        [{"level": name} for name in others],
        *([each] for each in recipe.generator.remedies(recipe)),
        [{"symmetry": "none"}] if recipe.symmetry not in ("auto", "none") else [],
        *(
            [{"size": _size(cols + sign * step, rows + sign * step)} for step in _SIZE_STEPS]
            for sign in (1, -1)
            if "size" in fixed
        ),
    ]
    for choice in choices:
        for keys in choice:
            changed = changed_part(part, {**fixed, **keys})
            places = requests(changed) if changed else []
            if places and (trial := _tried(candidates, places, dict(keys))):
                yield trial
                break


def _tried(
    candidates: Candidates, places: Sequence[Request], keys: dict[str, object]
) -> Alternative | None:
    """The trial, if it found different puzzles that pass for every shape."""
    by_board = {request.recipe.shape: request for request in reversed(places)}
    tried = passed = 0
    for request in by_board.values():
        if request.is_futile or not request.is_ready:
            return None
        quick = request.for_a_trial()
        recipe, records, work = quick.recipe, set(), 0.0
        for number, candidate in islice(candidates.read(quick, 0), _MOST_FOR_ADVICE):
            tried += 1
            if (rejection := quick.judge.rejection(candidate)) is None:
                records.add(candidate.record)
            work += recipe.generator.failure_cost(recipe) if rejection == NO_PUZZLE else recipe.cost
            # A change that has given something earns a longer trial.
            allowed = _WORK_FOR_A_CHANGE * (1 + 2 * len(records))
            if (number >= _FEWEST_TRIES and work > allowed) or len(records) == _ENOUGH_TO_TELL:
                break
        if len(records) < min(_ENOUGH_TO_TELL, ceil(len(places) / len(by_board))):
            return None
        passed += len(records)
    return Alternative(keys, tried, passed)


def _size(cols: int, rows: int) -> str:
    return f"{cols}" if cols == rows else f"{cols}x{rows}"
