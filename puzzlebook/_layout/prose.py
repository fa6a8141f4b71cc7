"""Sets the author's own words as a column of rows, which can be split into pages."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from puzzlebook._formats.pictures import PictureError, picture_facts
from puzzlebook._layout.boxes import BLACK, Box, Colour, Panel, Picture, Rect, Text
from puzzlebook._layout.line_breaks import Breaker, Line
from puzzlebook._layout.scale import CAP_HEIGHT
from puzzlebook._layout.typesetter import (
    SHARE,
    UNSEEN,
    Align,
    TextError,
    Typesetter,
    leading_of,
    single_spaced,
    too_long,
)
from puzzlebook._messages import quoted
from puzzlebook._model.bidi import Bidi, directed, forced
from puzzlebook._model.markdown import MarkdownError, Passage, Span
from puzzlebook._model.prose import Prose
from puzzlebook._model.typefaces import Weight
from puzzlebook._model.values import find_file
from puzzlebook._phrases import is_right_to_left
from puzzlebook.errors import InputError, Problem

# Lengths are in ems of the running text.
_LEADING, _GAP, _INDENT, _NARROWEST = 1.4, 0.65, 1.5, 5
_HEADINGS: list[tuple[float, Weight]] = [(2, "title"), (1.35, "title"), (1.1, "title"), (1, "bold")]
_PICTURE_PPI = 300
"""A picture is never drawn so large that it has fewer pixels to the inch."""
_SERIF: tuple[Weight, ...] = ("prose", "prose-bold", "prose-italic", "prose-bold-italic")
_SANS: tuple[Weight, ...] = ("regular", "bold", "italic", "bold-italic")


class Row(NamedTuple):
    """A line, a picture or a rule, with its boxes placed from its own top left."""

    boxes: tuple[Text | Panel | Picture, ...]
    height: float
    below: float = 0
    """The leading, unless it ends a page."""
    above: float = 0
    """Unless it starts a page."""
    keep: bool = False
    """It stays on the page of the row after it."""
    bars: tuple[Panel, ...] = ()
    """Beside a quotation, without their height."""


@dataclass(frozen=True)
class Column:
    rows: tuple[Row, ...]
    title: str = ""
    """Its first heading, or else the name of its file."""

    @property
    def height(self) -> float:
        return _height(self.rows)

    def at(self, room: Rect) -> Iterator[Box]:
        y = room.y - (self.rows[0].above if self.rows else 0)
        tops: dict[Panel, float] = {}
        for row, following in zip(self.rows, [*self.rows[1:], Row((), 0)], strict=False):
            y += row.above
            yield from (_moved(box, room.x, y) for box in row.boxes)
            for bar in row.bars:
                top = tops.setdefault(bar, y)
                if bar not in following.bars:
                    whole = bar.frame._replace(height=y + row.height - tops.pop(bar))
                    yield _moved(replace(bar, frame=whole), room.x, top)
            y += row.height + row.below

    def split(self, height: float, first: float | None = None) -> list["Column"]:
        """One column for each page. `first` is the room on the first, which may stay empty."""
        pages: list[list[Row]] = [[]]
        room = height if first is None else first
        for group in self._groups(height):
            if _height(pages[-1] + group) > room + 0.01 and (pages[-1] or room < height):
                pages.append([])
                room = height
            pages[-1] += group
        return [Column(tuple(rows), self.title) for rows in pages]

    def _groups(self, height: float) -> list[list[Row]]:
        """The rows that a page break must not part, if a page can hold them."""
        groups: list[list[Row]] = []
        for row in self.rows:
            if groups and groups[-1][-1].keep and _height([*groups[-1], row]) <= height:
                groups[-1].append(row)
            else:
                groups.append([row])
        return groups


def set_prose(
    setter: Typesetter,
    prose: Prose,
    room: tuple[float, float],
    size: float,
    colour: Colour = BLACK,
    align: Align = "left",
    weight: Weight = "prose",
) -> Column:
    """`room` is a page's width and height. `weight` is that of text without emphasis."""
    versions = tuple(path.stat().st_mtime_ns for path in prose.pictures if path.is_file())
    return _column(_Setting(setter, prose, *room, size, colour, align, weight), versions)


