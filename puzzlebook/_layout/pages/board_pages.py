"""Pages of captioned boards: the puzzles, and their solutions."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boards.footprints import (
    Footprint,
    lettered,
    puzzle_footprint,
    reading_footprint,
)
from puzzlebook._layout.boards.tiling import Spot, Tiled, Tiling
from puzzlebook._layout.boxes import Bookmark, Box, Rect, View
from puzzlebook._layout.pages.captions import Caption, address, draw_caption, insets_for
from puzzlebook._layout.pages.fit import misfit, plain_tiling
from puzzlebook._layout.pages.flow import Block, gap, heading_block
from puzzlebook._layout.pages.paging import (
    Anchor,
    Entry,
    PageNumbers,
    PagePlan,
    Paging,
    PrintedSection,
    game_of,
)
from puzzlebook._layout.pages.rules import has_one_rule, kind_name, notes_for, rule_of
from puzzlebook._model.values import Size
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError

Placed = Sequence[tuple[Entry, Spot]]
"""The boards of one page."""
Captioner = Callable[[Entry, PageNumbers], Caption]

_WIDEST_NUMBERS: PageNumbers = defaultdict(lambda: 888)


def puzzle_caption(
    paging: Paging,
    section: PrintedSection,
    entry: Entry,
    numbers: PageNumbers,
    *,
    under_rule: bool = False,
) -> Caption:
    """Says what is particular to a puzzle, and on numbered pages where to turn for help.

    With `under_rule`, its page has the rule for puzzles of its sort.
    """
    layout, puzzle = paging.layout, entry.puzzle
    hints = [Anchor("look", entry.key), Anchor("step", entry.key)]
    wanted = {
        "rules": ([paging.rules_anchor(puzzle)], section.is_mixed),
        "hint": (hints, layout.hints and puzzle.hints),
        "solution": ([Anchor("solution", entry.key)], layout.solutions_at_back),
    }
    references = [
        paging.say(f"reference.{what}", page=", ".join(str(numbers[each]) for each in anchors))
        for what, (anchors, present) in wanted.items()
        if present and paging.style.page_numbers
    ]
    note = notes_for(paging, puzzle, ruled=under_rule and has_one_rule(paging, game_of(puzzle)))
    if section.is_mixed and not under_rule:
        note = f"{kind_named(puzzle.kind).brief_rule(puzzle, paging.book.phrases)}\n{note}".strip()
    if entry.key == paging.credited:
        references.append(paging.say("picture.brief-credit"))
    kind = kind_name(paging, puzzle.kind) if section.is_mixed else ""
    return Caption(
        entry.label,
        paging.style.number_size(paging.scale),
        " · ".join(filter(None, (puzzle.name, kind))),
        puzzle.level if layout.show_level else None,
        task=puzzle.task or "",
        reward=paging.book.for_children,
        note=note,
        blanks=puzzle.message or "",
        references=(*references, *([puzzle.id] if layout.ids else [])),
        url=paging.book.web_url and address(paging.book.web_url, puzzle.id),
        date=_date(paging, puzzle),
    )


def _date(paging: Paging, puzzle: Puzzle) -> str:
    return paging.date_names.full(puzzle.date) if puzzle.date else ""


def with_rule(paging: Paging, caption: Caption, puzzle: Puzzle) -> Caption:
    """The caption with the puzzle's whole short rule."""
    return replace(
        caption, rule=rule_of(paging, [puzzle]), note=notes_for(paging, puzzle, ruled=True)
    )


def solution_caption(paging: Paging, entry: Entry, _: PageNumbers) -> Caption:
    puzzle = entry.puzzle
    key = "solutions.one-of" if puzzle.count_exact else "solutions.one-of-at-least"
    return Caption(
        entry.label,
        paging.scale.subheading,
        note=paging.say(key, count=puzzle.solution_count)
        if (puzzle.solution_count or 1) > 1
        else "",
        message=puzzle.message or "",
        references=(puzzle.id,) if paging.layout.ids else (),
    )


def tiling_for(
    paging: Paging,
    entries: Sequence[Entry],
    caption: Captioner,
    height: float,
    *,
    beside: bool = True,
) -> Tiling:
    insets = insets_for(
        paging, (caption(entry, _WIDEST_NUMBERS) for entry in entries), beside=beside
    )
    layout, bare = paging.layout, Tiling(paging.body.width, height, 2 * paging.scale.space, insets)
    edged, is_lettered = replace(bare, edge=paging.scale.coordinates), layout.coordinates
    names_cells = paging.style.shows_steps or any(entry.puzzle.hints for entry in entries)
    if is_lettered is None and layout.hints and names_cells:
        # Columns can be counted, but a cell that is too small cannot be written in.
        boards = set(footprints(paging, entries))
        is_lettered = all(edged.holds(layout.per_page or 1, board) for board in boards)
    return edged if is_lettered else bare


def footprints(paging: Paging, entries: Sequence[Entry]) -> list[Footprint]:
    return [puzzle_footprint(paging.layout, entry.puzzle) for entry in entries]


def tile_puzzles(
    paging: Paging, section: PrintedSection, tiling: Tiling, most: int, lead: float = 0
) -> Tiled:
    """The layout's `per_page` to a page, or else as many as suit it, up to `most`."""
    boards, count = footprints(paging, section.entries), paging.layout.per_page
    return tiling.evenly(boards, count, lead) if count else tiling.comfortably(boards, most, lead)


def too_small(paging: Paging, section: PrintedSection, tiled: Tiled) -> Entry | None:
    """The first puzzle whose cells are narrower than they may be."""
    boards = footprints(paging, section.entries)
    for n, spot in (each for page in tiled.pages for each in page):
        if spot.cell < boards[n].least - 1e-6:
            return section.entries[n]
    return None


