"""A bound book: title page, running heads, and sections that open on the right."""

from collections.abc import Iterator

from puzzlebook._layout.blocks import BLANK, Anchor, PageNumbers, PagePlan
from puzzlebook._layout.boards.tiling import Tiling
from puzzlebook._layout.boxes import Box
from puzzlebook._layout.covers.title_pages import copyright_page, title_page
from puzzlebook._layout.pages.activities import has_activities, owner_page
from puzzlebook._layout.pages.board_pages import Placed, PuzzleGrid, puzzle_caption, solution_pages
from puzzlebook._layout.pages.captions import Caption
from puzzlebook._layout.pages.furniture import page_number, running_head
from puzzlebook._layout.pages.openers import divider, opener_pages
from puzzlebook._layout.pages.paging import Entry, PageSizes, Paging, PrintedSection, Style
from puzzlebook._layout.pages.rules import kind_name
from puzzlebook._layout.sequence import paper_pages
from puzzlebook._layout.settings.scale import Scale
from puzzlebook._model.values import MM

_ROOM_FOR_A_PUZZLE = 10_000 * MM * MM
"""A bound book has no more puzzles to a page than it has such areas, however small they are."""


class Paperback(Style):
    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        title = owner_page if paging.book.for_children else title_page
        pages = paper_pages(paging, inserts, _section_pages, _solutions)
        return _bound([title(paging), copyright_page(paging), *pages])

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        return _bound(_solutions(paging))

    def running_lines(self, paging: Paging, page: PagePlan, number: int) -> Iterator[Box]:
        on_left = number % 2 == 0
        yield page_number(paging, number, on_left=on_left)
        if not page.on_right and not (has_activities(paging) and page.role in ("puzzles", "stars")):
            title = paging.book.title if on_left else page.head or paging.book.title
            room = paging.scale.page(number, paging.pages)
            yield running_head(paging, title, room, on_left=on_left)

    def number_size(self, scale: Scale) -> float:
        alone = scale.layout.per_page == 1
        return 2.3 * scale.text if alone else super().number_size(scale)


def _section_pages(paging: Paging, section: PrintedSection) -> list[PagePlan]:
    def caption(entry: Entry, numbers: PageNumbers) -> Caption:
        plain = puzzle_caption(paging, section, entry, numbers)
        return plain.titled(plain.head.title or kind_name(paging, entry.puzzle.kind))

    grid = PuzzleGrid(paging, section, caption, paging.body.height)
    areas = round(paging.body.width * paging.body.height / _ROOM_FOR_A_PUZZLE)
    pages = grid.placed(grid.tiled(min(paging.most_puzzles, max(1, areas))))
    if all(len(each) == 1 and each[0][1].frame.height > paging.body.height - 1 for each in pages):
        pages = _lowered(paging, grid.tiling, pages)
    plans = map(grid.page, pages)
    return opener_pages(paging, section) + [plan._replace(head=section.name) for plan in plans]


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
