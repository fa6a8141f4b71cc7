"""pydantic's findings, as problems with a line and the nearest valid key or value."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, TypeVar, get_args

from pydantic import ValidationError, model_validator
from pydantic_core import ErrorDetails

from puzzlebook._formats.document import KeyPath, Places
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import nearest, quoted
from puzzlebook._model.complaints import complaint
from puzzlebook._model.values import Inputs, Keys
from puzzlebook.errors import Problem

_Model = TypeVar("_Model", bound=Keys)
Faults = Iterable[tuple[str, str]]
"""Each key that is at fault, with a cause that is worded to follow it."""

_LAYOUT_HOME = "in a layout, such as `layouts: [{base: a4, KEY: ...}]`"
_OWN_PART = re.compile(r"\[.*\]|^(?:constrained-)?(?:int|str|float|bool)$")
_MEANT = {
    "difficulty": "level",
    "type": "kind",
    "name": "title",
    "puzzles": "count",
    "lang": "language",
    "author": "by",
}


class OptionalKeys(Keys):
    """`null` is the same as leaving a key out."""

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data


def validated(
    model: type[_Model], data: Any, places: Places, inputs: Inputs, problems: list[Problem]
) -> tuple[_Model | None, set[str]]:
    """The model without the keys at fault, so that checks across keys can go on; and those keys."""
    try:
        return model.model_validate(data, context=inputs), set()
    except ValidationError as error:
        faults = error.errors(include_url=False)
    for fault in faults[: max(0, REPORTED_PROBLEMS + 1 - len(problems))]:
        if not (fault["type"] == "missing" and is_misspelt(str(fault["loc"][0]), data, model)):
            problems.append(places.problem(fault["loc"], _message(model, data, fault)))
    bad = {str(fault["loc"][0]) for fault in faults if fault["loc"]}
    with suppress(ValidationError):
        if bad:
            sound = {key: value for key, value in data.items() if key not in bad}
            return model.model_validate(sound, context=inputs), bad
    return None, bad


def key_problems(places: Places, faults: Faults) -> list[Problem]:
    return [places.problem(key, f"{key}: {cause}") for key, cause in faults]


def is_misspelt(key: str, data: dict[str, Any], model: type[Keys]) -> bool:
    """Whether an unknown key stands for it. A missing key is then reported just once, as that."""
    return nearest(key, data.keys() - set(model.names()), 0.75) is not None


def _message(model: type[Keys], data: Any, fault: ErrorDetails) -> str:
    path, value, key = fault["loc"], fault["input"], ""
    if fault["type"] == "extra_forbidden":
        return _unknown_key(_holder(model, path), str(path[-1]))
    for part in path:
        # Within a union or a map, pydantic adds parts of its own to the path.
        if isinstance(part, str) and not _OWN_PART.search(part):
            key, data = part, data.get(part) if isinstance(data, dict) else None
            if isinstance(data, str):  # What a short form stands for was never typed.
                break
    if fault["type"] == "missing":
        return f"the key '{key}' is missing"
    if not key:
        subject = model.__name__.removesuffix("Keys").lower()
        return f"a {subject} " * (fault["type"] != "value_error") + complaint(fault)
    shown = isinstance(value, str | int) and "\n" not in str(value)
    return f"{key}: {quoted(value)} {complaint(fault)}" if shown else f"{key}: {complaint(fault)}"


def _unknown_key(holder: type[Keys], key: str) -> str:
    keys = holder.names() + (["base"] if holder is Layout else [])
    plain = re.sub(r"[- ]", "_", key.casefold())
    meant = next((word for word in (plain, _MEANT.get(plain)) if word in keys), None)
    if meant is None and plain == "base":
        return "the key 'base' belongs in a layout or a theme, such as `layouts: [{base: a4}]`"
    homes: list[tuple[type[Keys], str]] = [*_homes(Keys), (Layout, _LAYOUT_HOME)]
    for other, home in homes:
        if meant is None and plain in other.names():
            return f"the key '{plain}' belongs {home.replace('KEY', plain)}"
    meant = meant or nearest(key, keys)
    advice = f"did you mean '{meant}'?" if meant else f"the keys here are {', '.join(keys)}"
    return f"unknown key {quoted(key)}; {advice}"


def _homes(model: type[Keys]) -> Iterator[tuple[type[Keys], str]]:
    for each in model.__subclasses__():
        yield from [(each, each.home)] if each.home else _homes(each)


def _holder(model: type[Keys], path: KeyPath) -> type[Keys]:
    for part in path[:-1]:
        if isinstance(part, str) and part in model.model_fields:
            model = next(_models_in(model.model_fields[part].annotation), model)
    return model


def _models_in(annotation: Any) -> Iterator[type[Keys]]:
    if not get_args(annotation) and isinstance(annotation, type) and issubclass(annotation, Keys):
        yield annotation
    for argument in get_args(annotation):
        yield from _models_in(argument)
