"""A book while it is being laid out: its puzzles in order, and pages not yet numbered."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import count
from pathlib import Path
from typing import Literal, NamedTuple

from puzzlebook._book import Book
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.model import Layout
from puzzlebook._layout.palette import Palette, palette_of
from puzzlebook._layout.scale import Scale
from puzzlebook._layout.styles import Style
from puzzlebook._layout.typesetter import Metrics, Typesetter
from puzzlebook._phrases import say


class Anchor(NamedTuple):
    """Something that other pages point to."""

    what: Literal[
        "contents", "how-to", "lessons", "hints", "solutions", "part", "puzzle", "hint", "solution"
    ]
    key: int = 0


PageNumbers = Mapping[Anchor, int]
"""The page on which each anchor of this file lies."""
PageSizes = Mapping[Path, Sequence[tuple[float, float]]]
"""The pages of the user's own PDFs."""
Draw = Callable[[Rect, PageNumbers], Iterable[Box]]


@dataclass(frozen=True)
class PagePlan:
    """A page whose boxes are placed once all page numbers are known."""

    role: str
    draw: Draw
    anchors: tuple[Anchor, ...] = ()
    bookmarks: tuple[Bookmark, ...] = ()
    head: str = ""
    """What the page belongs to, for its running head."""
    numbered: bool = True
    on_right: bool = False
    """In a paperback, it must be a right-hand page."""


BLANK = PagePlan("blank", lambda _room, _numbers: (), numbered=False)


class Entry(NamedTuple):
    """A puzzle and its place in the book. Printed numbers may repeat between variants."""

    key: int
    puzzle: Puzzle

    @property
    def label(self) -> str:
        return str(self.puzzle.number or self.key + 1)


@dataclass(frozen=True)
class Part:
    """A section, or one variant of it."""

    key: int
    title: str
    mark: str
    """Names the variant, if there are several."""
    entries: tuple[Entry, ...]

    @property
    def name(self) -> str:
        return " · ".join(filter(None, (self.title, self.mark)))

    @property
    def mark_first(self) -> str:
        """The name for where it may be cut short, which must not cost it the mark."""
        return " · ".join(filter(None, (self.mark, self.title)))


@dataclass(frozen=True)
class Job:
    """One book in one layout."""

    book: Book
    layout: Layout
    metrics: Metrics
    pages: int = 1
    """The page count that the gutter is made for."""
    most_puzzles: int = 6
    most_solutions: int = 12
    """On a page, where the layout leaves it open."""

    @property
    def style(self) -> Style:
        return self.layout.page_style

    @cached_property
    def scale(self) -> Scale:
        return Scale(self.layout)

    @cached_property
    def palette(self) -> Palette:
        return palette_of(self.book.theme, self.layout)

    @cached_property
    def setter(self) -> Typesetter:
        return Typesetter(self.metrics, self.layout.min_text)

    @cached_property
    def body(self) -> Rect:
        """The room on a page, which is the same on left and right but for its place."""
        return self.scale.body(1, self.pages)

    @property
    def buttons_room(self) -> float:
        """For the three that a page of text may have."""
        return self.scale.buttons_room(self.body.width, 3)

    @property
    def on_screen(self) -> bool:
        return self.style.on_screen

    @cached_property
    def parts(self) -> list[Part]:
        groups: dict[tuple[int, int], list[Puzzle]] = {}
        for day, section in enumerate(self.book.sections):
            for puzzle in section.puzzles:
                variant = (puzzle.variant or 1) if self.book.variants > 1 else 0
                groups.setdefault((day, variant), []).append(puzzle)
        by_day = self.book.collate == "day"
        order = sorted(groups, key=lambda group: group if by_day else group[::-1])
        keys = count()
        return [
            Part(
                key,
                self.book.sections[day].title,
                self.say("sheet.variant", number=variant) if variant else "",
                tuple(Entry(next(keys), puzzle) for puzzle in groups[day, variant]),
            )
            for key, (day, variant) in enumerate(order)
        ]

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for part in self.parts for entry in part.entries]

    def say(self, key: str, /, **values: object) -> str:
        return say(self.book.phrases, key, **values)


Leaf = PagePlan
Folios = PageNumbers
