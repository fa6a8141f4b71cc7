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
    smallest_trim: PageSize | None = None
    largest_trim: PageSize | None = None
    """Width and height are each held to their own limits."""
    gutter_bleed: bool = True
    """Whether an inside page's bleed is also added at the gutter."""
    barcode_width: Length = 2 * INCH
    barcode_height: Length = 1.2 * INCH
    barcode_clearance: Length = 0.25 * INCH
    """From the barcode's area to the spine, and to the trimmed edge below it."""

    def trim_fault(self, trim: tuple[float, float]) -> str | None:
        least, most = self.smallest_trim or (0, 0), self.largest_trim or trim
        for side, size, low, high in zip(("wide", "high"), trim, least, most, strict=True):
            if not low - 0.5 <= size <= high + 0.5:
                limit = f"at least {low / INCH:.4g}" if size < low else f"at most {high / INCH:.4g}"
                return f"{self.name} prints books {limit} in {side}; change `trim`"
        return None
