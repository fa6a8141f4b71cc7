"""Sets words in lines that fit their room."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, Protocol

from puzzlebook._layout.boxes import BLACK, Rect, Text, Weight
from puzzlebook._layout.scale import CAP_HEIGHT, LEADING

Align = Literal["left", "centre", "right"]

_SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufe0e\ufe0f\ufeff"))
_BREAKING_SPACE = re.compile(r"[^\S\u00a0\u202f]+")


class Metrics(Protocol):
    def width(self, text: str, weight: Weight) -> float:
        """At a size of 1."""

    def reach(self, text: str, weight: Weight) -> tuple[float, float]:
        """Its lowest and highest ink, from the baseline, at a size of 1."""


@lru_cache(maxsize=1024)
def printable(text: str) -> str:
    """Accents joined to their letters, and each run of white space a single space."""
    composed = unicodedata.normalize("NFC", text).translate(_UNSEEN)
    return _BREAKING_SPACE.sub(" ", composed).strip()


def _without_widow(lines: list[str]) -> list[str]:
    """A short last word takes the one before it along."""
    if len(lines) < 2 or " " in lines[-1]:
        return lines
    kept, _, moved = lines[-2].rpartition(" ")
    last = f"{moved} {lines[-1]}"
    return [*lines[:-2], kept, last] if len(last) < 0.6 * len(kept) else lines


@dataclass(frozen=True)
class Paragraph:
    """Broken into lines, but not yet placed."""

    lines: tuple[Text, ...]
    size: float
    leading: float

    @property
    def height(self) -> float:
        """From the top of the first capitals to the foot of the last descenders."""
        return ((len(self.lines) - 1) * self.leading + 0.95) * self.size if self.lines else 0

    def at(self, room: Rect, align: Align = "left") -> Iterator[Text]:
        for n, line in enumerate(self.lines):
            x = room.x + (room.width - line.width) * _SHARE[align]
            if line.text:
                yield replace(line, x=x, y=room.y + (CAP_HEIGHT + n * self.leading) * self.size)


@dataclass(frozen=True)
class Typesetter:
    metrics: Metrics
    least: float
    """No text is made smaller than this."""

    def width(self, text: str, size: float, weight: Weight = "regular") -> float:
        return self.metrics.width(printable(text), weight) * size

    def line(
        self,
        text: str,
        room: Rect,
        size: float,
        weight: Weight = "regular",
        align: Align = "left",
        grey: float = BLACK,
    ) -> Text:
        """One line that stands on the foot of `room`: shrunk if it must be, and then cut short."""
        text = printable(text)
        width = self.metrics.width(text, weight)
        if width * size > room.width:
            size = max(self.least, 0.6 * size, room.width / width if width else 0)
            if width * size > room.width + 0.01:
                spare = room.width / size - self.metrics.width("…", weight)
                text = text[: self._fitting(text, spare, weight)].rstrip() + "…"
                width = self.metrics.width(text, weight)
        x = room.x + (room.width - width * size) * _SHARE[align]
        return Text(x, room.bottom, text, weight, size, width * size, grey)

    def label(self, text: str, room: Rect, size: float, weight: Weight = "regular") -> Text:
        """One line in the very middle of `room`."""
        line = self.line(text, room, size, weight, "centre")
        return replace(line, y=room.middle[1] + 0.33 * line.size)

    def paragraph(
        self,
        text: str,
        width: float,
        size: float,
        weight: Weight = "regular",
        grey: float = BLACK,
        *,
        balanced: bool = False,
    ) -> Paragraph:
        """`balanced` evens out the lines, for titles and centred text."""
        lines = []
        for part in text.strip().splitlines():
            words = printable(part).split(" ")
            broken = self._break(words, width / size, weight)
            lines += self._balance(words, broken, weight) if balanced else _without_widow(broken)
        set_lines = tuple(
            Text(0, 0, line, weight, size, self.metrics.width(line, weight) * size, grey)
            for line in lines
        )
        return Paragraph(set_lines, size, 1.08 if weight == "heavy" else LEADING)

    def fitted(
        self,
        text: str,
        room: tuple[float, float],
        size: float,
        weight: Weight = "regular",
        grey: float = BLACK,
        *,
        balanced: bool = True,
    ) -> Paragraph:
        """At the largest size up to `size` that fits and splits no word, or else cut short."""
        width, height = room
        longest = max(self.metrics.width(word, weight) for word in printable(text).split(" "))
        size = max(self.least, min(size, max(0.999 * width / (longest or 1), size / 5)))
        while True:
            paragraph = self.paragraph(text, width, size, weight, grey, balanced=balanced)
            if paragraph.height <= height:
                return paragraph
            if size == self.least:
                return self._cut(paragraph, room)
            size = max(self.least, 0.94 * size)

    def _cut(self, paragraph: Paragraph, room: tuple[float, float]) -> Paragraph:
        kept = max(1, int((room[1] / paragraph.size - 0.95) / paragraph.leading) + 1)
        *lines, last = paragraph.lines[:kept]
        row = Rect(0, 0, room[0], 0)
        cut = self.line(last.text + "…", row, last.size, last.weight, grey=last.grey)
        return replace(paragraph, lines=(*lines, cut))

    def _break(self, words: list[str], width: float, weight: Weight) -> list[str]:
        space = self.metrics.width(" ", weight)
        lines: list[str] = []
        used = width
        for word in words:
            length = self.metrics.width(word, weight)
            if lines and used + space + length <= width:
                lines[-1] += " " + word
                used += space + length
                continue
            while (fitting := max(1, self._fitting(word, width, weight))) < len(word):
                fitting = word.rfind("-", 0, fitting) + 1 or fitting
                lines.append(word[:fitting])
                word = word[fitting:]
            lines.append(word)
            used = self.metrics.width(word, weight)
        return lines

    def _balance(self, words: list[str], lines: list[str], weight: Weight) -> list[str]:
        longest = max(self.metrics.width(word, weight) for word in words)
        while 1 < len(lines) < 6:
            width = 0.99 * max(self.metrics.width(line, weight) for line in lines)
            if width < longest or len(narrower := self._break(words, width, weight)) > len(lines):
                break
            lines = narrower
        return lines

    def _fitting(self, text: str, width: float, weight: Weight) -> int:
        """How many of the first characters fit."""
        for count, character in enumerate(text):
            width -= self.metrics.width(character, weight)
            if width < -1e-6:
                return count
        return len(text)
