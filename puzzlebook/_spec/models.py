"""The keys of book.yaml. The text under each is its description in the JSON Schema."""

import re
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    Field,
    PrivateAttr,
)

from puzzlebook._layout.model import Layout, Solutions
from puzzlebook._messages import suggestion
from puzzlebook._model.isbn import isbn_fault
from puzzlebook._model.values import (
    ANY_CASE,
    AS_WHOLE,
    Day,
    File,
    Many,
    Prose,
    Switch,
    Text,
    Title,
    folded,
)
from puzzlebook._phrases import LANGUAGES
from puzzlebook._shapes.sources import Picture
from puzzlebook._spec.section import Filters, Section
from puzzlebook._spec.validation import Placed

_LANGUAGE_NAMES = {
    "en": ("english",),
    "de": ("german", "deutsch"),
    "fr": ("french", "français"),
    "es": ("spanish", "español"),
    "it": ("italian", "italiano"),
    "pt": ("portuguese", "português"),
    "nl": ("dutch", "nederlands"),
}


def _language(value: str) -> str:
    for code in LANGUAGES:
        if re.split("[-_]", folded(value))[0] in (code, *_LANGUAGE_NAMES.get(code, ())):
            return code
    raise ValueError(f"has no translation; {suggestion(value, LANGUAGES)}")


def _seed(value: str) -> str:
    return date.today().isoformat() if value.casefold() == "today" else value


def _isbn(value: str) -> str:
    if value and (fault := isbn_fault(value)):
        raise ValueError(f"is not valid: {fault}")
    return value


def _web_url(value: str) -> str:
    if value and not re.fullmatch(r"(?i)https?://[^\s#/][^\s#]*", value):
        raise ValueError("should be an address that starts with https://, without spaces or a #")
    return value


class Spec(Placed):
    """A book of path puzzles."""

    home = "at the top level, without indentation"

    title: Annotated[Title, Field(min_length=1)]
    """The book's title."""
    subtitle: Title = ""
    """Printed under the title."""
    author: Title = ""
    """Printed on the cover."""
    language: Annotated[str, AfterValidator(_language), Field(examples=list(LANGUAGES))] = "en"
    """The language of all fixed text."""
    seed: Annotated[Title, AfterValidator(_seed)] = "1"
    """A number, any text, a date, or `today`. The same seed gives the same puzzles."""
    layouts: tuple[Layout, ...] = ()
    """Each a name in layouts/, a path, or a base with overrides. Unless set, a4."""
    solutions: Annotated[Solutions, ANY_CASE] = "back"
    """At the back, in a separate file, or left out."""
    hints: Switch = False
    """Whether to add hint pages."""
    filters: Filters = Filters()
    """Limits for every section. Solution counts reach only gated sections."""
    sections: Many[Section] = ()
    """The puzzles, in printed order."""
    edition: File | None = None
    """A frozen puzzle file, in place of `sections`."""
    exclude: Many[File] = ()
    """Puzzle files whose puzzles must not appear."""
    variants: Annotated[int, Field(ge=1, le=1_000), AS_WHOLE] = 1
    """The number of different copies, each with the full `count`."""
    collate: Annotated[Literal["pupil", "day"], ANY_CASE] = "pupil"
    """How the sheets of the variants are ordered."""
    font: Many[Text] = ()
    """A family in fonts/, or the paths of a regular, a bold and a heavy TTF."""
    phrases: dict[str, Prose] = Field(default_factory=dict)
    """A map from a phrase's key to your own text for it."""
    isbn: Annotated[Title, AfterValidator(_isbn)] = ""
    """Printed on the copyright page, and as the cover's barcode."""
    copyright: Prose = ""
    """The text of the copyright page."""
    blurb: Prose = ""
    """The text on the back cover."""
    web_url: Annotated[Title, AfterValidator(_web_url)] = ""
    """Where the web page is hosted. Each printed puzzle then has a QR code to it."""
    cover_image: File | None = None
    """A picture for the front cover, in place of the watermark."""
    front_pages: Many[File] = ()
    """PDFs to go in before the puzzles."""
    back_pages: Many[File] = ()
    """PDFs to go in at the end."""
    daily: Day | None = None
    """The date of the web page's first daily puzzle."""

    _folder: Path = PrivateAttr(default=Path())
    _layout_files: tuple[Path, ...] = PrivateAttr(default=())

    @property
    def folder(self) -> Path:
        """What paths are relative to."""
        return self._folder

    @property
    def files(self) -> list[Path]:
        """The files other than itself and its fonts that the book is made from."""
        paths = [*self._layout_files, self.edition, self.cover_image]
        paths += [*self.exclude, *self.front_pages, *self.back_pages]
        for section in self.sections:
            paths.append(
                section.shape.path if isinstance(section.shape, Picture) else section.source
            )
        return list(dict.fromkeys(filter(None, paths)))
