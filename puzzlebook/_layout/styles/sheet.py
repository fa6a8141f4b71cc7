"""A book from a home printer, loose or folded: each page has its section's title and rule."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from puzzlebook._layout.board_pages import (
    board_page,
    placed_puzzles,
    puzzle_caption,
    solution_pages,
    tile_puzzles,
    tiling_for,
)
from puzzlebook._layout.boxes import Box
from puzzlebook._layout.covers import back_page, cover_page, dedication_pages
from puzzlebook._layout.flow import (
    Block,
    gap,
    side_by_side,
    stack,
    text_block,
    under,
)
from puzzlebook._layout.openers import art, introduction, opener_pages, summary
from puzzlebook._layout.page_parts import page_number, rule
from puzzlebook._layout.plan import (
    BLANK,
    Anchor,
    Job,
    PagePlan,
    PageSizes,
    Part,
)
from puzzlebook._layout.rules import (
    EXAMPLES,
    how_to_play,
    rule_of,
)
from puzzlebook._layout.scale import LEADING, Scale
from puzzlebook._layout.sequence import help_pages, with_contents
from puzzlebook._layout.styles import Style

_RULE_LINES = 3
_ART = 0.3
"""The share of the page's width."""


class Sheet(Style):
    folds = page_numbers = True

    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        parts = [page for part in job.parts for page in _part_pages(job, part)]
        back = help_pages(job) + (solution_pages(job) if job.layout.solutions_at_back else [])
        return _folded(
            job,
            [cover_page(job), *dedication_pages(job), *with_contents(job, inserts, parts, back)],
        )

    def solutions_file(self, job: Job) -> list[PagePlan]:
        return _folded(job, solution_pages(job))

    def running_lines(self, job: Job, page: PagePlan, number: int) -> Iterator[Box]:
        scale, on_left = job.scale, number % 2 == 0 and job.layout.booklet
        yield (shown := page_number(job, number, on_left=on_left))
        foot = scale.page(number, job.pages).less(bottom=0.25 * scale.small)
        indent = shown.width + scale.space
        room = foot.less(left=indent) if on_left else foot.less(right=indent)
        yield job.setter.running_head(
            job.book.title,
            room,
            scale.small,
            "regular",
            "left" if on_left else "right",
            job.palette.quiet,
        )

    def puzzle_page_room(self, scale: Scale, width: float) -> float:
        return scale.heading_room + _RULE_LINES * LEADING * scale.text + 0.4 * scale.space


def _part_pages(job: Job, part: Part) -> list[PagePlan]:
    """The introduction and new rules take a page, or the grid's first rows if that saves one."""
    heading, top = _heading(job, part), _top(job, part)
    caption = partial(puzzle_caption, job, part, under_rule=not part.is_mixed)
    tiling = tiling_for(job, part.entries, caption, job.body.height - top.height)
    openings = _openings(job, part)
    # An opening has a rule of its own, and takes the room of the short one.
    extra = top.height - heading.height
    lead = max(1, min(each.height for each in openings) - extra) if openings else 0
    tiled = tile_puzzles(job, part, tiling, job.most_puzzles, lead)
    # Not every section has such a page, so it is no numbered chapter.
    own_page = opener_pages(job, part, numbered=False) if lead else []
    if lead:
        apart = tile_puzzles(job, part, tiling, job.most_puzzles, tiling.height)
        pages_apart = len(own_page) + len(apart.pages) - 1
        tiled = apart if pages_apart <= len(tiled.pages) else tiled
    first, *rest = placed_puzzles(job, part, tiling, tiled)
    pages = [
        replace(board_page(job, "puzzle", some, caption, top), head=part.name) for some in rest
    ]
    if not first:
        return own_page + pages
    if openings:
        opening = next(each for each in openings if each.height <= tiled.lead + extra + 0.01)
        top = replace(stack(*under(heading, [opening])), height=top.height)
    page = replace(board_page(job, "puzzle", first, caption, top), head=part.name)
    return [page.opening(Anchor("part", part.key), part.name), *pages]


def _openings(job: Job, part: Part) -> list[Block]:
    """Ways to set the introduction and new rules, from the roomiest, which have art beside them."""
    drafts = []
    side = _ART * job.body.width
    for width in (job.body.width - side - 2 * job.scale.space, job.body.width):
        intro = introduction(job, part, width, 0)
        for way in EXAMPLES:
            new = how_to_play(job, part, width, *way)
            if not intro and not new:
                return []
            words = [*intro, *(new or [_short_rule(job, part, width, job.scale.space)])]
            if width == job.body.width:
                drafts.append(stack(*words))
            elif width >= 28 * job.scale.text:
                picture = stack(gap(0.6 * job.scale.space), art(job, part.section, side))
                words = [*summary(job, part, width), *words]
                drafts.append(side_by_side(stack(*words), picture, job.body.width - side))
    return drafts


def _heading(job: Job, part: Part) -> Block:
    """The section's title over a rule, with the space below. A long title takes more lines."""
    scale, setter, width = job.scale, job.setter, job.body.width
    fits = setter.width(part.name, scale.heading, "title") <= width
    size = scale.heading if fits else scale.subheading
    title = job.paragraph(part.name, width, size, "title", job.palette.accent)
    line = Block(0, lambda room, _: [rule(room, room.y, job.palette.accent, 1)], 0.2 * scale.space)
    return stack(text_block(title), line, gap(0.9 * scale.space))


def _short_rule(job: Job, part: Part, width: float, space: float = 0) -> Block:
    """A mixed section has none, and its puzzles refer to their rules instead."""
    text = "" if part.is_mixed else rule_of(job, [entry.puzzle for entry in part.entries])
    return text_block(job.paragraph(text, width, job.scale.text), space)


def _top(job: Job, part: Part) -> Block:
    below = gap((0.4 if part.is_mixed else 1.3) * job.scale.space)
    return stack(_heading(job, part), _short_rule(job, part, job.body.width), below)


def _folded(job: Job, pages: list[PagePlan]) -> list[PagePlan]:
    """Fills a booklet's last sheet. It ends in a back cover, so that no answer is outside."""
    if not job.layout.booklet:
        return pages
    spare = -len(pages) % 4 or 4
    # Pages that would be blank at the end first bring the earliest openings to the right.
    folded: list[PagePlan] = []
    for page in pages:
        if spare > 1 and page.on_right and len(folded) % 2:
            folded.append(BLANK)
            spare -= 1
        folded.append(page)
    return folded + [BLANK] * (spare - 1) + [back_page(job)]


STYLE = Sheet()
