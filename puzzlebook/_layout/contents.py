"""The contents: each section with its puzzles' names, a summary, or a grid of numbers to tap."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from puzzlebook._layout.boxes import Box, Link, Panel, Rect, Weight
from puzzlebook._layout.flow import Block, chapter, page_of
from puzzlebook._layout.openers import summary
from puzzlebook._layout.page_parts import CONTENTS, rule
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, Part
from puzzlebook._layout.scale import CAP_HEIGHT, TAP

Row = tuple[str, Anchor]

_GAP = 3
_TILE = 36
"""The usual distance from one number to the next."""


def contents_pages(job: Job, before: Sequence[Row], after: Sequence[Row]) -> list[PagePlan]:
    """`before` and `after` are the chapters around the puzzles."""
    named = all(entry.puzzle.name for entry in job.entries)
    blocks = [_row(job, *other) for other in before]
    for part in job.parts:
        if named:
            below = _names(job, part)
        elif job.on_screen:
            below = number_grid(job, part)
        else:
            below = [replace(each, space=0) for each in summary(job, part, job.body.width)]
        blocks += [_row(job, part.name, Anchor("part", part.key), keep=True), *below]
    blocks += [_row(job, *other) for other in after]
    title = job.say("contents.title")
    pages = chapter(job, title, blocks, CONTENTS, always_headed=True)
    return [page_of("contents", page, title, stretch=False) for page in pages]


def _names(job: Job, part: Part) -> list[Block]:
    indent = job.setter.width(job.entries[-1].label, job.scale.text, "bold") + job.scale.space
    return [
        _row(job, e.puzzle.name or "", Anchor("puzzle", e.key), number=e.label, indent=indent)
        for e in part.entries
    ]


def _row(
    job: Job, title: str, anchor: Anchor, *, keep: bool = False, number: str = "", indent: float = 0
) -> Block:
    """A title that leads to its page: by a link on a screen, and on paper by the page's number."""
    scale, setter = job.scale, job.setter
    size = scale.text if number else scale.text + 0.15 * scale.space
    weight: Weight = "regular" if number else "bold"
    width = job.body.width - indent - (0 if job.on_screen else 4 * size)
    words = job.paragraph(title, width, size, weight)
    height = max(words.height, TAP) if job.on_screen else words.height + keep * 0.4 * scale.space

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        if job.on_screen:
            yield Link(room, numbers[anchor])
            room = room.less(top=(height - words.height) * (0.75 if keep else 0.5))
        if number:
            first = room._replace(height=CAP_HEIGHT * size)
            yield setter.line(number, first, size, "bold", "left", job.palette.accent)
        lines = list(words.at(room.less(left=indent)))
        yield from lines
        end, y = (lines[-1].frame.right, lines[-1].y) if lines else (room.x, room.bottom)
        row = Rect(end, y, room.right - end, 0)
        mark = str(numbers[anchor]) if job.style.page_numbers else ""
        if mark:
            yield (page := setter.line(mark, row, size, weight, "right", job.palette.accent))
            row = row.less(right=page.width + 0.6 * size)
        if row.width > size:
            yield rule(row.less(left=0.6 * size), y, 0.7)

    space = 0 if job.on_screen else (0.6 if number else 1.7) * scale.space
    return Block(height, draw, space, keep=keep)


def number_grid(job: Job, part: Part) -> list[Block]:
    """Rows of a part's numbers, which lead to the puzzles and can be ticked off."""
    size = job.scale.text
    widest = (
        job.setter.width(max((e.label for e in part.entries), key=len), size) + 0.7 * size + _GAP
    )
    across = job.body.width + _GAP
    columns = max(1, min(round(across / _TILE), int(across // max(TAP + 2, widest))))
    pitch, height = across / columns, max(TAP, 1.7 * size)
    rows = [part.entries[start : start + columns] for start in range(0, len(part.entries), columns)]
    # A short section is not parted, nor a long one from its first or last row.
    return [
        Block(
            height,
            partial(_numbers, job, row, pitch, size),
            keep=n < len(rows) - 1 and (len(rows) < 4 or n in (0, len(rows) - 2)),
        )
        for n, row in enumerate(rows)
    ]


def _numbers(
    job: Job, entries: Sequence[Entry], pitch: float, size: float, room: Rect, numbers: PageNumbers
) -> Iterator[Box]:
    for n, entry in enumerate(entries):
        frame = Rect(room.x + n * pitch, room.y, pitch - _GAP, room.height)
        tile = frame.less(0.4, _GAP / 2 + 0.4, 0.4, _GAP / 2 + 0.4)
        yield Panel(tile, 3, stroke=0.35)
        yield job.setter.label(entry.label, tile, size)
        yield Link(frame, numbers[Anchor("puzzle", entry.key)])
