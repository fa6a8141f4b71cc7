"""Sheets to hand out, each with its pupil's name or a line for it, and the key to them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import groupby, zip_longest

from puzzlebook._book import Book
from puzzlebook._layout.boards.footprints import place, reading_footprint
from puzzlebook._layout.boards.tiling import Insets, Tiled, Tiling
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.pages.answer_key import key_pages
from puzzlebook._layout.pages.board_pages import (
    Placed,
    board_page,
    footprints,
    placed_puzzles,
    puzzle_caption,
    solution_pages,
    tile_puzzles,
    tiling_for,
    too_small,
)
from puzzlebook._layout.pages.flow import (
    Block,
    gap,
    height_of,
    side_by_side,
    stack,
    text_block,
)
from puzzlebook._layout.pages.furniture import rule
from puzzlebook._layout.pages.openers import introduction
from puzzlebook._layout.pages.paging import (
    Anchor,
    Game,
    PageNumbers,
    PagePlan,
    PageSizes,
    Paging,
    PrintedSection,
    Style,
    game_of,
    once_per_paging,
)
from puzzlebook._layout.pages.rules import (
    by_game,
    example_for,
    game_name,
    rule_of,
)
from puzzlebook._layout.sequence import help_pages, own_pages
from puzzlebook._layout.settings.scale import LEADING, Scale
from puzzlebook._messages import quoted, several
from puzzlebook._model.values import MM
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError

_MOST_ON_A_SHEET = 12
_MOST_ON_A_MIXED_SHEET = 24
_RULE_LINES = 3


class Worksheet(Style):
    spares_ink = handed_out = True
    room_for_rules = False
    key_text = 7
    solutions_title = "sheet.key"

    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        """A teacher hands out the sheets, and keeps the hints with the key."""
        pages, back = own_pages(paging, inserts)
        sheets = [(section, _sheets(paging, section)) for section in paging.sections]
        for section, each in sheets:
            first, *rest = [_sheet_page(paging, section, each, placed) for placed in each.pages]
            pages += [first.opening(Anchor("section", section.key), section.name), *rest]
        pages += [] if paging.layout.solutions == "separate" else help_pages(paging)
        return pages + (_key(paging, paging) if paging.layout.solutions_at_back else []) + back

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        small = replace(paging, layout=paging.layout.for_solutions())
        return _key(small, paging) + help_pages(small)

    def notices(self, book: Book) -> list[str]:
        keys = [p.traits.for_one_solution for p in book.puzzles if (p.solution_count or 1) > 1]
        if not keys:
            return []
        notice = (
            f"the key shows only one of several right answers for {several(len(keys), 'board')}: "
            f"for boards with one answer, use {max(keys, key=len)}"
        )
        return [notice]

    def puzzle_page_room(self, scale: Scale, width: float) -> float:
        return scale.heading_room + 4.2 * scale.space + _RULE_LINES * LEADING * scale.text

    def number_size(self, scale: Scale) -> float:
        return scale.subheading


@dataclass(frozen=True)
class _Sheets:
    """A part's puzzles on one sheet or more."""

    top: Block
    by_boards: bool
    """Rules stand above each row, not in the top."""
    pages: list[Placed]


@once_per_paging
def _sheets(paging: Paging, section: PrintedSection) -> _Sheets:
    """Where kinds follow one another, rules stand by their boards if that costs no sheet."""

    def cost(draft: tuple[Block, Tiling, Tiled]) -> tuple[bool, int]:
        return too_small(paging, section, draft[2]) is not None, len(draft[2].pages)

    runs = [game for game, _ in groupby(game_of(entry.puzzle) for entry in section.entries)]
    # A list cannot tell apart two ways of counting in one kind.
    unlistable = len({game[:2] for game in runs}) < len(set(runs))
    by_boards = unlistable or 1 < len(runs) == len(set(runs))
    draft = _draft(paging, section, by_boards)
    if by_boards and not unlistable and cost(draft) != (False, 1):
        listed = _draft(paging, section, False)
        by_boards, draft = (False, listed) if cost(listed) < cost(draft) else (True, draft)
    top, tiling, tiled = draft
    return _Sheets(top, by_boards, placed_puzzles(paging, section, tiling, tiled))


