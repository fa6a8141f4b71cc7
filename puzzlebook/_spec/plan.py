"""What a spec comes to, with every default, group and mix resolved. All else reads only this."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from hashlib import blake2b, file_digest
from pathlib import Path
from typing import Any, Literal, NamedTuple

from puzzlebook._book import Book
from puzzlebook._formats.class_lists.class_list import ClassList
from puzzlebook._formats.document import KeyPath, Places
from puzzlebook._kinds.generator import AnyRecipe
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.prose import Prose
from puzzlebook._model.typefaces import FontChoice
from puzzlebook._model.values import Inputs, Size
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.steps import Level
from puzzlebook._shapes.sources import Shape
from puzzlebook.errors import Problem

NEXT_IN_SERIES = 0
"""`volume: auto`, until a build has looked into the series."""
TEXT_KEYS = (
    "title",
    "subtitle",
    "author",
    "publisher",
    "web_url",
    "dedication",
    "copyright",
    "blurb",
)
"""The book's own texts, which are fields of Book too."""
Order = Literal["difficulty", "solutions", "alternate", "none"]
Limits = Mapping[str, float]
"""The value of each filter in force, by its key."""


class Exclusion(NamedTuple):
    """One item of `exclude`: a file, a folder or a glob."""

    typed: str
    files: tuple[Path, ...]
    folder: Path | None = None
    """Where its files were looked for, unless it names one."""


class UserText(NamedTuple):
    """Words of the user's that may be printed."""

    key: str
    text: str
    place: Problem
    """Where they were written, as a problem without a message."""
    is_in_cells: bool = False
    """They are painted on boards, in every layout."""

    def problem(self, reason: str) -> Problem:
        place = self.place
        return Problem(f"{self.key}: {reason}", place.file, place.line, place.key)


class Inherited(NamedTuple):
    """What the book's keys mean to each of its parts."""

    inputs: Inputs
    filters: Mapping[str, float | None] = {}
    has_copies: bool = False
    """True for a book with pupils or with several variants."""
    for_children: bool = False


@dataclass(frozen=True, kw_only=True, eq=False)
class _Placed:
    places: Places

    def problem(self, key: str | KeyPath, message: str) -> Problem:
        """A message placed at the line of one of its keys, or at its start if that is unset."""
        return self.places.problem(key, message)


class Address(NamedTuple):
    section: int = 0
    group: str | None = None
    """In lower case, if the section has a version for it."""
    part: int = 0


@dataclass(frozen=True, kw_only=True, eq=False)
class Part(_Placed):
    """Puzzles of one kind or from one file: a plain section, or one part of a mix."""

    address: Address
    kind: str | None
    source: Path | None
    count: int | None
    """None for all of a file's."""
    names: tuple[str, ...]
    by: str
    hints: bool | None
    """None to follow the book."""
    tasks: tuple[str, ...]
    pictures: tuple[str, ...]
    sizes: tuple[Size, ...]
    """Smallest first. For a file, those to take from it, or none for all."""
    levels: tuple[Level, ...]
    """Those asked for, which never give way."""
    grid: Grid
    shapes: tuple[Shape, ...]
    order: Order | None
    """Its own, within a mix."""
    skip: tuple[str, ...]
    recipes: tuple[AnyRecipe, ...]
    """Each shape at each size and level."""
    wanted: tuple[AnyRecipe, ...]
    """The recipe of each puzzle to be made."""
    limits: Mapping[AnyRecipe | str, Limits]
    """For each recipe; or for a file, for each kind."""
    settings: Mapping[str, object]
    """What `revise` needs, beside the board and the level, to make a like puzzle."""
    typed: Mapping[str, Any]
    """Its keys as they were written, wherever that was, but for its heading."""
    texts: tuple[UserText, ...]
    inherited: Inherited
    day_levels: tuple[Level, ...] = ()
    """The level of each of its puzzles, where that follows the day of the week."""

    @property
    def own_place(self) -> KeyPath:
        """Where in the spec a key would be this part's alone, and win over all others."""
        start, group = self.problem((), "").key, self.address.group
        return start if group is None or "groups" in start else (*start, "groups", group)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Part) and self.address == other.address

    def __hash__(self) -> int:
        return hash(self.address)


