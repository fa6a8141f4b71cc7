"""The contents: each section with a grid of its puzzles' numbers, to tick off or to tap."""

from collections.abc import Iterator, Sequence
from functools import partial

from puzzlebook._layout.boxes import Box, Link, Panel, Rect
from puzzlebook._layout.flow import Block, Pages, chapter
from puzzlebook._layout.page_parts import CONTENTS, Button, rule
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, Part
from puzzlebook._layout.scale import CAP_HEIGHT, TAP

_COLUMNS = (6, 8, 10, 12, 15, 18, 20)
_LARGEST_TILE = 50
_GAP = 3


def contents_pages(job: Job, before: Sequence[Button], after: Sequence[Button]) -> Pages:
    """`before` and `after` are the chapters around the puzzles, which a screen has buttons for."""
    size = job.scale.text if job.on_screen else job.scale.small
    widest = job.setter.width(max((entry.label for entry in job.entries), key=len), size)
    least = max(TAP + 2 if job.on_screen else 2.6 * size, widest + 0.7 * size + _GAP)
    most = max(1, int((job.body.width + _GAP) // least))
    options = [n for n in _COLUMNS if job.body.width / _LARGEST_TILE <= n < most] + [most]

    def draft(columns: int) -> Pages:
        blocks = [] if job.on_screen else [_row(job, *other) for other in before]
        for part in job.parts:
            blocks.append(_row(job, part.name, Anchor("part", part.key), keep=True))
            blocks += _grid(job, part, columns, size)
        blocks += [] if job.on_screen else [_row(job, *other) for other in after]
        return chapter(job, job.say("contents.title"), blocks, CONTENTS)

    drafts = {columns: draft(columns) for columns in options}
    fewest = min(map(len, drafts.values()))
    # Of the two roomiest that add no page, the one with fewer gaps at the ends of its sections.
    roomy = [columns for columns, pages in drafts.items() if len(pages) == fewest][:2]
    return drafts[min(roomy, key=lambda n: sum(-len(part.entries) % n for part in job.parts))]


def _row(job: Job, title: str, anchor: Anchor, *, keep: bool = False) -> Block:
    scale = job.scale
    size = scale.text + 0.1 * scale.space
    room = (job.body.width - (0 if job.on_screen else 4 * size), 3.7 * size)
    words = job.setter.fitted(title, room, size, "bold", balanced=False)

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        lines = list(words.at(room))
        yield from lines
        if not job.on_screen:
            end, y = (lines[-1].frame.right, lines[-1].y) if lines else (room.x, room.bottom)
            row = Rect(end, y, room.right - end, 0)
            folio = job.setter.line(str(numbers[anchor]), row, size, "bold", "right")
            yield folio
            yield rule(row.less(left=0.6 * size, right=folio.width + 0.6 * size), y, 0.7)

    height = max(words.height, CAP_HEIGHT * size) + (0.3 * scale.space if keep else 0)
    return Block(height, draw, scale.space, keep=keep)


def _grid(job: Job, part: Part, columns: int, size: float) -> list[Block]:
    pitch = (job.body.width + _GAP) / columns
    height = max(TAP if job.on_screen else 0, 1.7 * size, 0.72 * pitch)
    rows = [part.entries[start : start + columns] for start in range(0, len(part.entries), columns)]
    # A short section is not parted, nor a long one from its first or last row.
    return [
        Block(
            height,
            partial(_numbers, job, row, pitch, size),
            keep=n < len(rows) - 1 and (len(rows) < 5 or n in (0, len(rows) - 2)),
        )
        for n, row in enumerate(rows)
    ]


def _numbers(
    job: Job, entries: Sequence[Entry], pitch: float, size: float, room: Rect, numbers: PageNumbers
) -> Iterator[Box]:
    for n, entry in enumerate(entries):
        frame = Rect(room.x + n * pitch, room.y, pitch - _GAP, room.height)
        tile = frame.less(0.4, _GAP / 2 + 0.4, 0.4, _GAP / 2 + 0.4)
        yield Panel(tile, 3, stroke=0.35 if job.on_screen else 0.5)
        yield job.setter.label(entry.label, tile, size)
        if job.on_screen:
            yield Link(frame, numbers[Anchor("puzzle", entry.key)])
