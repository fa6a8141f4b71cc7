"""A tablet's book: a puzzle to a page, with buttons in place of page numbers."""

from collections.abc import Sequence, Sized
from functools import partial
from itertools import groupby

from puzzlebook._layout.blocks import Anchor, PageNumbers, PagePlan
from puzzlebook._layout.boards.footprints import puzzle_footprint
from puzzlebook._layout.boards.tiling import Spot, Tiled
from puzzlebook._layout.boxes import Bookmark
from puzzlebook._layout.covers.pages import cover_page
from puzzlebook._layout.covers.title_pages import dedication_pages
from puzzlebook._layout.hints.lists import hint_screens
from puzzlebook._layout.pages import board_pages, calendars
from puzzlebook._layout.pages.board_pages import (
    Placed,
    PuzzleGrid,
    puzzle_caption,
    solution_in_place,
)
from puzzlebook._layout.pages.captions import Caption
from puzzlebook._layout.pages.contents import number_grid
from puzzlebook._layout.pages.fit import plain_tiling
from puzzlebook._layout.pages.furniture import CONTENTS, Button, puzzle_button, with_buttons
from puzzlebook._layout.pages.openers import opener_pages
from puzzlebook._layout.pages.paging import Entry, PageSizes, Paging, PrintedSection, Style
from puzzlebook._layout.pages.rules import kind_name, rules_for
from puzzlebook._layout.sequence import with_contents
from puzzlebook._layout.settings.scale import Scale, buttons_across
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.turning import turned

_COVER_ROWS = 3


class Screen(Style):
    solutions_per_page = 1

    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        pages, puzzles, months = [], [], calendars.months_of(paging)
        for section in paging.sections:
            first = section.entries[0]
            numbers = [] if months else number_grid(paging, section)
            opener = opener_pages(paging, section, filler=numbers)
            if months and months[first.key].entries[0] is not first:
                # In the outline it belongs to the month that has begun.
                opener[0] = opener[0]._replace(bookmarks=(Bookmark(section.name, 1),))
            pages += [with_buttons(paging, page, [puzzle_button(paging, first)]) for page in opener]
            grid, tiled = _tiled(paging, section)
            for placed in tiled:
                entries = [entry for entry, _ in placed]
                month = months.get(entries[0].key)
                if month and month.entries[0] is entries[0]:
                    pages.append(calendars.calendar_page(paging, month))
                page = calendars.outlined(paging, grid.page(placed))
                home = calendars.month_button(paging, month) if month else None
                pages.append(with_buttons(paging, page, _buttons(paging, section, entries), home))
            puzzles += tiled
        back = hint_screens(paging)
        back += _solutions(paging, puzzles) if paging.layout.solutions_at_back else []
        front = [cover_page(paging, _cover_buttons(paging)), *dedication_pages(paging)]
        return front + with_contents(paging, inserts, pages, back)

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        puzzles = [page for section in paging.sections for page in _tiled(paging, section)[1]]
        return _solutions(paging, puzzles)

    def posed(self, paging: Paging, puzzle: Puzzle) -> Puzzle:
        """Turns a wide board upright where that gives larger cells."""
        board = puzzle_footprint(paging.layout, puzzle)
        if board.across <= board.down or puzzle.upright or puzzle.board.grid != "square":
            return puzzle
        tiling = plain_tiling(paging.scale, paging.body, paging.book.web_url)
        cell = partial(tiling.best_cell, paging.layout.per_page or 1)
        larger = cell(board._replace(across=board.down, down=board.across)) > cell(board) + 0.01
        return turned(puzzle) if larger else puzzle

    def puzzle_page_room(self, scale: Scale, width: float) -> float:
        each = 1 + bool(scale.layout.hints)
        return scale.buttons_room(width, 1 + each * (scale.layout.per_page or 1))

    def number_size(self, scale: Scale) -> float:
        alone = (scale.layout.per_page or 1) == 1
        return 2.4 * scale.text if alone else super().number_size(scale)


def _cover_buttons(paging: Paging) -> list[Button]:
    """From a dated book's cover, any day is three taps away: its year, its month and itself."""
    years = list(calendars.years_of(paging))
    if len(years) == 1 or len(years) > _COVER_ROWS * buttons_across(paging.body.width):
        return [(paging.say("contents.title"), CONTENTS)]
    return years


