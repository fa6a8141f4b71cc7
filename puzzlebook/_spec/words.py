"""The keys of a book's own words and type. The text under each is its description."""

import re
from pathlib import Path
from typing import Annotated

from pydantic import (
    AfterValidator,
    Field,
)

from puzzlebook._messages import suggestion
from puzzlebook._model.values import (
    File,
    Many,
    Prose,
    Text,
    folded,
)
from puzzlebook._phrases import LANGUAGES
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


class Words(Placed):
    language: Annotated[str, AfterValidator(_language), Field(examples=list(LANGUAGES))] = "en"
    """The language of all fixed text."""
    font: Many[Text] = ()
    """A family in fonts/, or the paths of a regular, a bold and a heavy TTF."""
    phrases: dict[str, Prose] = Field(default_factory=dict)
    """A map from a phrase's key to your own text for it."""
    copyright: Prose = ""
    """The text of the copyright page."""
    blurb: Prose = ""
    """The text on the back cover."""
    front_pages: Many[File] = ()
    """PDFs to go in before the puzzles."""
    back_pages: Many[File] = ()
    """PDFs to go in at the end."""

    @property
    def word_files(self) -> list[Path]:
        return [*self.front_pages, *self.back_pages]
