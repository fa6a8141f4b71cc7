"""A teacher's key: a small copy of each sheet with its answers, in the order of the pile."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from puzzlebook._layout.boards.footprints import Footprint, place, reading_footprint
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.pages.board_pages import Placed, as_solutions, solution_caption
from puzzlebook._layout.pages.flow import (
    Block,
    Pages,
    chapter_height,
    heading_block,
    page_of,
    paginate,
    stack,
    text_block,
    under,
)
from puzzlebook._layout.pages.furniture import rule
from puzzlebook._layout.pages.paging import (
    Anchor,
    Entry,
    PageNumbers,
    PagePlan,
    Paging,
    PrintedSection,
    once_per_paging,
)
from puzzlebook._layout.settings.scale import CAP_HEIGHT
from puzzlebook.errors import InputError

Sheet = tuple[PrintedSection, Placed]
_Sized = tuple[Block, float]
"""A block and its width."""

_SHEETS_A_PAGE = 10
"""Copies shrink until a page has this many, or until their boards could not be read."""
_MOST_ACROSS = 8
_SIZES = ((1, True), (0.9, True), (0.8, True), (0.7, True), (0.7, False))
"""A board's height as a share of its room's width, and whether it has its number over it."""


def key_pages(paging: Paging, sheets: Sequence[Sheet]) -> list[PagePlan]:
    space, height = 1.6 * paging.scale.space, chapter_height(paging)
    least = [_least_width(paging, placed) for _, placed in sheets]
    if max(least) > paging.body.width:
        cause = f"the key would be too small to read in {paging.layout.name}: lower `per_page`"
        raise InputError(cause)
    most = min(_MOST_ACROSS, len(sheets), int((paging.body.width + space) // (min(least) + space)))

    def drafts() -> Iterator[Pages]:
        # A pile of sheets never reaches its share of a page with one to a row.
        for across in range(min(most, 1 + (len(sheets) > 6)), most + 1):
            widths = [max(each, (paging.body.width + space) / across - space) for each in least]
            for share, numbered in _SIZES if across == most else _SIZES[:-1]:
                copies = [
                    (_copy(paging, *sheet, width, share, numbered=numbered), width)
                    for sheet, width in zip(sheets, widths, strict=True)
                ]
                rows = [
                    _row(row, space, paging.scale.space) for row in _rows(paging, copies, space)
                ]
                yield paginate(rows, height)

    # A few sheets are not worth shrinking to save a page or two.
    enough = max(ceil(len(sheets) / _SHEETS_A_PAGE), min(3, ceil(len(sheets) / 6)))
    tried = []
    for draft in drafts():
        tried.append((any(page[0].height > height for page in draft), len(draft), draft))
        if tried[-1][:2] <= (False, enough):
            break
    top = heading_block(paging, paging.say("sheet.key"), paging.book.title)
    pages = min(tried, key=lambda each: each[:2])[2]
    return as_solutions(paging, [page_of("solutions", under(top, p), stretch=False) for p in pages])


def _rows(paging: Paging, copies: Sequence[_Sized], space: float) -> list[list[_Sized]]:
    rows: list[list[_Sized]] = [[]]
    for copy in copies:
        if sum(width + space for _, width in rows[-1]) + copy[1] > paging.body.width + 0.01:
            rows.append([])
        rows[-1].append(copy)
    return rows


def _columns(placed: Placed) -> int:
    return max(len(list(row)) for _, row in groupby(placed, lambda each: each[1].row))


def _least_width(paging: Paging, placed: Placed) -> float:
    boards = [reading_footprint(paging.layout, entry.puzzle) for entry, _ in placed]
    widest = max(4 * paging.scale.tiny, *(board.across * board.least for board in boards))
    return _columns(placed) * (widest + _gap(paging)) - _gap(paging)


def _gap(paging: Paging) -> float:
    return 0.7 * paging.scale.space


def _copy(
    paging: Paging,
    section: PrintedSection,
    placed: Placed,
    width: float,
    share: float,
    *,
    numbered: bool,
) -> Block:
    """One sheet under its name, with each answer in the row and place of its puzzle."""
    scale, gap = paging.scale, _gap(paging)
    group = section.group * (section.group != section.mark)
    name = " · ".join(filter(None, (section.mark, group, section.title)))
    blocks = [
        text_block(paging.paragraph(name, width, scale.text, "bold")),
        Block(0, lambda room, _: [rule(room, room.y)], 0.15 * scale.space),
    ]
    side = (width + gap) / _columns(placed) - gap
    for _, row in groupby(placed, lambda each: each[1].row):
        answers = [
            (_answer(paging, entry, side, share * side, numbered=numbered), side)
            for entry, _ in row
        ]
        blocks.append(_row(answers, gap, 0.4 * scale.space))
    return stack(*blocks)


@once_per_paging
def _facts(paging: Paging, key: int) -> tuple[Footprint, str]:
    """An answer's footprint, and the notes that go below it."""
    entry = paging.entries[key]
    caption = solution_caption(paging, entry, {})
    day = paging.date_names.brief(entry.puzzle.date) if entry.puzzle.date else ""
    notes = "\n".join(filter(None, (day, caption.message, caption.note, *caption.references)))
    return reading_footprint(paging.layout, entry.puzzle), notes


def _answer(paging: Paging, entry: Entry, width: float, height: float, *, numbered: bool) -> Block:
    scale, (board, notes) = paging.scale, _facts(paging, entry.key)
    cell = max(board.least, min(board.cell(width, height), 2 * board.wanted))

    def number(room: Rect, _: PageNumbers) -> list[Box]:
        return [paging.setter.line(entry.label, room, scale.tiny, "bold")]

    def diagram(room: Rect, _: PageNumbers) -> list[Box]:
        return [place(entry.puzzle, "solution", room._replace(width=board.across * cell), cell)]

    blocks = [
        Block(board.down * cell, diagram, 0.25 * scale.space, (Anchor("solution", entry.key),)),
        text_block(paging.paragraph(notes, width, scale.tiny), 0.35 * scale.space),
    ]
    return stack(*[Block(CAP_HEIGHT * scale.tiny, number)] * numbered, *blocks)


def _row(blocks: Sequence[_Sized], gap: float, space: float) -> Block:
    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        for block, width in blocks:
            yield from block.draw(Rect(room.x, room.y, width, block.height), numbers)
            room = room.less(left=width + gap)

    anchors = tuple(anchor for block, _ in blocks for anchor in block.anchors)
    return Block(max(block.height for block, _ in blocks), draw, space, anchors)
