"""A print-on-demand service's published rules. Every length is held in points."""

from typing import Annotated, Literal

from pydantic import Field

from puzzlebook._model.values import ANY_CASE, INCH, Keys, Length, PageSize

Paper = Annotated[Literal["white", "cream"], ANY_CASE]


class PageLimit(Keys):
    """The most pages that a printer binds on one paper, at one trim or at any."""

    paper: Paper
    pages: int = Field(ge=1)
    trim: PageSize | None = None


class Printer(Keys):
    """A print-on-demand service's published rules."""

    name: str
    min_pages: int = Field(1, ge=1)
    max_pages: tuple[PageLimit, ...] = ()
    """The lowest limit that applies holds."""
    gutters: dict[int, Length] = Field(min_length=1)
    """The least inside margin, by the page count from which it holds."""
    spine_per_page: dict[Paper, Length]
    spine_extra: Length = 0
    """Added to the thickness of the pages."""
    spine_text_from: int = Field(80, ge=1)
    """The fewest pages at which the spine may carry text."""
    spine_clearance: Length = 0.0625 * INCH
    """Kept clear on each side of the spine's text."""