def placed_puzzles(
    paging: Paging, section: PrintedSection, tiling: Tiling, tiled: Tiled
) -> list[Placed]:
    """Each page's puzzles, or an InputError for one that does not fit."""
    if entry := too_small(paging, section, tiled):
        puzzle, board = entry.puzzle, entry.puzzle.board
        size = Size(board.cols, board.rows)
        drawn = puzzle.labels, puzzle.level, bool(puzzle.pictures)
        reason = misfit(paging.layout, tiling, puzzle.kind, board.grid, size, *drawn)
        crowded = (
            f"it does not fit {paging.layout.name} beside the others on its page: lower `per_page`"
        )
        plain = plain_tiling(paging.scale, paging.body, paging.book.web_url)
        if reason and plain.holds(
            paging.layout.per_page or 1, puzzle_footprint(paging.layout, puzzle)
        ):
            reason += "; the section's title, rules, names and blanks take some of the room"
        raise InputError(f"puzzle {entry.label}: {reason or crowded}")
    return [[(section.entries[n], spot) for n, spot in page] for page in tiled.pages]


def board_page(
    paging: Paging, view: View, placed: Placed, caption: Captioner, top: Block | None = None
) -> PagePlan:
    """A page of puzzles or of solutions, under `top`."""
    above = top or gap()

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield from above.draw(room._replace(height=above.height), numbers)
        for entry, spot in placed:
            here = spot.moved(room.x, room.y + above.height)
            yield from draw_caption(paging, caption(entry, numbers), here, numbers)
            yield lettered(entry.puzzle, view, here.stage, here.cell, here.edge)

    what: Literal["puzzle", "solution"] = "puzzle" if view == "puzzle" else "solution"
    anchors = (*above.anchors, *(Anchor(what, entry.key) for entry, _ in placed))
    return PagePlan(f"{what}s", draw, anchors, above.bookmarks)


def solution_pages(paging: Paging, reserve: float = 0) -> list[PagePlan]:
    """The solutions on one grid, each variant's apart, clear of `reserve` at the foot."""
    title = paging.say(paging.style.solutions_title)
    runs = (
        [[section] for section in paging.answered]
        if paging.book.variants > 1
        else [paging.answered]
    )
    pages = []
    for sections in runs:
        name = sections[0].mark_first if len(runs) > 1 else ""
        # A running head already says what the page is.
        top = (
            gap() if paging.style.running_head and not name else heading_block(paging, title, name)
        )
        for placed in _placed_solutions(
            paging, sections, paging.body.height - top.height - reserve
        ):
            pages.append(
                board_page(paging, "solution", placed, partial(solution_caption, paging), top)
            )
    return as_solutions(paging, pages)


def as_solutions(paging: Paging, plans: Sequence[PagePlan]) -> list[PagePlan]:
    """Makes pages the chapter of solutions, with a bookmark for it and for each of its sections."""
    title = paging.say(paging.style.solutions_title)
    opens = {Anchor("solution", p.entries[0].key): Bookmark(p.name, 1) for p in paging.answered}
    first, *rest = [
        replace(plan, head=title, bookmarks=tuple(opens[a] for a in plan.anchors if a in opens))
        for plan in plans
    ]
    return [first.opening(Anchor("solutions"), title), *rest]


def _placed_solutions(
    paging: Paging, sections: Sequence[PrintedSection], height: float
) -> list[Placed]:
    entries = [entry for section in sections for entry in section.entries]
    boards = [
        reading_footprint(paging.layout, entry.puzzle)._replace(group=section.key)
        for section in sections
        for entry in section.entries
    ]
    captions = (solution_caption(paging, entry, _WIDEST_NUMBERS) for entry in entries)
    tiling = Tiling(
        paging.body.width,
        height,
        1.4 * paging.scale.space,
        insets_for(paging, captions, beside=False),
    )
    count = paging.layout.solutions_per_page or paging.style.solutions_per_page
    tiled = (
        tiling.evenly(boards, count) if count else tiling.comfortably(boards, paging.most_solutions)
    )
    for n, spot in (each for page in tiled.pages for each in page):
        if spot.cell < boards[n].least - 1e-6:
            fewer = range((count or 1) - 1, 0, -1)
            most = next((each for each in fewer if tiling.holds(each, boards[n])), 0)
            remedy = f"set `solutions_per_page` to {most} or less" if most else "use a smaller size"
            raise InputError(
                f"the solution of puzzle {entries[n].label} would be too small to read in "
                f"{paging.layout.name}: {remedy}"
            )
    return [[(entries[n], spot) for n, spot in page] for page in tiled.pages]


def solution_in_place(paging: Paging, entry: Entry, spot: Spot, mark: str = "") -> PagePlan:
    """A page with one solution, just where its puzzle stood. `mark` says whose it is."""

    def caption(entry: Entry, numbers: PageNumbers) -> Caption:
        number = paging.say("solutions.for", number=entry.label)
        size = paging.style.number_size(paging.scale)
        plain = solution_caption(paging, entry, numbers)
        if paging.setter.width(mark, paging.scale.text, "bold") < 0.3 * spot.stage.width:
            plain = replace(plain, title=mark)
        else:
            # The head has no room to grow, and below the board the rule has left some.
            plain = replace(plain, note=f"{mark}\n{plain.note}".strip())
        return replace(plain, number=number, size=size, date=_date(paging, entry.puzzle))

    return board_page(paging, "solution", [(entry, spot)], caption)
