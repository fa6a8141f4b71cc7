"""The contents: each section with a grid of its puzzles' numbers, to tick off or to tap."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import ceil

from puzzlebook.layout.boxes import Box, Link, Panel, Rect
from puzzlebook.layout.flow import Block
from puzzlebook.layout.furniture import CONTENTS, heading_block, rule
from puzzlebook.layout.plan import Anchor, Entry, Folios, Job, Part
from puzzlebook.layout.scale import CAP_HEIGHT, TAP


def contents_blocks(
    job: Job, before: Sequence[tuple[str, Anchor]], after: Sequence[tuple[str, Anchor]]
) -> list[Block]:
    """`before` and `after` are the chapters that stand around the puzzles."""
    blocks = [heading_block(job, job.say("contents.title"), CONTENTS)]
    if not job.on_screen:
        blocks += [_row(job, title, anchor) for title, anchor in before]
    for part in job.parts:
        blocks += [_row(job, part.name, Anchor("part", part.key), keep=True), *_grid(job, part)]
    if not job.on_screen:
        blocks += [_row(job, title, anchor) for title, anchor in after]
    return blocks


def _row(job: Job, title: str, anchor: Anchor, *, keep: bool = False) -> Block:
    scale = job.scale
    size = scale.text + 0.1 * scale.space
    room = (job.body.width - (0 if job.on_screen else 4 * size), 3.7 * size)
    words = job.setter.fitted(title, room, size, "bold", balanced=False)

    def draw(room: Rect, folios: Folios) -> Iterator[Box]:
        lines = list(words.at(room))
        yield from lines
        if not job.on_screen:
            end, y = (lines[-1].frame.right, lines[-1].y) if lines else (room.x, room.bottom)
            row = Rect(end, y, room.right - end, 0)
            folio = job.setter.line(str(folios[anchor]), row, size, "bold", "right")
            yield folio
            yield rule(row.less(left=0.6 * size, right=folio.width + 0.6 * size), y, 0.7)

    height = max(words.height, CAP_HEIGHT * size) + (0.35 * scale.space if keep else 0)
    return Block(height, draw, 1.1 * scale.space, keep=keep)


def _grid(job: Job, part: Part) -> list[Block]:
    size = job.scale.text if job.on_screen else job.scale.small
    widest = job.setter.width(max((job.entries[-1].label, part.entries[-1].label), key=len), size)
    least = max(TAP + 1 if job.on_screen else 2.3 * size, widest + 0.7 * size + 4)
    columns = max(1, int(job.body.width // least))
    height = max(TAP, 2 * size) if job.on_screen else size + 1.2 * job.scale.space
    return [
        Block(
            height, partial(_numbers, job, part.entries[row * columns :][:columns], columns, size)
        )
        for row in range(ceil(len(part.entries) / columns))
    ]


def _numbers(
    job: Job, entries: Sequence[Entry], columns: int, size: float, room: Rect, folios: Folios
) -> Iterator[Box]:
    gap = 3
    pitch = (room.width + gap) / columns
    for n, entry in enumerate(entries):
        frame = Rect(room.x + n * pitch, room.y, pitch - gap, room.height)
        tile = frame.less(0.4, gap / 2, 0.4, gap / 2)
        yield Panel(tile, 3, stroke=0.35 if job.on_screen else 0.5)
        yield job.setter.label(entry.label, tile, size)
        if job.on_screen:
            yield Link(frame, folios[Anchor("puzzle", entry.key)])
