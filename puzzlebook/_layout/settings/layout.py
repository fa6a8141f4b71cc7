"""A layout: the page, what goes on it, and the rules that its PDF keeps. Lengths are in points."""

from collections.abc import Iterable
from operator import add
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from puzzlebook._layout.settings.printer import Case, Ink, InkRules, Paper, Printer
from puzzlebook._layout.settings.style_traits import STYLE_TRAITS, StyleTraits
from puzzlebook._model.values import (
    ANY_CASE,
    INCH,
    MM,
    Keys,
    Length,
    Many,
    PageSize,
    Points,
    folded,
)
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Level
from puzzlebook._puzzle.traits import PEN_CELL, traits_of

_Count = Annotated[int, Field(ge=1, le=36)]
Solutions = Literal["back", "separate", "none"]

_COVER_BLEED = 0.125 * INCH
_SMALL_PRINT = 7


class Margins(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Layout(Keys):
    """One file in layouts/, with its `base` merged in."""

    name: str = Field(pattern=r"^\w[\w.+ -]*$", max_length=80)
    """It ends the names of the PDFs. Unless set, it is the file's name or the base's."""
    description: str = ""
    """It is shown wherever layouts are listed."""
    delivery: Many[str] = ()
    """The studio shows these steps for getting the file to the tablet or the printer."""
    style: Annotated[Literal["screen", "sheet", "worksheet", "paperback", "slides"], ANY_CASE] = (
        "sheet"
    )
    """The style decides which pages a book has, and what surrounds a puzzle."""
    trim: PageSize
    """The finished page measures 6x9 in, 148x210 mm, a5, or 1404x1872 at 226 ppi, say."""
    margin: Length = 15 * MM
    """It is left on every side. A binding or a toolbar may widen one."""
    text_size: Annotated[Points, Field(ge=5, le=36)] = 11
    """Running text has this size, and headings and spaces follow it."""
    per_page: _Count | None = None
    """A page has this many puzzles. Unless set, it has as many as suit it."""
    solutions_per_page: _Count | None = None
    """A page has this many solutions. Unless set, a screen has one and paper has several."""
    hints_per_page: _Count | None = None
    """A page has at most this many hints. Unless set, a screen has one and paper is filled."""
    min_cell: Length | None = None
    """No cell is narrower. Unless set, it is 6 mm for lines and 7.5 mm for numbers."""
    max_cell: Length | None = None
    """No cell is wider. Unless set, it is 32 mm."""
    colour: bool = False
    """The inside pages use the theme's colours, and not greys."""
    ids: bool = False
    """Each puzzle's id is printed with it."""
    show_level: bool = True
    """A puzzle shows its level, and a worksheet shows its pupil's group."""
    example: bool = False
    """A worksheet carries a worked example."""
    hints: bool | None = None
    """It replaces the book's `hints` in this layout."""
    coordinates: bool | None = None
    """Boards carry letters and numbers. Unless set, they do where there are hints and room."""
    solutions: Annotated[Solutions, ANY_CASE] | None = None
    """It replaces the book's `solutions` in this layout."""
    toolbar: Annotated[Literal["left", "right", "top", "bottom", "none"], ANY_CASE] = "none"
    """This edge is kept clear for a tablet's toolbar."""
    toolbar_size: Length = 13 * MM
    """The toolbar is this wide."""
    booklet: bool = False
    """Each side of a sheet holds two pages, in the order for folding."""
    paper: Paper = "white"
    """The paper and the page count set the width of a paperback's spine."""
    ink: Ink | None = None
    """At KDP, the ink sets the spine and page limits. `colour: true` alone means standard."""
    bleed: Length = 0
    """It is added to each edge of the inside pages, for the printer to trim off."""
    printer: Printer | None = None
    """A paperback keeps these rules of its print-on-demand service."""
    min_margin: Length = 6 * MM
    """No ink comes nearer than this to the trimmed edge."""
    min_line: Points = 0.5
    """No line is drawn thinner."""
    min_text: Points = 7
    """No text is set smaller."""
    min_grey: float = Field(0.1, ge=0, le=0.5)
    """No tint is lighter than this share of black."""

    _bars_hints: bool = False

    @model_validator(mode="before")
    @classmethod
    def _colour_follows_ink(cls, keys: Any) -> Any:
        if isinstance(keys, dict) and isinstance(keys.get("ink"), str):
            return {"colour": folded(keys["ink"]) != "black", **keys}
        return keys

    @model_validator(mode="after")
    def _is_consistent(self) -> Self:
        if self.page_style.wrap_cover != (self.printer is not None):
            raise ValueError("`style: paperback` and `printer` go together: use a base with both")
        if self.printer and self.paper not in self.printer.spine_per_page:
            raise ValueError(f"{self.printer.name} has no {self.paper} paper")
        if self.printer and (fault := self.printer.trim_fault(self.trim)):
            raise ValueError(fault)
        if self.ink and not self.printer:
            raise ValueError("`ink` is for a paperback; for colour here, set `colour: true`")
        if self.ink and self.colour == (self.ink == "black"):
            raise ValueError(f"`ink: {self.ink}` needs `colour: {str(not self.colour).lower()}`")
        if self.printer and (fault := self.printer.ink_fault(self._ink, self.paper, self.trim)):
            raise ValueError(fault)
        if self.booklet and (not self.page_style.folds or self.bleed):
            raise ValueError("a booklet needs `style: sheet` and no bleed")
        if self.max_cell is not None and self.max_cell < (self.min_cell or 3 * MM):
            raise ValueError(
                "`max_cell` is less than " + ("`min_cell`" if self.min_cell else "3 mm")
            )
        left, top, right, bottom = self.margins(1, 1)
        room = min(self.page_size[0] - left - right, self.page_size[1] - top - bottom)
        if room < 16 * max(self.text_size, self.min_text):
            raise ValueError("the page is too small for its `margin` and `text_size`")
        return self

    def within(self, *, hints: bool, solutions: Solutions) -> Self:
        """This layout in a book with those settings. Its own win."""
        if self.page_style.handed_out and solutions == "back":
            solutions = "separate"
        hints = hints if self.hints is None else self.hints
        made = self.model_copy(update={"hints": hints, "solutions": self.solutions or solutions})
        made._bars_hints = self.hints is False
        return made

    def shows_hints(self, puzzle: Puzzle) -> bool:
        """Its section has the say, unless the layout itself has no hints."""
        return (self.hints or not self._bars_hints) and puzzle.wants_hints(bool(self.hints))

    def for_puzzles(self, puzzles: Iterable[Puzzle]) -> Self:
        """With room for hints, if any of these shows them."""
        is_asked = not self.hints and any(map(self.shows_hints, puzzles))
        return self.model_copy(update={"hints": True}) if is_asked else self

    def least_cell(self, kind: str, level: Level | None = None) -> float:
        usual = traits_of(kind).look.least(level)
        if self.min_cell is not None:
            # Cells that are narrower than others by nature stay so in proportion.
            return self.min_cell * min(1, usual / PEN_CELL)
        return min(usual, self.max_cell or usual)

    def for_children(self) -> Self:
        """With type as large as the page allows, up to 15 pt, and a worksheet's example."""
        size = max(self.text_size, min(15, min(self.trim) / 32))
        return self.model_copy(update={"text_size": size, "example": True})

    def for_solutions(self) -> Self:
        """The layout that the separate file of solutions is made to, and checked against."""
        size = self.page_style.key_text
        if size is None:
            return self
        sizes = {"min_text": min(self.min_text, size), "text_size": 0.75 * self.text_size}
        return self.model_copy(update=sizes)

    def for_cover(self) -> Self:
        """The limits of a wrap cover, whose spine and barcode cannot be in large print."""
        return self.model_copy(update={"min_text": min(self.min_text, _SMALL_PRINT)})

    @property
    def page_style(self) -> StyleTraits:
        return STYLE_TRAITS[self.style]

    @property
    def has_walkthroughs(self) -> bool:
        style = self.page_style
        return style.room_for_rules or (bool(self.hints) and not style.shows_steps)

    @property
    def solutions_at_back(self) -> bool:
        return (self.solutions or "back") == "back"

    @property
    def for_press(self) -> bool:
        """True for a printer's file, which may have no links, metadata or transparency."""
        return self.printer is not None

    @property
    def page_size(self) -> tuple[float, float]:
        """One page with its bleed."""
        left, top, right, bottom = self.bleeds(1)
        return self.trim[0] + left + right, self.trim[1] + top + bottom

    def bleeds(self, page: int) -> Margins:
        """What is trimmed off each edge. Page 1 is a right-hand page."""
        inner = self.bleed if self.printer is None or self.printer.gutter_bleed else 0
        left, right = (inner, self.bleed) if page % 2 else (self.bleed, inner)
        return Margins(left, self.bleed, right, self.bleed)

    @property
    def sheet_size(self) -> tuple[float, float]:
        """A page of the PDF, which in a booklet holds two of the book's."""
        width, height = self.page_size
        return (2 * width if self.booklet else width), height

    @property
    def page_limits(self) -> tuple[int, int | None]:
        """The fewest and the most pages."""
        if self.printer is None:
            return 1, None
        ink = self._ink_rules
        limits = ink.max_pages or self.printer.max_pages
        most = (limit.pages for limit in limits if limit.holds_for(self.paper, self.trim))
        return ink.min_pages or self.printer.min_pages, min(most, default=None)

    def inks_for(self, pages: int) -> list[Ink]:
        """The printer's colour inks in which a colour book may have so many pages."""
        inks = self.printer.inks if self.printer and self.colour else {}
        suited = [name for name, rules in inks.items() if rules.prints_at(self.trim)]
        limits = {name: self.model_copy(update={"ink": name}).page_limits for name in suited}
        return [name for name, (least, most) in limits.items() if least <= pages <= (most or pages)]

    @property
    def stock(self) -> str:
        """What the page limits hold for, in words."""
        return f"on {self.paper} paper" if self._ink == "black" else f"in {self._ink} colour"

    @property
    def _ink(self) -> Ink:
        """Whose rules hold. Colour alone takes the printer's first ink that suits the trim."""
        inks = self.printer.inks if self.printer and self.colour else {}
        suited = (name for name, rules in inks.items() if rules.prints_at(self.trim))
        return self.ink or next(suited, next(iter(inks), "black"))

    @property
    def _ink_rules(self) -> InkRules:
        ink = self._ink
        return self.printer.inks[ink] if self.printer and ink != "black" else InkRules()

    def gutter(self, pages: int) -> float:
        """The printer's least inside margin in a book of so many pages."""
        gutters = self.printer.gutters if self.printer else {}
        return max((width for start, width in gutters.items() if start <= pages), default=0)

    def least_margins(self, page: int, pages: int) -> Margins:
        """What must be free of ink, from the PDF page's edges. Page 1 is a right-hand page.

        On a screen the cover may run to the edges.
        """
        return self._margins(self.min_margin, self.gutter(pages), 0, page)

    def margins(self, page: int, pages: int) -> Margins:
        """What is left clear when a page is laid out."""
        # A little more than the printer's least, as a pen cannot reach into the binding.
        gutter = self.gutter(pages) + 0.25 * INCH if self.printer else 0
        return self._margins(max(self.margin, self.min_margin + 3), gutter, 2 * MM, page)

    def _margins(self, margin: float, gutter: float, beside_toolbar: float, page: int) -> Margins:
        sides = dict.fromkeys(Margins._fields, margin)
        sides["left" if page % 2 else "right"] = max(margin, gutter)
        if self.toolbar != "none":
            sides[self.toolbar] = max(margin, self.toolbar_size + beside_toolbar)
        return Margins(*map(add, sides.values(), self.bleeds(page)))

    def spine(self, pages: int) -> float:
        if self.printer is None:
            return 0
        page = self._ink_rules.spine_per_page or self.printer.spine_per_page[self.paper]
        return pages * page + self.printer.spine_extra

    @property
    def _case(self) -> Case | None:
        return self.printer.case if self.printer else None

    @property
    def cover_bleed(self) -> float:
        """What is cut off each edge of a wrap cover, or folded over a hardcover's boards."""
        return self._case.wrap if self._case else _COVER_BLEED

    @property
    def cover_side(self) -> tuple[float, float]:
        """The front or the back, as the reader sees it."""
        (width, height), case = self.trim, self._case
        return (width + case.extra_width, height + case.extra_height) if case else self.trim

    @property
    def hinge(self) -> float:
        return self._case.hinge if self._case else 0

    def cover_size(self, pages: int) -> tuple[float, float]:
        """The wrap cover: back, spine and front, with bleed all round."""
        (width, height), bleed = self.cover_side, self.cover_bleed
        return 2 * (width + bleed) + self.spine(pages), height + 2 * bleed

    @property
    def barcode_area(self) -> tuple[float, float, float, float]:
        """Left, top, width and height, from the wrap cover's top left corner."""
        assert self.printer is not None
        width, height = self.printer.barcode_width, self.printer.barcode_height
        clearance = self.printer.barcode_clearance
        right, bottom = (self.cover_bleed + side for side in self.cover_side)
        foot = self._case.barcode_foot if self._case else clearance
        return right - self.hinge - clearance - width, bottom - foot - height, width, height
