"""A book while it is being laid out: its puzzles in order, its type, and its page style."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, wraps
from importlib import import_module
from itertools import count
from pathlib import Path
from typing import Any, NamedTuple, TypeVar, cast

from puzzlebook._book import Book
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.blocks import Anchor, PagePlan
from puzzlebook._layout.boxes import Box
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.settings.palette import palette_of
from puzzlebook._layout.settings.scale import Scale
from puzzlebook._layout.text.typesetter import Metrics, Typesetter, dotted
from puzzlebook._model.dates import DateNames, date_names
from puzzlebook._model.grouping import grouped
from puzzlebook._model.values import folded
from puzzlebook._phrases import is_right_to_left, say
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle

_Function = TypeVar("_Function", bound=Callable[..., Any])

PageSizes = Mapping[Path, Sequence[tuple[float, float]]]
"""The pages of the user's own PDFs."""
Game = tuple[str, Grid, tuple[str, ...]]
"""What puzzles that are played by the same rules have in common: kind, grid and counting."""


def game_of(puzzle: Puzzle) -> Game:
    return puzzle.kind, puzzle.board.grid, kind_named(puzzle.kind).counting(puzzle)


class Entry(NamedTuple):
    """A puzzle and its place in the book. Printed numbers may repeat between variants."""

    key: int
    puzzle: Puzzle

    @property
    def label(self) -> str:
        return str(self.puzzle.number or self.key + 1)


@dataclass(frozen=True, eq=False)
class PrintedSection:
    """A section, or one variant of it."""

    key: int
    index: int
    """Of the section in the book."""
    title: str
    mark: str
    """Names the pupil, or the variant if there are several."""
    entries: tuple[Entry, ...]

    @cached_property
    def games(self) -> dict[Game, list[Puzzle]]:
        return grouped((puzzle for _, puzzle in self.entries), game_of)

    @property
    def is_mixed(self) -> bool:
        return len(self.games) > 1

    @property
    def anchor(self) -> Anchor:
        return Anchor("section", self.key)

    @property
    def group(self) -> str:
        return self.entries[0].puzzle.group or ""

    @property
    def name(self) -> str:
        return dotted(self.title, self.mark)

    @property
    def mark_first(self) -> str:
        """The name for where it may be cut short, which must not cost it the mark."""
        return dotted(self.mark, self.title)


