"""Pages to project: one puzzle fills each, and its steps and solution follow in the same place."""

from dataclasses import replace
from functools import partial

from puzzlebook._layout.boxes import Bookmark
from puzzlebook._layout.hints.steps import step_pages
from puzzlebook._layout.pages.board_pages import (
    Placed,
    as_solutions,
    board_page,
    footprints,
    placed_puzzles,
    puzzle_caption,
    solution_in_place,
    tiling_for,
    with_rule,
)
from puzzlebook._layout.pages.captions import Caption
from puzzlebook._layout.pages.openers import opener_pages
from puzzlebook._layout.pages.paging import (
    Anchor,
    Entry,
    PageNumbers,
    PagePlan,
    PageSizes,
    Paging,
    PrintedSection,
    Style,
)
from puzzlebook._layout.sequence import own_pages
from puzzlebook._layout.settings.scale import Scale


class Slides(Style):
    room_for_rules = False
    shows_steps = True

    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        pages, back = own_pages(paging, inserts)
        for section in paging.sections:
            slides = []
            for entry, spot in _placed(paging, section):
                caption = partial(_caption, paging, section)
                slides.append(board_page(paging, "puzzle", [(entry, spot)], caption))
                if paging.layout.hints:
                    name = paging.say("button.puzzle", number=entry.label)
                    slides[-1] = replace(slides[-1], bookmarks=(Bookmark(name, 1),))
                if paging.layout.shows_hints(entry.puzzle):
                    slides += step_pages(paging, entry, spot)
                slides += [solution_in_place(paging, entry, spot)] * paging.layout.solutions_at_back
            if paging.book.sections[section.index].intro:
                pages += opener_pages(paging, section, numbered=False) + slides
            else:
                pages += [
                    slides[0].opening(Anchor("section", section.key), section.name),
                    *slides[1:],
                ]
        return pages + back

    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        placed = (each for section in paging.sections for each in _placed(paging, section))
        return as_solutions(paging, [solution_in_place(paging, *each) for each in placed])

    def number_size(self, scale: Scale) -> float:
        return 2.3 * scale.text

    def side_width(self, scale: Scale) -> float:
        return 0.3 * scale.layout.trim[0]


def _caption(
    paging: Paging, section: PrintedSection, entry: Entry, numbers: PageNumbers
) -> Caption:
    plain = puzzle_caption(paging, section, entry, numbers)
    title = " · ".join(filter(None, (section.title, plain.title)))
    return replace(with_rule(paging, plain, entry.puzzle), title=title)


def _placed(paging: Paging, section: PrintedSection) -> Placed:
    tiling = tiling_for(
        paging, section.entries, partial(_caption, paging, section), paging.body.height
    )
    tiled = tiling.evenly(footprints(paging, section.entries), 1)
    return [each for page in placed_puzzles(paging, section, tiling, tiled) for each in page]


STYLE = Slides()
