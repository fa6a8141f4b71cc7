"""The contents: each section with its puzzles' names, or a grid of numbers to tick off or tap."""

from collections.abc import Iterator, Sequence
from functools import partial

from puzzlebook._layout.boxes import Box, Link, Panel, Rect, Weight
from puzzlebook._layout.flow import Block, Pages, chapter, page_of
from puzzlebook._layout.page_parts import CONTENTS, rule
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, Part
from puzzlebook._layout.scale import CAP_HEIGHT, TAP

Row = tuple[str, Anchor]

_COLUMNS = (6, 8, 10, 12, 15, 18, 20)
_LARGEST_TILE, _LARGEST_BUTTON = 36, 50
_GAP = 3


def contents_pages(job: Job, before: Sequence[Row], after: Sequence[Row]) -> list[PagePlan]:
    """`before` and `after` are the chapters around the puzzles."""
    size = job.scale.text if job.on_screen else job.scale.small
    widest = job.setter.width(max((entry.label for entry in job.entries), key=len), size)
    least = max(TAP + 2 if job.on_screen else 2.6 * size, widest + 0.7 * size + _GAP)
    most = max(1, int((job.body.width + _GAP) // least))
    largest = _LARGEST_BUTTON if job.on_screen else _LARGEST_TILE
    options = [n for n in _COLUMNS if job.body.width / largest <= n < most] + [most]
    named = all(entry.puzzle.name for entry in job.entries)
    has_grid = job.on_screen or len(job.entries) > len(job.parts)
    title = job.say("contents.title")

    def draft(columns: int) -> Pages:
        blocks = [_row(job, *other) for other in before]
        for part in job.parts:
            below = _names(job, part) if named else _grid(job, part, columns, size) * has_grid
            blocks += [_row(job, part.name, Anchor("part", part.key), keep=bool(below)), *below]
        blocks += [_row(job, *other) for other in after]
        return chapter(job, title, blocks, CONTENTS, always_headed=True)

    drafts = {columns: draft(columns) for columns in options[: 1 if named else None]}
    fewest = min(map(len, drafts.values()))
    # Of the two roomiest that add no page, the one with fewer gaps at the ends of its sections.
    roomy = [columns for columns, pages in drafts.items() if len(pages) == fewest][:2]
    best = min(roomy, key=lambda n: sum(-len(part.entries) % n for part in job.parts))
    return [page_of("contents", page, title, stretch=False) for page in drafts[best]]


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

    space = 0 if job.on_screen else (0.6 if number else 1.5) * scale.space
    return Block(height, draw, space, keep=keep)


def _grid(job: Job, part: Part, columns: int, size: float) -> list[Block]:
    pitch = (job.body.width + _GAP) / columns
    height = max(TAP if job.on_screen else 0, 1.7 * size, 0.72 * pitch)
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
        yield Panel(tile, 3, stroke=0.35 if job.on_screen else 0.6)
        yield job.setter.label(entry.label, tile, size)
        if job.on_screen:
            yield Link(frame, numbers[Anchor("puzzle", entry.key)])