def fitted_prose(
    setter: Typesetter,
    prose: Prose,
    room: tuple[float, float],
    size: float,
    colour: Colour = BLACK,
    align: Align = "left",
    weight: Weight = "prose",
) -> Column:
    """At the largest size up to `size` at which it all fits the room, or else refused."""
    while True:
        size = max(size, setter.least)
        column = set_prose(setter, prose, room, size, colour, align, weight)
        if column.height <= room[1] + 0.01:
            return column
        share = max(0, room[1]) / column.height
        if size == setter.least:
            raise too_long(prose.text, share, size)
        size *= min(0.96, 1.15 * share**0.5)


def _height(rows: Sequence[Row]) -> float:
    whole = sum(row.above + row.height + row.below for row in rows)
    return whole - rows[0].above - rows[-1].below if rows else 0


def _moved(box: Text | Panel | Picture, right: float, down: float) -> Text | Panel | Picture:
    if isinstance(box, Text):
        return replace(box, x=box.x + right, y=box.y + down)
    return replace(box, frame=box.frame._replace(x=box.frame.x + right, y=box.frame.y + down))


@lru_cache(maxsize=64)
def _column(setting: "_Setting", _picture_versions: tuple[int, ...]) -> Column:
    """Remembered, as a book is laid out several times: to check it, and to find its gutter."""
    prose = setting.prose
    try:
        passages = prose.passages(setting.setter.language)
        rows: list[Row] = []
        for before, passage in zip((None, *passages), passages, strict=False):
            # A line that announces a list stays with it, and a quotation with its source.
            if before and (before.text.endswith(":") or passage.text.startswith("—")):
                rows[-1] = rows[-1]._replace(keep=True)
            rows += setting.rows(passage)
    except MarkdownError as error:
        if prose.file is None:
            raise TextError(prose.text, error.reason) from None
        raise InputError(Problem(error.reason, str(prose.file), error.line)) from None
    headings = (passage.text for passage in passages if passage.form == "heading")
    name = " ".join(prose.file.stem.replace("_", "-").split("-")) if prose.file else ""
    return Column(tuple(rows), next(headings, name[:1].upper() + name[1:]))


