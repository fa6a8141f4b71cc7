"""The keys of book.yaml. The text under each is its description in the JSON Schema."""

import re
from dataclasses import fields
from pathlib import Path
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    Field,
    PrivateAttr,
)

from puzzlebook._book import Book
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._layout.model import Layout, Solutions
from puzzlebook._model.isbn import isbn_fault
from puzzlebook._model.values import (
    ANY_CASE,
    Day,
    Switch,
    Title,
)
from puzzlebook._spec.contents import Contents
from puzzlebook._spec.look import Look
from puzzlebook._spec.words import Words
from puzzlebook._teach.migration import current_phrases


def _isbn(value: str) -> str:
    if value and (fault := isbn_fault(value)):
        raise ValueError(f"is not valid: {fault}")
    return value


def _web_url(value: str) -> str:
    if value and not re.fullmatch(r"(?i)https?://[^\s#/][^\s#]*", value):
        raise ValueError("should be an address that starts with https://, without spaces or a #")
    return value


class Spec(Look, Words, Contents):
    """A book of path puzzles."""

    home = "at the top level, without indentation"

    title: Annotated[Title, Field(min_length=1)]
    """The book's title."""
    subtitle: Title = ""
    """Printed under the title."""
    author: Title = ""
    """Printed on the cover."""
    layouts: tuple[Layout, ...] = ()
    """Each a name in layouts/, a path, or a base with overrides. Unless set, a4."""
    solutions: Annotated[Solutions, ANY_CASE] = "back"
    """At the back, in a separate file, or left out."""
    hints: Switch = False
    """Whether to add hint pages."""
    isbn: Annotated[Title, AfterValidator(_isbn)] = ""
    """Printed on the copyright page, and as the cover's barcode."""
    web_url: Annotated[Title, AfterValidator(_web_url)] = ""
    """Where the web page is hosted. Each printed puzzle then has a QR code to it."""
    daily: Day | None = None
    """The date of the web page's first daily puzzle."""

    _folder: Path = PrivateAttr(default=Path())
    _path: Path = PrivateAttr(default=Path("book.yaml"))
    _typed: dict[str, Any] = PrivateAttr(default_factory=dict)
    _seed_is_given: bool = PrivateAttr(default=False)
    _layout_files: tuple[Path, ...] = PrivateAttr(default=())

    @property
    def folder(self) -> Path:
        """What paths are relative to."""
        return self._folder

    @property
    def path(self) -> Path:
        """Its own file, which names its outputs."""
        return self._path

    @property
    def seed_is_given(self) -> bool:
        """True if a flag or an argument stands in for the file's seed."""
        return self._seed_is_given

    @property
    def typed_seed(self) -> str:
        """As the file has it: `today` is not yet a date."""
        return str(self._typed.get("seed"))

    @property
    def typed_contents(self) -> list[object]:
        """As the file has them, the other keys that have a say in the puzzle file."""
        keys = ("sections", "filters", "variants", "groups", "exclude", "series")
        return [self._typed.get(key) for key in (*keys, "language", "phrases")]

    @property
    def files(self) -> list[Path]:
        """The files other than itself and its fonts that the book is made from."""
        paths = [*self._layout_files, *self.look_files, *self.word_files, *self.puzzle_files]
        return list(dict.fromkeys(paths))

    @property
    def all_phrases(self) -> dict[str, str]:
        return {
            **shipped_phrases("en"),
            **shipped_phrases(self.language),
            **current_phrases(self.phrases),
        }

    def book(self, **made: Any) -> Book:
        """A Book of what was `made`. Its other fields are the keys of the same name."""
        keys = {
            each.name: getattr(self, each.name)
            for each in fields(Book)
            if each.name in Spec.model_fields
        }
        keys["phrases"] = self.all_phrases
        return Book(**keys | made)
