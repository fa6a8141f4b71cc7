"""Turns a page that was laid out from the left into one that reads from the right."""

from dataclasses import replace

from puzzlebook._layout.boxes import Barcode, Box, Page, Ribbon, Text, moved
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._phrases import is_right_to_left


def in_reading_direction(page: Page, language: str, layout: Layout, width: float) -> Page:
    """Mirrors the place of each box. What a box shows, such as a board, is never mirrored."""
    if not is_right_to_left(language):
        return page
    # A bound book's gutter changes sides with the rest. A tablet's toolbar stays where it is.
    left, _, right, _ = layout.margins(1, 1)
    span = width + left - right if layout.toolbar in ("left", "right") else width
    barcodes = [box.frame for box in page.boxes if isinstance(box, Barcode)]

    def mirrored(box: Box) -> Box:
        frame = box.frame
        if span != width and frame.width >= width:
            return box  # A cover's ground fills the screen, under the toolbar too.
        if isinstance(box, Text) and box.downward:
            return box  # Its ink is centred on the spine, which is in the middle.
        if isinstance(box, Text) and box.text.isdigit():
            # A barcode's digits go along with its bars.
            reach = 2 * box.size
            beside = (bars for bars in barcodes if bars.x - reach < box.x < bars.right + reach)
            frame = next((bars for bars in beside if abs(box.y - bars.bottom) < reach), frame)
        if isinstance(box, Ribbon):
            box = box._replace(points=tuple((frame.width - x, y) for x, y in box.points))
        return moved(box, span - frame.right - frame.x)

    return replace(page, boxes=tuple(map(mirrored, page.boxes)))
