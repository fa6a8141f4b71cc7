"""A book from a home printer, loose or folded: each page has its section's title and rule."""

from collections.abc import Iterator
from functools import partial

from puzzlebook._layout import blocks
from puzzlebook._layout.blocks import BLANK, Block, PagePlan, gap, stack
from puzzlebook._layout.boxes import Box
from puzzlebook._layout.covers.pages import back_page, cover_page
from puzzlebook._layout.pages.activities import owner_page
from puzzlebook._layout.pages.board_pages import PuzzleGrid, puzzle_caption, solution_pages
from puzzlebook._layout.pages.furniture import page_foot, page_number
from puzzlebook._layout.pages.openers import art, introduction, opener_pages, summary
from puzzlebook._layout.pages.paging import PageSizes, Paging, PrintedSection, Style
from puzzlebook._layout.pages.rules import EXAMPLES, how_to_play, rule_of
from puzzlebook._layout.sequence import paper_pages
from puzzlebook._layout.settings.scale import LEADING, Scale

_RULE_LINES = 3
_ART = 0.3
"""The share of the page's width."""


class Sheet(Style):
    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        pages = paper_pages(paging, inserts, _section_pages, solution_pages)
        owner = [owner_page(paging)] if paging.book.for_children else []
        return _folded(paging, [cover_page(paging), *owner, *pages])

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        return _folded(paging, solution_pages(paging))

    def running_lines(self, paging: Paging, page: PagePlan, number: int) -> Iterator[Box]:
        on_left = number % 2 == 0 and paging.layout.booklet
        yield (shown := page_number(paging, number, on_left=on_left))
        foot, indent = page_foot(paging, number), shown.width + paging.scale.space
        room = foot.less(left=indent) if on_left else foot.less(right=indent)
        yield paging.quiet.running_head(paging.book.title, room, "left" if on_left else "right")

    def puzzle_page_room(self, scale: Scale, width: float) -> float:
        return scale.heading_room + _RULE_LINES * LEADING * scale.text + 0.4 * scale.space


def _section_pages(paging: Paging, section: PrintedSection) -> list[PagePlan]:
    """The introduction and new rules take a page, or the grid's first rows if that saves one."""
    heading = _heading(paging, section)
    below = gap((0.4 if section.is_mixed else 1.3) * paging.scale.space)
    top = stack(heading, _short_rule(paging, section, paging.body.width), below)
    caption = partial(puzzle_caption, paging, section, under_rule=not section.is_mixed)
    grid = PuzzleGrid(paging, section, caption, paging.body.height - top.height)
    openings = _openings(paging, section)
    # An opening has a rule of its own, and takes the room of the short one.
    extra = top.height - heading.height
    lead = max(1, min(each.height for each in openings) - extra) if openings else 0
    tiled = grid.tiled(paging.most_puzzles, lead)
    # Not every section has such a page, so it is no numbered chapter.
    own_page = opener_pages(paging, section, numbered=False) if lead else []
    if lead:
        apart = grid.tiled(paging.most_puzzles, grid.tiling.height)
        pages_apart = len(own_page) + len(apart.pages) - 1
        tiled = apart if pages_apart <= len(tiled.pages) else tiled
    first, *rest = grid.placed(tiled)
    pages = [grid.page(some, top) for some in rest]
    if not first:
        return own_page + pages
    if openings:
        opening = next(each for each in openings if each.height <= tiled.lead + extra + 0.01)
        top = stack(heading, opening.spaced(0))._replace(height=top.height)
    return blocks.as_chapter([grid.page(first, top), *pages], section.anchor, section.name)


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
                words = [summary(paging, section, width), *words]
                drafts.append(blocks.abreast([stack(*words), picture], [paging.body.width - side]))
    return drafts


def _heading(paging: Paging, section: PrintedSection) -> Block:
    """The section's title over a rule, with the space below. A long title takes more lines."""
    scale, width = paging.scale, paging.body.width
    fits = paging.title(scale.heading).width(section.name) <= width
    title = paging.title(scale.heading if fits else scale.subheading).paragraph(section.name, width)
    line = blocks.rule_block(0.2 * scale.space, paging.palette.accent, 1)
    return stack(title.block(), line, gap(0.9 * scale.space))


def _short_rule(paging: Paging, section: PrintedSection, width: float, space: float = 0) -> Block:
    """A mixed section has none, and its puzzles refer to their rules instead."""
    text = "" if section.is_mixed else rule_of(paging, [entry.puzzle for entry in section.entries])
    return paging.text.paragraph(text, width).block(space)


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
