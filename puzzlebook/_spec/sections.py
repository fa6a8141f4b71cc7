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
from puzzlebook._spec.keys.section import SectionKeys
from puzzlebook._spec.parts import PartKeys
from puzzlebook._spec.plan import Address, Part, PlannedSection, Version
from puzzlebook._spec.section_reading import GENERATING_KEYS, ReadSection, VersionKeys, read_part
from puzzlebook._spec.validation import Faults, key_problems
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


def _planned_part(
    part: PartKeys, address: Address, bad_keys: Set[str], problems: list[Problem]
) -> Part | None:
    keys, misplaced = part.keys, list(_misplaced_keys(part))
    problems += key_problems(part.places, _disagreements(part.keys))
    for key, cause in crossed_limits(part.stated_filters(keys.kind)):
        if own := keys.filters.model_fields_set & {key, key.replace("min_", "max_")}:
            problems.append(part.places.problem(("filters", max(own)), cause))
    problems += key_problems(part.places, misplaced)
    if keys.source is None and keys.kind is None:
        cause = f"a section needs a `kind` ({listed(KINDS)}) or a `from`, or else a `mix`"
        problems += [] if bad_keys else [part.places.problem((), cause)]
    elif not misplaced and not bad_keys & _BOARD_KEYS:
        try:
            return part.planned(address, part.rotations())
        except RecipeError as error:
            key = "shape" if error.key == "size" and _is_typed(keys) else error.key
            problems += key_problems(part.places, [(key, error.reason)])
    return None


def _disagreements(keys: SectionKeys) -> Faults:
    puzzles = several(keys.count, "puzzle")
    if keys.name and len(keys.name) != keys.count:
        names = several(len(keys.name), "name")
        yield "name", f"{names} for {puzzles}; give each puzzle one, or remove `count`"
    if keys.task[1:] and len(keys.task) != keys.count and not keys.source:
        lines = several(len(keys.task), "line")
        yield "task", f"{lines} for {puzzles}; give one for all, or one for each"
    if keys.kind and (pictures := keys.pictures) and pictures != AUTO:
        are_pairs = len(pictures) % 2 == 0 and not any(map(eq, pictures[::2], pictures[1::2]))
        if KINDS[keys.kind].pictured is None:
            takers = listed((name for name in KINDS if KINDS[name].pictured), "and")
            yield "pictures", f"{keys.kind} has no place for them; they suit {takers}"
        elif KINDS[keys.kind].pictured == "ends" and not are_pairs:
            advice = "give two different ones, for the start and the end, such as [cat, fish]"
            yield "pictures", advice


def _misplaced_keys(part: PartKeys) -> Faults:
    keys = part.keys
    if keys.source is not None:
        for key in [*filter(keys.model_fields_set.__contains__, GENERATING_KEYS), *part.options]:
            yield key, "does not apply with `from`, which takes puzzles as they are"
    elif keys.kind is not None:
        for key, value in part.options.items():
            owners = [kind.name for kind in kinds_by_key()[key]]
            # `walls: 0` and `holes: 0` ask for what every kind has anyway.
            if keys.kind not in owners and value not in (0, (0, 0), None):
                yield key, f"applies only to {listed(owners, 'and')}, not to {keys.kind}"
        if _is_typed(keys):
            own = min(size for shape in keys.shape for size in part.sizes(shape))
            if any(size.cols < own.cols or size.rows < own.rows for size in keys.size):
                yield "size", f"typed rows are never scaled, and these are {own}; remove `size`"


def _is_typed(keys: SectionKeys) -> bool:
    return bool(keys.shape) and all(isinstance(shape, Typed) for shape in keys.shape)
