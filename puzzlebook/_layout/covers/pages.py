"""Lays out a book's covers."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from puzzlebook._layout.blocks import PageNumbers, PagePlan
from puzzlebook._layout.boards.art import art_within
from puzzlebook._layout.boxes import WHITE, Art, Box, Page, Panel, Rect
from puzzlebook._layout.covers.back import back_boxes, barcode_boxes, joining_line, spine_boxes
from puzzlebook._layout.covers.front import front_boxes
from puzzlebook._layout.covers.side import Side, cover_colours, pattern
from puzzlebook._layout.pages.furniture import Button, button_rows
from puzzlebook._layout.pages.paging import Paging
from puzzlebook._model.values import INCH

_SAFE = 0.58 * INCH
"""Between a wrap cover's text and its trimmed edges or folds."""


def wrap_cover(paging: Paging, pages: int) -> Page:
    """A bound book's cover in one piece: back, spine and front."""
    layout, colours, bleed = paging.layout, cover_colours(paging), paging.layout.cover_bleed
    sheet, barcode = Rect(0, 0, *layout.cover_size(pages)), Rect(*layout.barcode_area)
    left = Rect(bleed, bleed, *layout.cover_side)
    spine = left._replace(x=left.right, width=layout.spine(pages))
    right = left._replace(x=spine.right)
    safe = max(_SAFE, layout.min_margin + 6, 0.075 * left.width) + layout.hinge / 4
    inner = safe + layout.hinge / 2
    back_room, front_room = left.less(safe, safe, inner, safe), right.less(inner, safe, safe, safe)
    small = replace(paging, layout=layout.for_cover())
    back = Side(paging, colours, left.less(-bleed, -bleed, 0, -bleed), back_room)
    front = Side(paging, colours, right.less(0, -bleed, -bleed, -bleed), front_room)
    boxes = (
        *_ground(front, sheet),
        *joining_line(front, barcode),
        *front_boxes(front, sheet),
        *back_boxes(back, barcode),
        *barcode_boxes(small, barcode),
        *spine_boxes(front._replace(paging=small), spine, pages),
    )
    return Page("wrap", boxes)


def cover_page(paging: Paging, buttons: Sequence[Button] = ()) -> PagePlan:
    """A screen's `buttons` stand on a white band at its foot."""

    def draw(room: Rect, numbers: PageNumbers) -> Iterator[Box]:
        side = _page_side(paging)
        page, band = side.whole, 0.0
        if buttons:
            band = page.bottom - room.bottom + paging.scale.buttons_room(room.width, len(buttons))
            side = Side(paging, side.colours, page.less(bottom=band), side.room.less(bottom=band))
        yield from _ground(side, side.whole)
        yield from front_boxes(side, side.whole)
        if buttons:
            yield Panel(page.foot(band), fill=WHITE, stroke=None)
            yield from button_rows(paging, buttons, room, numbers)

    return PagePlan("cover", draw, numbered=False)


def back_page(paging: Paging) -> PagePlan:
    """The outside back of a booklet."""

    def draw(_room: Rect, _numbers: PageNumbers) -> Iterator[Box]:
        side = _page_side(paging)
        yield from _ground(side, side.whole)
        if paging.book.theme.cover == "label":
            yield from pattern(side, side.whole)
        boxes = list(back_boxes(side, None))
        yield from boxes
        if paging.book.theme.cover != "label" and not paging.book.cover.back:
            below = max(box.frame.bottom for box in boxes) + 5 * side.unit - side.room.y
            rest, colours = side.room.less(top=below), side.colours
            if rest.height > 12 * side.unit:
                yield from art_within(paging.book.watermarks, rest, Art(colours.art))

    return PagePlan("back", draw, numbered=False)


def _page_side(paging: Paging) -> Side:
    """A cover that is one of the book's pages. A home printer cannot reach the paper's edge."""
    layout = paging.layout
    whole = page = Rect(0, 0, *layout.page_size)
    if not layout.page_style.on_screen:
        whole = page.inset(layout.bleed + layout.min_margin + 1)
    margins = layout.margins(1, paging.pages)
    inset = whole.x + 0.08 * min(whole.width, whole.height)
    across = max(inset, margins.left, margins.right)
    room = page.less(across, max(inset, margins.top), across, max(inset, margins.bottom))
    return Side(paging, cover_colours(paging), whole, room)


def _ground(side: Side, area: Rect) -> Iterator[Box]:
    if not side.colours.plain:
        yield Panel(area, fill=side.colours.ground, stroke=None)
