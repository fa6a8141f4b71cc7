"""A teacher's key: a small copy of each sheet with its answers, in the order of the pile.

To keep it short, more copies go in a row, then their boards shrink, and last they lose their
numbers.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil

from puzzlebook._layout import blocks
from puzzlebook._layout.blocks import Anchor, Block, PagePlan, abreast, stack
from puzzlebook._layout.boards.footprints import Footprint, board_block, reading_footprint
from puzzlebook._layout.pages.board_pages import Placed, as_solutions, solution_caption
from puzzlebook._layout.pages.furniture import chapter_height, heading
from puzzlebook._layout.pages.paging import Entry, Paging, PrintedSection, once_per_paging
from puzzlebook._layout.settings.scale import CAP_HEIGHT
from puzzlebook._layout.text.typesetter import dotted, in_lines
from puzzlebook.errors import InputError

Sheet = tuple[PrintedSection, Placed]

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

    def drafts() -> Iterator[blocks.Pages]:
        # A pile of sheets never reaches its share of a page with one to a row.
        for across in range(min(most, 1 + (len(sheets) > 6)), most + 1):
            widths = [max(each, (paging.body.width + space) / across - space) for each in least]
            for share, numbered in _SIZES if across == most else _SIZES[:-1]:
                sized = zip(sheets, widths, strict=True)
                copies = [_copy(paging, *sheet, width, share, numbered) for sheet, width in sized]
                yield blocks.paginate([*_rows(paging, copies, widths, space)], height)

    # A few sheets are not worth shrinking to save a page or two.
    enough = max(ceil(len(sheets) / _SHEETS_A_PAGE), min(3, ceil(len(sheets) / 6)))
    tried = []
    for draft in drafts():
        tried.append((any(page[0].height > height for page in draft), len(draft), draft))
        if tried[-1][:2] <= (False, enough):
            break
    top = heading(paging, paging.say("sheet.key"), paging.book.title)
    pages = min(tried, key=lambda each: each[:2])[2]
    return as_solutions(paging, [blocks.page_of("solutions", blocks.under(top, p)) for p in pages])


def _rows(
    paging: Paging, copies: Sequence[Block], widths: Sequence[float], between: float
) -> Iterator[Block]:
    start = 0
    for end in range(1, len(copies) + 1):
        longer = sum(widths[start : end + 1]) + (end - start) * between
        if end == len(copies) or longer > paging.body.width + 0.01:
            yield abreast(copies[start:end], widths[start:end], between).spaced(paging.scale.space)
            start = end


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
    numbered: bool,
) -> Block:
    """One sheet under its name, with each answer in the row and place of its puzzle."""
    space, gap = paging.scale.space, _gap(paging)
    name = dotted(section.mark, section.group * (section.group != section.mark), section.title)
    rows = [paging.bold.paragraph(name, width).block(), blocks.rule_block(0.15 * space)]
    side = (width + gap) / _columns(placed) - gap
    for _, row in groupby(placed, lambda each: each[1].row):
        answers = [_answer(paging, entry, side, share * side, numbered) for entry, _ in row]
        rows.append(abreast(answers, [side] * len(answers), gap).spaced(0.4 * space))
    return stack(*rows)


@once_per_paging
def _facts(paging: Paging, key: int) -> tuple[Footprint, str]:
    """An answer's footprint, and the notes that go below it."""
    entry = paging.entries[key]
    foot = solution_caption(paging, entry, {}).foot
    day = paging.date_names.brief(entry.puzzle.date) if entry.puzzle.date else ""
    notes = in_lines(day, foot.message, foot.note, *foot.references)
    return reading_footprint(paging.layout, entry.puzzle), notes


def _answer(paging: Paging, entry: Entry, width: float, height: float, numbered: bool) -> Block:
    scale, (board, notes) = paging.scale, _facts(paging, entry.key)
    cell = max(board.least, min(board.cell(width, height), 2 * board.wanted))
    bold = paging.setter(scale.tiny, "bold")
    number = Block(CAP_HEIGHT * scale.tiny, lambda room, _: [bold.line(entry.label, room)])
    diagram = board_block(entry.puzzle, "solution", cell)
    diagram = diagram._replace(space=0.25 * scale.space, anchors=(Anchor("solution", entry.key),))
    below = paging.setter(scale.tiny).paragraph(notes, width).block(0.35 * scale.space)
    return stack(*[number] * numbered, diagram, below)
