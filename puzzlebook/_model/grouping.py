"""Two ways of arranging things that every layer needs."""

from collections.abc import Callable, Hashable, Iterable
from itertools import zip_longest
from typing import TypeVar

_Item = TypeVar("_Item")
_Key = TypeVar("_Key", bound=Hashable)


def grouped(items: Iterable[_Item], key: Callable[[_Item], _Key]) -> dict[_Key, list[_Item]]:
    """Groups and their items keep the order in which they came."""
    groups: dict[_Key, list[_Item]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def in_turn(runs: Iterable[Iterable[_Item]]) -> list[_Item]:
    """The first of each run, then the second of each, and so on."""
    return [item for turn in zip_longest(*runs) for item in turn if item is not None]
