"""Why a section could not be filled, and what would fill it."""

from collections import Counter
from collections.abc import Sequence

from puzzlebook._generate.census import DistinctEstimate
from puzzlebook._generate.request import Request, Source, describe
from puzzlebook._generate.sieve import LEVEL, NO_PUZZLE, UNPROVED
from puzzlebook._generate.survey import (
    Trial,
    accepted,
    rejections,
    remedy,
    strictest,
    survey,
    surveying,
    under,
)
from puzzlebook._messages import listed, several
from puzzlebook.errors import BuildError

_MOST_SURVEYED = 1000
_SURVEY_WORK = 1_000
_SHAPING_KEYS = ("symmetry", "shape")


class TooFewError(BuildError):
    """A recipe gives the same few puzzles again and again."""

    def __init__(
        self, request: Request, wanted: int, census: DistinctEstimate, barred: int
    ) -> None:
        aside = f", {barred:,} of them excluded or used elsewhere" if barred else ""
        filtered = ", looser filters" if request.sieve.limits else ""
        # Without a level only the first variant draws on this recipe.
        at_least = "" if request.recipe.level else "at least "
        message = (
            f"there are too few different {describe(request.recipe)} puzzles: the book needs "
            f"{at_least}{wanted:,}, but {len(census) + census.repeats:,} candidates held only "
            f"{len(census):,} different ones{aside}.\n"
            f"  Use a larger `size`{filtered}, a lower `count` or fewer `variants`."
        )
        super().__init__(str(request.section.problem("size", message)))
        self.request = request


def unmet(source: Source, request: Request, found: int, wanted: int, tried: int) -> BuildError:
    """Names the test that rejected most, with values that a sample shows to work."""
    trials = _sample(source, request, tried)
    start = (
        f"found {found:,} of {wanted:,} {describe(request.recipe)} puzzles "
        f"in {several(tried, 'candidate')}."
    )
    counts, key = rejections(trials), strictest(trials)
    drawn = len(trials) - counts[NO_PUZZLE]
    filter_advice = key and _filter_advice(request, trials, key, drawn)
    if key is not None and counts[key] >= max(counts[LEVEL], counts[UNPROVED]):
        place, lines = ("filters", key), [filter_advice]
    elif counts[UNPROVED] > counts[LEVEL]:
        advice = f"Most have too many solutions to count. Lower {_fewer_solutions(request)}."
        place, lines = ("filters", "max_solutions"), [advice]
    else:
        place, lines = ("level", ""), [_level_advice(request, trials), filter_advice]
    message = "\n  ".join(filter(None, (start, *lines)))
    return BuildError(str(request.section.problem(place, message)))


def _fewer_solutions(request: Request) -> str:
    return request.recipe.generator.fewer_solutions()


def _sample(source: Source, request: Request, tried: int) -> list[Trial]:
    size = min(tried, _MOST_SURVEYED)
    if not request.recipe.composed:
        size = min(size, max(200, int(_SURVEY_WORK / request.recipe.cost)))
    request = surveying(request)
    source.expect(request, size)
    return survey(source, request, size, size)


def _filter_advice(request: Request, trials: Sequence[Trial], key: str, drawn: int) -> str:
    blame = (
        f"The filter that rejected most is {key}: {request.sieve.limits[key]:g} "
        f"({rejections(trials)[key]:,} of a sample of {drawn:,})."
    )
    changes = remedy(trials)
    if not changes:
        hint = (
            f"a lower {_fewer_solutions(request)}"
            if key == "max_solutions"
            else "another `size` or `level`"
        )
        return f"{blame} No value of it alone would help; try {hint}."
    values = listed((f"{name}: {value:g}" for name, value in changes.items()), "and")
    passing = accepted(under(trials, changes))
    return f"{blame}\n  {values} would work: {passing:,} of the sample would pass."


def _level_advice(request: Request, trials: Sequence[Trial]) -> str:
    recipe, section = request.recipe, request.section
    seen = Counter(t.candidate.level for t in trials if t.failures == [LEVEL])
    ready = recipe.generator.levels(recipe)
    others = [name for name in ready if name != recipe.level and (seen[name] or not seen)]
    options = [f"level: {listed(others)}"] if others else []
    options += ["another `size`"]
    options += [f"another `{key}`" for key in _SHAPING_KEYS if key in section.model_fields_set]
    options += [f"another `{key}`" for key in section.options]
    cause = "This size and level cannot be made, or gives too few different puzzles"
    return f"{cause}. Try {', or '.join(options)}."
