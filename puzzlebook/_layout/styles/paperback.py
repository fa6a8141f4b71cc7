"""A bound book: title page, running heads, and sections that open on the right."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from puzzlebook._layout.boxes import QUIET, Bookmark, Box, Rect
from puzzlebook._layout.covers import copyright_leaf, divider_leaf, title_leaf
from puzzlebook._layout.flow import Block, Pages, page_of, paginate
from puzzlebook._layout.page_parts import heading, page_number, rule
from puzzlebook._layout.plan import BLANK, Anchor, Job, PageNumbers, PagePlan, PageSizes, Part
from puzzlebook._layout.puzzle_pages import puzzle_pages
from puzzlebook._layout.rules import ZOOMS, by_kind, explained, rules_name
from puzzlebook._layout.sequence import front_matter, help_pages, inserted
from puzzlebook._layout.solution_pages import solution_pages
from puzzlebook._layout.styles import Style


class Paperback(Style):
    wrap_cover = running_head = page_numbers = True

    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        back = help_pages(job) + (_solutions(job) if job.layout.solutions_at_back else [])
        pages = [
            title_leaf(job),
            copyright_leaf(job),
            *inserted(job, job.book.front_pages, inserts),
        ]
        pages += front_matter(job, back, how_to_play=False)
        for part in job.parts:
            pages += _opener(job, part) + puzzle_pages(job, part)
        return _bound(pages + back + inserted(job, job.book.back_pages, inserts))

    def solutions_file(self, job: Job) -> list[PagePlan]:
        return _bound(_solutions(job))

    def running_lines(self, job: Job, page: PagePlan, number: int) -> Iterator[Box]:
        scale, on_left = job.scale, number % 2 == 0
        yield page_number(job, number, on_left=on_left)
        if not page.on_right:
            head = scale.page(number, job.pages)._replace(height=0.8 * scale.small)
            title = job.book.title if on_left else page.head or job.book.title
            yield job.setter.line(
                title, head, scale.small, "regular", "left" if on_left else "right", QUIET
            )
            yield rule(head, head.bottom + 0.5 * scale.small, 0.6)

    def solution_top(self, job: Job, name: str, room: Rect) -> Iterable[Box]:
        return heading(job, job.say(self.solutions_title), room, name)


def _solutions(job: Job) -> list[PagePlan]:
    """The solutions behind a divider, so that none can face its puzzle."""
    pages = solution_pages(job)
    return [replace(divider_leaf(job, pages[0].head), anchors=(Anchor("solutions"),)), *pages]


def _bound(pages: list[PagePlan]) -> list[PagePlan]:
    """Adds the blank pages that put openings on the right and make the count even."""
    bound: list[PagePlan] = []
    for page in pages:
        if page.on_right and len(bound) % 2:
            bound.append(BLANK)
        bound.append(page)
    return bound + [BLANK] * (len(bound) % 2)


def _opener(job: Job, part: Part) -> list[PagePlan]:
    """A paperback's section opens on the right with its title, its rules and their example."""
    scale, body = job.scale, job.body
    title = job.setter.fitted(part.name, (body.width, body.height / 5), 3.2 * scale.text, "heavy")
    first, last = part.entries[0].label, part.entries[-1].label
    span = job.say("button.puzzle", number=first)
    if len(part.entries) > 1:
        span = job.say("contents.range", first=first, last=last)
    drop = body.height / 9

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        yield from title.at(room.less(top=drop))
        yield job.setter.line(
            span, room.less(bottom=1.6 * scale.space), scale.subheading, "regular", "left", QUIET
        )
        yield rule(room, room.bottom, line=1.5)

    top = Block(drop + title.height + 2 * scale.space + scale.subheading, draw)
    kinds = by_kind(entry.puzzle for entry in part.entries)

    def draft(zoom: float) -> Pages:
        blocks = [top]
        for puzzles in kinds.values():
            name = job.say("how-to.title") if len(kinds) == 1 else rules_name(job, puzzles)
            blocks += explained(job, name, puzzles, zoom, beside=False)
        return paginate(blocks, body.height)

    opener, *rest = [page_of("opener", page, part.name) for page in min(map(draft, ZOOMS), key=len)]
    anchors, bookmarks = (Anchor("part", part.key),), (Bookmark(part.name),)
    return [replace(opener, anchors=anchors, bookmarks=bookmarks, on_right=True), *rest]


STYLE = Paperback()
