"""Sets words in lines that fit their room. Only a running head is ever cut short."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache, partial
from typing import Literal, Protocol

from puzzlebook._layout.boxes import BLACK, Rect, Text
from puzzlebook._layout.settings.scale import CAP_HEIGHT, LEADING
from puzzlebook._layout.text.line_breaks import Breaker
from puzzlebook._messages import quoted
from puzzlebook._model import scripts
from puzzlebook._model.bidi import Bidi, directed, has_right_to_left, starts_right_to_left
from puzzlebook._model.colours import Colour
from puzzlebook._model.typefaces import Weight
from puzzlebook._phrases import is_right_to_left
from puzzlebook.errors import InputError

Align = Literal["left", "centre", "right"]

SHARE: dict[Align, float] = {"left": 0, "centre": 0.5, "right": 1}
"""How much of the spare width lies before a line."""
UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufe0e\ufe0f\ufeff"))
"""A table for `str.translate` that removes what only steers the breaking of lines."""
_TITLES = ("heavy", "title")
_BREAKING_SPACE = re.compile(r"[^\S\u00a0\u2007\u202f\u3000]+")


class TextError(InputError):
    """A text that cannot be printed: it does not fit, or no font has one of its characters."""

    def __init__(self, text: str, reason: str, character: str = "") -> None:
        super().__init__(f"{quoted(text)}: {reason}")
        self.args = (text, reason, character)  # What a worker's error is made again from.
        self.text, self.reason, self.character = self.args


_OVERSHOOT = 0.1
"""In ems. So far a letter may stand out of its paragraph, as ascenders do."""


class Metrics(Hashable, Protocol):
    """Both methods raise a TextError for a character that no font has."""

    def width(self, text: str, weight: Weight, tracking: float = 0) -> float:
        """At a size of 1."""

    def reach(self, text: str, weight: Weight) -> tuple[float, float]:
        """The lowest and highest ink, from the baseline, at a size of 1."""


def single_spaced(text: str) -> str:
    """Accents joined to their letters, and each run of white space a single space."""
    return _BREAKING_SPACE.sub(" ", unicodedata.normalize("NFC", text))


@lru_cache(maxsize=4096)
def printable(text: str) -> str:
    """The text as one line shows it."""
    return single_spaced(text.translate(UNSEEN)).strip(" ")


def leading_of(text: str, usual: float) -> float:
    """Japanese and Arabic letters are taller than Latin ones, and need more room."""
    if text.isascii():
        return usual
    if scripts.ARABIC.search(text):
        return max(1.4, usual + 0.2)
    return usual + 0.14 if scripts.JAPANESE.search(text) else usual


def too_long(text: str, share: float, size: float) -> TextError:
    """The error for a text of which only about `share` fits."""
    most = min(len(text) - 1, int(0.95 * share * len(text)))
    advice = f"shorten it from {len(text):,} characters to about {most:,}"
    return TextError(text, f"does not fit, even at {size:.3g} pt; {advice}")


@dataclass(frozen=True)
class Paragraph:
    """Broken into lines, but not yet placed."""

    lines: tuple[Text, ...]
    size: float
    leading: float
    is_reversed: bool = False
    """It runs against the book's direction, so its lines start at the other side."""
    above: float = 0
    below: float = 0
    """Room for letters that reach further than capitals and descenders, in ems."""

    @property
    def height(self) -> float:
        """From the top of the first capitals to the foot of the last descenders."""
        ems = (len(self.lines) - 1) * self.leading + 0.95 + self.above + self.below
        return ems * self.size if self.lines else 0

    def at(self, room: Rect, align: Align = "left") -> Iterator[Text]:
        share = SHARE["right" if self.is_reversed and align == "left" else align]
        for n, line in enumerate(self.lines):
            x = room.x + (room.width - line.width) * share
            if line.text:
                baseline = self.above + CAP_HEIGHT + n * self.leading
                yield replace(line, x=x, y=room.y + baseline * self.size)


