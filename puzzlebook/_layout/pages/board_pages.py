"""Pages of captioned boards: the puzzles, and their solutions."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.blocks import Anchor, Block, PageNumbers, PagePlan, as_chapter, gap
from puzzlebook._layout.boards import footprints
from puzzlebook._layout.boards.tiling import Spot, Tiled, Tiling
from puzzlebook._layout.boxes import Bookmark, Box, Rect, View
from puzzlebook._layout.pages import rules
from puzzlebook._layout.pages.captions import Caption, Foot, Head, address, draw_caption, insets_for
from puzzlebook._layout.pages.fit import misfit, plain_tiling
from puzzlebook._layout.pages.furniture import heading
from puzzlebook._layout.pages.paging import Entry, Paging, PrintedSection, game_of
from puzzlebook._layout.text.typesetter import dotted, in_lines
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
    with_rule: bool = False,
) -> Caption:
    """Says what is particular to a puzzle, and on numbered pages where to turn for help.

    With `under_rule`, its page has the rule of its game. With `with_rule`, the caption has it.
    """
    layout, puzzle = paging.layout, entry.puzzle
    references = list(_references(paging, section, entry, numbers))
    if entry.key == paging.credited:
        references.append(paging.say("picture.brief-credit"))
    if layout.ids:
        references.append(puzzle.id)
    ruled = with_rule or (under_rule and rules.has_one_rule(paging, game_of(puzzle)))
    note = rules.notes_for(paging, puzzle, ruled=ruled)
    if section.is_mixed and not (under_rule or with_rule):
        note = in_lines(kind_named(puzzle.kind).brief_rule(puzzle, paging.book.phrases), note)
    head = Head(
        entry.label,
        paging.style.number_size(paging.scale),
        dotted(puzzle.name, rules.kind_name(paging, puzzle.kind) if section.is_mixed else ""),
        puzzle.level if layout.show_level else None,
        paging.book.web_url and address(paging.book.web_url, puzzle.id),
        _date(paging, entry),
    )
    foot = Foot(
        task=puzzle.task or "",
        reward=paging.book.for_children,
        rule=rules.rule_of(paging, [puzzle]) if with_rule else "",
        note=note,
        blanks=puzzle.message or "",
        references=tuple(references),
    )
    return Caption(head, foot)


def _references(
    paging: Paging, section: PrintedSection, entry: Entry, numbers: PageNumbers
) -> Iterator[str]:
    def reference(what: str, *anchors: Anchor) -> str:
        return paging.say(f"reference.{what}", page=", ".join(str(numbers[a]) for a in anchors))

    if not paging.traits.page_numbers:
        return
    if section.is_mixed:
        yield reference("rules", rules.rules_for(paging, section, entry.puzzle).anchor)
    if paging.layout.hints and entry.puzzle.hints:
        yield reference("hint", Anchor("look", entry.key), Anchor("step", entry.key))
    if paging.layout.solutions_at_back:
        yield reference("solution", Anchor("solution", entry.key))


def _date(paging: Paging, entry: Entry) -> str:
    return paging.date_names.full(entry.puzzle.date) if entry.puzzle.date else ""


def solution_caption(paging: Paging, entry: Entry, _: PageNumbers) -> Caption:
    puzzle = entry.puzzle
    key = "solutions.one-of" if puzzle.count_exact else "solutions.one-of-at-least"
    note = paging.say(key, count=puzzle.solution_count) if rules.has_several(puzzle) else ""
    ids = (puzzle.id,) if paging.layout.ids else ()
    foot = Foot(note=note, message=puzzle.message or "", references=ids)
    return Caption(Head(entry.label, paging.scale.subheading), foot)


class PuzzleGrid:
    """A section's puzzles with their captions, and the room that they have on each page."""

    def __init__(
        self,
        paging: Paging,
        section: PrintedSection,
        caption: Captioner,
        height: float,
        beside: bool = True,
    ) -> None:
        """With `beside`, captions may stand at the side of their boards."""
        self.paging, self.entries, self.caption = paging, section.entries, caption
        layout, puzzles = paging.layout, [puzzle for _, puzzle in section.entries]
        self.boards = [footprints.puzzle_footprint(layout, puzzle) for puzzle in puzzles]
        captions = (caption(entry, _WIDEST_NUMBERS) for entry in section.entries)
        insets = insets_for(paging, captions, beside=beside)
        bare = Tiling(paging.body.width, height, 2 * paging.scale.space, insets)
        edged, is_lettered = bare._replace(edge=paging.scale.coordinates), layout.coordinates
        names_cells = paging.traits.shows_steps or any(puzzle.hints for puzzle in puzzles)
        if is_lettered is None and layout.hints and names_cells:
            # Columns can be counted, but a cell that is too small cannot be written in.
            is_lettered = all(edged.holds(layout.per_page or 1, each) for each in set(self.boards))
        self.tiling = edged if is_lettered else bare

    def tiled(self, most: int, lead: float = 0) -> Tiled:
        """The layout's `per_page` to a page, or else as many as suit it, up to `most`."""
        if count := self.paging.layout.per_page:
            return self.tiling.evenly(self.boards, count, lead)
        return self.tiling.comfortably(self.boards, most, lead)

    def placed(self, tiled: Tiled) -> list[Placed]:
        """Each page's puzzles, or an InputError for one that does not fit."""
        return _placed(self.entries, tiled, self._fault)

    def page(self, placed: Placed, top: Block | None = None) -> PagePlan:
        return _board_page(self.paging, "puzzle", placed, self.caption, top)

    def _fault(self, entry: Entry) -> str:
        paging, layout = self.paging, self.paging.layout
        reason = misfit(layout, self.tiling, footprints.outline_of(entry.puzzle))
        board = footprints.puzzle_footprint(layout, entry.puzzle)
        crowded = f"it does not fit {layout.name} beside the others on its page: lower `per_page`"
        plain = plain_tiling(paging.scale, paging.body, paging.book.web_url)
        if reason and plain.holds(layout.per_page or 1, board):
            reason += "; the section's title, rules, names and blanks take some of the room"
        return f"puzzle {entry.label}: {reason or crowded}"


