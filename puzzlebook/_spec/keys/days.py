"""The keys of a dated book. The text under each is its description in the JSON Schema."""

from collections.abc import Mapping
from datetime import date
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, BeforeValidator, ValidatorFunctionWrapHandler, WrapValidator

from puzzlebook._messages import quoted, suggestion
from puzzlebook._model.dates import WEEKDAYS
from puzzlebook._model.values import ANY_CASE, Day, Words, folded
from puzzlebook._puzzle.steps import LEVELS, Level
from puzzlebook._spec.validation import OptionalKeys

_LAST_YEAR = 9_000
_FULL_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_Level = Annotated[Literal["easy", "medium", "hard", "expert"], ANY_CASE]


def _in_reach(day: date) -> date:
    if day.year > _LAST_YEAR:
        raise ValueError(f"is after the year {_LAST_YEAR}")
    return day


class DateKeys(OptionalKeys):
    """The first puzzle's date, and how far each is from the last."""

    home = "under `dates`"

    first: Annotated[Day, AfterValidator(_in_reach)]
    """The first puzzle has this date. Write the year first: 2027-01-31."""
    every: Annotated[Literal["day", "week"], ANY_CASE] = "day"
    """There is a puzzle for each day, or for each week."""


class Week(OptionalKeys):
    """A level for each day of the week."""

    mon: _Level | None = None
    tue: _Level | None = None
    wed: _Level | None = None
    thu: _Level | None = None
    fri: _Level | None = None
    sat: _Level | None = None
    sun: _Level | None = None


class WeekLevels(tuple[Level, ...]):
    """The levels of a week, each once, which also know their days."""

    by_day: Mapping[str, Level]

    @classmethod
    def of(cls, by_day: Mapping[str, Level]) -> Self:
        levels = cls(level for level in LEVELS if level in by_day.values())
        levels.by_day = by_day
        return levels


def _as_keys(value: Any) -> Any:
    return value if isinstance(value, dict) else {"first": value}


def _levels(value: Any, as_list: ValidatorFunctionWrapHandler) -> Any:
    if not isinstance(value, dict):
        return as_list(value)
    days: dict[str, Any] = {}
    for name, level in value.items():
        typed = folded(str(name))
        if len(typed) < 3 or not any(full.startswith(typed) for full in _FULL_NAMES):
            raise ValueError(f"{quoted(name)} is no day of the week; {suggestion(typed, WEEKDAYS)}")
        if typed[:3] in days:
            raise ValueError(f"has {typed[:3]} twice")
        days[typed[:3]] = level
    return WeekLevels.of({day: level for day, level in Week.model_validate(days) if level})


DatesKey = Annotated[DateKeys, BeforeValidator(_as_keys, json_schema_input_type=Day | DateKeys)]
Levels = Annotated[
    Words[_Level], WrapValidator(_levels, json_schema_input_type=Words[_Level] | Week)
]