@dataclass(frozen=True)
class Typesetter:
    """`tracking` is the extra space between letters, in ems."""

    metrics: Metrics
    least: float
    """No text is made smaller than this."""
    language: str = "en"

    def runs_right_to_left(self, text: str) -> bool:
        """By its first letter; in a right-to-left book, by any."""
        if is_right_to_left(self.language):
            return has_right_to_left(text)
        return starts_right_to_left(text)

    def width(
        self, text: str, size: float, weight: Weight = "regular", *, tracking: float = 0
    ) -> float:
        return self.metrics.width(self._one_line(text), weight, tracking) * size

    def widest_word(
        self, text: str, size: float, weight: Weight = "regular", *, tracking: float = 0
    ) -> float:
        """The least width in which no word is split, also in a script without spaces."""
        breakers = _breakers(self.metrics, text, weight, tracking, self.language)
        return size * max((breaker.widest_word for breaker in breakers), default=0)

    def fits(
        self, text: str, width: float, weight: Weight = "regular", *, tracking: float = 0
    ) -> bool:
        """True if `line` can set the text in this width."""
        return self.width(text, self.least, weight, tracking=tracking) <= max(0, width) + 0.01

    def line(
        self,
        text: str,
        room: Rect,
        size: float,
        weight: Weight = "regular",
        align: Align = "left",
        colour: Colour = BLACK,
        *,
        tracking: float = 0,
    ) -> Text:
        """One line that stands on the foot of `room`: shrunk if it must be, or else refused."""
        shown = self._one_line(text)
        width = self.metrics.width(shown, weight, tracking)
        if width and width * size > room.width:
            size = max(self.least, room.width / width)
            if width * size > room.width + 0.01:
                raise too_long(text, max(0, room.width) / (width * size), size)
        x = room.x + (room.width - width * size) * SHARE[align]
        return Text(x, room.bottom, shown, weight, size, width * size, colour, tracking=tracking)

    def running_head(
        self,
        text: str,
        room: Rect,
        size: float,
        weight: Weight = "regular",
        align: Align = "left",
        colour: Colour = BLACK,
        *,
        tracking: float = 0,
    ) -> Text:
        """As `line`, but shrunk only a little and then cut short. For a text printed elsewhere."""
        text, smallest = printable(text), max(self.least, 0.6 * size)

        def overflows(shown: str) -> bool:
            return self.width(shown, smallest, weight, tracking=tracking) > room.width + 0.01

        if overflows(text):
            kept = bisect_left(range(len(text)), True, key=lambda n: overflows(text[:n] + "…"))
            text, size = text[: kept - 1].rstrip() + "…" if kept else "", smallest
        return self.line(text, room, size, weight, align, colour, tracking=tracking)

    def label(
        self,
        text: str,
        room: Rect,
        size: float,
        weight: Weight = "regular",
        colour: Colour = BLACK,
        *,
        tracking: float = 0,
    ) -> Text:
        """One line in the very middle of `room`."""
        line = self.line(text, room, size, weight, "centre", colour, tracking=tracking)
        return replace(line, y=room.middle[1] + 0.33 * line.size)

    def paragraph(
        self,
        text: str,
        width: float,
        size: float,
        weight: Weight = "regular",
        colour: Colour = BLACK,
        *,
        balanced: bool = False,
        tracking: float = 0,
    ) -> Paragraph:
        """`balanced` evens out the lines, for titles and centred text."""
        return self._remembered(text, width, size, weight, colour, balanced, tracking)

    @cached_property
    def _remembered(self) -> Callable[..., Paragraph]:
        """A page's plan tries the same rule in the same widths many times."""
        return lru_cache(4096)(self._paragraph)

    def _paragraph(
        self,
        text: str,
        width: float,
        size: float,
        weight: Weight,
        colour: Colour,
        balanced: bool,
        tracking: float,
    ) -> Paragraph:
        right_to_left, lines = self.runs_right_to_left(text), []
        for breaker in _breakers(self.metrics, text, weight, tracking, self.language):
            broken = breaker.lines(max(0, width) / size)
            broken = breaker.balanced(broken) if balanced else breaker.without_lone_word(broken)
            ordered = Bidi(breaker.text, right_to_left)
            for shown in [printable(ordered.line(*line)) for line in broken] or [""]:
                length = self.metrics.width(shown, weight, tracking) * size
                lines.append(Text(0, 0, shown, weight, size, length, colour, tracking=tracking))
        leading = leading_of(text, 1.08 if weight in _TITLES else LEADING)
        is_reversed = len(lines) > 1 and right_to_left != is_right_to_left(self.language)
        return Paragraph(tuple(lines), size, leading, is_reversed)

    def fitted(
        self,
        text: str,
        room: tuple[float, float],
        size: float,
        weight: Weight = "regular",
        colour: Colour = BLACK,
        *,
        balanced: bool = True,
        tracking: float = 0,
    ) -> Paragraph:
        """At the largest size up to `size` that fits and splits no word, or else refused."""
        width, height = room
        longest = self.widest_word(text, 1, weight, tracking=tracking)
        size = max(self.least, min(size, max(0.999 * width / (longest or 1), size / 5)))
        while True:
            paragraph = self.paragraph(
                text, width, size, weight, colour, balanced=balanced, tracking=tracking
            )
            if paragraph.height <= height + 0.01:
                return paragraph
            if size == self.least:
                if len(paragraph.lines) <= 1:
                    return paragraph
                raise too_long(text, max(0, height) / paragraph.height, size)
            size = max(self.least, 0.94 * size)

    def with_headroom(self, paragraph: Paragraph, weight: Weight) -> Paragraph:
        """For large type, where a tall accent or an Arabic letter would pass a margin."""
        if not paragraph.lines:
            return paragraph
        _, highest = self.metrics.reach(paragraph.lines[0].text, weight)
        lowest, _ = self.metrics.reach(paragraph.lines[-1].text, weight)
        above, below = highest - CAP_HEIGHT - _OVERSHOOT, CAP_HEIGHT - 0.95 - lowest - _OVERSHOOT
        return replace(paragraph, above=max(0, above), below=max(0, below))

    def _one_line(self, text: str) -> str:
        text = printable(text)
        return text if text.isascii() else directed(text, self.runs_right_to_left(text))


@lru_cache(maxsize=512)
def _breakers(
    metrics: Metrics, text: str, weight: Weight, tracking: float, language: str
) -> list[Breaker]:
    """One for each line as typed."""

    def measure(part: str, start: int, end: int) -> float:
        return metrics.width(part[start:end].translate(UNSEEN), weight, tracking)

    metrics.width(
        printable(text), weight
    )  # So that a missing character's error has the whole text.
    hyphen = metrics.width("-", weight) + tracking
    parts = (single_spaced(typed).strip(" ") for typed in text.strip().splitlines())
    return [
        Breaker(part, partial(measure, part), hyphen, language, weight in _TITLES) for part in parts
    ]
