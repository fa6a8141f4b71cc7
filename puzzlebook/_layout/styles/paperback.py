"""A bound book: title page, running heads, and sections that open on the right."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlebook._layout.boards.tiling import Tiling
from puzzlebook._layout.boxes import Box
from puzzlebook._layout.covers.title_pages import copyright_page, dedication_pages, title_page
from puzzlebook._layout.hints.lists import hint_lists
from puzzlebook._layout.pages.activities import activity_pages, has_activities, owner_page
from puzzlebook._layout.pages.board_pages import (
    Placed,
    board_page,
    placed_puzzles,
    puzzle_caption,
    solution_pages,
    tile_puzzles,
    tiling_for,
)
from puzzlebook._layout.pages.captions import Caption
from puzzlebook._layout.pages.furniture import page_number
from puzzlebook._layout.pages.openers import divider, opener_pages
from puzzlebook._layout.pages.paging import (
    BLANK,
    Anchor,
    Entry,
    PageNumbers,
    PagePlan,
    PageSizes,
    Paging,
    PrintedSection,
    Style,
)
from puzzlebook._layout.pages.rules import (
    kind_name,
)
from puzzlebook._layout.sequence import with_contents
from puzzlebook._layout.settings.scale import Scale
from puzzlebook._model.values import MM

_ROOM_FOR_A_PUZZLE = 10_000 * MM * MM
"""A bound book has no more puzzles to a page than it has such areas, however small they are."""


class Paperback(Style):
    wrap_cover = running_head = page_numbers = True
    cell_allowance = 2 * MM

    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        pages = activity_pages if has_activities(paging) else _section_pages
        sections = [page for section in paging.sections for page in pages(paging, section)]
        back = hint_lists(paging) + (_solutions(paging) if paging.layout.solutions_at_back else [])
        title = owner_page if paging.book.for_children else title_page
        opening = [title(paging), copyright_page(paging), *dedication_pages(paging)]
        return _bound(opening + with_contents(paging, inserts, sections, back))

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        return _bound(_solutions(paging))

    def running_lines(self, paging: Paging, page: PagePlan, number: int) -> Iterator[Box]:
        scale, on_left = paging.scale, number % 2 == 0
        yield page_number(paging, number, on_left=on_left)
        if not page.on_right and not (has_activities(paging) and page.role in ("puzzles", "stars")):
            head = scale.page(number, paging.pages)._replace(height=0.8 * scale.small)
            title = paging.book.title if on_left else page.head or paging.book.title
            yield paging.setter.running_head(
                title,
                head,
                scale.small,
                "prose-italic",
                "left" if on_left else "right",
                paging.palette.quiet,
            )

    def number_size(self, scale: Scale) -> float:
        alone = scale.layout.per_page == 1
        return 2.3 * scale.text if alone else super().number_size(scale)


def _section_pages(paging: Paging, section: PrintedSection) -> list[PagePlan]:
    def caption(entry: Entry, numbers: PageNumbers) -> Caption:
        plain = puzzle_caption(paging, section, entry, numbers)
        return replace(plain, title=plain.title or kind_name(paging, entry.puzzle.kind))

    tiling = tiling_for(paging, section.entries, caption, paging.body.height)
    most = min(
        paging.most_puzzles,
        max(1, round(paging.body.width * paging.body.height / _ROOM_FOR_A_PUZZLE)),
    )
    pages = placed_puzzles(paging, section, tiling, tile_puzzles(paging, section, tiling, most))
    if all(len(placed) == 1 and placed[0][1].frame.height > tiling.height - 1 for placed in pages):
        pages = _lowered(paging, tiling, pages)
    return opener_pages(paging, section) + [
        replace(board_page(paging, "puzzle", placed, caption), head=section.name)
        for placed in pages
    ]


def _lowered(paging: Paging, tiling: Tiling, pages: list[Placed]) -> list[Placed]:
    """Moves lone puzzles towards the middle of the page, all by as much as suits a square one."""
    spots = [spot for placed in pages for _, spot in placed]
    insets = tiling.insets(tiling.width, tiling.height, spots[0].beside)
    spare = tiling.height - (insets.bottom if insets else 0) - max(s.stage.bottom for s in spots)
    drop = max(0, min(spare, 0.25 * (paging.body.height - paging.body.width)))
    return [[(entry, spot.moved(0, drop)) for entry, spot in placed] for placed in pages]


def _solutions(paging: Paging) -> list[PagePlan]:
    """The solutions behind a divider, so that none can face its puzzle."""
    pages = solution_pages(paging)
    # A child's page of stars already stands between them.
    if has_activities(paging) and paging.layout.solutions_at_back:
        return pages
    return [divider(paging, pages[0].head, Anchor("solutions")), *pages]


def _bound(pages: list[PagePlan]) -> list[PagePlan]:
    """Adds the blank pages that put openings on the right and make the count even."""
    bound: list[PagePlan] = []
    for page in pages:
        if page.on_right and len(bound) % 2:
            bound.append(BLANK)
        bound.append(page)
    return bound + [BLANK] * (len(bound) % 2)


STYLE = Paperback()
