"""Rules for a paperback's wrap cover: its size, its spine and the barcode's place."""

from collections.abc import Iterator
from itertools import groupby

from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.settings.printer import Printer
from puzzlebook._preflight.faults import Fault, length_text, size_text
from puzzlebook._preflight.marks import Box, Page

_SIZE_TOLERANCE = 0.25
"""Points: less than one leaf of paper."""
_SLACK = 0.25
_EAN_13_BARS = 30
_EVEN_GROUND = 16
"""The most by which the lightness of an empty area varies, in steps of 255."""


def cover_faults(
    page: Page, layout: Layout, printer: Printer, pages: int | None
) -> Iterator[Fault]:
    """Without the interior's page count, the cover must suit some book that the printer binds."""
    book = "the nearest book that it could fit, of" if pages is None else "a book of"
    pages = pages or _likely_pages(page, layout)
    wanted = layout.cover_size(pages)
    if any(abs(a - b) > _SIZE_TOLERANCE for a, b in zip(page.size, wanted, strict=True)):
        message = f"it is {size_text(*page.size)}; {book} {pages} pages needs {size_text(*wanted)}"
        yield Fault("cover size", message, 1)
        return
    yield from dict.fromkeys(_text_faults(page, layout, printer, pages))
    left, top, width, height = layout.barcode_area
    left = page.size[0] - left - width if page.right_to_left else left
    if not _clear_or_barcode(page, Box(left, top, left + width, top + height)):
        message = "something other than a barcode is in its place, at the back's lower right"
        yield Fault("barcode", message, 1)


def _likely_pages(page: Page, layout: Layout) -> int:
    leaf = layout.spine(2) - layout.spine(0)
    leaves = round((page.size[0] - layout.cover_size(0)[0]) / leaf) if leaf else 0
    fewest, most = layout.page_limits
    return max(fewest, min(2 * leaves, most or 2 * leaves))


def _text_faults(page: Page, layout: Layout, printer: Printer, pages: int) -> Iterator[Fault]:
    trimmed = Box(0, 0, *page.size).grown(-layout.cover_bleed)
    fold = layout.cover_bleed + layout.cover_side[0]
    spine = trimmed._replace(left=fold, right=fold + layout.spine(pages))
    for text in (mark.box for mark in page.marks if mark.sort == "text"):
        if not trimmed.grown(_SLACK - layout.min_margin).holds(text):
            message = f"text within {length_text(layout.min_margin)} of the trimmed edge"
            yield Fault("margin", message, 1)
        if not spine.meets(text):
            if layout.hinge and spine.grown(layout.hinge - _SLACK).meets(text):
                message = f"text in the hinge, within {length_text(layout.hinge)} of the spine"
                yield Fault("spine", message, 1)
            continue
        if pages < printer.spine_text_from:
            message = f"text on a spine of {pages} pages; it needs {printer.spine_text_from}"
            yield Fault("spine", message, 1)
        elif not spine.grown(_SLACK - printer.spine_clearance).holds(text):
            message = f"text within {length_text(printer.spine_clearance)} of a fold"
            yield Fault("spine", message, 1)


def _clear_or_barcode(page: Page, area: Box) -> bool:
    image = page.raster(4, area.grown(-1))[0].convert("L")
    levels = image.tobytes()
    if max(levels) - min(levels) <= _EVEN_GROUND:
        return True
    # Bars, unlike words or a picture, read the same at two heights.
    starts = (image.width * round(image.height * share) for share in (0.45, 0.55))
    upper, lower = ([level < 128 for level in levels[at : at + image.width]] for at in starts)
    return upper == lower and sum(dark for dark, _ in groupby(upper)) == _EAN_13_BARS
