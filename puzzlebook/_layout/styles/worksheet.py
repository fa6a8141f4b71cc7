"""Sheets to hand out, each with its pupil's name or a line for it, and the key to them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import groupby, zip_longest
from typing import NamedTuple

from puzzlebook._book import Book
from puzzlebook._layout import blocks
from puzzlebook._layout.blocks import Block, PageNumbers, PagePlan, abreast, gap, stack
from puzzlebook._layout.boards.footprints import board_block, reading_footprint
from puzzlebook._layout.boards.tiling import Insets, Tiled
from puzzlebook._layout.boxes import Box, Rect, rule
from puzzlebook._layout.hints.lists import hint_lists
from puzzlebook._layout.hints.walkthroughs import walkthrough_pages
from puzzlebook._layout.pages.answer_key import key_pages
from puzzlebook._layout.pages.board_pages import Placed, PuzzleGrid, puzzle_caption, solution_pages
from puzzlebook._layout.pages.openers import introduction
from puzzlebook._layout.pages.paging import (
    Game,
    PageSizes,
    Paging,
    PrintedSection,
    Style,
    game_of,
    once_per_paging,
)
from puzzlebook._layout.pages.rules import example_for, game_name, has_several, rule_of
from puzzlebook._layout.sequence import own_pages
from puzzlebook._layout.settings.scale import LEADING, Scale
from puzzlebook._messages import quoted, several
from puzzlebook._model.values import MM
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError

_MOST_ON_A_SHEET = 12
_MOST_ON_A_MIXED_SHEET = 24
_RULE_LINES = 3


class Worksheet(Style):
    solutions_title = "sheet.key"

    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        """A teacher hands out the sheets, and keeps the hints with the key."""
        pages, back = own_pages(paging, inserts)
        for section in paging.sections:
            sheets = [_sheet_page(paging, section, each) for each in _sheets(paging, section).pages]
            pages += blocks.as_chapter(sheets, section.anchor, section.name)
        if paging.layout.solutions != "separate":
            pages += walkthrough_pages(paging) + hint_lists(paging)
        return pages + (_key(paging, paging) if paging.layout.solutions_at_back else []) + back

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        small = replace(paging, layout=paging.layout.for_solutions())
        return _key(small, paging) + walkthrough_pages(small) + hint_lists(small)

    def notices(self, book: Book) -> list[str]:
        keys = [p.traits.for_one_solution for p in book.puzzles if has_several(p)]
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


class _Sheets(NamedTuple):
    """A section's puzzles on one sheet or more."""

    grid: PuzzleGrid
    tiled: Tiled
    top: Block
    by_boards: bool
    """Rules stand above each row, not in the top."""

    @property
    def cost(self) -> tuple[bool, int]:
        return self.tiled.is_cramped, len(self.tiled.pages)

    @property
    def pages(self) -> list[Placed]:
        return self.grid.placed(self.tiled)


@once_per_paging
def _sheets(paging: Paging, section: PrintedSection) -> _Sheets:
    """Where kinds follow one another, rules stand by their boards if that costs no sheet."""
    runs = [game for game, _ in groupby(game_of(entry.puzzle) for entry in section.entries)]
    # A list cannot tell apart two ways of counting in one kind.
    unlistable = len({game[:2] for game in runs}) < len(section.games)
    draft = _draft(paging, section, unlistable or 1 < len(runs) == len(section.games))
    if draft.by_boards and not unlistable and draft.cost != (False, 1):
        return min(draft, _draft(paging, section, False), key=lambda each: each.cost)
    return draft


def _draft(paging: Paging, section: PrintedSection, by_boards: bool) -> _Sheets:
    scale, width = paging.scale, paging.body.width
    above = [each.spaced(0) for each in introduction(paging, section, width, 0)]
    for block in () if by_boards else _listed_rules(paging, section):
        above.append(block.spaced(0.7 * scale.space if above else 0))
    top = stack(_header(paging, section), *above, gap(1.4 * scale.space if above else 0))
    if top.height > 0.7 * paging.body.height:
        raise InputError(
            f"{quoted(section.title)}: its `intro` and rules leave no room for puzzles on a sheet "
            f"of {paging.layout.name}: shorten the `intro`, or mix fewer kinds"
        )
    caption = partial(puzzle_caption, paging, section, under_rule=True)
    grid = PuzzleGrid(paging, section, caption, paging.body.height - top.height, beside=False)
    plain, count = grid.tiling, len(section.entries)

    @cache
    def insets(width: float, height: float, beside: bool) -> Insets | None:
        found = plain.insets(width, height, beside)
        if found is None or not by_boards:
            return found
        lead = _lead(paging, section, width) + 0.9 * scale.space
        return found._replace(top=found.top + lead, full=True)

    grid.tiling = plain._replace(insets=insets)
    most = _MOST_ON_A_MIXED_SHEET if section.is_mixed else _MOST_ON_A_SHEET
    if not paging.layout.per_page and count <= most:
        # One sheet for a day is worth some of each cell's width, and for a mix all it can spare.
        spare = 0 if section.is_mixed and not by_boards else 1 * MM
        modest = [b._replace(wanted=min(b.wanted, b.least + spare)) for b in grid.boards]
        one = grid.tiling.comfortably(modest, count + 2)
        if len(one.pages) == 1:
            return _Sheets(grid, one, top, by_boards)
    return _Sheets(grid, grid.tiled(_MOST_ON_A_SHEET), top, by_boards)


