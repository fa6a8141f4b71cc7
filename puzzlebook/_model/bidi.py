"""The order in which text of both directions is shown, by Unicode's bidirectional algorithm."""

import re
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate, groupby
from typing import NamedTuple

_MARKS, _OVERRIDES, _END_OF_OVERRIDE = "\u200e\u200f", "\u202d\u202e", "\u202c"
"""For left to right, and for right to left."""
_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_NUMBER = re.compile(r"(?:−|(?<!\w)[-+])?[0-9]+(?:(?:[-.,:/⁄×x]| (?=[0-9]+[/⁄]))[0-9]+)*%?")

_Stretch = tuple[int, list[int]]
"""A level of embedding, and the offsets in a row that have it."""


class Run(NamedTuple):
    """A stretch of one direction."""

    start: int
    end: int
    right_to_left: bool


class Bidi:
    """A whole paragraph, as a bracket or an isolate may span its lines and styles.

    A number such as -5, 3/4 or 8×10 is never split.
    """

    def __init__(self, text: str, right_to_left: bool) -> None:
        self.text, self.right_to_left = text, right_to_left
        self._is_plain = not right_to_left and not has_right_to_left(text)

    def runs(self, start: int, end: int) -> list[Run]:
        """One line's, from left to right."""
        if self._is_plain:
            return [Run(start, end, False)]
        by_level = groupby(range(start, end), self._levels.__getitem__)
        stretches = [(level, list(places)) for level, places in by_level]
        return [Run(at[0], at[-1] + 1, level % 2 == 1) for level, at in _reordered(stretches, 1)]

    def line(self, start: int, end: int, hyphen: bool = False) -> str:
        """A text that, set alone, shows as this line does within the paragraph."""
        alone = directed(self.text[start:end] + "-" * hyphen, self.right_to_left)
        if self._is_plain:
            return alone
        runs = _shown(
            (self.text[first:last] + "-" * (hyphen and last == end), turned)
            for first, last, turned in self.runs(start, end)
        )
        if runs == directional_runs(alone):
            return alone
        return "".join(_MARKS[False] + forced(*run) for run in runs)

    @cached_property
    def _levels(self) -> list[int]:
        from bidi import get_display

        data = _NUMBER.sub(lambda number: "0" * len(number[0]), self.text).encode(errors="replace")
        text = data.decode()
        # The library gives its levels only in this report, with one for each byte.
        report = str(get_display(text, base_dir="LR"[self.right_to_left], debug=True))
        levels = re.findall(r"\d+", report.rpartition("levels:")[2].partition("]")[0])
        if len(levels) != len(data):
            raise RuntimeError("this version of python-bidi has changed its report of levels")
        starts = accumulate((len(character.encode()) for character in text[:-1]), initial=0)
        return [int(levels[start]) for start in starts]


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and _RIGHT_TO_LEFT.search(text) is not None


def starts_right_to_left(text: str) -> bool:
    """True if the first character that has a direction, outside any isolate, is right to left."""
    if not has_right_to_left(text):
        return False
    from bidi import get_base_level

    return bool(get_base_level(" ".join(text.encode(errors="replace").decode().split())))


def directed(line: str, right_to_left: bool) -> str:
    """Puts a direction mark before a line whose first letter runs against its paragraph."""
    return line if starts_right_to_left(line) == right_to_left else _MARKS[right_to_left] + line


def forced(text: str, right_to_left: bool) -> str:
    """The text as one run of this direction, whatever its characters."""
    text = _CONTROLS.sub("", text)
    if not right_to_left and not has_right_to_left(text):
        return text
    return _OVERRIDES[right_to_left] + text + _END_OF_OVERRIDE


def directional_runs(line: str) -> list[tuple[str, bool]]:
    """A line's runs from left to right, each as typed and with whether it reads right to left."""
    if line.isascii():
        return [(line, False)]
    runs = Bidi(line, starts_right_to_left(line)).runs(0, len(line))
    return _shown([(line[run.start : run.end], run.right_to_left) for run in runs])


def _reordered(stretches: list[_Stretch], depth: int) -> list[_Stretch]:
    """Reverses each sequence that lies at this level or deeper, starting with the deepest."""
    ordered = []
    for is_deep, group in groupby(stretches, lambda stretch: stretch[0] >= depth):
        some = list(group)
        ordered += _reordered(some, depth + 1)[::-1] if is_deep else some
    return ordered


def _shown(runs: Iterable[tuple[str, bool]]) -> list[tuple[str, bool]]:
    """Without the characters that only steer direction."""
    return [(shown, turned) for text, turned in runs if (shown := _CONTROLS.sub("", text))]
