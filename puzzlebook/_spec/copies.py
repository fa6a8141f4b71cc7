"""Who gets a copy of the book, and which version of each section is in it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from puzzlebook._formats.class_lists.class_list import Pupil
from puzzlebook._formats.document import Places
from puzzlebook._messages import nearest, quoted, several, suggestion
from puzzlebook._model.values import folded
from puzzlebook._spec.keys.contents import Contents
from puzzlebook._spec.plan import Copy, PlannedSection
from puzzlebook._spec.section_reading import ReadSection
from puzzlebook.errors import Problem


def copies_of(spec: Contents, sections: Sequence[PlannedSection]) -> Iterator[Copy]:
    namesakes: Counter[tuple[str, str]] = Counter()
    for pupil in spec.pupils or [Pupil("")] * spec.variants:
        group = folded(pupil.group)
        namesakes[who := (pupil.name, group)] += 1
        whose = (group,) if spec.sheets == "group" else (*who, namesakes[who])
        lane = repr(whose) if spec.pupils else ""
        versions = (each.versions.get(group) or each.versions[None] for each in sections)
        yield Copy(pupil.name or None, pupil.group or None, lane, tuple(versions))


def pupil_problem(pupil: Pupil, places: Places, message: str) -> Problem:
    """At their row of the class list, or at the spec's names."""
    return pupil.problem(message) if pupil.file else places.problem("pupils", message)


def group_problems(
    spec: Contents, places: Places, sections: Sequence[ReadSection]
) -> Iterator[Problem]:
    """Pupils whose group is unknown, and keys of the book's groups that would change nothing."""
    known = {name: name for section in sections for name in section.versions if name is not None}
    known |= {folded(name): name for name in spec.groups}
    # Without `groups` anywhere, a class list's groups are only printed.
    if not known:
        return
    if not any(pupil.group for pupil in spec.pupils):
        cause = "pupils: none has a group, so `groups` would change nothing"
        cause += "; add a `group` column, or name yours as in `pupils: {file: ..., group: C}`"
        yield places.problem("pupils", cause)
    told = set(known)
    for pupil in spec.pupils:
        if pupil.group and folded(pupil.group) not in told:
            told.add(folded(pupil.group))
            advice = suggestion(pupil.group, known.values())
            if not nearest(pupil.group, known):
                advice += f", or add `{pupil.group}: {{}}` there"
            cause = f"the group {quoted(pupil.group)} is not in `groups`; {advice}"
            yield pupil_problem(pupil, places, cause)
    for name, keys in spec.groups.items():
        versions = [section.versions[folded(name)] for section in sections]
        parts = [part for each in versions for part in (each.whole, *each.parts)]
        taken = {key for part in parts for key in part.typed}
        for key in (key for key, value in keys.items() if value and key not in taken):
            yield places.problem(("groups", name, key), f"{key}: no section can take it")


def ungrouped(
    spec: Contents, places: Places, sections: Sequence[PlannedSection]
) -> Iterator[Problem]:
    """An empty cell in a class list is more often forgotten than meant."""
    pupils = [pupil for pupil in spec.pupils if not pupil.group]
    if pupils and any(len(section.versions) > 1 for section in sections):
        others = f" (like {several(len(pupils) - 1, 'other')})" if pupils[1:] else ""
        cause = f"has no group{others}, and gets the sections' own sizes and levels"
        yield pupil_problem(pupils[0], places, f"{pupils[0].name} {cause}")
