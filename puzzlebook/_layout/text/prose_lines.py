"""Breaks a paragraph of prose, or a block of code, into rows."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate
from typing import NamedTuple

from puzzlebook._layout.boxes import BLACK, Box, Panel, Rect, moved, rule
from puzzlebook._layout.settings.scale import CAP_HEIGHT, LINE_HEIGHT
from puzzlebook._layout.text.columns import Row
from puzzlebook._layout.text.line_breaks import Breaker, Line
from puzzlebook._layout.text.typesetter import (
    SHARE,
    UNSEEN,
    Align,
    Typesetter,
    leading_of,
    single_spaced,
)
from puzzlebook._model.bidi import Bidi, forced
from puzzlebook._model.markdown.passages import Effect, Span
from puzzlebook._model.typefaces import Weight

# Lengths are in ems.
_LEADING = 1.4
_SCRIPT, _CODE = 0.68, 0.9
_RISES: dict[Effect, float] = {"sup": 0.34, "sub": -0.14}
_STROKES: dict[Effect, float] = {"u": -0.14, "s": 0.26}
_THINNEST = 0.75
"""In points: the finest line that printers accept."""
_HIGHLIGHT = 0.8
_SERIF: tuple[Weight, ...] = ("prose", "prose-bold", "prose-italic", "prose-bold-italic")
_SANS: tuple[Weight, ...] = ("regular", "bold", "italic", "bold-italic")


class _Style(NamedTuple):
    weight: Weight
    zoom: float
    effects: frozenset[Effect]
    note: int


_Run = tuple[str, _Style]


class Lines(NamedTuple):
    """The type and the measure in which rows are set."""

    setter: Typesetter
    width: float
    align: Align
    right_to_left: bool

    def paragraph(
        self, spans: Sequence[Span], *, hyphenate: bool = False, heading: bool = False
    ) -> list[Row]:
        """Neither the first nor the last line of a paragraph stands alone on a page."""
        is_running, size = self.align == "left" and not heading, self.setter.size
        language = None if any("code" in span.effects for span in spans) else self.setter.language
        hyphen = self.setter.ems("-")
        rows: list[Row] = []
        for typed in self._typed_lines(spans):
            runs = _Runs(self.setter, typed)
            ordered = Bidi(runs.text, self.right_to_left)
            hyphenates = hyphenate and is_running
            breaker = Breaker(runs.text, runs.width, hyphen, language, heading, hyphenates)
            lines = breaker.lines(self.width / size)
            lines = breaker.without_lone_word(lines) if is_running else breaker.balanced(lines)
            below = (leading_of(runs.text, 1.12 if heading else _LEADING) - LINE_HEIGHT) * size
            for n, line in enumerate(lines):
                parts = runs.shown(ordered, line)
                keep = n in (0, len(lines) - 2) and n < len(lines) - 1
                refers = tuple(sorted(style.note for _, style in parts if style.note))
                boxes = self._placed(parts)
                rows.append(Row(boxes, LINE_HEIGHT * size, below, keep=keep, refers=refers))
            rows += [Row((), LINE_HEIGHT * size, below)] * (not lines and bool(spans))
        return rows

    def code(self, text: str) -> list[Row]:
        """Each character stands in its column. The type shrinks before a line is folded."""
        typed = unicodedata.normalize("NFC", text).translate(UNSEEN).expandtabs(4).split("\n")
        lines = [line.rstrip() for line in typed]
        code = self.setter._replace(weight="code")
        pitch, widest = code.ems("0"), max(1, *map(_columns, lines))
        code = code.sized(min(_CODE * code.size, self.width / (widest * pitch)))
        rows, size = [], code.size
        for line in lines:
            for part in _folded(line, max(2, int(self.width / (pitch * size) + 1e-6))):
                # A letter from another font has another width, so each word is placed by itself.
                words = re.finditer(r"\S+(?: \S+)*" if part.isascii() else r"\S+", part)
                places = ((word[0], _columns(part[: word.start()]) * pitch) for word in words)
                boxes = tuple(code.box(word, x * size, CAP_HEIGHT * size) for word, x in places)
                rows.append(Row(boxes, LINE_HEIGHT * size, 0.35 * size))
        # A short block, such as a board, stays whole.
        free = range(2, len(rows) - 3) if len(rows) > 15 else ()
        return [r._replace(keep=n not in free and n < len(rows) - 1) for n, r in enumerate(rows)]

    def _placed(self, parts: Sequence[_Run]) -> tuple[Box, ...]:
        boxes: list[Box] = []
        x, em, colour = 0.0, self.setter.size, self.setter.colour
        for text, (weight, zoom, effects, _) in parts:
            y = (CAP_HEIGHT - sum(_RISES.get(effect, 0) for effect in effects)) * em
            boxes.append(words := self.setter.styled(zoom * em, weight, colour).box(text, x, y))
            if "mark" in effects and colour == BLACK:
                frame = Rect(x, -0.1 * em, words.width, 1.05 * em)
                boxes.insert(0, Panel(frame, fill=_HIGHLIGHT, stroke=None))
            elif "mark" in effects:  # Light letters could not be read on it.
                effects |= {"u"}
            for rise in (rise for effect, rise in _STROKES.items() if effect in effects):
                boxes.append(rule(words.frame, y - rise * em, colour, max(_THINNEST, 0.05 * em)))
            x += words.width
        return tuple(moved(box, (self.width - x) * SHARE[self.align]) for box in boxes)

    def _typed_lines(self, spans: Sequence[Span]) -> Iterator[list[_Run]]:
        """The runs of each line that the author ended, with single spaces and none at the ends."""
        lines: list[list[_Run]] = [[]]
        for span in spans:
            style = self._style(span)
            for n, part in enumerate(span.text.split("\n")):
                if n:
                    lines.append([])
                # A word joiner keeps a footnote's mark on the line of its word.
                runs, text = lines[-1], "\u2060" * bool(span.note) + single_spaced(part)
                if not runs or runs[-1][0].endswith(" "):
                    text = text.lstrip(" ")
                if runs and runs[-1][1] == style:
                    runs[-1] = (runs[-1][0] + text, style)
                elif text:
                    runs.append((text, style))
        for runs in lines:
            last = [(text.rstrip(" "), style) for text, style in runs[-1:] if text != " "]
            yield runs[:-1] + last

    def _style(self, span: Span) -> _Style:
        """The titles have no italics of their own."""
        effects, weight = span.effects, self.setter.weight
        family = _SERIF if weight in _SERIF else _SANS
        zoom = _SCRIPT if effects & _RISES.keys() else 1
        if weight in family and "code" in effects:
            weight, zoom = "code", zoom * _CODE
        elif weight in family:
            weight = family[(family.index(weight) | ("strong" in effects)) ^ 2 * ("em" in effects)]
        zoom = min(1, max(zoom, self.setter.least / self.setter.size))
        return _Style(weight, zoom, effects - {"strong", "em", "code"}, span.note)


class _Runs:
    """A line as typed, in stretches of one style."""

    def __init__(self, setter: Typesetter, runs: Sequence[_Run]) -> None:
        self._measure, self._styles = setter.metrics.width, [style for _, style in runs]
        self._starts = [0, *accumulate(len(text) for text, _ in runs)]
        self.text = "".join(text for text, _ in runs)

    def between(self, start: int, end: int) -> list[_Run]:
        parts, n = [], bisect_right(self._starts, start)
        while start < end:
            stop = min(end, self._starts[n])
            parts.append((self.text[start:stop].translate(UNSEEN), self._styles[n - 1]))
            start, n = stop, n + 1
        return parts

    def shown(self, ordered: Bidi, line: Line) -> list[_Run]:
        """From the side at which the line starts: a right-to-left one is mirrored afterwards."""
        parts = []
        for start, end, right_to_left in ordered.runs(line.start, line.end):
            some = self.between(start, end)
            if line.hyphen and end == line.end:
                some[-1] = (some[-1][0] + "-", some[-1][1])
            some = [(forced(text, right_to_left), style) for text, style in some]
            parts += some[:: -1 if right_to_left else 1]
        return parts[:: -1 if ordered.right_to_left else 1]

    def width(self, start: int, end: int) -> float:
        parts = self.between(start, end)
        return sum([self._measure(text, style.weight) * style.zoom for text, style in parts])


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    shown = (letter for letter in text if not unicodedata.combining(letter))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in shown)


def _folded(line: str, most: int) -> Iterator[str]:
    """At a space if there is one."""
    while _columns(line) > most:
        end = max(n for n in range(1, min(most, len(line)) + 1) if _columns(line[:n]) <= most)
        space = line.rfind(" ", most // 2, end + 1)
        yield line[: space if space > 0 else end]
        line = line[space + 1 if space > 0 else end :]
    yield line
