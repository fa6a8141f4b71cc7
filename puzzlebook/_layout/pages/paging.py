"""A book while it is being laid out: its puzzles in order, and pages not yet numbered."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, wraps
from itertools import count
from pathlib import Path
from typing import Any, Concatenate, Literal, NamedTuple, ParamSpec, TypeVar

from puzzlebook._book import Book
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boxes import Bookmark, Box, Rect
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.settings.palette import Palette, palette_of
from puzzlebook._layout.settings.scale import Scale
from puzzlebook._layout.settings.style_traits import StyleTraits
from puzzlebook._layout.text.typesetter import Metrics, Paragraph, Typesetter
from puzzlebook._model.dates import DateNames, date_names
from puzzlebook._model.values import folded
from puzzlebook._phrases import is_right_to_left, say
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class Anchor(NamedTuple):
    """Something that other pages point to."""

    what: Literal[
        "contents",
        "lessons",
        "hints",
        "solutions",
        "prose",
        "insert",
        "section",
        "year",
        "month",
        "rules",
        "puzzle",
        "look",
        "step",
        "solution",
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

    def opening(self, anchor: Anchor, title: str) -> "PagePlan":
        """This page as the first of a chapter, with its anchor and its bookmark."""
        marks = (Bookmark(title), *self.bookmarks)
        return replace(self, anchors=(anchor, *self.anchors), bookmarks=marks)


BLANK = PagePlan("blank", lambda _room, _numbers: (), numbered=False)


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
    def is_mixed(self) -> bool:
        return len({game_of(entry.puzzle) for entry in self.entries}) > 1

    @property
    def group(self) -> str:
        return self.entries[0].puzzle.group or ""

    @property
    def name(self) -> str:
        return " · ".join(filter(None, (self.title, self.mark)))

    @property
    def mark_first(self) -> str:
        """The name for where it may be cut short, which must not cost it the mark."""
        return " · ".join(filter(None, (self.mark, self.title)))


@dataclass(frozen=True)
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

    @property
    def style(self) -> "Style":
        return style_of(self.layout)

    @cached_property
    def scale(self) -> Scale:
        return Scale(self.layout)

    @cached_property
    def palette(self) -> Palette:
        return palette_of(self.book.theme, self.layout)

    @cached_property
    def results(self) -> dict[object, Any]:
        """What `once_per_paging` keeps."""
        return {}

    @property
    def right_to_left(self) -> bool:
        return is_right_to_left(self.book.language)

    @property
    def date_names(self) -> DateNames:
        return date_names(self.book.language, self.book.region)

    @cached_property
    def setter(self) -> Typesetter:
        return Typesetter(self.metrics, self.layout.min_text, self.book.language)

    @cached_property
    def paragraph(self) -> Callable[..., Paragraph]:
        """`Typesetter.paragraph` with a cache, as drafts set the same words many times."""
        return cache(self.setter.paragraph)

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
            number = self.say("sheet.variant", number=variant) if numbered else ""
            return " · ".join(filter(None, (pupil, number)))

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
        if not (self.style.handed_out and self.book.sheets == "group"):
            return self.sections
        alike: dict[object, list[PrintedSection]] = {}
        for each in self.sections:
            puzzles = tuple((puzzle.id, puzzle.number) for _, puzzle in each.entries)
            alike.setdefault((each.index, folded(each.group), puzzles), []).append(each)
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
    def games(self) -> dict[Game, tuple[int, list[Puzzle]]]:
        """For each game, the key of the section where it first appears, and all its puzzles."""
        found: dict[Game, tuple[int, list[Puzzle]]] = {}
        for section in self.sections:
            for _, puzzle in section.entries:
                found.setdefault(game_of(puzzle), (section.key, []))[1].append(puzzle)
        return found

    @cached_property
    def credited(self) -> int | None:
        """The puzzle whose caption credits the pictures, in a book with no copyright page."""
        if self.style.wrap_cover or not self.book.credit:
            return None
        return next((key for key, puzzle in self.entries if puzzle.pictures), 0)

    def rules_anchor(self, puzzle: Puzzle) -> Anchor:
        return Anchor("rules", list(self.games).index(game_of(puzzle)))

    def say(self, key: str, /, **values: object) -> str:
        return say(self.book.phrases, key, **values)


class Style(StyleTraits, ABC):
    """Which pages a book has, and what surrounds a puzzle."""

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
    style = layout.page_style
    assert isinstance(style, Style)
    return style


def once_per_paging(
    function: Callable[Concatenate[Paging, _Arguments], _Result],
) -> Callable[Concatenate[Paging, _Arguments], _Result]:
    """Caches a function of a paging and hashable values, for as long as that lives."""

    @wraps(function)
    def cached(paging: Paging, /, *values: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        key = (function, values, *named.items())
        if key not in paging.results:
            paging.results[key] = function(paging, *values, **named)
        result: _Result = paging.results[key]
        return result

    return cached