class Version(NamedTuple):
    """A section as one group of pupils gets it, or as everyone else does."""

    parts: tuple[Part, ...]
    order: Order
    is_mix: bool
    days: tuple[tuple[int, Level | None], ...] = ()
    """Where levels follow the week: for each day, its part's number and any level that it needs."""


@dataclass(frozen=True, kw_only=True, eq=False)
class PlannedSection(_Placed):
    title: str
    """Empty where its kinds name it."""
    intro: Prose
    versions: Mapping[str | None, Version]
    """By group, in lower case. None is the section's own, unless every pupil is in a group."""

    @property
    def parts(self) -> list[Part]:
        return [part for version in self.versions.values() for part in version.parts]


class Copy(NamedTuple):
    """The book as one variant or pupil gets it."""

    pupil: str | None
    group: str | None
    lane: str
    """Pupils with one lane get the same puzzles."""
    versions: tuple[Version, ...]
    """One for each section."""

    @property
    def parts(self) -> list[Part]:
        return [part for version in self.versions for part in version.parts]


@dataclass(frozen=True, kw_only=True, eq=False)
class Plan(_Placed):
    path: Path
    """The spec's, which names the outputs."""
    typed: Mapping[str, Any]
    """The book's keys as the file has them: `seed: today` is not yet a date."""
    seed: str
    seed_is_given: bool
    """True if a flag or an argument stands in for the file's seed."""
    sections: tuple[PlannedSection, ...]
    """Those to be filled, so none with an `edition`."""
    chapters: tuple[PlannedSection, ...]
    """The sections beside an `edition`, which give it their titles and intros."""
    copies: tuple[Copy, ...]
    pupils: ClassList
    edition: Path | None
    exclude: tuple[Exclusion, ...]
    series: Path | None
    layouts: tuple[Layout, ...]
    hints: bool
    font: FontChoice
    reworded: Mapping[str, str]
    """The spec's own phrases."""
    book: Book
    """Its words and its look, as yet without puzzles."""
    texts: tuple[UserText, ...]
    files: frozenset[Path]
    """All that the book is made from but the spec, and the folders where a new file would count."""
    notices: tuple[Problem, ...]

    @property
    def folder(self) -> Path:
        """What paths are relative to."""
        return self.path.parent

    @property
    def parts(self) -> list[Part]:
        return [part for section in self.sections for part in section.parts]

    @cached_property
    def choice(self) -> str:
        """A hash of all that has a say in which puzzles a seed gives. A new key must reach it."""
        orders = [version.order for each in self.sections for version in each.versions.values()]
        parts: list[object] = [
            (part.address, part.typed, part.settings, [recipe.key for recipe in part.recipes])
            for part in self.parts
        ]
        parts += filter(None, [self.book.dates])
        copies = [(copy.pupil, copy.group, copy.lane) for copy in self.copies]
        files = [(part.limits, _digest(part.source)) for part in self.parts if part.source]
        pictures = [part.pictures for part in self.parts]
        return blake2b(ascii((orders, parts, copies, files, pictures)).encode()).hexdigest()

    def located(self, problem: Problem) -> Problem:
        """One that an earlier plan of this spec gave, at the line that its key has now."""
        is_own = problem.key and problem.file == str(self.path)
        now = self.problem(problem.key, problem.message) if is_own else problem
        return replace(now, remedies=problem.remedies)


def _digest(path: Path) -> str:
    """Empty for a file that cannot be read, which its reader will report."""
    with suppress(OSError), path.open("rb") as file:
        return file_digest(file, "blake2b").hexdigest()
    return ""
