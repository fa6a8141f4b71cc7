"""Plans a section, and finds the faults that lie between its keys, each of which is valid alone."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from operator import eq
from typing import Any

from puzzlebook._formats.class_lists.class_list import Pupil
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.registry import KINDS, kinds_by_key
from puzzlebook._messages import listed, several
from puzzlebook._model.values import folded
from puzzlebook._puzzle.pictures import AUTO
from puzzlebook._shapes.sources import Typed
from puzzlebook._spec.parts import PartKeys
from puzzlebook._spec.plan import Address, Part, PlannedSection, Version
from puzzlebook._spec.section_reading import GENERATING_KEYS, ReadSection, VersionKeys, read_part
from puzzlebook.errors import Problem

_BOARD_KEYS = frozenset({"kind", "from", "size", "grid", "shape"})


def versions_in_use(read: ReadSection, pupils: Sequence[Pupil]) -> dict[str | None, VersionKeys]:
    """Without the section's own, if every pupil is in a group that has one."""
    is_needed = not pupils or any(folded(pupil.group) not in read.versions for pupil in pupils)
    return {name: each for name, each in read.versions.items() if name is not None or is_needed}


def planned_section(
    read: ReadSection, number: int, pupils: Sequence[Pupil], problems: list[Problem]
) -> PlannedSection:
    """Its faults are added to `problems`, and the parts that have them may be left out."""
    versions = {}
    groups_with: dict[Problem, list[str | None]] = defaultdict(list)
    for group, version in versions_in_use(read, pupils).items():
        found: list[Problem] = []
        parts = [
            _planned_part(part, Address(number, group, place), read.bad_keys, found)
            for place, part in enumerate(version.parts)
        ]
        keys = version.whole.keys
        versions[group] = Version(tuple(filter(None, parts)), keys.order, bool(keys.mix))
        for problem in dict.fromkeys(found):
            groups_with[problem].append(group)
    spelt = {folded(pupil.group): pupil.group for pupil in pupils}
    for problem, groups in groups_with.items():
        if None not in groups:
            names = listed((spelt.get(name) or str(name) for name in groups), "and")
            whose = f"for the group{'s' * (len(groups) > 1)} {names}"
            problem = replace(problem, message=f"{problem.message} ({whose})")
        problems.append(problem)
    own = read.versions[None].whole
    return PlannedSection(
        places=own.places, title=own.keys.title, intro=own.keys.intro, versions=versions
    )


def changed_part(part: Part, keys: Mapping[str, object]) -> Part | None:
    """The part with other values for these keys, or None if it cannot have them."""
    changed = read_part({**part.typed, **keys}, part.inherited)
    try:
        return changed.planned(part.address, changed.rotations()) if changed else None
    except RecipeError:
        return None


def crossed_limits(filters: Mapping[str, Any]) -> Iterator[tuple[str, str]]:
    for measure in ("cells", "clues", "solutions", "score"):
        low, high = (filters.get(f"{end}_{measure}") for end in ("min", "max"))
        if low is not None and high is not None and low > high:
            cause = f"min_{measure} ({low:.10g}) is above max_{measure} ({high:.10g})"
            yield f"min_{measure}", cause


def _pictures_fault(kind: str | None, pictures: Sequence[str]) -> str | None:
    if kind is None or pictures == AUTO:
        return None
    if (places := KINDS[kind].pictured) is None:
        takers = listed((name for name in KINDS if KINDS[name].pictured), "and")
        return f"{kind} has no place for them; they suit {takers}"
    if places == "ends" and (len(pictures) % 2 or any(map(eq, pictures[::2], pictures[1::2]))):
        return "give two different ones, for the start and the end, such as [cat, fish]"
    return None


def _planned_part(
    part: PartKeys, address: Address, bad_keys: Set[str], problems: list[Problem]
) -> Part | None:
    keys, problem = part.keys, part.places.problem
    if keys.name and len(keys.name) != keys.count:
        cause = f"name: {several(len(keys.name), 'name')} for {several(keys.count, 'puzzle')}"
        problems.append(problem("name", f"{cause}; give each puzzle one, or remove `count`"))
    if keys.task[1:] and len(keys.task) != keys.count and not keys.source:
        cause = f"task: {several(len(keys.task), 'line')} for {several(keys.count, 'puzzle')}"
        problems.append(problem("task", f"{cause}; give one for all, or one for each"))
    if fault := _pictures_fault(keys.kind, keys.pictures or AUTO):
        problems.append(problem("pictures", f"pictures: {fault}"))
    for key, cause in crossed_limits(part.stated_filters(keys.kind)):
        if own := keys.filters.model_fields_set & {key, key.replace("min_", "max_")}:
            problems.append(problem(("filters", max(own)), cause))
    misplaced = list(_misplaced_keys(part))
    problems += misplaced
    if keys.source is None and keys.kind is None:
        cause = f"a section needs a `kind` ({listed(KINDS)}) or a `from`, or else a `mix`"
        problems += [] if bad_keys else [problem((), cause)]
    elif not misplaced and not bad_keys & _BOARD_KEYS:
        try:
            return part.planned(address, part.rotations())
        except RecipeError as error:
            key = "shape" if error.key == "size" and _is_typed(part) else error.key
            problems.append(problem(key, f"{key}: {error.reason}"))
    return None


def _misplaced_keys(part: PartKeys) -> Iterator[Problem]:
    keys, problem = part.keys, part.places.problem
    if keys.source is not None:
        for key in [*filter(keys.model_fields_set.__contains__, GENERATING_KEYS), *part.options]:
            cause = f"{key}: does not apply with `from`, which takes puzzles as they are"
            yield problem(key, cause)
    elif keys.kind is not None:
        for key, value in part.options.items():
            owners = [kind.name for kind in kinds_by_key()[key]]
            # `walls: 0` and `holes: 0` ask for what every kind has anyway.
            if keys.kind not in owners and value not in (0, (0, 0), None):
                cause = f"{key}: applies only to {listed(owners, 'and')}, not to {keys.kind}"
                yield problem(key, cause)
        if _is_typed(part):
            own = min(size for shape in keys.shape for size in part.sizes(shape))
            if any(size.cols < own.cols or size.rows < own.rows for size in keys.size):
                cause = f"size: typed rows are never scaled, and these are {own}; remove `size`"
                yield problem("size", cause)


def _is_typed(part: PartKeys) -> bool:
    return bool(part.keys.shape) and all(isinstance(shape, Typed) for shape in part.keys.shape)