def _tiled(paging: Paging, section: PrintedSection) -> tuple[PuzzleGrid, list[Placed]]:
    """Each puzzle has its short rule below it, unless that leaves a board too little room."""
    count = paging.layout.per_page or 1
    height = paging.body.height - STYLE.puzzle_page_room(paging.scale, paging.body.width)
    # A screen has no running head, so a short title stands by each number.
    short = paging.bold.width(section.name) < 0.4 * paging.body.width / count

    def caption(entry: Entry, numbers: PageNumbers, *, ruled: bool) -> Caption:
        plain = puzzle_caption(paging, section, entry, numbers, with_rule=ruled)
        title = section.name if short else kind_name(paging, entry.puzzle.kind)
        return plain.titled(plain.head.title or title)

    for ruled in (True, False) if count == 1 else (False,):
        grid = PuzzleGrid(paging, section, partial(caption, ruled=ruled), height, beside=count > 1)
        if not (tiled := _evenly(grid, count)).is_cramped:
            break
    tiling, pages = grid.tiling, grid.placed(tiled)
    if count > 1:
        return grid, pages
    # Every heading stays still as the pages turn. A short board sinks a little towards the middle.
    insets = tiling.insets(tiling.width, height, False)
    floor = height - (insets.bottom if insets else 0)

    def alone(spot: Spot) -> Spot:
        sunk = min(0.45 * (floor - spot.stage.bottom), 3 * paging.scale.space)
        return spot.alone(tiling.width, sunk)

    return grid, [[(entry, alone(spot))] for ((entry, spot),) in pages]


def _evenly(grid: PuzzleGrid, count: int) -> Tiled:
    """No page has puzzles of two months, as a calendar comes between them."""
    months = calendars.months_of(grid.paging)
    if count == 1 or not months:
        return grid.tiling.evenly(grid.boards, count)
    runs = groupby(enumerate(grid.boards, grid.entries[0].key), lambda each: months[each[0]])
    tiled = (grid.tiling.evenly([board for _, board in run], count) for _, run in runs)
    return Tiled([page for each in tiled for page in each.pages])


def _buttons(paging: Paging, section: PrintedSection, entries: Sequence[Entry]) -> list[Button]:
    def button(what: str, entry: Entry, anchor: Anchor, among: Sized) -> Button:
        return paging.say(f"button.{what}") + f" {entry.label}" * (len(among) > 1), anchor

    games = {rules_for(paging, section, entry.puzzle).anchor: entry for entry in reversed(entries)}
    rules = [button("rules", games[each], each, games) for each in reversed(games)]
    others = []
    for entry in entries:
        if entry.puzzle.hints:
            others.append(button("hint", entry, Anchor("look", entry.key), entries))
        others.append(button("solution", entry, Anchor("solution", entry.key), entries))
    # The rules are not worth another row of buttons.
    width = paging.body.width
    wanted = paging.scale.buttons_room(width, 1 + len(rules) + len(others))
    return rules + others if wanted <= STYLE.puzzle_page_room(paging.scale, width) else others


def _solutions(paging: Paging, puzzles: Sequence[Placed]) -> list[PagePlan]:
    """By default each stands just where its puzzle did."""
    count = paging.layout.solutions_per_page or 1
    if count == 1 and (paging.layout.per_page or 1) == 1:
        marks = {entry.key: each.mark for each in paging.sections for entry in each.entries}
        alone = [solution_in_place(paging, e, spot, marks[e.key]) for ((e, spot),) in puzzles]
        plans = board_pages.as_solutions(paging, alone)
    else:
        reserve = paging.scale.solution_buttons_room(paging.body.width, count)
        plans = board_pages.solution_pages(paging, reserve)
    back = "button.puzzle" if count < 3 else "button.back"
    pages = []
    for plan in plans:
        keys = [anchor.key for anchor in plan.anchors if anchor.what == "solution"]
        links = [puzzle_button(paging, paging.entries[key], back) for key in keys]
        onward = (paging.say("button.next"), Anchor("puzzle", keys[-1] + 1))
        pages.append(with_buttons(paging, calendars.outlined(paging, plan), [*links, onward]))
    return pages


STYLE = Screen()