@once_per_paging
def _rules(paging: Paging, section: PrintedSection) -> dict[Game, tuple[str, Puzzle | None]]:
    """For each game, its rule, and its example if the layout asks for one."""
    rules = {}
    for game, puzzles in section.games.items():
        example = example_for(paging, puzzles[0]) if paging.layout.example else None
        rules[game] = rule_of(paging, puzzles, example), example
    return rules


def _listed_rules(paging: Paging, section: PrintedSection) -> list[Block]:
    """The rules for the top of a sheet. Several are named, and with examples go two abreast."""
    width, rules = paging.body.width, _rules(paging, section)
    if not section.is_mixed:
        return [_rule(paging, *each, width) for each in rules.values()]
    between = 2 * paging.scale.space
    width = (width - between) / 2 if paging.layout.example else width
    named = [
        _rule(paging, f"{game_name(paging, section.games[game][0])}: {text}", example, width)
        for game, (text, example) in rules.items()
    ]
    pairs = zip_longest(named[::2], named[1::2], fillvalue=gap())
    return [abreast(pair, [width], between) for pair in pairs] if paging.layout.example else named


def _lead(paging: Paging, section: PrintedSection, width: float) -> float:
    """The height of the tallest rule above a board."""
    return max(_rule(paging, *each, width).height for each in _rules(paging, section).values())


def _sheet_page(paging: Paging, section: PrintedSection, placed: Placed) -> PagePlan:
    sheets = _sheets(paging, section)
    plan = sheets.grid.page(placed, sheets.top)

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield from plan.draw(room, numbers)
        # Neighbours in a row that have one rule share its words.
        runs = groupby(placed, lambda each: (each[1].row, game_of(each[0].puzzle)))
        for (_, game), run in runs if sheets.by_boards else ():
            frames = [spot.moved(room.x, room.y + sheets.top.height).frame for _, spot in run]
            above = frames[0]._replace(width=frames[-1].right - frames[0].x)
            block = _rule(paging, *_rules(paging, section)[game], above.width)
            drop = max(0, _lead(paging, section, frames[0].width) - block.height)
            yield from block.draw(above.moved(0, drop).top(block.height), numbers)

    return plan._replace(draw=draw)


@once_per_paging
def _rule(paging: Paging, text: str, example: Puzzle | None, width: float) -> Block:
    """All that a pupil is told, with the solved example at its right."""
    if example is None:
        return paging.text.paragraph(text, width).block()
    board, space = reading_footprint(paging.layout, example), paging.scale.space
    cell = max(board.least, min(board.wanted, 0.35 * width / board.across))
    side, picture = board.across * cell, board_block(example, "solution", cell).spaced(0.3 * space)
    beside = width - side - 0.8 * space >= 10 * paging.scale.text
    rest = width - side - 0.8 * space if beside else width
    words = paging.text.paragraph(text, rest).block()
    label = partial(paging.quiet._replace(weight="italic").paragraph, paging.say("sheet.example"))
    if not beside:
        return stack(words, label(rest).block(0.5 * space), picture)
    drop = picture.height - words.height - label(rest).height
    if drop >= 0.4 * space:
        words = stack(words, label(rest).block(drop, "right"))
    else:
        picture = stack(picture, label(side).block(0.3 * space, "centre"))
    return abreast([words, picture], [rest], 0.8 * space)


def _header(paging: Paging, section: PrintedSection) -> Block:
    """The titles at the left and the pupil at the right, over a rule, and the lines to fill in."""
    scale, width, pupil = paging.scale, paging.body.width, section.entries[0].puzzle.pupil
    group = section.group if paging.layout.show_level else ""
    bold, quiet = paging.bold.sized(scale.subheading), paging.quiet
    wanted = max(bold.width(section.mark), quiet.width(group), 11 * scale.text if pupil else 0)
    right = min(wanted + 1, width / 2)
    left = width - right - scale.space
    fits = paging.title(scale.heading).width(section.title) <= left
    day = paging.title(scale.heading if fits else scale.text).paragraph(section.title, left)
    titles = stack(quiet.paragraph(paging.book.title, left).block(), day.block(0.45 * scale.space))
    name = bold.paragraph(section.mark, right).block(0, "right")
    who = stack(name, quiet.paragraph(group, right).block(0.3 * scale.space, "right"))
    row = abreast([titles, stack(gap(max(0, titles.height - who.height)), who)], [width - right])
    line = blocks.rule_block(0.35 * scale.space, paging.palette.accent, 1.25)
    fields = gap() if pupil else Block(2.3 * scale.space, partial(_name_and_date, paging))
    return stack(row, line, fields, gap(1.3 * scale.space))


def _name_and_date(paging: Paging, row: Rect, _: PageNumbers) -> Iterator[Box]:
    split = 0.62 * row.width
    fields = {"name": row._replace(width=split - paging.scale.space), "date": row.less(left=split)}
    for key, field in fields.items():
        label = paging.text.line(paging.say(f"sheet.{key}"), field.less(right=field.width / 4))
        yield label
        yield rule(field.less(left=label.width + 0.5 * paging.scale.space), row.bottom + 1)


def _key(paging: Paging, of_sheets: Paging) -> list[PagePlan]:
    """`of_sheets` laid out the sheets, and `paging` has the key's own sizes of type."""
    if paging.layout.solutions_per_page:
        return solution_pages(paging)
    pages = ((each, _sheets(of_sheets, of_sheets.sections[each.key])) for each in paging.answered)
    return key_pages(paging, [(each, page) for each, sheets in pages for page in sheets.pages])


STYLE = Worksheet()
