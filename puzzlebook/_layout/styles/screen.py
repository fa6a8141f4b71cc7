"""A tablet's book: a puzzle to a page, with buttons in place of page numbers."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import groupby

from puzzlebook._layout.boards.footprints import puzzle_footprint
from puzzlebook._layout.boards.tiling import Spot, Tiled, Tiling
from puzzlebook._layout.boxes import Bookmark
from puzzlebook._layout.covers.pages import cover_page
from puzzlebook._layout.covers.title_pages import dedication_pages
from puzzlebook._layout.hints.lists import hint_screens
from puzzlebook._layout.pages.board_pages import (
    Captioner,
    Placed,
    as_solutions,
    board_page,
    footprints,
    placed_puzzles,
    puzzle_caption,
    solution_in_place,
    solution_pages,
    tiling_for,
    too_small,
    with_rule,
)
from puzzlebook._layout.pages.calendars import (
    calendar_page,
    month_button,
    months_of,
    outlined,
    years_of,
)
from puzzlebook._layout.pages.captions import Caption
from puzzlebook._layout.pages.contents import number_grid
from puzzlebook._layout.pages.fit import plain_tiling
from puzzlebook._layout.pages.furniture import CONTENTS, Button, with_buttons
from puzzlebook._layout.pages.openers import opener_pages
from puzzlebook._layout.pages.paging import (
    Anchor,
    Entry,
    PageNumbers,
    PagePlan,
    PageSizes,
    Paging,
    PrintedSection,
    Style,
)
from puzzlebook._layout.pages.rules import kind_name
from puzzlebook._layout.sequence import with_contents
from puzzlebook._layout.settings.scale import Scale, buttons_across
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.turning import turned

_COVER_ROWS = 3


class Screen(Style):
    on_screen = turns_boards = True
    solutions_per_page = 1

    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        pages, puzzles, months = [], [], months_of(paging)
        for section in paging.sections:
            first = section.entries[0]
            start = (paging.say("button.puzzle", number=first.label), Anchor("puzzle", first.key))
            grid = [] if months else number_grid(paging, section)
            opener = opener_pages(paging, section, filler=grid)
            if months and months[first.key].entries[0] is not first:
                # In the outline it belongs to the month that has begun.
                opener[0] = replace(opener[0], bookmarks=(Bookmark(section.name, 1),))
            pages += [with_buttons(paging, page, [start]) for page in opener]
            caption, tiled = _tiled(paging, section)
            for placed in tiled:
                entries = [entry for entry, _ in placed]
                month = months.get(entries[0].key)
                if month and month.entries[0] is entries[0]:
                    pages.append(calendar_page(paging, month))
                page = outlined(paging, board_page(paging, "puzzle", placed, caption))
                home = month_button(paging, month) if month else None
                pages.append(with_buttons(paging, page, _buttons(paging, entries), home))
            puzzles += tiled
        back = hint_screens(paging)
        back += _solutions(paging, puzzles) if paging.layout.solutions_at_back else []
        return [
            cover_page(paging, _cover_buttons(paging)),
            *dedication_pages(paging),
            *with_contents(paging, inserts, pages, back),
        ]

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        return _solutions(
            paging, [placed for section in paging.sections for placed in _tiled(paging, section)[1]]
        )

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
    years = list(years_of(paging))
    if len(years) == 1 or len(years) > _COVER_ROWS * buttons_across(paging.body.width):
        return [(paging.say("contents.title"), CONTENTS)]
    return years


def _tiled(paging: Paging, section: PrintedSection) -> tuple[Captioner, list[Placed]]:
    """Each puzzle has its short rule below it, unless that leaves a board too little room."""
    count = paging.layout.per_page or 1
    height = paging.body.height - STYLE.puzzle_page_room(paging.scale, paging.body.width)
    # A screen has no running head, so a short title stands by each number.
    short = (
        paging.setter.width(section.name, paging.scale.text, "bold")
        < 0.4 * paging.body.width / count
    )

    def caption(entry: Entry, numbers: PageNumbers, *, ruled: bool) -> Caption:
        plain, puzzle = puzzle_caption(paging, section, entry, numbers), entry.puzzle
        title = plain.title or (section.name if short else kind_name(paging, puzzle.kind))
        return replace(with_rule(paging, plain, puzzle) if ruled else plain, title=title)

    for ruled in (True, False) if count == 1 else (False,):
        captioner = partial(caption, ruled=ruled)
        tiling = tiling_for(paging, section.entries, captioner, height, beside=count > 1)
        tiled = _evenly(paging, section, tiling, count)
        if not too_small(paging, section, tiled):
            break
    pages = placed_puzzles(paging, section, tiling, tiled)
    if count > 1:
        return captioner, pages
    # Every heading stays still as the pages turn. A short board sinks a little towards the middle.
    insets = tiling.insets(tiling.width, height, False)
    floor = height - (insets.bottom if insets else 0)

    def alone(spot: Spot) -> Spot:
        return spot.alone(
            tiling.width, min(0.45 * (floor - spot.stage.bottom), 3 * paging.scale.space)
        )

    return captioner, [[(entry, alone(spot))] for ((entry, spot),) in pages]


def _evenly(paging: Paging, section: PrintedSection, tiling: Tiling, count: int) -> Tiled:
    """No page has puzzles of two months, as a calendar comes between them."""
    boards, months = footprints(paging, section.entries), months_of(paging)
    if count == 1 or not months:
        return tiling.evenly(boards, count)
    pages, start = [], 0
    for _, run in groupby(section.entries, lambda entry: months[entry.key]):
        end = start + len(list(run))
        tiled = tiling.evenly(boards[start:end], count)
        pages += [[(start + n, spot) for n, spot in page] for page in tiled.pages]
        start = end
    return tiled._replace(pages=pages)


def _buttons(paging: Paging, entries: Sequence[Entry]) -> list[Button]:
    def button(what: str, entry: Entry, anchor: Anchor, *, numbered: bool) -> Button:
        return paging.say(f"button.{what}") + f" {entry.label}" * numbered, anchor

    games = {paging.rules_anchor(entry.puzzle): entry for entry in reversed(entries)}
    rules = [
        button("rules", games[each], each, numbered=len(games) > 1) for each in reversed(games)
    ]
    others = [
        button(what, entry, anchor, numbered=len(entries) > 1)
        for entry in entries
        for what, anchor in (
            ("hint", Anchor("look", entry.key)),
            ("solution", Anchor("solution", entry.key)),
        )
        if entry.puzzle.hints or what == "solution"
    ]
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
        plans = as_solutions(paging, alone)
    else:
        plans = solution_pages(paging, paging.scale.solution_buttons_room(paging.body.width, count))
    back = "button.puzzle" if count < 3 else "button.back"
    pages = []
    for plan in plans:
        keys = [anchor.key for anchor in plan.anchors if anchor.what == "solution"]
        links = [
            (paging.say(back, number=paging.entries[k].label), Anchor("puzzle", k)) for k in keys
        ]
        onward = (paging.say("button.next"), Anchor("puzzle", keys[-1] + 1))
        pages.append(with_buttons(paging, outlined(paging, plan), [*links, onward]))
    return pages


STYLE = Screen()
