"""All that passes from generation to drawing: finished puzzles and the words around them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal

from puzzlebook._model.dates import Dates
from puzzlebook._model.prose import Prose
from puzzlebook._model.theme import Cover, Theme
from puzzlebook._puzzle.pictures import needs_credit
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Step


def solve_key(puzzle: Puzzle) -> str:
    """Unlike an id, it differs for a turned board."""
    return repr((puzzle.id, puzzle.solution, sorted(puzzle.clues.items())))


@dataclass(frozen=True)
class Section:
    """Numbered puzzles in printed order. With variants it holds every variant's, in turn."""

    title: str
    puzzles: tuple[Puzzle, ...]
    intro: Prose = field(default_factory=Prose)


@dataclass(frozen=True, kw_only=True)
class Book:
    title: str
    phrases: Mapping[str, str]
    """The language's texts with the user's overrides."""
    sections: tuple[Section, ...]
    examples: tuple[Puzzle, ...] = ()
    """A small solved puzzle for each kind and grid in the book, for how to play."""
    walkthroughs: tuple[Puzzle, ...] = ()
    """For each kind, a small puzzle with a step for each picture of its solve."""
    lessons: tuple[Puzzle, ...] = ()
    """For each harder idea that the book needs, a small puzzle whose one hint shows it."""
    solves: Mapping[str, tuple[Step, ...]] = field(default_factory=dict)
    """By `solve_key`, the steps of each puzzle, if a layout shows them."""
    watermarks: tuple[Puzzle, ...] = ()
    """Solved puzzles for the cover in several proportions, none of them one of the book's own."""
    theme: Theme = field(default_factory=Theme)
    cover: Cover = field(default_factory=Cover)
    subtitle: str = ""
    author: str = ""
    language: str = "en"
    region: str = ""
    """The country whose way of writing dates and weeks it follows, if the spec names one."""
    audience: Literal["adults", "children"] = "adults"
    variants: int = 1
    sheets: Literal["pupil", "group"] = "pupil"
    collate: Literal["pupil", "day"] = "pupil"
    publisher: str = ""
    isbn: str = ""
    volume: int | None = None
    dedication: Prose = field(default_factory=Prose)
    copyright: Prose = field(default_factory=Prose)
    blurb: Prose = field(default_factory=Prose)
    web_url: str = ""
    daily: date | None = None
    dates: Dates | None = None
    """As the spec has them. Pages go by each puzzle's own date, which an edition keeps."""
    cover_image: Path | None = None
    front_pages: tuple[Path | Prose, ...] = ()
    back_pages: tuple[Path | Prose, ...] = ()
    is_sample: bool = False
    """It has a few puzzles of a larger book, which keep their numbers."""

    @property
    def for_children(self) -> bool:
        return self.audience == "children"

    @property
    def credit(self) -> str:
        """What the terms of the built-in pictures ask for. A children's book always has some."""
        is_due = self.for_children or needs_credit(self.puzzles)
        return self.phrases["picture.credit"] if is_due else ""

    @property
    def puzzles(self) -> list[Puzzle]:
        return [puzzle for section in self.sections for puzzle in section.puzzles]
