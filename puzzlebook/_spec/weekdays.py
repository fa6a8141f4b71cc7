"""Levels that follow the day of the week: which part and level each of a section's days has.

That is settled in the plan, as `Version.days`. Ranking then only orders the puzzles that share
both, and pages go by each puzzle's own date.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, cycle

from puzzlebook._model.dates import WEEKDAYS, Dates
from puzzlebook._model.grouping import in_turn
from puzzlebook._puzzle.steps import Level
from puzzlebook._spec.keys.days import WeekLevels
from puzzlebook._spec.plan import Part, PlannedSection, Version
from puzzlebook.errors import InputError, Problem


def on_their_days(
    sections: Sequence[PlannedSection], dates: Dates | None, problems: list[Problem]
) -> list[PlannedSection]:
    planned = list(sections)
    for number, section in enumerate(sections):
        if weekly := next(filter(_follows_week, section.parts), None):
            try:
                start = _start(weekly, sections[:number], dates)
                versions = {name: _settled(each, start) for name, each in section.versions.items()}
                planned[number] = replace(section, versions=versions)
            except InputError as error:
                problems += error.problems
    return planned


def _follows_week(part: Part) -> bool:
    return isinstance(part.levels, WeekLevels)


def _start(weekly: Part, earlier: Sequence[PlannedSection], dates: Dates | None) -> Dates:
    """The dates from its section's first puzzle on."""
    if dates is None:
        cause = "level: days of the week need `dates` at the top level, such as `dates: 2027-01-01`"
        raise InputError(weekly.problem("level", cause))
    if dates.step != 1:
        cause = "level: with `every: week` all puzzles fall on one day of the week; give a list"
        raise InputError(weekly.problem("level", cause))
    before = 0
    for section in earlier:
        count, *others = {sum(map(_count, each.parts)) for each in section.versions.values()}
        if others:
            cause = "count: should be the same for every group, as later levels go by the day"
            raise InputError(section.problem("count", cause))
        before += count
    return Dates(dates.at(before))


def _count(part: Part) -> int:
    if part.count is None:
        cause = "from: needs a `count` here, as levels go by the day of the week"
        raise InputError(part.problem("from", cause))
    return part.count


def _settled(version: Version, dates: Dates) -> Version:
    """The parts of a mix take turns, unless the order is `none`: no sort may move a day's level."""
    if not any(map(_follows_week, version.parts)):
        return version
    runs = [[part] * _count(part) for part in version.parts]
    turns = chain(*runs) if version.order == "none" else in_turn(runs)
    days = [(part, _level(part, dates, n)) for n, part in enumerate(turns)]
    parts = [_at(part, [at for own, at in days if at and own is part]) for part in version.parts]
    places = tuple((part.address.part, level) for part, level in days)
    return version._replace(parts=tuple(parts), days=places)


def _level(part: Part, dates: Dates, place: int) -> Level | None:
    if not isinstance(part.levels, WeekLevels):
        return None
    day = dates.at(place)
    if (name := WEEKDAYS[day.weekday()]) not in part.levels.by_day:
        cause = f"level: has none for {name}, and the puzzle of {day} falls on that day"
        raise InputError(part.problem("level", f"{cause}; add one, such as `{name}: medium`"))
    return part.levels.by_day[name]


def _at(part: Part, levels: Sequence[Level]) -> Part:
    """The part with these levels. Its shapes and sizes take turns within each."""
    if not levels:
        return part
    recipes = tuple(recipe for recipe in part.recipes if recipe.level in levels)
    turns = {at: cycle([each for each in recipes if each.level == at]) for at in set(levels)}
    wanted = tuple(next(turns[level]) for level in levels if recipes)
    used = tuple(level for level in part.levels if level in levels)
    return replace(part, levels=used, day_levels=tuple(levels), recipes=recipes, wanted=wanted)
