"""A column of prose: its rows and footnotes, and how it is split into pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook._layout.blocks import Block, PageNumbers
from puzzlebook._layout.boxes import Box, Panel, Rect, Text, moved
from puzzlebook._model.colours import Colour


class Row(NamedTuple):
    """A line, a picture or a rule, with its boxes placed from its own top left."""

    boxes: tuple[Box, ...]
    height: float
    below: float = 0
    """The leading, unless it ends a page."""
    above: float = 0
    """Unless it starts a page."""
    keep: bool = False
    """It stays on the page of the row after it."""
    bars: tuple[Panel, ...] = ()
    """Beside a quotation or code, without their height."""
    opens_page: bool = False
    refers: tuple[int, ...] = ()
    """The numbers of the footnotes whose marks are in it."""
    notes: tuple["Row", ...] = ()
    """Of the footnotes that it is the first to refer to."""

    def indented(self, right: float) -> "Row":
        return self._replace(boxes=tuple(moved(box, right) for box in self.boxes))


class Column(NamedTuple):
    rows: tuple[Row, ...]
    title: str = ""
    """Its first heading, or else the name of its file."""
    notes: tuple[Row, ...] = ()
    note_rule: Row = Row((), 0)
    """Stands between the text and its footnotes."""
    least_height: float = 0
    """The footnotes end no higher than this."""

    @property
    def height(self) -> float:
        return max(self._needed, self.least_height if self.notes else 0)

    @property
    def _needed(self) -> float:
        return _height([*self.rows, *self._foot])

    @property
    def _foot(self) -> list[Row]:
        return [self.note_rule, *self.notes] if self.notes else []

    def at(self, room: Rect) -> Iterator[Box]:
        yield from _placed(self.rows, room.x, room.y)
        yield from _placed(self._foot, room.x, room.y + self.height - _height(self._foot))

    def block(self, accent: Colour) -> Block:
        """With its headings in the colour of all others."""

        def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
            for box in self.at(room):
                if isinstance(box, Text) and box.weight == "title":
                    box = box._replace(colour=accent)
                yield box

        return Block(self.height, draw, opens_page=any(row.opens_page for row in self.rows))

    def split(self, height: float, first: float, *, to_foot: bool = False) -> list["Column"]:
        """One column for each page. `first` is the room on the first, which may stay empty.

        Footnotes follow their page's text, or with `to_foot` stand at the foot of its room.
        """
        pages: list[Column] = []
        rooms: list[float] = []

        def add_page(room: float) -> None:
            pages.append(self._replace(rows=(), notes=(), least_height=room * to_foot))
            rooms.append(room)

        def put(rows: Sequence[Row], notes: Sequence[Row]) -> None:
            for is_forced in (False, True):
                last = pages[-1]
                page = last._replace(rows=(*last.rows, *rows), notes=(*last.notes, *notes))
                is_new = not (last.rows or last.notes) and rooms[-1] >= height
                if is_forced or is_new or page._needed <= rooms[-1] + 0.01:
                    pages[-1] = page
                    return
                add_page(height)

        add_page(first)
        for group in self._groups(height):
            if group[0].opens_page and (pages[-1].rows or pages[-1].notes or rooms[-1] < height):
                add_page(height)
            notes = [note for row in group for note in row.notes]
            # Long footnotes start on the page of their mark, and run on to the next.
            is_short = _height(notes) <= height / 3
            at_once = len(notes) if is_short else 2
            put(group, notes[:at_once])
            for note in notes[at_once:]:
                put((), [note])
        return pages

    def _groups(self, height: float) -> list[list[Row]]:
        """The rows that a page break must not part, if a page can hold them."""
        groups: list[list[Row]] = []
        for row in self.rows:
            is_kept = groups and groups[-1][-1].keep and not row.opens_page
            group = [*groups[-1], row] if is_kept else []
            has_notes = any(each.notes for each in group)
            if group and _height(group) <= (height / 2 if has_notes else height):
                groups[-1] = group
            else:
                groups.append([row])
        return groups


def _height(rows: Sequence[Row]) -> float:
    whole = sum(row.above + row.height + row.below for row in rows)
    return whole - rows[0].above - rows[-1].below if rows else 0


def _placed(rows: Sequence[Row], x: float, y: float) -> Iterator[Box]:
    y -= rows[0].above if rows else 0
    tops: dict[Panel, float] = {}
    for row, following in zip(rows, [*rows[1:], Row((), 0)], strict=False):
        y += row.above
        yield from (moved(box, x, y) for box in row.boxes)
        for bar in row.bars:
            top = tops.setdefault(bar, y)
            if bar not in following.bars:
                whole = bar.frame.top(y + row.height - tops.pop(bar))
                yield bar._replace(frame=whole.moved(x, top))
        y += row.height + row.below
