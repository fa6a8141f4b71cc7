"""A print-on-demand service's published rules. Every length is held in points."""

from typing import Annotated, Literal

from pydantic import Field

from puzzlebook._messages import listed
from puzzlebook._model.values import ANY_CASE, INCH, Keys, Length, PageSize

Paper = Annotated[Literal["white", "cream"], ANY_CASE]
Ink = Annotated[Literal["black", "standard", "premium"], ANY_CASE]
ColourInk = Annotated[Literal["standard", "premium"], ANY_CASE]


class PageLimit(Keys):
    """The most pages that a printer binds, where the other keys all hold."""

    pages: int = Field(ge=1)
    paper: Paper | None = None
    trim: PageSize | None = None
    width: Length | None = None
    """Of the trim."""

    def holds_for(self, paper: Paper, trim: tuple[float, float]) -> bool:
        sizes = (self.trim or trim, (self.width or trim[0], trim[1]))
        return self.paper in (None, paper) and all(_same_size(size, trim) for size in sizes)


class InkRules(Keys):
    """How a book in one colour ink differs from one in black."""

    min_pages: int | None = Field(default=None, ge=1)
    max_pages: tuple[PageLimit, ...] = ()
    spine_per_page: Length | None = None
    papers: tuple[Paper, ...] = ("white",)
    except_trims: tuple[PageSize, ...] = ()
    """At which it is not printed."""

    def prints_at(self, trim: tuple[float, float]) -> bool:
        return not any(_same_size(size, trim) for size in self.except_trims)


class Case(Keys):
    """A hardcover's two boards, round which its cover is wrapped."""

    wrap: Length
    """This much is folded over each edge of the boards, in place of a bleed."""
    hinge: Length
    """The groove beside the spine is this wide, and carries no text."""
    extra_width: Length
    """A board is this much wider than the trim."""
    extra_height: Length
    """A board is this much higher than the trim."""
    barcode_foot: Length
    """The barcode's area is this far from the board's foot."""


class Printer(Keys):
    """A print-on-demand service's published rules."""

    name: str
    """Messages call the printer by this name."""
    min_pages: int = Field(1, ge=1)
    """A book needs at least this many pages."""
    max_pages: tuple[PageLimit, ...] = ()
    """Each limit has `pages` and any `paper`, `trim` or `width` it is for. The lowest holds."""
    gutters: dict[int, Length] = Field(min_length=1)
    """Each page count maps to the least inside margin from that count on."""
    spine_per_page: dict[Paper, Length]
    """Each paper maps to the thickness of one page."""
    inks: dict[ColourInk, InkRules] = Field(default_factory=dict)
    """Each colour ink can have its own page limits, spine, `papers` and `except_trims`."""
    spine_extra: Length = 0
    """It is added to the thickness of the pages."""
    spine_text_from: int = Field(80, ge=1)
    """The spine carries text from this many pages on."""
    spine_clearance: Length = 0.0625 * INCH
    """It is kept clear on each side of the spine's text."""
    smallest_trim: PageSize | None = None
    """A page must be at least this wide and this high."""
    largest_trim: PageSize | None = None
    """A page may be at most this wide and this high."""
    trims: tuple[PageSize, ...] = ()
    """The printer binds only these sizes."""
    case: Case | None = None
    """A case makes the book a hardcover."""
    gutter_bleed: bool = True
    """An inside page's bleed is also added at the binding."""
    barcode_width: Length = 2 * INCH
    """The barcode's area is this wide."""
    barcode_height: Length = 1.2 * INCH
    """The barcode's area is this high."""
    barcode_clearance: Length = 0.25 * INCH
    """The barcode's area is this far from the spine and the foot."""
    declare_translation: bool = False
    """An author must declare text that a machine translated."""

    @property
    def binding(self) -> str:
        return "hardcover" if self.case else "paperback"

    def trim_fault(self, trim: tuple[float, float]) -> str | None:
        if self.trims and not any(_same_size(size, trim) for size in self.trims):
            sizes = listed("x".join(f"{side / INCH:.4g}" for side in size) for size in self.trims)
            return f"{self.name} binds a {self.binding} only at {sizes} in; change `trim`"
        least, most = self.smallest_trim or (0, 0), self.largest_trim or trim
        for side, size, low, high in zip(("wide", "high"), trim, least, most, strict=True):
            if not low - 0.5 <= size <= high + 0.5:
                limit = f"at least {low / INCH:.4g}" if size < low else f"at most {high / INCH:.4g}"
                return f"{self.name} prints books {limit} in {side}; change `trim`"
        return None

    def ink_fault(self, ink: Ink, paper: Paper, trim: tuple[float, float]) -> str | None:
        if ink == "black":
            return None
        if ink not in self.inks:
            books = " for a hardcover" if self.case else ""
            return f"{self.name} has no {ink} ink{books}; remove `ink`, and set `colour: true`"
        rules = self.inks[ink]
        if paper not in rules.papers:
            papers = " or ".join(rules.papers)
            return f"{self.name} prints colour only on {papers} paper; change `paper`"
        if not rules.prints_at(trim):
            return f"{self.name} has no {ink} colour at this size; change `ink` or `trim`"
        return None


def _same_size(a: tuple[float, float], b: tuple[float, float]) -> bool:
    return abs(a[0] - b[0]) < 1 and abs(a[1] - b[1]) < 1
