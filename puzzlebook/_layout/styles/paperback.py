"""A bound book: title page, running heads, and sections that open on the right."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlebook._layout.board_pages import (
    Placed,
    board_page,
    placed_puzzles,
    puzzle_caption,
    solution_pages,
    tile_puzzles,
    tiling_for,
)
from puzzlebook._layout.boxes import Box
from puzzlebook._layout.captions import Caption
from puzzlebook._layout.covers import copyright_page, dedication_pages, title_page
from puzzlebook._layout.openers import divider, opener_pages
from puzzlebook._layout.page_parts import page_number
from puzzlebook._layout.plan import (
    BLANK,
    Anchor,
    Entry,
    Job,
    PageNumbers,
    PagePlan,
    PageSizes,
    Part,
)
from puzzlebook._layout.rules import (
    kind_name,
)
from puzzlebook._layout.scale import Scale
from puzzlebook._layout.sequence import help_pages, with_contents
from puzzlebook._layout.styles import Style
from puzzlebook._layout.tiling import Tiling
from puzzlebook._model.values import MM

_ROOM_FOR_A_PUZZLE = 10_000 * MM * MM
"""A bound book has no more puzzles to a page than it has such areas, however small they are."""


class Paperback(Style):
    wrap_cover = running_head = page_numbers = True
    cell_allowance = 2 * MM

    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        parts = [page for part in job.parts for page in _part_pages(job, part)]
        back = help_pages(job) + (_solutions(job) if job.layout.solutions_at_back else [])
        opening = [title_page(job), copyright_page(job), *dedication_pages(job)]
        return _bound(opening + with_contents(job, inserts, parts, back))

    def solutions_file(self, job: Job) -> list[PagePlan]:
        return _bound(_solutions(job))

    def running_lines(self, job: Job, page: PagePlan, number: int) -> Iterator[Box]:
        scale, on_left = job.scale, number % 2 == 0
        yield page_number(job, number, on_left=on_left)
        if not page.on_right:
            head = scale.page(number, job.pages)._replace(height=0.8 * scale.small)
            title = job.book.title if on_left else page.head or job.book.title
            yield job.setter.running_head(
                title,
                head,
                scale.small,
                "prose-italic",
                "left" if on_left else "right",
                job.palette.quiet,
            )

    def number_size(self, scale: Scale) -> float:
        alone = scale.layout.per_page == 1
        return 2.3 * scale.text if alone else super().number_size(scale)


def _part_pages(job: Job, part: Part) -> list[PagePlan]:
    def caption(entry: Entry, numbers: PageNumbers) -> Caption:
        plain = puzzle_caption(job, part, entry, numbers)
        return replace(plain, title=plain.title or kind_name(job, entry.puzzle.kind))

    tiling = tiling_for(job, part.entries, caption, job.body.height)
    most = min(
        job.most_puzzles, max(1, round(job.body.width * job.body.height / _ROOM_FOR_A_PUZZLE))
    )
    pages = placed_puzzles(job, part, tiling, tile_puzzles(job, part, tiling, most))
    if all(len(placed) == 1 and placed[0][1].frame.height > tiling.height - 1 for placed in pages):
        pages = _lowered(job, tiling, pages)
    return opener_pages(job, part) + [
        replace(board_page(job, "puzzle", placed, caption), head=part.name) for placed in pages
    ]


def _lowered(job: Job, tiling: Tiling, pages: list[Placed]) -> list[Placed]:
    """Moves lone puzzles towards the middle of the page, all by as much as suits a square one."""
    spots = [spot for placed in pages for _, spot in placed]
    insets = tiling.insets(tiling.width, tiling.height, spots[0].beside)
    spare = tiling.height - (insets.bottom if insets else 0) - max(s.stage.bottom for s in spots)
    drop = max(0, min(spare, 0.25 * (job.body.height - job.body.width)))
    return [[(entry, spot.moved(0, drop)) for entry, spot in placed] for placed in pages]


def _solutions(job: Job) -> list[PagePlan]:
    """The solutions behind a divider, so that none can face its puzzle."""
    pages = solution_pages(job)
    return [divider(job, pages[0].head, Anchor("solutions")), *pages]


def _bound(pages: list[PagePlan]) -> list[PagePlan]:
    """Adds the blank pages that put openings on the right and make the count even."""
    bound: list[PagePlan] = []
    for page in pages:
        if page.on_right and len(bound) % 2:
            bound.append(BLANK)
        bound.append(page)
    return bound + [BLANK] * (len(bound) % 2)


STYLE = Paperback()
