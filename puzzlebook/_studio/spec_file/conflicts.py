"""Whether an edit that was made on an older version still means the same."""

from typing import Any

from puzzlebook._studio.spec_file.edits import Edit, as_list, changes_nothing, named, value_at
from puzzlebook.errors import PuzzlebookError


class Conflict(PuzzlebookError):
    """The file has changed since the version given. Nothing was saved."""


def check_still_meant(edit: Edit, then: Any, now: Any) -> None:
    """Raise Conflict unless the edit finds in `now` what its author saw in `then`."""
    path = edit.path
    for depth, part in enumerate(path):
        if isinstance(part, int):
            here = path[:depth]
            old, new = (as_list(value_at(data, here), here) for data in (then, now))
            if part >= len(old) or (edit.is_about_order and depth == len(path) - 1):
                same = len(old) == len(new) and all(_is_same(old, new, n) for n in range(len(old)))
            else:
                same = part < len(new) and _is_same(old, new, part)
            if not same:
                raise Conflict(f"The items of {named(here)} were changed elsewhere meanwhile.")
    if edit.is_about_order or (edit.verb == "set" and changes_nothing(now, edit)):
        return
    if value_at(then, path) != value_at(now, path):
        raise Conflict(f"The value of {named(path)} was changed elsewhere meanwhile.")


def _is_same(old: list[Any], new: list[Any], index: int) -> bool:
    """Items have no ids. One that was edited is still mostly itself, and more like that than
    like any other item that has changed or moved."""
    was, item = old[index], new[index]
    if was == item:
        # Of twins, nobody can tell which has gone or come.
        return old.count(was) == new.count(was) or len(old) == len(new)
    likeness = _likeness(was, item)
    if not likeness or 2 * likeness < min(len(was), len(item)):
        return False
    others = [n for n in range(max(len(old), len(new))) if old[n : n + 1] != new[n : n + 1]]
    rivals = [_likeness(was, new[n]) for n in others if n != index and n < len(new)]
    rivals += [_likeness(old[n], item) for n in others if n != index and n < len(old)]
    return likeness > max(rivals, default=0)


def _likeness(one: Any, other: Any) -> int:
    if not (isinstance(one, dict) and isinstance(other, dict)):
        return 0
    return sum(key in other and other[key] == value for key, value in one.items())
