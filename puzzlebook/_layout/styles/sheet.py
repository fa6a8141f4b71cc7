"""A book from a home printer, loose or folded: each page has its section's title and rule."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook._layout.boxes import Box
from puzzlebook._layout.covers.pages import back_page, cover_page
from puzzlebook._layout.covers.title_pages import dedication_pages
from puzzlebook._layout.hints.lists import hint_lists
from puzzlebook._layout.pages.activities import activity_pages, has_activities, owner_page
from puzzlebook._layout.pages.board_pages import (
    board_page,
    placed_puzzles,
    puzzle_caption,
    solution_pages,
    tile_puzzles,
    tiling_for,
)
from puzzlebook._layout.pages.flow import (
    Block,
    gap,
    side_by_side,
    stack,
    text_block,
    under,
)
from puzzlebook._layout.pages.furniture import page_number, rule
from puzzlebook._layout.pages.openers import art, introduction, opener_pages, summary
from puzzlebook._layout.pages.paging import (
    BLANK,
    Anchor,
    PagePlan,
    PageSizes,
    Paging,
    PrintedSection,
    Style,
)
from puzzlebook._layout.pages.rules import (
    EXAMPLES,
    how_to_play,
    rule_of,
)
from puzzlebook._layout.sequence import with_contents
from puzzlebook._layout.settings.scale import LEADING, Scale

_RULE_LINES = 3
_ART = 0.3
"""The share of the page's width."""


class Sheet(Style):
    folds = page_numbers = True

    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        pages = activity_pages if has_activities(paging) else _section_pages
        sections = [page for section in paging.sections for page in pages(paging, section)]
        back = hint_lists(paging) + (
            solution_pages(paging) if paging.layout.solutions_at_back else []
        )
        return _folded(
            paging,
            [
                cover_page(paging),
                *([owner_page(paging)] if paging.book.for_children else []),
                *dedication_pages(paging),
                *with_contents(paging, inserts, sections, back),
            ],
        )

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        return _folded(paging, solution_pages(paging))

    def running_lines(self, paging: Paging, page: PagePlan, number: int) -> Iterator[Box]:
        scale, on_left = paging.scale, number % 2 == 0 and paging.layout.booklet
        yield (shown := page_number(paging, number, on_left=on_left))
        foot = scale.page(number, paging.pages).less(bottom=0.25 * scale.small)
        indent = shown.width + scale.space
        room = foot.less(left=indent) if on_left else foot.less(right=indent)
        yield paging.setter.running_head(
            paging.book.title,
            room,
            scale.small,
            "regular",
            "left" if on_left else "right",
            paging.palette.quiet,
        )

    def puzzle_page_room(self, scale: Scale, width: float) -> float:
        return scale.heading_room + _RULE_LINES * LEADING * scale.text + 0.4 * scale.space


def _section_pages(paging: Paging, section: PrintedSection) -> list[PagePlan]:
    """The introduction and new rules take a page, or the grid's first rows if that saves one."""
    heading, top = _heading(paging, section), _top(paging, section)
    caption = partial(puzzle_caption, paging, section, under_rule=not section.is_mixed)
    tiling = tiling_for(paging, section.entries, caption, paging.body.height - top.height)
    openings = _openings(paging, section)
    # An opening has a rule of its own, and takes the room of the short one.
    extra = top.height - heading.height
    lead = max(1, min(each.height for each in openings) - extra) if openings else 0
    tiled = tile_puzzles(paging, section, tiling, paging.most_puzzles, lead)
    # Not every section has such a page, so it is no numbered chapter.
    own_page = opener_pages(paging, section, numbered=False) if lead else []
    if lead:
        apart = tile_puzzles(paging, section, tiling, paging.most_puzzles, tiling.height)
        pages_apart = len(own_page) + len(apart.pages) - 1
        tiled = apart if pages_apart <= len(tiled.pages) else tiled
    first, *rest = placed_puzzles(paging, section, tiling, tiled)
    pages = [
        replace(board_page(paging, "puzzle", some, caption, top), head=section.name)
        for some in rest
    ]
    if not first:
        return own_page + pages
    if openings:
        opening = next(each for each in openings if each.height <= tiled.lead + extra + 0.01)
        top = replace(stack(*under(heading, [opening])), height=top.height)
    page = replace(board_page(paging, "puzzle", first, caption, top), head=section.name)
    return [page.opening(Anchor("section", section.key), section.name), *pages]


def _openings(paging: Paging, section: PrintedSection) -> list[Block]:
    """Ways to set the introduction and new rules, from the roomiest, which have art beside them."""
    drafts = []
    side = _ART * paging.body.width
    for width in (paging.body.width - side - 2 * paging.scale.space, paging.body.width):
        intro = introduction(paging, section, width, 0)
        for way in EXAMPLES:
            new = how_to_play(paging, section, width, *way)
            if not intro and not new:
                return []
            words = [*intro, *(new or [_short_rule(paging, section, width, paging.scale.space)])]
            if width == paging.body.width:
                drafts.append(stack(*words))
            elif width >= 28 * paging.scale.text:
                picture = stack(gap(0.6 * paging.scale.space), art(paging, section.index, side))
                words = [*summary(paging, section, width), *words]
                drafts.append(side_by_side(stack(*words), picture, paging.body.width - side))
    return drafts


def _heading(paging: Paging, section: PrintedSection) -> Block:
    """The section's title over a rule, with the space below. A long title takes more lines."""
    scale, setter, width = paging.scale, paging.setter, paging.body.width
    fits = setter.width(section.name, scale.heading, "title") <= width
    size = scale.heading if fits else scale.subheading
    title = paging.paragraph(section.name, width, size, "title", paging.palette.accent)
    line = Block(
        0, lambda room, _: [rule(room, room.y, paging.palette.accent, 1)], 0.2 * scale.space
    )
    return stack(text_block(title), line, gap(0.9 * scale.space))


def _short_rule(paging: Paging, section: PrintedSection, width: float, space: float = 0) -> Block:
    """A mixed section has none, and its puzzles refer to their rules instead."""
    text = "" if section.is_mixed else rule_of(paging, [entry.puzzle for entry in section.entries])
    return text_block(paging.paragraph(text, width, paging.scale.text), space)


def _top(paging: Paging, section: PrintedSection) -> Block:
    below = gap((0.4 if section.is_mixed else 1.3) * paging.scale.space)
    return stack(_heading(paging, section), _short_rule(paging, section, paging.body.width), below)


def _folded(paging: Paging, pages: list[PagePlan]) -> list[PagePlan]:
    """Fills a booklet's last sheet. It ends in a back cover, so that no answer is outside."""
    if not paging.layout.booklet:
        return pages
    spare = -len(pages) % 4 or 4
    # Pages that would be blank at the end first bring the earliest openings to the right.
    folded: list[PagePlan] = []
    for page in pages:
        if spare > 1 and page.on_right and len(folded) % 2:
            folded.append(BLANK)
            spare -= 1
        folded.append(page)
    return folded + [BLANK] * (spare - 1) + [back_page(paging)]


STYLE = Sheet()
