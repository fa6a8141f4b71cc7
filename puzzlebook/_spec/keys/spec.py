"""The keys of book.yaml. The text under each is its description in the JSON Schema."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, Field

from puzzlebook._layout.settings.layout import Solutions
from puzzlebook._model.isbn import isbn_fault
from puzzlebook._model.values import ANY_CASE, Day, Switch, Title
from puzzlebook._spec.keys.contents import Contents
from puzzlebook._spec.keys.look import Look
from puzzlebook._spec.keys.words import Words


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
    """Every book needs a title."""
    subtitle: Title = ""
    """It is printed under the title."""
    author: Title = ""
    """The name is printed on the cover."""
    publisher: Title = ""
    """The name is printed on a paperback's title page and copyright page."""
    layouts: Any = ()
    """The book is made once for each of these tablets or papers. Unless set, it is a4."""
    solutions: Annotated[Solutions, ANY_CASE] = "back"
    """The solutions go at the back, go in a separate file, or are left out."""
    hints: Switch = False
    """Each puzzle gets two hints. A whiteboard shows the solve step by step instead."""
    isbn: Annotated[Title, AfterValidator(_isbn)] = ""
    """It is printed on the copyright page, and as the cover's barcode."""
    web_url: Annotated[Title, AfterValidator(_web_url)] = ""
    """If you host the book's web page at this address, each puzzle gets a QR code to it."""
    daily: Day | None = None
    """In a book without `dates`, the web page offers a puzzle a day from this date."""
