"""Finds the faults that lie between a section's keys, each of which is valid alone."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlebook._kinds.recipe import RecipeError
from puzzlebook._kinds.registry import KINDS, kinds_by_key
from puzzlebook._messages import listed, nearest, quoted, several, suggestion
from puzzlebook._model.values import folded
from puzzlebook._shapes.sources import Typed
from puzzlebook._spec.models import Spec
from puzzlebook._spec.plan import filters_in_force, recipes
from puzzlebook._spec.section import Filters, Section
from puzzlebook.errors import Problem

GENERATING_KEYS = ("shape", "symmetry", "effort")
"""Those that mean nothing with `from`, as the kinds' own keys do not."""
_BOARD_KEYS = frozenset({"kind", "from", "size", "grid", "shape"})


def section_problems(spec: Spec, section: Section, bad_keys: set[str]) -> Iterator[Problem]:
    """`bad_keys` were refused before, so nothing is concluded from their absence."""
    found = {
        id(version): [
            each for part in version.parts for each in _part_problems(spec, part, bad_keys)
        ]
        for version in section.versions
    }
    own = found.get(id(section), [])
    yield from own
    spelt = {folded(pupil.group): pupil.group for pupil in spec.pupils}
    groups: dict[Problem, list[str]] = defaultdict(list)
    for name in section.group_names:
        for problem in found[id(section.for_group(name))]:
            groups[problem] += [] if problem in own else [spelt.get(name, name)]
    for problem, names in groups.items():
        if names:
            whose = f"for the group{'s' * (len(names) > 1)} {listed(names, 'and')}"
            yield replace(problem, message=f"{problem.message} ({whose})")


def group_problems(spec: Spec, sections: Sequence[Section]) -> Iterator[Problem]:
    """Pupils whose group is unknown, and keys of the book's groups that would change nothing."""
    known = {name: name for section in sections for name in section.group_names}
    known |= {folded(name): name for name in spec.groups}
    # Without `groups` anywhere, a class list's groups are only printed.
    if not known:
        return
    if not any(pupil.group for pupil in spec.pupils):
        cause = "pupils: none has a group, so `groups` would change nothing"
        cause += "; add a `group` column, or name yours as in `pupils: {file: ..., group: C}`"
        yield spec.problem("pupils", cause)
    for pupil in spec.pupils:
        if pupil.group and folded(pupil.group) not in known:
            advice = suggestion(pupil.group, known.values())
            if not nearest(pupil.group, known):
                advice += f", or add `{pupil.group}: {{}}` there"
            cause = f"the group {quoted(pupil.group)} is not in `groups`; {advice}"
            yield pupil.problem(cause) if pupil.file else spec.problem("pupils", cause)
    for name, keys in spec.groups.items():
        versions = [section.for_group(name) for section in sections]
        taken = {key for each in versions for part in (each, *each.parts) for key in part.typed}
        for key in (key for key, value in keys.items() if value and key not in taken):
            yield spec.problem(("groups", name, key), f"{key}: no section can take it")


def _part_problems(spec: Spec, section: Section, bad_keys: set[str]) -> Iterator[Problem]:
    if section.name and len(section.name) != section.count:
        cause = f"name: {several(len(section.name), 'name')} for {several(section.count, 'puzzle')}"
        yield section.problem("name", f"{cause}; give each puzzle one, or remove `count`")
    for key, cause in crossed_limits(filters_in_force(spec, section)):
        if own := section.filters.model_fields_set & {key, key.replace("min_", "max_")}:
            yield section.problem(("filters", max(own)), cause)
    if section.source is not None:
        for key in [
            *filter(section.model_fields_set.__contains__, GENERATING_KEYS),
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
        cause = f"a section needs a `kind` ({listed(KINDS)}) or a `from`, or else a `mix`"
        yield section.problem((), cause)


def _misplaced_keys(section: Section) -> Iterator[Problem]:
    for key, value in section.options.items():
        owners = [kind.name for kind in kinds_by_key()[key]]
        # `walls: 0` and `holes: 0` ask for what every kind has anyway.
        if section.kind not in owners and value not in (0, (0, 0), None):
            cause = f"{key}: applies only to {listed(owners, 'and')}, not to {section.kind}"
            yield section.problem(key, cause)
    if _is_typed(section):
        own = min(size for shape in section.shape for size in section.sizes(shape))
        if any(size.cols < own.cols or size.rows < own.rows for size in section.size):
            cause = f"size: typed rows are never scaled, and these are {own}; remove `size`"
            yield section.problem("size", cause)


def _is_typed(section: Section) -> bool:
    return bool(section.shape) and all(isinstance(shape, Typed) for shape in section.shape)


def _recipe_problems(section: Section) -> Iterator[Problem]:
    try:
        recipes(section)
    except RecipeError as error:
        key = "shape" if error.key == "size" and _is_typed(section) else error.key
        yield section.problem(key, f"{key}: {error.reason}")


def crossed_limits(filters: Filters) -> Iterator[tuple[str, str]]:
    for measure in ("cells", "clues", "solutions", "score"):
        low, high = (getattr(filters, f"{end}_{measure}") for end in ("min", "max"))
        if low is not None and high is not None and low > high:
            yield (
                f"min_{measure}",
                f"min_{measure} ({low:.10g}) is above max_{measure} ({high:.10g})",
            )
