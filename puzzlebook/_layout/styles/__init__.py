"""The interface of a page style: which pages a book has, and what surrounds a puzzle.

Each style is a module of this folder, with the name that layouts give it and one `STYLE`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from puzzlebook._layout.boards import Footprint
    from puzzlebook._layout.boxes import Box, Rect
    from puzzlebook._layout.plan import Entry, Job, PagePlan, PageSizes, Part
    from puzzlebook._layout.scale import Scale
    from puzzlebook._layout.tiling import Batch, Spot, Tiling
    from puzzlebook._layout.typesetter import Paragraph


class Style(ABC):
    on_screen = False
    """Pages are tapped: they have buttons, and the cover may run to the edges."""
    spares_ink = False
    """Pages are photocopied, so large dark areas are avoided."""
    handed_out = False
    """Each part is a sheet of its own, and solutions go in a separate file unless told not to."""
    wrap_cover = False
    """The cover is a file of its own, made to a printer's rules."""
    folds = False
    """It can be a booklet."""
    running_head = False
    page_numbers = False
    key_text: float | None = None
    """The least size of text in a separate file of solutions, if not the layout's own."""
    solutions_title = "solutions.title"

    @abstractmethod
    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        """The pages of the main file."""

    @abstractmethod
    def solutions_file(self, job: Job) -> list[PagePlan]:
        """The pages of the separate file of solutions."""

    def running_lines(self, job: Job, page: PagePlan, number: int) -> Iterable[Box]:
        """The page number and running head of a numbered page."""
        return ()

    def top_room(self, scale: Scale, rules: float) -> float:
        """The height of `puzzle_top`, given that of its rules."""
        return 0

    def puzzle_top(self, job: Job, part: Part, rules: Paragraph, room: Rect) -> Iterable[Box]:
        """What stands above the puzzles on a page."""
        return ()

    def number_size(self, scale: Scale) -> float:
        return scale.text + 0.6 * scale.space

    def puzzle_batches(self, job: Job, tiling: Tiling, needs: list[Footprint]) -> list[Batch]:
        """Shares a part's puzzles among pages, where the layout has no `per_page`."""
        # A section's pages look alike if its small boards do not crowd in where they could.
        capacity = {need: tiling.capacity([need] * job.most_puzzles) for need in set(needs)}
        return tiling.comfortably(needs, sorted(capacity[need] for need in needs)[len(needs) // 4])

    def alone(
        self, job: Job, tiling: Tiling, entry: Entry, area: Rect
    ) -> tuple[Spot, Iterable[Box]] | None:
        """The place of a puzzle that has a page to itself and the words with it, if special."""
        return None

    @abstractmethod
    def solution_top(self, job: Job, name: str, room: Rect) -> Iterable[Box]:
        """The heading of a page of solutions. `name` is that of their variant."""

    def solution_number_size(self, scale: Scale) -> float:
        return scale.text

    def solution_batches(self, job: Job, tiling: Tiling, needs: list[Footprint]) -> list[Batch]:
        """Shares solutions among pages, where the layout has no `solutions_per_page`."""
        return tiling.comfortably(needs, job.most_solutions)


@cache
def style_named(name: str) -> Style:
    style: Style = import_module(f"{__name__}.{name}").STYLE
    return style
