"""The edits, and what each means for a spec's data."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from puzzlebook import _limits as limits
from puzzlebook._formats.document import KeyPath
from puzzlebook.errors import InputError

Value: TypeAlias = "str | int | float | bool | Sequence[Value] | Mapping[str, Value] | None"

WORD_KEYS = frozenset({"layouts", "size", "level", "skip", "rows", "pictures", "labels"})
"""The lists that may be written as words with commas. Elsewhere a comma is part of the text."""

ABSENT: Any = object()


@dataclass(frozen=True)
class Set:
    """Give a key or a list item a value. Missing parents are made."""

    path: KeyPath
    value: Value


@dataclass(frozen=True)
class Remove:
    """Take out a key or a list item. A key that is not there is no fault."""

    path: KeyPath


@dataclass(frozen=True)
class Insert:
    """Add a list item. The path ends in the index that it will have."""

    path: KeyPath
    value: Value


@dataclass(frozen=True)
class Move:
    """Move the list item at the path, so that its index becomes `to`."""

    path: KeyPath
    to: int


Edit = Set | Remove | Insert | Move


class Refused(InputError):
    """An edit that cannot be made as it was meant. Nothing has changed."""

    @classmethod
    def at(cls, path: KeyPath, cause: str) -> "Refused":
        return cls(f"{named(path)} cannot be changed: {cause}")


def named(path: KeyPath) -> str:
    """For a message, with items counted from 1."""
    return ".".join(str(p + 1) if isinstance(p, int) else p for p in path) or "the spec"


def as_read(value: Value, depth: int = 0) -> Any:
    """As the reader will give it back: every scalar is text."""
    if depth > limits.NESTING:
        raise Refused(f"the value is over the limit of {limits.NESTING} levels of nesting")
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return str(value).lower()
    if isinstance(value, Mapping):
        return {str(key): as_read(each, depth + 1) for key, each in value.items()}
    return [as_read(each, depth + 1) for each in value]


def as_list(data: Any, path: KeyPath) -> list[Any]:
    """The items of the value at a path, however the list was written."""
    if isinstance(data, list):
        return data
    if data is ABSENT or data is None:
        return []
    if isinstance(data, str) and path and path[-1] in WORD_KEYS:
        return [word.strip() for word in re.split("[,;]", data.strip(",; []"))]
    return [data]


def value_at(data: Any, path: KeyPath) -> Any:
    """Or ABSENT."""
    for depth, part in enumerate(path):
        if isinstance(part, int):
            items = as_list(data, path[:depth])
            data = items[part] if 0 <= part < len(items) else ABSENT
        else:
            data = data.get(part, ABSENT) if isinstance(data, dict) else ABSENT
    return data


def meant(data: Any, edit: Edit, depth: int = 0) -> Any:
    """The data as the edit should leave it. A lone item stays alone where it can."""
    path = edit.path
    if depth == len(path):
        if not isinstance(edit, Set):
            raise Refused.at(path, "name a key or an item in it")
        return as_read(edit.value)
    part, is_last = path[depth], depth == len(path) - 1
    if isinstance(part, str):
        if is_last and isinstance(edit, Insert | Move):
            raise Refused.at(path, "it is not an item of a list")
        if not (isinstance(data, dict) or data is ABSENT or data is None):
            raise Refused.at(path, f"{named(path[:depth])} has no keys")
        keys = dict(data) if isinstance(data, dict) else {}
        if is_last and isinstance(edit, Remove):
            keys.pop(part, None)
        else:
            keys[part] = meant(keys.get(part, ABSENT), edit, depth + 1)
        return keys
    items = list(as_list(data, path[:depth]))
    may_add = isinstance(edit, Set | Insert)
    for index in (part, edit.to) if is_last and isinstance(edit, Move) else (part,):
        if not 0 <= index < len(items) + may_add:
            raise Refused.at(path, f"{named(path[:depth])} has no item {index + 1}")
    if is_last and isinstance(edit, Insert):
        items.insert(part, as_read(edit.value))
    elif is_last and isinstance(edit, Move):
        items.insert(edit.to, items.pop(part))
    elif is_last and isinstance(edit, Remove):
        del items[part]
    else:
        was_alone = items == [data]
        items[part : part + 1] = [meant([*items, ABSENT][part], edit, depth + 1)]
        if was_alone and as_list(items[0], path[:depth]) == items:
            return items[0]
    return items


def changes_nothing(data: Any, edit: Edit) -> bool:
    now = value_at(data, edit.path)
    match edit:
        case Set(path, value):
            new = as_read(value)
            is_listed = isinstance(new, list) and now is not ABSENT
            return bool(new == (as_list(now, path) if is_listed else now))
        case Remove(path):
            return now is ABSENT and isinstance(path[-1], str)
        case Move(path, to):
            return now is not ABSENT and path[-1:] == (to,)
    return False
