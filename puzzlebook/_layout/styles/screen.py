"""A tablet's book: a puzzle to a page, with buttons in place of page numbers."""

from collections.abc import Iterable

from puzzlebook._layout.boards import Footprint, puzzle_footprint
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.page_parts import heading
from puzzlebook._layout.plan import Entry, Job, PagePlan, PageSizes
from puzzlebook._layout.rules import rule_of
from puzzlebook._layout.scale import LEADING, Scale, buttons_across
from puzzlebook._layout.sequence import covered_book
from puzzlebook._layout.solution_pages import solution_pages
from puzzlebook._layout.styles import Style
from puzzlebook._layout.tiling import Batch, Spot, Tiling

_MOST_SOLUTIONS = 4


class Screen(Style):
    on_screen = True

    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        return covered_book(job, inserts)

    def solutions_file(self, job: Job) -> list[PagePlan]:
        return solution_pages(job)

    def number_size(self, scale: Scale) -> float:
        alone = (scale.layout.per_page or 1) == 1
        return 2.7 * scale.text if alone else super().number_size(scale)

    def puzzle_batches(self, job: Job, tiling: Tiling, needs: list[Footprint]) -> list[Batch]:
        return tiling.evenly(needs, 1)

    def alone(
        self, job: Job, tiling: Tiling, entry: Entry, area: Rect
    ) -> tuple[Spot, Iterable[Box]]:
        """The number stays in one place from page to page. The rule gives way to a tall board."""
        need = puzzle_footprint(job.layout, entry.puzzle)
        scale, above = job.scale, tiling.above
        rules = job.setter.paragraph(
            rule_of(job, [entry.puzzle]), area.width, scale.text, balanced=True
        )
        below = scale.space * 1.3 + max(rules.height, (LEADING + 0.95) * scale.text)
        shown = need.cell(area.width, area.height - above - below) >= need.least
        free = area.height - above - (below if shown else 0)
        cell = need.cell(area.width, free)
        height = max(need.down * cell, min(area.width, free))
        usual_spare = area.height - above - height - scale.space * 1.3 - 3 * LEADING * scale.text
        top = area.y + above + max(0, min(usual_spare / 2, free - height))
        width = (
            area.width if need.down * cell < free - 1 else max(need.across * cell, 0.8 * area.width)
        )
        stage = Rect(area.middle[0] - width / 2, top, width, height)
        words = rules.at(area._replace(y=stage.bottom + 1.3 * scale.space), "centre")
        return Spot(stage, cell), words if shown else ()

    def solution_top(self, job: Job, name: str, room: Rect) -> Iterable[Box]:
        own_file = job.layout.solutions == "separate"
        aside = name or (job.book.title if own_file else "")
        return heading(job, job.say(self.solutions_title), room, aside)

    def solution_number_size(self, scale: Scale) -> float:
        return scale.subheading

    def solution_batches(self, job: Job, tiling: Tiling, needs: list[Footprint]) -> list[Batch]:
        def modest(need: Footprint) -> Footprint:
            """On a small screen, two to a page are worth smaller cells."""
            halved = need.cell(*tiling.room(tiling.arrange(2, [need])))
            return need._replace(wanted=min(need.wanted, max(1.1 * need.least, halved - 0.01)))

        # Each has a button, in one row with that for the contents.
        most = min(_MOST_SOLUTIONS, buttons_across(job.body.width) - 1)
        return tiling.comfortably([modest(need) for need in needs], max(1, most))


STYLE = Screen()
