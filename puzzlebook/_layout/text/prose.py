"""Sets the author's own words as a column of rows, which can be split into pages."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import accumulate, groupby

from puzzlebook._formats.pictures import PictureError, picture_facts
from puzzlebook._layout.boxes import BLACK, Panel, Picture, Rect
from puzzlebook._layout.settings.scale import CAP_HEIGHT
from puzzlebook._layout.text.columns import Column, Row, moved
from puzzlebook._layout.text.prose_lines import Lines
from puzzlebook._layout.text.typesetter import SHARE, Align, TextError, Typesetter, too_long
from puzzlebook._model.bidi import directed
from puzzlebook._model.colours import Colour
from puzzlebook._model.file_state import State, state_of
from puzzlebook._model.markdown.passages import Figure, MarkdownError, Passage
from puzzlebook._model.prose import Prose
from puzzlebook._model.typefaces import Weight
from puzzlebook._phrases import is_right_to_left
from puzzlebook.errors import InputError, Problem

# Lengths are in ems of the running text.
_GAP, _INDENT, _NARROWEST, _SMALL = 0.65, 1.5, 5, 0.85
_HEADINGS: list[tuple[float, Weight]] = [(2, "title"), (1.35, "title"), (1.1, "title"), (1, "bold")]
_PICTURE_PPI = 300
"""Unless its author gives its size, no picture is so large that it has fewer pixels to the inch."""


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
    pictures = tuple(map(state_of, prose.pictures))
    return _column(_Setting(setter, prose, *room, size, colour, align, weight), pictures)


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


@lru_cache(maxsize=64)
def _column(setting: "_Setting", _pictures: tuple[State, ...]) -> Column:
    """Remembered, as a book is laid out several times: to check it, and to find its gutter."""
    prose, size = setting.prose, setting.size
    small = replace(setting, size=max(setting.setter.least, _SMALL * size), align="left")
    try:
        passages = prose.passages(setting.setter.language)
        parts = {
            note: (small if note else setting).rows(list(some))
            for note, some in groupby(passages, lambda passage: passage.note)
        }
    except MarkdownError as error:
        if prose.file is None:
            raise TextError(prose.text, error.reason) from None
        raise InputError(Problem(error.reason, str(prose.file), error.line)) from None
    rows = [row._replace(notes=_taken(row, parts)) for row in parts.pop(0, [])]
    setter, length = setting.setter, min(setting.width, 6 * size)
    notes = " ".join(passage.text for passage in passages if passage.note)
    is_reversed = setter.runs_right_to_left(notes) != is_right_to_left(setter.language)
    rule = Panel(Rect((setting.width - length) * is_reversed, 0, length, 0), stroke=setting.colour)
    headings = (passage.text for passage in passages if passage.form == "heading")
    name = " ".join(prose.file.stem.replace("_", "-").split("-")) if prose.file else ""
    return Column(
        tuple(rows),
        next(headings, name[:1].upper() + name[1:]),
        tuple(note for row in rows for note in row.notes),
        Row((rule,), 0, below=0.55 * size, above=0.9 * size),
    )


def _taken(row: Row, notes: dict[int, list[Row]]) -> tuple[Row, ...]:
    """Takes out the footnotes that a row refers to, and those that they refer to."""
    taken = [row]
    for each in taken:
        taken += [line for number in each.refers for line in notes.pop(number, ())]
    return tuple(taken[1:])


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

    def rows(self, passages: Sequence[Passage]) -> list[Row]:
        rows: list[Row] = []
        for before, passage in zip((None, *passages), passages, strict=False):
            if passage.form == "page-break":
                continue
            first, *rest = self._located_rows(passage)
            # A line that announces something stays with it, and a quotation with its source.
            is_tied = passage.form == "caption" or passage.text.startswith("—")
            if before and rows:
                is_label = before.spans and all("strong" in span.effects for span in before.spans)
                if is_tied or is_label or before.text.endswith(":"):
                    rows[-1] = rows[-1]._replace(keep=True)
                first = first._replace(opens_page=before.form == "page-break")
                if before.form in ("code", "caption"):
                    first = first._replace(above=max(first.above, 1.1 * self.size))
            rows += [first, *rest]
        return rows

    def _located_rows(self, passage: Passage) -> list[Row]:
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
        right_to_left = passage.form != "code" and setter.runs_right_to_left(passage.text)
        align = passage.align or self.align
        if right_to_left and align == "right":  # The row is mirrored afterwards.
            align = "left"
        lines = Lines(setter, width, size, self.colour, self.weight, align, right_to_left)
        rows = self._content(passage, lines) or [Row((), 0.95 * size)]
        # So far each row starts at the left. Markers hang before the first.
        rows = [row._replace(boxes=tuple(moved(b, left, 0) for b in row.boxes)) for row in rows]
        bars, new = [], len(starts) - passage.opens
        for depth, (x, (marker, _)) in enumerate(zip(starts, passage.nesting, strict=True)):
            if marker == ">":
                tone = 0.6 if self.colour == BLACK else self.colour
                bars.append(Panel(Rect(x + 0.3 * size, 0, 1.5, 0), fill=tone, stroke=None))
            elif marker and depth >= new:
                room = Rect(x, 0, indents[depth] - 0.45 * size, CAP_HEIGHT * size)
                mark = setter.line(marker, room, size, self.weight, "right", self.colour)
                mark = replace(mark, text=directed(mark.text, right_to_left))
                rows[0] = rows[0]._replace(boxes=(mark, *rows[0].boxes))
        rows = [row._replace(bars=tuple(bars)) for row in rows]
        if right_to_left != is_right_to_left(setter.language):
            rows = [self._from_the_right(row) for row in rows]
        spaces = {"text": 0.15 if passage.note else _GAP, "code": 1.1, "caption": 0}
        space = 0.15 if passage.tight else spaces.get(passage.form, 2 * _GAP)
        return [rows[0]._replace(above=space * size), *rows[1:]]

    def _content(self, passage: Passage, lines: Lines) -> list[Row]:
        size, spans, width = self.size, passage.spans, lines.width
        if passage.figure:
            return [self._picture(passage, passage.figure, width)]
        if passage.form == "rule":
            rule = Panel(Rect(0.4 * width, 0, 0.2 * width, 0), stroke=self.colour)
            return [Row((rule,), 0, below=1.2 * size)]
        if passage.form == "caption":
            spans = tuple(span._replace(effects=span.effects | {"em"}) for span in spans)
            return replace(lines, align="centre").in_size(_SMALL).paragraph(spans)
        if passage.form == "code":
            return self._code(passage.text, lines)
        if passage.form == "text":
            return lines.paragraph(spans, hyphenate=self.prose.markdown)
        zoom, weight = _HEADINGS[min(passage.level, len(_HEADINGS)) - 1]
        largest = self.setter.fitted(passage.text, (width, 1e9), zoom * size, weight).size
        rows = replace(lines, size=largest, weight=weight).paragraph(spans, heading=True)
        rows[-1] = rows[-1]._replace(below=(0.9 if passage.level == 1 else 0.1) * size)
        return [row._replace(keep=True) for row in rows]

    def _code(self, text: str, lines: Lines) -> list[Row]:
        """Indented if there is room, or centred as a whole where the text is."""
        rows = lines.code(text)
        spare = lines.width - max((b.frame.right for row in rows for b in row.boxes), default=0)
        shift = max(0, spare * SHARE[lines.align] or min(spare, _INDENT * self.size))
        return [row._replace(boxes=tuple(moved(b, shift, 0) for b in row.boxes)) for row in rows]

    def _picture(self, passage: Passage, figure: Figure, width: float) -> Row:
        try:
            source = self.prose.source_of(figure)
            across, down, *_ = picture_facts(source)
        except (ValueError, PictureError) as error:
            raise MarkdownError(f"{figure.called} {error}", passage.line) from None
        asked = [
            length.amount * {"point": 1, "column": width, "pixel": pixels}[length.unit] / pixels
            for length, pixels in ((figure.width, across), (figure.height, down))
            if length
        ]
        tallest = max(1, (0.9 if asked else 0.7) * self.page_height)
        zoom = min(*(asked or [72 / _PICTURE_PPI]), width / across, tallest / down)
        x = (width - across * zoom) * SHARE[passage.align or "centre"]
        frame = Rect(x, 0, across * zoom, down * zoom)
        return Row((Picture(frame, source),), frame.height, below=0.8 * self.size)

    def _from_the_right(self, row: Row) -> Row:
        """Mirrors a row that runs against the book's direction."""

        def shift(frame: Rect) -> float:
            return self.width - frame.right - frame.x

        boxes = tuple(moved(box, shift(box.frame), 0) for box in row.boxes)
        frames = [(bar, bar.frame._replace(x=self.width - bar.frame.right)) for bar in row.bars]
        return row._replace(boxes=boxes, bars=tuple(replace(bar, frame=f) for bar, f in frames))
