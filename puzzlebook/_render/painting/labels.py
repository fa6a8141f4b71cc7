"""Fits a cell's text to its room: on one line, on two, or as a stacked fraction."""

import re
from functools import lru_cache
from typing import NamedTuple

from puzzlebook._model.typefaces import Weight
from puzzlebook._render.typefaces.fonts import Fonts

_FRACTION = re.compile(r"([-−]?(?:\d+ )?)(\d+)[/⁄](\d+)")
_NARROWING = 0.9
"""Text is narrowed this much before it is made smaller."""
_FRACTION_SIZE = 0.76


class Run(NamedTuple):
    """One line of a label. Its baseline starts at (x, y) from the label's middle."""

    x: float
    y: float
    text: str
    size: float
    narrowed: float


class FittedLabel(NamedTuple):
    runs: tuple[Run, ...]
    bar: tuple[float, float] | None = None
    """The ends of a fraction's bar, which is level with the middle."""


@lru_cache(maxsize=8192)
def label_width(fonts: Fonts, label: str, weight: Weight) -> float:
    """The least width that it can be set in, at a size of 1."""
    if found := _FRACTION.fullmatch(label):
        stack = max(fonts.width(part, weight) for part in found.groups()[1:])
        return fonts.width(found[1].strip(), weight) + _FRACTION_SIZE * (stack + 0.25)
    return max(fonts.width(line, weight) for line in _lines(label)) or 1


@lru_cache(maxsize=8192)
def fit_label(
    fonts: Fonts, least: float, label: str, size: float, widest: float, weight: Weight
) -> FittedLabel:
    """One too wide is made smaller, and at the `least` size narrower."""
    whole = fonts.width(label, weight) * size * _NARROWING <= widest
    size = max(least, min(size, widest / label_width(fonts, label, weight) / _NARROWING))
    middle = fonts.digit_middle(weight)
    if found := _FRACTION.fullmatch(label):
        return _stacked(fonts, found, size, max(least, _FRACTION_SIZE * size), widest, weight)
    lines = [label] if whole else _lines(label)
    size = size if len(lines) == 1 else max(least, min(size, 0.42 * widest))
    runs = []
    for n, line in enumerate(lines):
        width = (fonts.width(line, weight) or 1) * size
        narrowed = min(1, widest / width)
        down = (middle + 1.05 * (n - (len(lines) - 1) / 2)) * size
        runs.append(Run(-narrowed * width / 2, down, line, size, narrowed))
    return FittedLabel(tuple(runs))


def _lines(label: str) -> list[str]:
    """Broken at the space nearest its middle, if it has one."""
    spaces = [n for n, character in enumerate(label) if character == " "]
    if not spaces:
        return [label]
    at = min(spaces, key=lambda n: abs(2 * n + 1 - len(label)))
    return [label[:at], label[at + 1 :]]


def _stacked(
    fonts: Fonts, found: re.Match[str], size: float, small: float, widest: float, weight: Weight
) -> FittedLabel:
    whole, middle = found[1].strip(), fonts.digit_middle(weight)
    above, below = (fonts.width(part, weight) * small for part in found.groups()[1:])
    before = (fonts.width(whole, weight) + 0.07) * size if whole else 0
    bar = max(above, below) + 0.16 * small
    narrowed = min(1, widest / (before + bar))
    left = -narrowed * (before + bar) / 2
    centre, gap = left + narrowed * (before + bar / 2), 0.17 * small
    runs = [Run(left, middle * size, whole, size, narrowed)] if whole else []
    runs += [
        Run(centre - narrowed * above / 2, -gap, found[2], small, narrowed),
        Run(centre - narrowed * below / 2, gap + 2 * middle * small, found[3], small, narrowed),
    ]
    return FittedLabel(tuple(runs), (left + narrowed * before, -left))
