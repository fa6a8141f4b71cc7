"""Pages to project: one puzzle fills each, and its solution follows in the same place."""

from dataclasses import replace
from functools import partial

from puzzlebook._layout.board_pages import (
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
from puzzlebook._layout.captions import Caption
from puzzlebook._layout.openers import opener_pages
from puzzlebook._layout.plan import (
    Anchor,
    Entry,
    Job,
    PageNumbers,
    PagePlan,
    PageSizes,
    Part,
)
from puzzlebook._layout.scale import Scale
from puzzlebook._layout.sequence import help_pages, own_pages
from puzzlebook._layout.styles import Style


class Slides(Style):
    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        pages, back = own_pages(job, inserts)
        for part in job.parts:
            slides = []
            for entry, spot in _placed(job, part):
                slides.append(
                    board_page(job, "puzzle", [(entry, spot)], partial(_caption, job, part))
                )
                slides += [solution_in_place(job, entry, spot)] * job.layout.solutions_at_back
            if job.book.sections[part.section].intro:
                pages += opener_pages(job, part, numbered=False) + slides
            else:
                pages += [slides[0].opening(Anchor("part", part.key), part.name), *slides[1:]]
        return pages + help_pages(job) + back

    def solutions_file(self, job: Job) -> list[PagePlan]:
        placed = (each for part in job.parts for each in _placed(job, part))
        return as_solutions(job, [solution_in_place(job, *each) for each in placed])

    def number_size(self, scale: Scale) -> float:
        return 2.3 * scale.text

    def side_width(self, scale: Scale) -> float:
        return 0.3 * scale.layout.trim[0]


def _caption(job: Job, part: Part, entry: Entry, numbers: PageNumbers) -> Caption:
    plain = puzzle_caption(job, part, entry, numbers)
    title = " · ".join(filter(None, (part.title, plain.title)))
    return replace(with_rule(job, plain, entry.puzzle), title=title)


def _placed(job: Job, part: Part) -> Placed:
    tiling = tiling_for(job, part.entries, partial(_caption, job, part), job.body.height)
    tiled = tiling.evenly(footprints(job, part.entries), 1)
    return [each for page in placed_puzzles(job, part, tiling, tiled) for each in page]


STYLE = Slides()
