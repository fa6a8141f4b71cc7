"""Reads a section, and finds the faults that lie between keys, each of which is valid alone."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from puzzlebook._formats.document import Places
from puzzlebook._kinds.recipe import RecipeError
from puzzlebook._kinds.registry import KINDS, kinds_by_key
from puzzlebook._messages import listed
from puzzlebook._shapes.sources import Typed
from puzzlebook._spec.models import Spec
from puzzlebook._spec.plan import filters_in_force, recipes
from puzzlebook._spec.section import Filters, Section
from puzzlebook._spec.validation import validated
from puzzlebook.errors import Problem

_GENERATING_KEYS = ("size", "level", "shape", "symmetry", "effort")
_BOARD_KEYS = frozenset({"kind", "from", "size", "grid", "shape"})


def read_section(
    item: Any, places: Places, folder: Path, problems: list[Problem]
) -> tuple[Section | None, set[str]]:
    """The section and its bad keys. A key of some kinds only is checked by a kind that has it."""
    owners = kinds_by_key()
    typed = {key: item[key] for key in owners if key in item} if isinstance(item, dict) else {}
    common = {key: item[key] for key in item if key not in typed} if typed else item
    section, bad_keys = validated(Section, common, places, folder, problems)
    options: dict[str, Any] = {}
    for key, value in typed.items():
        kind = next((k for k in owners[key] if section and k.name == section.kind), owners[key][0])
        if value is not None:
            valid, bad = validated(kind.options, {key: value}, places, folder, problems)
            options |= {} if bad else {key: getattr(valid, key)}
            bad_keys |= bad
    if section is not None:
        section._places, section._options = places, options
    return section, bad_keys


def section_problems(spec: Spec, section: Section, bad_keys: set[str]) -> Iterator[Problem]:
    """`bad_keys` were refused before, so nothing is concluded from their absence."""
    for key, cause in crossed_limits(filters_in_force(spec, section)):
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


def crossed_limits(filters: Filters) -> Iterator[tuple[str, str]]:
    for measure in ("cells", "clues", "solutions"):
        low, high = (getattr(filters, f"{end}_{measure}") for end in ("min", "max"))
        if low is not None and high is not None and low > high:
            yield f"min_{measure}", f"min_{measure} ({low}) is above max_{measure} ({high})"
