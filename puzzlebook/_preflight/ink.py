"""Rules about what a page shows: margins, least sizes, tints and colour."""

from collections.abc import Iterator
from itertools import combinations

from PIL import ImageChops

from puzzlebook._layout.settings.layout import Layout
from puzzlebook._preflight.faults import Fault, length_text
from puzzlebook._preflight.marks import WHITE, Box, Colour, Page

_SCALE = 2
_FAINTEST_INK = 247
_ROUNDING = 0.01
_MOST_CAST = 12
"""Black ink alone is shown with a slight cast: this is the most, in steps of 255."""
_BLACK_INK_ERROR = 0.03
"""It is also shown this much lighter than its tint."""


def live_area(layout: Layout, page: Page, pages: int) -> Box:
    """Where one of the book's pages may have ink."""
    # Bound on the right, a page has its gutter where the next one otherwise would.
    left, top, right, bottom = layout.least_margins(page.number + page.right_to_left, pages)
    return Box(left, top, layout.page_size[0] - right, layout.page_size[1] - bottom)


def margin_faults(page: Page, layout: Layout, pages: int) -> Iterator[Fault]:
    if layout.page_style.on_screen and page.number == 1:
        return
    width, height = layout.page_size
    live = live_area(layout, page, pages)
    for shift in (0, width) if layout.booklet else (0,):
        half = Box(shift, 0, shift + width, height)
        allowed = live._replace(left=live.left + shift, right=live.right + shift)
        near = (mark for mark in page.marks if mark.colour != WHITE and half.meets(mark.box))
        # Drawing a page is slow, and needless while no mark's bounds reach a margin.
        if all(allowed.holds(mark.box) for mark in near) or not (ink := _inked(page, half)):
            continue
        gaps, margins = ((b.left, b.top, width - b.right, height - b.bottom) for b in (ink, live))
        for side, gap, least in zip(Box._fields, gaps, margins, strict=True):
            if gap < least - 1.5 / _SCALE:
                message = f"ink in the {side} margin, which must be clear for {length_text(least)}"
                yield Fault("margin", message, page.number)


def size_faults(page: Page, layout: Layout) -> Iterator[Fault]:
    for sort, least, words in (
        ("line", layout.min_line, "a line"),
        ("text", layout.min_text, "text"),
    ):
        smallest = min((mark.size for mark in page.marks if mark.sort == sort), default=least)
        if smallest < least - _ROUNDING:
            message = f"{words} of {round(smallest, 2):g} pt; the least is {least:g} pt"
            yield Fault(f"{sort} size", message, page.number)


def grey_faults(page: Page, layout: Layout) -> Iterator[Fault]:
    colours = {mark.colour for mark in page.marks if mark.colour and mark.colour != WHITE}
    pale = [
        _tint(colour)
        for colour in colours
        if _cast(colour) <= _MOST_CAST
        and _tint(colour) < layout.min_grey - (_BLACK_INK_ERROR if _cast(colour) else 1 / 255)
    ]
    if pale:
        message = f"a grey of {min(pale):.0%}; the lightest is {layout.min_grey:.0%}"
        yield Fault("grey", message, page.number)


def colour_faults(page: Page) -> Iterator[Fault]:
    colours = {mark.colour for mark in page.marks}
    cast = max((_cast(colour) for colour in colours if colour), default=0)
    if cast <= _MOST_CAST and None in colours:
        bands = page.raster(1)[0].split()
        cast = max(max(ImageChops.difference(*two).tobytes()) for two in combinations(bands, 2))
    if cast > _MOST_CAST:
        yield Fault("colour", "colour, in a book that is printed in black and grey", page.number)


def is_blank(page: Page) -> bool:
    colours = {mark.colour for mark in page.marks} - {WHITE}
    return _inked(page, Box(0, 0, *page.size)) is None if colours == {None} else not colours


def _inked(page: Page, area: Box) -> Box | None:
    """The bounds of the ink in an area, from that area's corner."""
    image, scale = page.raster(_SCALE, area)
    bounds = image.point(lambda level: 255 * (level <= _FAINTEST_INK)).getbbox()
    return Box(*(side / scale for side in bounds)) if bounds else None


def _tint(colour: Colour) -> float:
    return 1 - sum(colour) / sum(WHITE)


def _cast(colour: Colour) -> int:
    return max(colour) - min(colour)
