"""A teacher's key: a small copy of each sheet with its answers, in the order of the pile."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from puzzlebook._layout.board_pages import Placed, as_solutions, solution_caption
from puzzlebook._layout.boards import Footprint, place, reading_footprint
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.flow import (
    Block,
    chapter_height,
    heading_block,
    page_of,
    paginate,
    stack,
    text_block,
    under,
)
from puzzlebook._layout.page_parts import rule
from puzzlebook._layout.plan import Anchor, Entry, Job, PageNumbers, PagePlan, Part, once_per_job
from puzzlebook._layout.scale import CAP_HEIGHT
from puzzlebook.errors import InputError

Sheet = tuple[Part, Placed]

_SHEETS_A_PAGE = 10
"""Copies shrink until a page has this many, or until their boards could not be read."""
_MOST_ACROSS = 8
_SHORTER = (1, 0.9, 0.8, 0.7)
"""The heights tried for a board, as shares of its room's width."""


def key_pages(job: Job, sheets: Sequence[Sheet]) -> list[PagePlan]:
    space, height = 1.6 * job.scale.space, chapter_height(job)
    least = max(_least_width(job, placed) for _, placed in sheets)
    if least > job.body.width:
        raise InputError(
            f"the key would be too small to read in {job.layout.name}: lower `per_page`"
        )
    most = min(_MOST_ACROSS, len(sheets), int((job.body.width + space) // (least + space)))

    def drafts() -> Iterator[list[list[Block]]]:
        # A pile of sheets never reaches its share of a page with one to a row.
        for across in range(min(most, 1 + (len(sheets) > _SHEETS_A_PAGE)), most + 1):
            width = (job.body.width + space) / across - space
            for share in _SHORTER:
                copies = [_copy(job, *sheet, width, share) for sheet in sheets]
                starts = range(0, len(copies), across)
                rows = [_row(copies[n : n + across], width, space, 1.2 * space) for n in starts]
                if max(row.height for row in rows) <= height or share == _SHORTER[-1]:
                    yield paginate(rows, height)

    tried = []
    for draft in drafts():
        tried.append((any(page[0].height > height for page in draft), len(draft), draft))
        if tried[-1][:2] <= (False, ceil(len(sheets) / _SHEETS_A_PAGE)):
            break
    top = heading_block(job, job.say("sheet.key"), job.book.title)
    pages = min(tried, key=lambda each: each[:2])[2]
    return as_solutions(job, [page_of("solutions", under(top, p), stretch=False) for p in pages])


def _columns(placed: Placed) -> int:
    return max(len(list(row)) for _, row in groupby(placed, lambda each: each[1].row))


def _least_width(job: Job, placed: Placed) -> float:
    boards = [reading_footprint(job.layout, entry.puzzle) for entry, _ in placed]
    widest = max(4 * job.scale.tiny, *(board.across * board.least for board in boards))
    return _columns(placed) * (widest + _gap(job)) - _gap(job)


def _gap(job: Job) -> float:
    return 0.7 * job.scale.space


def _copy(job: Job, part: Part, placed: Placed, width: float, share: float) -> Block:
    """One sheet under its name, with each answer in the row and place of its puzzle."""
    scale, gap = job.scale, _gap(job)
    group = part.entries[0].puzzle.group
    name = " · ".join(filter(None, (part.mark, group, part.title)))
    blocks = [
        text_block(job.paragraph(name, width, scale.text, "bold")),
        Block(0, lambda room, _: [rule(room, room.y)], 0.15 * scale.space),
    ]
    side = (width + gap) / _columns(placed) - gap
    for _, row in groupby(placed, lambda each: each[1].row):
        answers = [_answer(job, entry, side, share * side) for entry, _ in row]
        blocks.append(_row(answers, side, gap, 0.5 * scale.space))
    return stack(*blocks)


@once_per_job
def _facts(job: Job, key: int) -> tuple[Footprint, str]:
    """An answer's footprint, and the notes that go below it."""
    entry = job.entries[key]
    caption = solution_caption(job, entry, {})
    notes = "\n".join(filter(None, (caption.message, caption.note, *caption.references)))
    return reading_footprint(job.layout, entry.puzzle), notes


def _answer(job: Job, entry: Entry, width: float, height: float) -> Block:
    scale, (board, notes) = job.scale, _facts(job, entry.key)
    cell = max(board.least, min(board.cell(width, height), 2 * board.wanted))

    def number(room: Rect, _: PageNumbers) -> list[Box]:
        return [job.setter.line(entry.label, room, scale.tiny, "bold")]

    def diagram(room: Rect, _: PageNumbers) -> list[Box]:
        return [place(entry.puzzle, "solution", room._replace(width=board.across * cell), cell)]

    return stack(
        Block(CAP_HEIGHT * scale.tiny, number, anchors=(Anchor("solution", entry.key),)),
        Block(board.down * cell, diagram, 0.3 * scale.space),
        text_block(job.paragraph(notes, width, scale.tiny), 0.35 * scale.space),
    )


def _row(blocks: Sequence[Block], width: float, gap: float, space: float) -> Block:
    """Blocks of one width, side by side."""

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        for n, block in enumerate(blocks):
            frame = Rect(room.x + n * (width + gap), room.y, width, block.height)
            yield from block.draw(frame, numbers)

    anchors = tuple(anchor for block in blocks for anchor in block.anchors)
    return Block(max(block.height for block in blocks), draw, space, anchors)
