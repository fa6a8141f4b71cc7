"""Follows a wrong move to its contradiction, by as few steps as it can."""

from collections.abc import Callable, Sequence
from typing import TypeVar

_Item = TypeVar("_Item")


def fewest(items: Sequence[_Item], works: Callable[[list[_Item]], bool]) -> list[_Item]:
    """A sublist that works, and from which no item can go. The earliest are dropped first."""
    kept, batch = list(items), len(items)
    while batch:
        before, start = len(kept), 0
        while start < len(kept):
            fewer = kept[:start] + kept[start + batch :]
            if works(fewer):
                kept = fewer
            else:
                start += batch
        if batch > 1 or len(kept) == before:
            batch //= 2
    return kept
