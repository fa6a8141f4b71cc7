"""The keys that choose a book's puzzles. The text under each is its description."""

from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import (
    AfterValidator,
    Field,
)

from puzzlebook._model.values import (
    ANY_CASE,
    AS_WHOLE,
    File,
    Many,
    Title,
)
from puzzlebook._shapes.sources import Picture
from puzzlebook._spec.section import Filters, Section
from puzzlebook._spec.validation import Placed


def _seed(value: str) -> str:
    return date.today().isoformat() if value.casefold() == "today" else value


class Contents(Placed):
    seed: Annotated[Title, AfterValidator(_seed)] = "1"
    """A number, any text, a date, or `today`. The same seed gives the same puzzles."""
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

    @property
    def puzzle_files(self) -> list[Path]:
        paths = [self.edition, *self.exclude]
        for each in self.sections:
            paths.append(each.shape.path if isinstance(each.shape, Picture) else each.source)
        return list(filter(None, paths))
