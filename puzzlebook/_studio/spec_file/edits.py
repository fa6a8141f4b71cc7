"""The edits, and what each means for a spec's data."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from puzzlebook import _limits as limits
from puzzlebook._formats.document import KeyPath
from puzzlebook._model.values import as_words
from puzzlebook.errors import InputError

Verb = Literal["set", "remove", "insert", "move"]

WORD_KEYS = frozenset({"layouts", "size", "level", "skip", "rows", "pictures", "labels"})
"""The lists that may be written as words with commas. Elsewhere a comma is part of the text."""

ABSENT: Any = object()


class Edit(NamedTuple):
    """`set` gives a key or a list item the value, and makes any missing parents. `remove` takes
    one out, and a key that is not there is no fault. `insert` adds the value to a list at the
    path's last index. `move` gives the item at the path the index `to`."""

    verb: Verb
    path: KeyPath
    value: Any = None
    to: int = 0

    @property
    def is_about_order(self) -> bool:
        return self.verb in ("insert", "move")


class Refused(InputError):
    """An edit that cannot be made as it was meant. Nothing has changed."""

    @classmethod
    def at(cls, path: KeyPath, cause: str) -> "Refused":
        return cls(f"{named(path)} cannot be changed: {cause}")


def named(path: KeyPath) -> str:
    """For a message, with items counted from 1."""
    return ".".join(str(p + 1) if isinstance(p, int) else p for p in path) or "the spec"


def as_read(value: Any, depth: int = 0) -> Any:
    """As the reader will give it back: every scalar is text."""
    if depth > limits.NESTING:
        raise Refused(f"the value is over the limit of {limits.NESTING} levels of nesting")
    if value is None or isinstance(value, str):
        return value
    if isinstance(value, int | float):
        return str(value).lower()
    if isinstance(value, dict):
        return {str(key): as_read(each, depth + 1) for key, each in value.items()}
    return [as_read(each, depth + 1) for each in value]


def as_list(data: Any, path: KeyPath) -> list[Any]:
    """The items of the value at a path, however the list was written."""
    if isinstance(data, list):
        return data
    if data is ABSENT or data is None:
        return []
    if isinstance(data, str) and path and path[-1] in WORD_KEYS:
        return [word.strip() for word in as_words(data)]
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
    path, here = edit.path, edit.path[:depth]
    if depth == len(path):
        if edit.verb != "set":
            raise Refused.at(path, "name a key or an item in it")
        return as_read(edit.value)
    # On the way to its place, an edit sets each value that it passes.
    part, verb = path[depth], edit.verb if depth == len(path) - 1 else "set"
    if isinstance(part, str):
        if verb in ("insert", "move"):
            raise Refused.at(path, "it is not an item of a list")
        if not isinstance(keys := {} if data is ABSENT or data is None else data, dict):
            raise Refused.at(path, f"{named(here)} has no keys")
        if verb == "remove":
            return {key: value for key, value in keys.items() if key != part}
        return keys | {part: meant(keys.get(part, ABSENT), edit, depth + 1)}
    items = list(as_list(data, here))
    for index in (part, edit.to) if verb == "move" else (part,):
        if not 0 <= index < len(items) + (edit.verb in ("set", "insert")):
            raise Refused.at(path, f"{named(here)} has no item {index + 1}")
    if verb == "insert":
        items.insert(part, as_read(edit.value))
    elif verb == "move":
        items.insert(edit.to, items.pop(part))
    elif verb == "remove":
        del items[part]
    else:
        was_alone = items == [data]
        items[part : part + 1] = [meant([*items, ABSENT][part], edit, depth + 1)]
        if was_alone and as_list(items[0], here) == items:
            return items[0]
    return items


def changes_nothing(data: Any, edit: Edit) -> bool:
    if (now := value_at(data, edit.path)) is ABSENT:
        return edit.verb == "remove" and isinstance(edit.path[-1], str)
    if edit.verb == "set":
        new = as_read(edit.value)
        return bool(new == (as_list(now, edit.path) if isinstance(new, list) else now))
    return edit.verb == "move" and edit.path[-1:] == (edit.to,)


def in_steps(path: KeyPath, old: Any, new: Any) -> Iterator[Edit]:
    """The small edits that make one list or map of another."""
    if isinstance(new, dict):
        yield from (Edit("set", (*path, key), value) for key, value in new.items())
        yield from (Edit("remove", (*path, key)) for key in old if key not in new)
        return
    items = list(old)
    for index, value in enumerate(new):
        if value in items[index:]:
            step = Edit("move", (*path, items.index(value, index)), to=index)
        else:
            is_spare = index < len(items) and items[index] not in new[index:]
            step = Edit("set" if is_spare else "insert", (*path, index), value)
        items = meant(items, step, len(path))
        yield step
    yield from (Edit("remove", (*path, len(new))) for _ in items[len(new) :])
