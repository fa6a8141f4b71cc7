"""The pieces that messages are worded with."""

from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path


def nearest(word: str, choices: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_folded = {choice.casefold(): choice for choice in choices}
    close = get_close_matches(word[:100].casefold(), by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def suggestion(word: str, choices: Iterable[str]) -> str:
    """What to write instead, to follow a semicolon."""
    choices = list(choices)
    containing = [each for each in choices if len(word) > 2 and word.casefold() in each.casefold()]
    if close := nearest(word, containing, 0) or nearest(word, choices):
        return f"did you mean '{close}'?"
    if len(choices) > 30:
        return f"the nearest is '{nearest(word, choices, 0)}'"
    return f"use {listed(choices)}"


def listed(words: Iterable[str], last_joint: str = "or") -> str:
    *first, last = words
    return f"{', '.join(first)} {last_joint} {last}" if first else last


def several(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def quoted(value: object) -> str:
    """A user's value, short enough for one line of a message."""
    text = " ".join(str(value)[:200].split())
    return f"'{text[:57]}...'" if len(text) > 60 else f"'{text}'"


def similar_file(path: Path) -> str:
    """A suggestion to append to the message for a missing file, if a neighbour is like it."""
    try:
        names = sorted(other.name for other in path.parent.iterdir())
    except (OSError, ValueError):
        return ""
    with_an_ending = (name for name in names if name.startswith(f"{path.name}."))
    close = next(with_an_ending, None) or nearest(path.name, names, 0.8)
    return f"; did you mean '{close}'?" if close and close != path.name else ""
