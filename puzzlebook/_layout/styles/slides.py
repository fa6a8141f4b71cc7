"""Pages to project: one puzzle fills each, and its steps and solution follow in the same place."""

from puzzlebook._layout.blocks import PageNumbers, PagePlan
from puzzlebook._layout.boxes import Bookmark
from puzzlebook._layout.hints.steps import step_pages
from puzzlebook._layout.pages import board_pages
from puzzlebook._layout.pages.board_pages import Placed, PuzzleGrid, solution_in_place
from puzzlebook._layout.pages.captions import Caption
from puzzlebook._layout.pages.openers import opened
from puzzlebook._layout.pages.paging import Entry, PageSizes, Paging, PrintedSection, Style
from puzzlebook._layout.sequence import own_pages
from puzzlebook._layout.settings.scale import Scale
from puzzlebook._layout.text.typesetter import dotted


class Slides(Style):
    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        pages, back = own_pages(paging, inserts)
        for section in paging.sections:
            slides, (grid, placed) = [], _placed(paging, section)
            for entry, spot in placed:
                slides.append(grid.page([(entry, spot)]))
                if paging.layout.hints:
                    name = paging.say("button.puzzle", number=entry.label)
                    slides[-1] = slides[-1]._replace(bookmarks=(Bookmark(name, 1),))
                if paging.layout.shows_hints(entry.puzzle):
                    slides += step_pages(paging, entry, spot)
                slides += [solution_in_place(paging, entry, spot)] * paging.layout.solutions_at_back
            pages += opened(paging, section, slides, numbered=False)
        return pages + back

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        placed = (each for section in paging.sections for each in _placed(paging, section)[1])
        plans = [solution_in_place(paging, *each) for each in placed]
        return board_pages.as_solutions(paging, plans)

    def number_size(self, scale: Scale) -> float:
        return 2.3 * scale.text

    def side_width(self, scale: Scale) -> float:
        return 0.3 * scale.layout.trim[0]


def _placed(paging: Paging, section: PrintedSection) -> tuple[PuzzleGrid, Placed]:
    def caption(entry: Entry, numbers: PageNumbers) -> Caption:
        plain = board_pages.puzzle_caption(paging, section, entry, numbers, with_rule=True)
        return plain.titled(dotted(section.title, plain.head.title))

    grid = PuzzleGrid(paging, section, caption, paging.body.height)
    return grid, [each for (each,) in grid.placed(grid.tiling.evenly(grid.boards, 1))]


STYLE = Slides()
