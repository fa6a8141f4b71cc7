"""The contents: each section with its puzzles' names, a summary, or a grid of numbers to tap."""

from collections.abc import Iterator, Sequence
from functools import partial

from puzzlebook._layout import blocks
from puzzlebook._layout.blocks import Anchor, Block, PageNumbers, PagePlan
from puzzlebook._layout.boxes import Box, Link, Panel, Rect, rule
from puzzlebook._layout.pages.calendars import year_blocks
from puzzlebook._layout.pages.furniture import CONTENTS, Button, chapter_height, heading
from puzzlebook._layout.pages.openers import summary
from puzzlebook._layout.pages.paging import Entry, Paging, PrintedSection
from puzzlebook._layout.settings.scale import CAP_HEIGHT, TAP

_GAP = 3
_TILE = 36
"""The usual distance from one number to the next."""


def contents_pages(paging: Paging, before: list[Button], after: list[Button]) -> list[PagePlan]:
    """`before` and `after` are the chapters around the puzzles."""
    named = all(entry.puzzle.name for entry in paging.entries)
    years = year_blocks(paging) if paging.traits.on_screen else []
    rows = [*years, *(_row(paging, *other) for other in before)]
    # The months already lead to all that a lone section has.
    is_needless = years and len(paging.sections) == 1 and not paging.book.sections[0].intro
    for section in () if is_needless and not named else paging.sections:
        if named:
            puzzles = ((p.name or "", Anchor("puzzle", key)) for key, p in section.entries)
            below = [_row(paging, *each) for each in puzzles]
        elif paging.traits.on_screen:
            below = [] if years else number_grid(paging, section)
        else:
            below = [summary(paging, section, paging.body.width).spaced(0)]
        rows += [_row(paging, section.name, section.anchor, keep=bool(below)), *below]
    rows += [_row(paging, *other) for other in after]
    title = paging.say("contents.title")
    top, pages = heading(paging, title), blocks.paginate(rows, chapter_height(paging))
    plans = [blocks.page_of("contents", blocks.under(top, page), title) for page in pages]
    return blocks.as_chapter(plans, CONTENTS, title, on_right=True)


def _row(paging: Paging, title: str, anchor: Anchor, *, keep: bool = False) -> Block:
    """A title that leads to its page: by a link on a screen, and on paper by the page's number."""
    scale, on_screen, accent = paging.scale, paging.traits.on_screen, paging.palette.accent
    number = paging.entries[anchor.key].label if anchor.what == "puzzle" else ""
    indent = paging.bold.width(paging.entries[-1].label) + scale.space if number else 0
    setter = paging.text if number else paging.bold.sized(scale.text + 0.15 * scale.space)
    size = setter.size
    words = setter.paragraph(title, paging.body.width - indent - (0 if on_screen else 4 * size))
    height = max(words.height, TAP) if on_screen else words.height + keep * 0.4 * scale.space

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        if on_screen:
            yield Link(room, numbers[anchor])
            room = room.less(top=(height - words.height) * (0.75 if keep else 0.5))
        if number:
            yield paging.setter(size, "bold", accent).line(number, room.top(CAP_HEIGHT * size))
        lines = list(words.at(room.less(left=indent)))
        yield from lines
        end, y = (lines[-1].frame.right, lines[-1].y) if lines else (room.x, room.bottom)
        row = Rect(end, y, room.right - end, 0)
        if paging.traits.page_numbers:
            yield (page := setter._replace(colour=accent).line(str(numbers[anchor]), row, "right"))
            row = row.less(right=page.width + 0.6 * size)
        if row.width > size:
            yield rule(row.less(left=0.6 * size), y, 0.7)

    space = 0 if on_screen else (0.6 if number else 1.7) * scale.space
    return Block(height, draw, space, keep=keep)


def number_grid(paging: Paging, section: PrintedSection) -> list[Block]:
    """Rows of a section's numbers, which lead to the puzzles and can be ticked off."""
    size, entries, across = paging.scale.text, section.entries, paging.body.width + _GAP
    widest = paging.text.width(max((each.label for each in entries), key=len)) + 0.7 * size + _GAP
    columns = max(1, min(round(across / _TILE), int(across // max(TAP + 2, widest))))
    pitch, height = across / columns, max(TAP, 1.7 * size)
    rows = [entries[start : start + columns] for start in range(0, len(entries), columns)]

    def draw(row: Sequence[Entry], room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        for n, entry in enumerate(row):
            frame = Rect(room.x + n * pitch, room.y, pitch - _GAP, room.height)
            tile = frame.less(0.4, _GAP / 2 + 0.4, 0.4, _GAP / 2 + 0.4)
            yield Panel(tile, 3, stroke=0.35)
            yield paging.text.label(entry.label, tile)
            yield Link(frame, numbers[Anchor("puzzle", entry.key)])

    # A short section is not parted, nor a long one from its first or last row.
    kept = range(len(rows) - 1) if len(rows) < 4 else (0, len(rows) - 2)
    return [Block(height, partial(draw, row), keep=n in kept) for n, row in enumerate(rows)]