def _draft(paging: Paging, section: PrintedSection, by_boards: bool) -> tuple[Block, Tiling, Tiled]:
    scale, width = paging.scale, paging.body.width
    blocks = [
        _header(paging, section),
        *(replace(b, space=0) for b in introduction(paging, section, width, 0)),
    ]
    for block in () if by_boards else _listed_rules(paging, section):
        blocks.append(replace(block, space=0.7 * scale.space if blocks[1:] else 0))
    top = stack(*blocks, gap(1.4 * scale.space if blocks[1:] else 0))
    if top.height > 0.7 * paging.body.height:
        raise InputError(
            f"{quoted(section.title)}: its `intro` and rules leave no room for puzzles on a sheet "
            f"of {paging.layout.name}: shorten the `intro`, or mix fewer kinds"
        )
    caption = partial(puzzle_caption, paging, section, under_rule=True)
    plain = tiling_for(
        paging, section.entries, caption, paging.body.height - top.height, beside=False
    )

    @cache
    def insets(width: float, height: float, beside: bool) -> Insets | None:
        found = plain.insets(width, height, beside)
        if found is None or not by_boards:
            return found
        lead = _lead(paging, section, width) + 0.9 * scale.space
        return found._replace(top=found.top + lead, full=True)

    tiling = replace(plain, insets=insets)
    boards, count = footprints(paging, section.entries), len(section.entries)
    most = _MOST_ON_A_MIXED_SHEET if section.is_mixed else _MOST_ON_A_SHEET
    if not paging.layout.per_page and count <= most:
        # One sheet for a day is worth some of each cell's width, and for a mix all it can spare.
        spare = 0 if section.is_mixed and not by_boards else 1 * MM
        modest = [b._replace(wanted=min(b.wanted, b.least + spare)) for b in boards]
        one = tiling.comfortably(modest, count + 2)
        if len(one.pages) == 1:
            return top, tiling, one
    return top, tiling, tile_puzzles(paging, section, tiling, _MOST_ON_A_SHEET)


@once_per_paging
def _rules(paging: Paging, section: PrintedSection) -> dict[Game, tuple[str, Puzzle | None]]:
    """For each game of puzzle, its rule, and its example if the layout asks for one."""
    return {
        game: (
            rule_of(paging, some),
            example_for(paging, some[0]) if paging.layout.example else None,
        )
        for game, some in by_game(entry.puzzle for entry in section.entries).items()
    }


def _listed_rules(paging: Paging, section: PrintedSection) -> list[Block]:
    """The rules for the top of a sheet. Several are named, and with examples go two abreast."""
    width, rules = paging.body.width, _rules(paging, section)
    if not section.is_mixed:
        return [_rule(paging, *each, width) for each in rules.values()]
    names = {game_of(entry.puzzle): game_name(paging, entry.puzzle) for entry in section.entries}
    half = width / 2 - paging.scale.space
    blocks = [
        _rule(paging, f"{names[game]}: {text}", example, half if paging.layout.example else width)
        for game, (text, example) in rules.items()
    ]
    if not paging.layout.example:
        return blocks
    pairs = zip_longest(blocks[::2], blocks[1::2], fillvalue=gap())
    return [side_by_side(*pair, width - half, 2 * paging.scale.space) for pair in pairs]


def _lead(paging: Paging, section: PrintedSection, width: float) -> float:
    """The height of the tallest rule above a board."""
    return max(_rule(paging, *each, width).height for each in _rules(paging, section).values())


def _sheet_page(
    paging: Paging, section: PrintedSection, sheets: _Sheets, placed: Placed
) -> PagePlan:
    caption = partial(puzzle_caption, paging, section, under_rule=True)
    plan = board_page(paging, "puzzle", placed, caption, sheets.top)

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield from plan.draw(room, numbers)
        # Neighbours in a row that have one rule share its words.
        runs = groupby(placed, lambda each: (each[1].row, game_of(each[0].puzzle)))
        for (_, game), run in runs if sheets.by_boards else ():
            frames = [spot.moved(room.x, room.y + sheets.top.height).frame for _, spot in run]
            above = frames[0]._replace(width=frames[-1].right - frames[0].x)
            block = _rule(paging, *_rules(paging, section)[game], above.width)
            drop = max(0, _lead(paging, section, frames[0].width) - block.height)
            yield from block.draw(above._replace(y=above.y + drop, height=block.height), numbers)

    return replace(plan, draw=draw, head=section.name)