@dataclass(eq=False)
class Paging:
    """One book being set in the pages of one layout."""

    book: Book
    layout: Layout
    metrics: Metrics
    pages: int = 1
    """The page count that the gutter is made for."""
    most_puzzles: int = 6
    most_solutions: int = 12
    """On a page, where the layout leaves it open."""

    def __post_init__(self) -> None:
        self.style, self.traits = style_of(self.layout), self.layout.page_style
        self.scale = scale = Scale(self.layout)
        self.palette = palette_of(self.book.theme, self.layout)
        self.right_to_left = is_right_to_left(self.book.language)
        self.body = scale.body(1, self.pages)
        """The room on a page, which is the same on left and right but for its place."""
        self.buttons_room = scale.buttons_room(self.body.width, 3)
        """For the three that a page of text may have."""
        self.text = Typesetter(self.metrics, self.layout.min_text, self.book.language, scale.text)
        self.setter = self.text.styled
        """Gives type in any size, weight and colour. The usual ones follow."""
        self.bold = self.setter(scale.text, "bold")
        self.prose = self.setter(scale.text, "prose")
        self.small = self.setter(scale.small)
        self.quiet = self.setter(scale.small, "regular", self.palette.quiet)
        self.results: dict[object, Any] = {}
        """What `once_per_paging` keeps."""

    def title(self, size: float) -> Typesetter:
        return self.setter(size, "title", self.palette.accent)

    def say(self, key: str, /, **values: object) -> str:
        return say(self.book.phrases, key, **values)

    @property
    def date_names(self) -> DateNames:
        return date_names(self.book.language, self.book.region)

    @cached_property
    def sections(self) -> list[PrintedSection]:
        groups: dict[tuple[int, int], list[Puzzle]] = {}
        for day, section in enumerate(self.book.sections):
            for puzzle in section.puzzles:
                variant = (puzzle.variant or 1) if self.book.variants > 1 else 0
                groups.setdefault((day, variant), []).append(puzzle)
        by_day = self.book.collate == "day"
        order = sorted(groups, key=lambda group: group if by_day else group[::-1])
        keys = count()
        pupils = Counter({variant: some[0].pupil for (_, variant), some in groups.items()}.values())

        def mark(variant: int, pupil: str | None) -> str:
            """The variant's number also tells two pupils of one name apart."""
            numbered = variant and (not pupil or pupils[pupil] > 1)
            return dotted(pupil, self.say("sheet.variant", number=variant) if numbered else "")

        return [
            PrintedSection(
                key,
                day,
                self.book.sections[day].title,
                mark(variant, groups[day, variant][0].pupil),
                tuple(Entry(next(keys), self.style.posed(self, p)) for p in groups[day, variant]),
            )
            for key, (day, variant) in enumerate(order)
        ]

    @cached_property
    def answered(self) -> list[PrintedSection]:
        """The sections that need answers and hints. A teacher needs them once for each group."""
        if not (self.traits.handed_out and self.book.sheets == "group"):
            return self.sections

        def sheet(each: PrintedSection) -> tuple[object, ...]:
            return each.index, folded(each.group), *((p.id, p.number) for _, p in each.entries)

        alike = grouped(self.sections, sheet)
        days = Counter(some[0].index for some in alike.values())
        groups = Counter((some[0].index, folded(some[0].group)) for some in alike.values())

        def mark(some: list[PrintedSection]) -> str:
            """The group's name, or the pupils' where that would not tell whose they are."""
            first = some[0]
            if first.group and groups[first.index, folded(first.group)] == 1:
                return first.group
            return ", ".join(each.mark for each in some) * (days[first.index] > 1)

        return [replace(some[0], mark=mark(some)) for some in alike.values()]

    @cached_property
    def entries(self) -> list[Entry]:
        return [entry for section in self.sections for entry in section.entries]

    @cached_property
    def games(self) -> dict[Game, list[Puzzle]]:
        return grouped((puzzle for _, puzzle in self.entries), game_of)

    @cached_property
    def credited(self) -> int | None:
        """The puzzle whose caption credits the pictures, in a book with no copyright page."""
        if self.traits.wrap_cover or not self.book.credit:
            return None
        return next((key for key, puzzle in self.entries if puzzle.pictures), 0)


class Style(ABC):
    """Which pages a book has, and what surrounds a puzzle. Its module has one as its `STYLE`."""

    solutions_title = "solutions.title"
    solutions_per_page: int | None = None
    """Where the layout leaves it open."""

    @abstractmethod
    def book(self, paging: Paging, inserts: PageSizes) -> list[PagePlan]:
        """The pages of the main file."""

    @abstractmethod
    def solutions_file(self, paging: Paging) -> list[PagePlan]:
        """The pages of the separate file of solutions."""

    def notices(self, book: Book) -> list[str]:
        """What the author should hear about these pages, although they can be printed."""
        return []

    def running_lines(self, paging: Paging, page: PagePlan, number: int) -> Iterable[Box]:
        """The page number and running head of a numbered page."""
        return ()

    def posed(self, paging: Paging, puzzle: Puzzle) -> Puzzle:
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


def style_of(layout: Layout) -> Style:
    style: Style = import_module(f"puzzlebook._layout.styles.{layout.style}").STYLE
    return style


def once_per_paging(function: _Function) -> _Function:
    """Caches a function of a paging and hashable values, for as long as that lives."""

    @wraps(function)
    def cached(paging: Paging, *values: object) -> object:
        if (key := (function, values)) not in paging.results:
            paging.results[key] = function(paging, *values)
        return paging.results[key]

    return cast(_Function, cached)