@dataclass(frozen=True)
class _Setting:
    setter: Typesetter
    prose: Prose
    width: float
    page_height: float
    size: float
    colour: Colour
    align: Align
    weight: Weight

    def rows(self, passage: Passage) -> list[Row]:
        try:
            return self._rows(passage)
        except TextError as error:
            if self.prose.file is None:
                raise TextError(self.prose.text, error.reason, error.character) from None
            lines = enumerate(self.prose.text.split("\n")[passage.line - 1 :], passage.line)
            line = next((n for n, text in lines if error.character in text), passage.line)
            raise MarkdownError(error.reason, line) from None

    def _rows(self, passage: Passage) -> list[Row]:
        size, setter = self.size, self.setter
        widest = [
            len(each.list_markers[-1]) if each.list_markers else 0 for each in passage.nesting
        ]
        indents = [max(_INDENT, 0.5 * length + 0.5) * size for length in widest]
        *starts, left = [0, *accumulate(indents)]
        width = self.width - left
        if left and width < _NARROWEST * size:
            raise MarkdownError("this is nested too deeply for so narrow a page", passage.line)
        right_to_left = setter.runs_right_to_left(passage.text)
        rows = self._content(passage, width, right_to_left) or [Row((), 0.95 * size)]
        # So far each row starts at the left. Markers hang before the first.
        rows = [row._replace(boxes=tuple(_moved(b, left, 0) for b in row.boxes)) for row in rows]
        bars, new = [], len(starts) - passage.opens
        for depth, (x, (marker, _)) in enumerate(zip(starts, passage.nesting, strict=True)):
            if marker == ">":
                tone = 0.6 if self.colour == BLACK else self.colour
                bars.append(Panel(Rect(x + 0.3 * size, 0, 1.5, 0), fill=tone, stroke=None))
            elif depth >= new:
                room = Rect(x, 0, indents[depth] - 0.45 * size, CAP_HEIGHT * size)
                mark = setter.line(marker, room, size, self.weight, "right", self.colour)
                mark = replace(mark, text=directed(mark.text, right_to_left))
                rows[0] = rows[0]._replace(boxes=(mark, *rows[0].boxes))
        rows = [row._replace(bars=tuple(bars)) for row in rows]
        if right_to_left != is_right_to_left(setter.language):
            rows = [self._from_the_right(row) for row in rows]
        space = 0.15 if passage.tight else _GAP if passage.form == "text" else 2 * _GAP
        return [rows[0]._replace(above=space * size), *rows[1:]]

    def _content(self, passage: Passage, width: float, right_to_left: bool) -> list[Row]:
        size, spans = self.size, passage.spans
        if passage.form == "rule":
            rule = Panel(Rect(0.4 * width, 0, 0.2 * width, 0), stroke=self.colour)
            return [Row((rule,), 0, below=1.2 * size)]
        if passage.form == "picture":
            small = max(self.setter.least, 0.85 * size)
            caption = self._lines(spans, width, small, self.weight, "centre", right_to_left)
            return [self._picture(passage, width)._replace(keep=bool(spans)), *caption]
        if passage.form == "text":
            return self._lines(spans, width, size, self.weight, self.align, right_to_left)
        zoom, weight = _HEADINGS[min(passage.level, len(_HEADINGS)) - 1]
        largest = self.setter.fitted(passage.text, (width, 1e9), zoom * size, weight).size
        rows = self._lines(spans, width, largest, weight, self.align, right_to_left, heading=True)
        rows[-1] = rows[-1]._replace(below=(0.9 if passage.level == 1 else 0.1) * size)
        return [row._replace(keep=True) for row in rows]

    def _picture(self, passage: Passage, width: float) -> Row:
        try:
            path = find_file(passage.path, self.prose.folder)
            across, down = picture_facts(path)[:2]
        except (ValueError, PictureError) as error:
            reason = f"the picture {quoted(passage.path)} {error}"
            raise MarkdownError(reason, passage.line) from None
        zoom = min(72 / _PICTURE_PPI, width / across, max(1, 0.7 * self.page_height) / down)
        frame = Rect((width - across * zoom) / 2, 0, across * zoom, down * zoom)
        return Row((Picture(frame, path),), frame.height, below=0.8 * self.size)

    def _lines(
        self,
        spans: Sequence[Span],
        width: float,
        size: float,
        weight: Weight,
        align: Align,
        right_to_left: bool,
        *,
        heading: bool = False,
    ) -> list[Row]:
        """Neither the first nor the last line of a paragraph stands alone on a page."""
        is_running = align == "left" and not heading
        language = None if any(span.code for span in spans) else self.setter.language
        hyphenate = is_running and self.prose.markdown
        rows: list[Row] = []
        for typed in _typed_lines(spans, weight):
            runs = _Runs(self.setter, typed)
            hyphen = self.setter.metrics.width("-", weight)
            ordered = Bidi(runs.text, right_to_left)
            breaker = Breaker(runs.text, runs.width, hyphen, language, heading, hyphenate)
            lines = breaker.lines(width / size)
            lines = breaker.without_lone_word(lines) if is_running else breaker.balanced(lines)
            below = (leading_of(runs.text, 1.12 if heading else _LEADING) - 0.95) * size
            for n, line in enumerate(lines):
                boxes = self._placed(runs.shown(ordered, line), width, size, align)
                keep = n in (0, len(lines) - 2) and n < len(lines) - 1
                rows.append(Row(boxes, 0.95 * size, below, keep=keep))
            rows += [Row((), 0.95 * size, below)] * (not lines and bool(spans))
        return rows

    def _placed(
        self, parts: list[tuple[str, Weight]], width: float, size: float, align: Align
    ) -> tuple[Text, ...]:
        texts: list[Text] = []
        x = 0.0
        for text, weight in parts:
            length = self.setter.metrics.width(text, weight) * size
            texts.append(Text(x, CAP_HEIGHT * size, text, weight, size, length, self.colour))
            x += length
        shift = (width - x) * SHARE[align]
        return tuple(replace(text, x=text.x + shift) for text in texts) if shift else tuple(texts)

    def _from_the_right(self, row: Row) -> Row:
        """Mirrors a row that runs against the book's direction."""

        def shift(frame: Rect) -> float:
            return self.width - frame.right - frame.x

        boxes = tuple(_moved(box, shift(box.frame), 0) for box in row.boxes)
        frames = [(bar, bar.frame._replace(x=self.width - bar.frame.right)) for bar in row.bars]
        return row._replace(boxes=boxes, bars=tuple(replace(bar, frame=f) for bar, f in frames))


