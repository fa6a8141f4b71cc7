"""Faults that lie between keys, each of which is valid alone."""

import re
from collections.abc import Iterator, Sequence

from puzzlebook import _limits as limits
from puzzlebook._kinds.recipe import RecipeError
from puzzlebook._kinds.registry import KINDS, kinds_by_key, shipped_phrases
from puzzlebook._messages import listed, quoted, suggestion
from puzzlebook._shapes.sources import Typed
from puzzlebook._spec.models import Filters, Section, Spec
from puzzlebook._spec.plan import filters_in_force, recipes
from puzzlebook.errors import Problem

_GENERATING_KEYS = ("size", "level", "shape", "symmetry", "effort")
_BOARD_KEYS = frozenset({"kind", "from", "size", "grid", "shape"})
_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")


def count_problem(spec: Spec, sections: Sequence[Section]) -> Problem | None:
    total = spec.variants * sum(section.count for section in sections)
    if total <= limits.PUZZLES:
        return None
    cause = f"the book has {total:,} puzzles, over the limit of {limits.PUZZLES:,}"
    return spec.problem("variants" if spec.variants > 1 else "sections", cause)


def book_problems(spec: Spec) -> Iterator[Problem]:
    for key, cause in _crossed_limits(spec.filters):
        yield spec.problem(("filters", key), cause)
    if len(spec.font) > 3:
        yield spec.problem(
            "font", "font: takes a family, or up to three TTFs: regular, bold, heavy"
        )
    yield from _phrase_problems(spec)


def section_problems(spec: Spec, section: Section, bad_keys: set[str]) -> Iterator[Problem]:
    """`bad_keys` were refused before, so nothing is concluded from their absence."""
    for key, cause in _crossed_limits(filters_in_force(spec, section)):
        if own := section.filters.model_fields_set & {key, key.replace("min_", "max_")}:
            yield section.problem(("filters", max(own)), cause)
    if section.source is not None:
        for key in [
            *filter(section.model_fields_set.__contains__, _GENERATING_KEYS),
            *section.options,
        ]:
            cause = f"{key}: does not apply with `from`, which takes puzzles as they are"
            yield section.problem(key, cause)
    elif section.kind is not None:
        misplaced = list(_misplaced_keys(section))
        yield from misplaced
        if not misplaced and not bad_keys & _BOARD_KEYS:
            yield from _recipe_problems(section)
    elif not bad_keys:
        cause = f"a section needs a `kind` ({listed(KINDS)}) or a `from`"
        yield section.problem((), cause)


def _misplaced_keys(section: Section) -> Iterator[Problem]:
    for key, value in section.options.items():
        owners = [kind.name for kind in kinds_by_key()[key]]
        # `walls: 0` and `holes: 0` ask for what every kind has anyway.
        if section.kind not in owners and value not in (0, (0, 0), None):
            cause = f"{key}: applies only to {listed(owners, 'and')}, not to {section.kind}"
            yield section.problem(key, cause)
    if isinstance(section.shape, Typed):
        (own,) = section.sizes
        if any(size.cols < own.cols or size.rows < own.rows for size in section.size):
            cause = f"size: typed rows are never scaled, and these are {own}; remove `size`"
            yield section.problem("size", cause)


def _recipe_problems(section: Section) -> Iterator[Problem]:
    try:
        recipes(section)
    except RecipeError as error:
        key = "shape" if error.key == "size" and isinstance(section.shape, Typed) else error.key
        yield section.problem(key, f"{key}: {error.reason}")


def _crossed_limits(filters: Filters) -> Iterator[tuple[str, str]]:
    for measure in ("cells", "clues", "solutions"):
        low, high = (getattr(filters, f"{end}_{measure}") for end in ("min", "max"))
        if low is not None and high is not None and low > high:
            yield f"min_{measure}", f"min_{measure} ({low}) is above max_{measure} ({high})"


def _phrase_problems(spec: Spec) -> Iterator[Problem]:
    if not spec.phrases:
        return
    shipped = shipped_phrases("en")
    for key, text in list(spec.phrases.items())[: len(shipped) + 1]:
        if key not in shipped:
            cause = f"unknown phrase {quoted(key)}; {suggestion(key, shipped)}"
            yield spec.problem(("phrases", key), cause)
            continue
        offered = _PLACEHOLDER.findall(shipped[key])
        for name in dict.fromkeys(_PLACEHOLDER.findall(text)):
            if offered and name not in offered:
                choices = listed(f"{{{other}}}" for other in dict.fromkeys(offered))
                yield spec.problem(("phrases", key), f"{key}: has no {{{name}}}; use {choices}")
