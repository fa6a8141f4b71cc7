"""A book from a home printer, loose or folded: each page has its section's title and rule."""

from collections.abc import Iterable, Iterator

from puzzlebook._layout.boxes import QUIET, Box, Rect
from puzzlebook._layout.covers import back_leaf
from puzzlebook._layout.page_parts import heading, page_number
from puzzlebook._layout.plan import BLANK, Job, PagePlan, PageSizes, Part
from puzzlebook._layout.scale import Scale
from puzzlebook._layout.sequence import covered_book
from puzzlebook._layout.solution_pages import solution_pages
from puzzlebook._layout.styles import Style
from puzzlebook._layout.typesetter import Paragraph


class Sheet(Style):
    folds = page_numbers = True

    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        return _folded(job, covered_book(job, inserts))

    def solutions_file(self, job: Job) -> list[PagePlan]:
        return _folded(job, solution_pages(job))

    def running_lines(self, job: Job, page: PagePlan, number: int) -> Iterator[Box]:
        scale, on_left = job.scale, number % 2 == 0 and job.layout.booklet
        yield (folio := page_number(job, number, on_left=on_left))
        foot = scale.page(number, job.pages).less(bottom=0.25 * scale.small)
        gap = folio.width + scale.space
        room = foot.less(left=gap) if on_left else foot.less(right=gap)
        yield job.setter.line(
            job.book.title, room, scale.small, "regular", "left" if on_left else "right", QUIET
        )

    def top_room(self, scale: Scale, rules: float) -> float:
        return scale.heading_room + rules + scale.space

    def puzzle_top(self, job: Job, part: Part, rules: Paragraph, room: Rect) -> Iterator[Box]:
        yield from heading(job, part.title, room, part.mark)
        yield from rules.at(room.less(top=job.scale.heading_room - 0.5 * job.scale.space))

    def solution_top(self, job: Job, name: str, room: Rect) -> Iterable[Box]:
        return heading(job, job.say(self.solutions_title), room, name)


def _folded(job: Job, pages: list[PagePlan]) -> list[PagePlan]:
    """Fills a booklet's last sheet. A blurb is worth another sheet; a bare back cover is not."""
    if not job.layout.booklet:
        return pages
    spare = -len(pages) % 4 or (4 if job.book.blurb else 0)
    return pages + [BLANK] * (spare - 1) + [back_leaf(job)] * min(1, spare)


STYLE = Sheet()
