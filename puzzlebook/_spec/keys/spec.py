"""The keys of book.yaml. The text under each is its description in the JSON Schema."""

import re
from typing import Annotated, Any, Self

from pydantic import (
    AfterValidator,
    Field,
    ModelWrapValidatorHandler,
    model_validator,
)

from puzzlebook._layout.settings.layout import Layout, Solutions
from puzzlebook._model.isbn import isbn_fault
from puzzlebook._model.values import (
    ANY_CASE,
    Day,
    Switch,
    Title,
)
from puzzlebook._spec.keys.contents import Contents
from puzzlebook._spec.keys.look import Look
from puzzlebook._spec.keys.words import Words
from puzzlebook._spec.languages import region_of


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
    publisher: Title = ""
    """Printed on the title page and the copyright page."""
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

    _region: str = ""

    @property
    def region(self) -> str:
        """Of `language` as it was typed."""
        return self._region

    @model_validator(mode="wrap")
    @classmethod
    def _with_region(cls, data: Any, handler: ModelWrapValidatorHandler[Self]) -> Self:
        spec = handler(data)
        if isinstance(data, dict):
            spec._region = region_of(str(data.get("language")))
        return spec
