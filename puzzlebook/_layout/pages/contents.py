"""The contents: each section with its puzzles' names, a summary, or a grid of numbers to tap."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzlebook._layout.boxes import Box, Link, Panel, Rect
from puzzlebook._layout.pages.calendars import year_blocks
from puzzlebook._layout.pages.flow import Block, chapter, page_of
from puzzlebook._layout.pages.furniture import CONTENTS, rule
from puzzlebook._layout.pages.openers import summary
from puzzlebook._layout.pages.paging import (
    Anchor,
    Entry,
    PageNumbers,
    PagePlan,
    Paging,
    PrintedSection,
)
from puzzlebook._layout.settings.scale import CAP_HEIGHT, TAP
from puzzlebook._model.typefaces import Weight

Row = tuple[str, Anchor]

_GAP = 3
_TILE = 36
"""The usual distance from one number to the next."""


def contents_pages(paging: Paging, before: Sequence[Row], after: Sequence[Row]) -> list[PagePlan]:
    """`before` and `after` are the chapters around the puzzles."""
    named = all(entry.puzzle.name for entry in paging.entries)
    years = year_blocks(paging) if paging.on_screen else []
    blocks = [*years, *(_row(paging, *other) for other in before)]
    # The months already lead to all that a lone section has.
    is_needless = years and len(paging.sections) == 1 and not paging.book.sections[0].intro
    for section in () if is_needless and not named else paging.sections:
        if named:
            below = _names(paging, section)
        elif paging.on_screen:
            below = [] if years else number_grid(paging, section)
        else:
            below = [replace(each, space=0) for each in summary(paging, section, paging.body.width)]
        anchor = Anchor("section", section.key)
        blocks += [_row(paging, section.name, anchor, keep=bool(below)), *below]
    blocks += [_row(paging, *other) for other in after]
    title = paging.say("contents.title")
    pages = chapter(paging, title, blocks, CONTENTS, always_headed=True)
    return [page_of("contents", page, title, stretch=False) for page in pages]


def _names(paging: Paging, section: PrintedSection) -> list[Block]:
    indent = (
        paging.setter.width(paging.entries[-1].label, paging.scale.text, "bold")
        + paging.scale.space
    )
    return [
        _row(paging, e.puzzle.name or "", Anchor("puzzle", e.key), number=e.label, indent=indent)
        for e in section.entries
    ]


def _row(
    paging: Paging,
    title: str,
    anchor: Anchor,
    *,
    keep: bool = False,
    number: str = "",
    indent: float = 0,
) -> Block:
    """A title that leads to its page: by a link on a screen, and on paper by the page's number."""
    scale, setter = paging.scale, paging.setter
    size = scale.text if number else scale.text + 0.15 * scale.space
    weight: Weight = "regular" if number else "bold"
    width = paging.body.width - indent - (0 if paging.on_screen else 4 * size)
    words = paging.paragraph(title, width, size, weight)
    height = max(words.height, TAP) if paging.on_screen else words.height + keep * 0.4 * scale.space

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        if paging.on_screen:
            yield Link(room, numbers[anchor])
            room = room.less(top=(height - words.height) * (0.75 if keep else 0.5))
        if number:
            first = room._replace(height=CAP_HEIGHT * size)
            yield setter.line(number, first, size, "bold", "left", paging.palette.accent)
        lines = list(words.at(room.less(left=indent)))
        yield from lines
        end, y = (lines[-1].frame.right, lines[-1].y) if lines else (room.x, room.bottom)
        row = Rect(end, y, room.right - end, 0)
        mark = str(numbers[anchor]) if paging.style.page_numbers else ""
        if mark:
            yield (page := setter.line(mark, row, size, weight, "right", paging.palette.accent))
            row = row.less(right=page.width + 0.6 * size)
        if row.width > size:
            yield rule(row.less(left=0.6 * size), y, 0.7)

    space = 0 if paging.on_screen else (0.6 if number else 1.7) * scale.space
    return Block(height, draw, space, keep=keep)


def number_grid(paging: Paging, section: PrintedSection) -> list[Block]:
    """Rows of a section's numbers, which lead to the puzzles and can be ticked off."""
    size = paging.scale.text
    widest = (
        paging.setter.width(max((e.label for e in section.entries), key=len), size)
        + 0.7 * size
        + _GAP
    )
    across = paging.body.width + _GAP
    columns = max(1, min(round(across / _TILE), int(across // max(TAP + 2, widest))))
    pitch, height = across / columns, max(TAP, 1.7 * size)
    rows = [
        section.entries[start : start + columns]
        for start in range(0, len(section.entries), columns)
    ]
    # A short section is not parted, nor a long one from its first or last row.
    return [
        Block(
            height,
            partial(_numbers, paging, row, pitch, size),
            keep=n < len(rows) - 1 and (len(rows) < 4 or n in (0, len(rows) - 2)),
        )
        for n, row in enumerate(rows)
    ]


def _numbers(
    paging: Paging,
    entries: Sequence[Entry],
    pitch: float,
    size: float,
    room: Rect,
    numbers: PageNumbers,
) -> Iterator[Box]:
    for n, entry in enumerate(entries):
        frame = Rect(room.x + n * pitch, room.y, pitch - _GAP, room.height)
        tile = frame.less(0.4, _GAP / 2 + 0.4, 0.4, _GAP / 2 + 0.4)
        yield Panel(tile, 3, stroke=0.35)
        yield paging.setter.label(entry.label, tile, size)
        yield Link(frame, numbers[Anchor("puzzle", entry.key)])
