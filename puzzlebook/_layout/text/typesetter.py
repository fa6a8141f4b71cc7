"""Sets words in lines that fit their room. Only a running head is ever cut short."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Hashable, Iterator
from functools import lru_cache, partial
from typing import Literal, NamedTuple, Protocol

from puzzlebook._layout.blocks import Block
from puzzlebook._layout.boxes import BLACK, Rect, Text
from puzzlebook._layout.settings.scale import CAP_HEIGHT, LEADING, LINE_HEIGHT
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
_OVERSHOOT, _MOST_OVERSHOOT = 0.1, 5
"""So far a letter may stand out of its paragraph, as ascenders do: in ems, and in points."""
_BREAKING_SPACE = re.compile(r"[^\S\u00a0\u2007\u202f\u3000]+")


class TextError(InputError):
    """A text that cannot be printed: it does not fit, or no font has one of its characters."""

    def __init__(self, text: str, reason: str, character: str = "") -> None:
        super().__init__(f"{quoted(text)}: {reason}")
        self.args = (text, reason, character)  # What a worker's error is made again from.
        self.text, self.reason, self.character = self.args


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


def dotted(*texts: str | None) -> str:
    """Those that are not empty, in a row."""
    return " · ".join(filter(None, texts))


def in_lines(*texts: str | None) -> str:
    return "\n".join(filter(None, texts))


def in_sentences(*texts: str) -> str:
    """A Japanese full stop has its own space."""
    return " ".join(texts).replace("。 ", "。")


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


class Paragraph(NamedTuple):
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
        ems = (len(self.lines) - 1) * self.leading + LINE_HEIGHT + self.above + self.below
        return ems * self.size if self.lines else 0

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0)

    def at(self, room: Rect, align: Align = "left") -> Iterator[Text]:
        share = SHARE["right" if self.is_reversed and align == "left" else align]
        for n, line in enumerate(self.lines):
            if line.text:
                baseline = self.above + CAP_HEIGHT + n * self.leading
                x = room.x + (room.width - line.width) * share
                yield Text(x, room.y + baseline * self.size, *line[2:])

    def midway(self, room: Rect, align: Align = "left") -> Iterator[Text]:
        """As `at`, but halfway down the room."""
        return self.at(room.centred(room.width, self.height), align)

    def block(self, space: float = 0, align: Align = "left") -> Block:
        """It stays whole. An empty one takes no space."""
        return Block(self.height, lambda room, _: self.at(room, align), space if self.lines else 0)

    def line_blocks(self, space: float = 0) -> list[Block]:
        """A page break may part them."""
        between = (self.leading - LINE_HEIGHT) * self.size
        lines = (self._replace(lines=(line,)) for line in self.lines)
        return [line.block(between if n else space) for n, line in enumerate(lines)]


class Typesetter(NamedTuple):
    """Sets text in one size, weight and colour."""

    metrics: Metrics
    least: float
    """No text is made smaller than this."""
    language: str = "en"
    size: float = 1
    weight: Weight = "regular"
    colour: Colour = BLACK
    tracking: float = 0
    """The extra space between letters, in ems."""

    def styled(
        self, size: float, weight: Weight = "regular", colour: Colour = BLACK, tracking: float = 0
    ) -> "Typesetter":
        return Typesetter(self.metrics, self.least, self.language, size, weight, colour, tracking)

    def sized(self, size: float) -> "Typesetter":
        """In another size, but not below the least."""
        return self.styled(max(self.least, size), self.weight, self.colour, self.tracking)

    def runs_right_to_left(self, text: str) -> bool:
        """By its first letter; in a right-to-left book, by any."""
        if is_right_to_left(self.language):
            return has_right_to_left(text)
        return starts_right_to_left(text)

    def ems(self, shown: str) -> float:
        """The width at a size of 1 of a text that is ready to be shown."""
        return self.metrics.width(shown, self.weight, self.tracking)

    def width(self, text: str) -> float:
        return self.ems(self._one_line(text)) * self.size

    def box(self, shown: str, x: float = 0, y: float = 0) -> Text:
        """A text that is ready to be shown, from the left end of its baseline."""
        width = self.ems(shown) * self.size
        return Text(x, y, shown, self.weight, self.size, width, self.colour, False, self.tracking)

    def line(self, text: str, room: Rect, align: Align = "left") -> Text:
        """One line that stands on the foot of `room`: shrunk if it must be, or else refused."""
        shown, setter = self._one_line(text), self
        ems = self.ems(shown)
        if ems and ems * self.size > room.width:
            setter = self.sized(room.width / ems)
            if ems * setter.size > room.width + 0.01:
                raise too_long(text, max(0, room.width) / (ems * setter.size), setter.size)
        x = room.x + (room.width - ems * setter.size) * SHARE[align]
        return setter.box(shown, x, room.bottom)

    def running_head(self, text: str, room: Rect, align: Align = "left") -> Text:
        """As `line`, but shrunk only a little and then cut short. For a text printed elsewhere."""
        text, smallest = printable(text), self.sized(0.6 * self.size)

        def overflows(shown: str) -> bool:
            return smallest.width(shown) > room.width + 0.01

        if not overflows(text):
            return self.line(text, room, align)
        kept = bisect_left(range(len(text)), True, key=lambda n: overflows(text[:n] + "…"))
        return smallest.line(text[: kept - 1].rstrip() + "…" if kept else "", room, align)

    def label(self, text: str, room: Rect) -> Text:
        """One line in the very middle of `room`."""
        line = self.line(text, room, "centre")
        return Text(line.x, room.middle[1] + 0.33 * line.size, *line[2:])

    def paragraph(self, text: str, width: float, *, balanced: bool = False) -> Paragraph:
        """`balanced` evens out the lines, for titles and centred text."""
        return _paragraph(self, text, width, balanced) if text else Paragraph((), self.size, 0)

    def fitted(self, text: str, width: float, height: float, *, balanced: bool = True) -> Paragraph:
        """At the largest size up to its own that fits and splits no word, or else refused."""
        longest = max((each.widest_word for each in _breakers(self.sized(0), text)), default=0)
        setter = self.sized(min(self.size, max(0.999 * width / (longest or 1), self.size / 5)))
        while (words := setter.paragraph(text, width, balanced=balanced)).height > height + 0.01:
            if setter.size == self.least:
                if len(words.lines) <= 1:
                    break
                raise too_long(text, max(0, height) / words.height, setter.size)
            setter = setter.sized(0.94 * setter.size)
        return words

    def with_headroom(self, paragraph: Paragraph) -> Paragraph:
        """For large type, where a tall accent or an Arabic letter would pass a margin."""
        if not paragraph.lines:
            return paragraph
        first, last = paragraph.lines[0], paragraph.lines[-1]
        spare = min(_OVERSHOOT, _MOST_OVERSHOOT / paragraph.size)
        above = self.metrics.reach(first.text, first.weight)[1] - CAP_HEIGHT - spare
        below = CAP_HEIGHT - LINE_HEIGHT - self.metrics.reach(last.text, last.weight)[0] - spare
        return paragraph._replace(above=max(0, above), below=max(0, below))

    def _one_line(self, text: str) -> str:
        text = printable(text)
        return text if text.isascii() else directed(text, self.runs_right_to_left(text))


@lru_cache(maxsize=8192)
def _paragraph(setter: Typesetter, text: str, width: float, balanced: bool) -> Paragraph:
    """Remembered, as drafts try the same words in the same widths many times."""
    right_to_left = setter.runs_right_to_left(text)
    lines: list[Text] = []
    for breaker in _breakers(setter.sized(0), text):
        broken = breaker.lines(max(0, width) / setter.size)
        broken = breaker.balanced(broken) if balanced else breaker.without_lone_word(broken)
        ordered = Bidi(breaker.text, right_to_left)
        lines += map(setter.box, [printable(ordered.line(*line)) for line in broken] or [""])
    leading = leading_of(text, 1.08 if setter.weight in _TITLES else LEADING)
    is_reversed = len(lines) > 1 and right_to_left != is_right_to_left(setter.language)
    return Paragraph(tuple(lines), setter.size, leading, is_reversed)


@lru_cache(maxsize=512)
def _breakers(setter: Typesetter, text: str) -> list[Breaker]:
    """One for each line as typed. They measure in ems, and so serve every size."""

    def measure(part: str, start: int, end: int) -> float:
        try:
            return setter.ems(part[start:end].translate(UNSEEN))
        except TextError as error:
            raise TextError(printable(text), error.reason, error.character) from None

    hyphen, is_title = setter.ems("-") + setter.tracking, setter.weight in _TITLES
    parts = (single_spaced(typed).strip(" ") for typed in text.strip().splitlines())
    return [
        Breaker(each, partial(measure, each), hyphen, setter.language, is_title) for each in parts
    ]