class _Runs:
    """A line as typed, in stretches of one weight."""

    def __init__(self, setter: Typesetter, runs: Sequence[tuple[str, Weight]]) -> None:
        self._measure, self._weights = setter.metrics.width, [weight for _, weight in runs]
        self._starts = [0, *accumulate(len(text) for text, _ in runs)]
        self.text = "".join(text for text, _ in runs)

    def between(self, start: int, end: int) -> list[tuple[str, Weight]]:
        parts, n = [], bisect_right(self._starts, start)
        while start < end:
            stop = min(end, self._starts[n])
            parts.append((self.text[start:stop].translate(UNSEEN), self._weights[n - 1]))
            start, n = stop, n + 1
        return parts

    def shown(self, ordered: Bidi, line: Line) -> list[tuple[str, Weight]]:
        """From the side at which the line starts: a right-to-left one is mirrored afterwards."""
        parts = []
        for start, end, right_to_left in ordered.runs(line.start, line.end):
            some = self.between(start, end)
            if line.hyphen and end == line.end:
                some[-1] = (some[-1][0] + "-", some[-1][1])
            some = [(forced(text, right_to_left), weight) for text, weight in some]
            parts += some[:: -1 if right_to_left else 1]
        return parts[:: -1 if ordered.right_to_left else 1]

    def width(self, start: int, end: int) -> float:
        return sum([self._measure(text, weight) for text, weight in self.between(start, end)])


def _typed_lines(spans: Sequence[Span], usual: Weight) -> Iterator[list[tuple[str, Weight]]]:
    """The runs of each line that the author ended, with single spaces and none at the ends."""
    lines: list[list[tuple[str, Weight]]] = [[]]
    for span in spans:
        weight = _weight(span, usual)
        for n, part in enumerate(span.text.split("\n")):
            if n:
                lines.append([])
            runs, text = lines[-1], single_spaced(part)
            if not runs or runs[-1][0].endswith(" "):
                text = text.lstrip(" ")
            if runs and runs[-1][1] == weight:
                runs[-1] = (runs[-1][0] + text, weight)
            elif text:
                runs.append((text, weight))
    for runs in lines:
        last = [(text.rstrip(" "), weight) for text, weight in runs[-1:] if text != " "]
        yield runs[:-1] + last


def _weight(span: Span, usual: Weight) -> Weight:
    """Code is set in the text face. The titles have no italics of their own."""
    family = _SERIF if usual in _SERIF and not span.code else _SANS
    if usual not in (*_SERIF, *_SANS):
        return usual
    style = (_SERIF if usual in _SERIF else _SANS).index(usual)
    return family[(style | span.bold) ^ 2 * span.italic]
