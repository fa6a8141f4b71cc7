"""The interface of a page style: which pages a book has, and what surrounds a puzzle.

Each style is a module of this folder, with the name that layouts give it and one `STYLE`.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

from puzzlebook._model.values import MM

if TYPE_CHECKING:
    from puzzlebook._book import Book
    from puzzlebook._layout.boxes import Box
    from puzzlebook._layout.plan import Job, PagePlan, PageSizes
    from puzzlebook._layout.scale import Scale
    from puzzlebook._puzzle.puzzle import Puzzle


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
    turns_boards = False
    """`posed` may turn a wide board upright."""
    running_head = False
    page_numbers = False
    cell_allowance = 3 * MM
    """How much wider than their least the cells stay when a page takes more puzzles."""
    key_text: float | None = None
    """The least size of text in a separate file of solutions, if not the layout's own."""
    solutions_title = "solutions.title"
    solutions_per_page: int | None = None
    """Where the layout leaves it open."""

    @abstractmethod
    def book(self, job: Job, inserts: PageSizes) -> list[PagePlan]:
        """The pages of the main file."""

    @abstractmethod
    def solutions_file(self, job: Job) -> list[PagePlan]:
        """The pages of the separate file of solutions."""

    def notices(self, book: Book) -> list[str]:
        """What the author should hear about these pages, although they can be printed."""
        return []

    def running_lines(self, job: Job, page: PagePlan, number: int) -> Iterable[Box]:
        """The page number and running head of a numbered page."""
        return ()

    def posed(self, job: Job, puzzle: Puzzle) -> Puzzle:
        """The puzzle as its pages show it."""
        return puzzle

    def puzzle_page_room(self, scale: Scale, width: float) -> float:
        """The height that a page of puzzles usually needs for all but boards and captions."""
        return 0

    def number_size(self, scale: Scale) -> float:
        return scale.text + 0.6 * scale.space

    def side_width(self, scale: Scale) -> float:
        """The width of captions that stand beside their boards."""
        return 7 * scale.text


@cache
def style_named(name: str) -> Style:
    style: Style = import_module(f"{__name__}.{name}").STYLE
    return style
