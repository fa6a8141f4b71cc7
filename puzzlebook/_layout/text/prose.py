"""Sets the author's own words as a column of rows, which can be split into pages."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

from puzzlebook._layout.boxes import BLACK, Panel, Picture, Rect, moved
from puzzlebook._layout.settings.scale import CAP_HEIGHT, LINE_HEIGHT
from puzzlebook._layout.text.columns import Column, Row
from puzzlebook._layout.text.prose_lines import Lines
from puzzlebook._layout.text.typesetter import SHARE, Align, TextError, Typesetter, too_long
from puzzlebook._model.bidi import directed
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
    setter: Typesetter, prose: Prose, width: float, height: float, align: Align = "left"
) -> Column:
    """For pages of this width and height. `setter` has the type of text without emphasis."""
    pictures = tuple(map(state_of, prose.pictures))
    return _column(_Setting(setter, prose, width, height, align), pictures)


def fitted_prose(
    setter: Typesetter, prose: Prose, width: float, height: float, align: Align = "left"
) -> Column:
    """At the largest size up to the setter's at which it all fits the room, or else refused."""
    while (column := set_prose(setter, prose, width, height, align)).height > height + 0.01:
        share = max(0, height) / column.height
        if setter.size == setter.least:
            raise too_long(prose.text, share, setter.size)
        setter = setter.sized(setter.size * min(0.96, 1.15 * share**0.5))
    return column


@lru_cache(maxsize=64)
def _column(setting: "_Setting", _pictures: tuple[State, ...]) -> Column:
    """Remembered, as a book is laid out several times: to check it, and to find its gutter."""
    prose, setter, size = setting.prose, setting.setter, setting.setter.size
    small = setting._replace(setter=setter.sized(_SMALL * size), align="left")
    try:
        passages = prose.passages(setter.language)
        parts = {
            note: (small if note else setting).rows(list(some))
            for note, some in groupby(passages, lambda passage: passage.note)
        }
    except MarkdownError as error:
        if prose.file is None:
            raise TextError(prose.text, error.reason) from None
        raise InputError(Problem(error.reason, str(prose.file), error.line)) from None
    rows = [row._replace(notes=_taken(row, parts)) for row in parts.pop(0, [])]
    length = min(setting.width, 6 * size)
    notes = " ".join(passage.text for passage in passages if passage.note)
    is_reversed = setter.runs_right_to_left(notes) != is_right_to_left(setter.language)
    rule = Panel(Rect((setting.width - length) * is_reversed, 0, length, 0), stroke=setter.colour)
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


class _Setting(NamedTuple):
    setter: Typesetter
    prose: Prose
    width: float
    page_height: float
    align: Align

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
                    first = first._replace(above=max(first.above, 1.1 * self.setter.size))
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
        size, setter = self.setter.size, self.setter
        widest = [len("".join(each.list_markers[-1:])) for each in passage.nesting]
        indents = [max(_INDENT, 0.5 * length + 0.5) * size for length in widest]
        *starts, left = [0, *accumulate(indents)]
        width = self.width - left
        if left and width < _NARROWEST * size:
            raise MarkdownError("this is nested too deeply for so narrow a page", passage.line)
        right_to_left = passage.form != "code" and setter.runs_right_to_left(passage.text)
        align = passage.align or self.align
        if right_to_left and align == "right":  # The row is mirrored afterwards.
            align = "left"
        rows = self._content(passage, Lines(setter, width, align, right_to_left))
        # So far each row starts at the left. Markers hang before the first.
        rows = [row.indented(left) for row in rows or [Row((), LINE_HEIGHT * size)]]
        bars, new = [], len(starts) - passage.opens
        for depth, (x, (marker, _)) in enumerate(zip(starts, passage.nesting, strict=True)):
            if marker == ">":
                tone = 0.6 if setter.colour == BLACK else setter.colour
                bars.append(Panel(Rect(x + 0.3 * size, 0, 1.5, 0), fill=tone, stroke=None))
            elif marker and depth >= new:
                room = Rect(x, 0, indents[depth] - 0.45 * size, CAP_HEIGHT * size)
                mark = setter.line(marker, room, "right")
                mark = mark._replace(text=directed(mark.text, right_to_left))
                rows[0] = rows[0]._replace(boxes=(mark, *rows[0].boxes))
        rows = [row._replace(bars=tuple(bars)) for row in rows]
        if right_to_left != is_right_to_left(setter.language):
            rows = [self._from_the_right(row) for row in rows]
        spaces = {"text": 0.15 if passage.note else _GAP, "code": 1.1, "caption": 0}
        space = 0.15 if passage.tight else spaces.get(passage.form, 2 * _GAP)
        return [rows[0]._replace(above=space * size), *rows[1:]]

    def _content(self, passage: Passage, lines: Lines) -> list[Row]:
        setter, size, spans, width = self.setter, self.setter.size, passage.spans, lines.width
        if passage.figure:
            return [self._picture(passage, passage.figure, width)]
        if passage.form == "rule":
            rule = Panel(Rect(0.4 * width, 0, 0.2 * width, 0), stroke=setter.colour)
            return [Row((rule,), 0, below=1.2 * size)]
        if passage.form == "caption":
            spans = tuple(span._replace(effects=span.effects | {"em"}) for span in spans)
            small = lines._replace(setter=setter.sized(_SMALL * size), align="centre")
            return small.paragraph(spans)
        if passage.form == "code":
            return self._code(passage.text, lines)
        if passage.form == "text":
            return lines.paragraph(spans, hyphenate=self.prose.markdown)
        zoom, weight = _HEADINGS[min(passage.level, len(_HEADINGS)) - 1]
        heading = setter.styled(zoom * size, weight, setter.colour)
        heading = heading.sized(heading.fitted(passage.text, width, 1e9).size)
        rows = lines._replace(setter=heading).paragraph(spans, heading=True)
        rows[-1] = rows[-1]._replace(below=(0.9 if passage.level == 1 else 0.1) * size)
        return [row._replace(keep=True) for row in rows]

    def _code(self, text: str, lines: Lines) -> list[Row]:
        """Indented if there is room, or centred as a whole where the text is."""
        rows = lines.code(text)
        spare = lines.width - max((b.frame.right for row in rows for b in row.boxes), default=0)
        shift = max(0, spare * SHARE[lines.align] or min(spare, _INDENT * self.setter.size))
        return [row.indented(shift) for row in rows]

    def _picture(self, passage: Passage, figure: Figure, width: float) -> Row:
        from puzzlebook._formats.pictures import PictureError, picture_facts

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
        return Row((Picture(frame, source),), frame.height, below=0.8 * self.setter.size)

    def _from_the_right(self, row: Row) -> Row:
        """Mirrors a row that runs against the book's direction."""
        boxes = (moved(box, self.width - box.frame.right - box.frame.x) for box in row.boxes)
        frames = (bar.frame._replace(x=self.width - bar.frame.right) for bar in row.bars)
        bars = (bar._replace(frame=frame) for bar, frame in zip(row.bars, frames, strict=True))
        return row._replace(boxes=tuple(boxes), bars=tuple(bars))