@once_per_paging
def _rule(paging: Paging, text: str, example: Puzzle | None, width: float) -> Block:
    """All that a pupil is told, with the solved example at its right."""
    scale, paragraph = paging.scale, paging.paragraph
    if example is None:
        return text_block(paragraph(text, width, scale.text))
    board = reading_footprint(paging.layout, example)
    cell = max(board.least, min(board.wanted, 0.35 * width / board.across))
    side, quiet = board.across * cell, paging.palette.quiet

    def draw(room: Rect, _: PageNumbers) -> list[Box]:
        return [place(example, "solution", room._replace(width=side), cell)]

    picture = Block(board.down * cell, draw, 0.3 * scale.space)
    beside = width - side - 0.8 * scale.space >= 10 * scale.text
    rest = width - side - 0.8 * scale.space if beside else width
    words = text_block(paragraph(text, rest, scale.text))
    label = paragraph(paging.say("sheet.example"), rest, scale.small, "italic", quiet)
    if not beside:
        return stack(words, text_block(label, 0.5 * scale.space), picture)
    drop = picture.height - words.height - label.height
    if drop >= 0.4 * scale.space:
        words = stack(words, text_block(label, drop, "right"))
    else:
        label = paragraph(paging.say("sheet.example"), side, scale.small, "italic", quiet)
        picture = stack(picture, text_block(label, 0.3 * scale.space, "centre"))
    return side_by_side(words, picture, width - side, 0.8 * scale.space)


def _header(paging: Paging, section: PrintedSection) -> Block:
    """The titles at the left and the pupil at the right, over a rule, and the lines to fill in."""
    scale, paragraph, palette = paging.scale, paging.paragraph, paging.palette
    width, puzzle = paging.body.width, section.entries[0].puzzle
    group = section.group if paging.layout.show_level else ""
    wanted = max(
        paging.setter.width(section.mark, scale.subheading, "bold"),
        paging.setter.width(group, scale.small),
        11 * scale.text if puzzle.pupil else 0,
    )
    right = min(wanted + 1, width / 2)
    left = width - right - scale.space
    fits = paging.setter.width(section.title, scale.heading, "title") <= left
    book = paragraph(paging.book.title, left, scale.small, "regular", palette.quiet)
    day = paragraph(
        section.title, left, scale.heading if fits else scale.text, "title", palette.accent
    )
    titles = stack(text_block(book), text_block(day, 0.45 * scale.space))
    who = [
        text_block(paragraph(section.mark, right, scale.subheading, "bold"), 0, "right"),
        text_block(
            paragraph(group, right, scale.small, "regular", palette.quiet),
            0.3 * scale.space,
            "right",
        ),
    ]
    blocks = [
        side_by_side(
            titles, stack(gap(max(0, titles.height - height_of(who))), *who), width - right
        ),
        Block(0, lambda room, _: [rule(room, room.y, palette.accent, 1.25)], 0.35 * scale.space),
    ]
    if not puzzle.pupil:
        blocks.append(Block(2.3 * scale.space, partial(_name_and_date, paging)))
    return stack(*blocks, gap(1.3 * scale.space))


def _name_and_date(paging: Paging, row: Rect, _: PageNumbers) -> Iterator[Box]:
    split = 0.62 * row.width
    fields = {"name": row._replace(width=split - paging.scale.space), "date": row.less(left=split)}
    for key, field in fields.items():
        room = field.less(right=field.width / 4)
        yield (label := paging.setter.line(paging.say(f"sheet.{key}"), room, paging.scale.text))
        yield rule(field.less(left=label.width + 0.5 * paging.scale.space), row.bottom + 1)


def _key(paging: Paging, of_sheets: Paging) -> list[PagePlan]:
    """`of_sheets` laid out the sheets, and `paging` has the key's own sizes of type."""
    if paging.layout.solutions_per_page:
        return solution_pages(paging)
    pages = ((each, _sheets(of_sheets, of_sheets.sections[each.key])) for each in paging.answered)
    return key_pages(paging, [(each, page) for each, sheets in pages for page in sheets.pages])


STYLE = Worksheet()