def _placed(entries: Sequence[Entry], tiled: Tiled, fault: Callable[[Entry], str]) -> list[Placed]:
    rest = iter(entries)
    pages: list[Placed] = [[(next(rest), spot) for spot in page] for page in tiled.pages]
    for entry, spot in (each for page in pages for each in page):
        if spot.is_cramped:
            raise InputError(fault(entry))
    return pages


def _board_page(
    paging: Paging, view: View, placed: Placed, caption: Captioner, top: Block | None = None
) -> PagePlan:
    """A page of puzzles or of solutions, under `top`."""
    above = top or gap()

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        yield from above.draw(room.top(above.height), numbers)
        for entry, spot in placed:
            here = spot.moved(room.x, room.y + above.height)
            yield from draw_caption(paging, caption(entry, numbers), here)
            yield footprints.place(entry.puzzle, view, here.stage, here.cell, here.edge)

    anchors = (Anchor("puzzle" if view == "puzzle" else "solution", e.key) for e, _ in placed)
    return PagePlan(f"{view}s", draw, (*above.anchors, *anchors), above.bookmarks)


def solution_pages(paging: Paging, reserve: float = 0) -> list[PagePlan]:
    """The solutions on one grid, each variant's apart, clear of `reserve` at the foot."""
    title, caption = paging.say(paging.style.solutions_title), partial(solution_caption, paging)
    runs = [[each] for each in paging.answered] if paging.book.variants > 1 else [paging.answered]
    pages = []
    for sections in runs:
        name = sections[0].mark_first if len(runs) > 1 else ""
        # A running head already says what the page is.
        top = gap() if paging.traits.running_head and not name else heading(paging, title, name)
        tiled = _placed_solutions(paging, sections, paging.body.height - top.height - reserve)
        pages += [_board_page(paging, "solution", placed, caption, top) for placed in tiled]
    return as_solutions(paging, pages)


def as_solutions(paging: Paging, plans: Sequence[PagePlan]) -> list[PagePlan]:
    """Makes pages the chapter of solutions, with a bookmark for it and for each of its sections."""
    title = paging.say(paging.style.solutions_title)
    opens = {Anchor("solution", p.entries[0].key): Bookmark(p.name, 1) for p in paging.answered}
    pages = [
        plan._replace(head=title, bookmarks=tuple(opens[a] for a in plan.anchors if a in opens))
        for plan in plans
    ]
    return as_chapter(pages, Anchor("solutions"), title)


def _placed_solutions(
    paging: Paging, sections: Sequence[PrintedSection], height: float
) -> list[Placed]:
    layout, entries = paging.layout, [entry for section in sections for entry in section.entries]
    boards = [
        footprints.reading_footprint(layout, puzzle)._replace(group=section.key)
        for section in sections
        for _, puzzle in section.entries
    ]
    insets = insets_for(paging, (solution_caption(paging, e, {}) for e in entries), beside=False)
    tiling = Tiling(paging.body.width, height, 1.4 * paging.scale.space, insets)
    count = layout.solutions_per_page or paging.style.solutions_per_page

    def fault(entry: Entry) -> str:
        board = footprints.reading_footprint(layout, entry.puzzle)
        most = next((n for n in range((count or 1) - 1, 0, -1) if tiling.holds(n, board)), 0)
        remedy = f"set `solutions_per_page` to {most} or less" if most else "use a smaller size"
        cause = f"would be too small to read in {layout.name}"
        return f"the solution of puzzle {entry.label} {cause}: {remedy}"

    if count:
        return _placed(entries, tiling.evenly(boards, count), fault)
    return _placed(entries, tiling.comfortably(boards, paging.most_solutions), fault)


def solution_in_place(paging: Paging, entry: Entry, spot: Spot, mark: str = "") -> PagePlan:
    """A page with one solution, just where its puzzle stood. `mark` says whose it is."""
    number = paging.say("solutions.for", number=entry.label)

    def caption(entry: Entry, numbers: PageNumbers) -> Caption:
        head = Head(number, paging.style.number_size(paging.scale), date=_date(paging, entry))
        foot = solution_caption(paging, entry, numbers).foot
        if paging.bold.width(mark) < 0.3 * spot.stage.width:
            return Caption(head, foot).titled(mark)
        # The head has no room to grow, and below the board the rule has left some.
        return Caption(head, foot._replace(note=in_lines(mark, foot.note)))

    return _board_page(paging, "solution", [(entry, spot)], caption)
