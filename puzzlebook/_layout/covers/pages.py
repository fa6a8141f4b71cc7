"""Lays out a book's covers, and its title, copyright and dedication pages."""

from collections.abc import Iterator

from puzzlebook._layout.boards.art import art_within, watermark
from puzzlebook._layout.boxes import Art, Box, Page, Panel, Rect
from puzzlebook._layout.covers.back import (
    back_boxes,
    barcode_boxes,
    isbn_line,
    joining_line,
    spine_boxes,
)
from puzzlebook._layout.covers.front import front_boxes
from puzzlebook._layout.covers.side import Side, cover_colours, pattern, volume_text
from puzzlebook._layout.pages.paging import PageNumbers, PagePlan, Paging
from puzzlebook._layout.settings.layout import COVER_BLEED
from puzzlebook._layout.text.prose import fitted_prose
from puzzlebook._layout.text.typesetter import Align
from puzzlebook._model.prose import Prose
from puzzlebook._model.typefaces import Weight
from puzzlebook._model.values import INCH

_SAFE = 0.58 * INCH
"""Between a wrap cover's text and its trimmed edges or folds."""


def wrap_cover(paging: Paging, pages: int) -> Page:
    """A paperback's cover in one piece: back, spine and front."""
    layout, colours, bleed = paging.layout, cover_colours(paging), COVER_BLEED
    sheet, barcode = Rect(0, 0, *layout.cover_size(pages)), Rect(*layout.barcode_area)
    left = Rect(bleed, bleed, *layout.trim)
    spine = left._replace(x=left.right, width=layout.spine(pages))
    right = left._replace(x=spine.right)
    safe = [max(_SAFE, layout.min_margin + 6, 0.075 * left.width)] * 4
    back = Side(paging, colours, left.less(-bleed, -bleed, 0, -bleed), left.less(*safe))
    front = Side(paging, colours, right.less(0, -bleed, -bleed, -bleed), right.less(*safe))
    boxes = (
        *_ground(front, sheet),
        *joining_line(front, barcode),
        *front_boxes(front, sheet),
        *back_boxes(back, barcode),
        *barcode_boxes(paging, barcode),
        *spine_boxes(front, spine, pages),
    )
    return Page("wrap", boxes)


def cover_page(paging: Paging) -> PagePlan:
    def draw(_room: Rect, _numbers: PageNumbers) -> Iterator[Box]:
        side = _page_side(paging)
        yield from _ground(side, side.whole)
        yield from front_boxes(side, side.whole)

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
        whole = page.less(*[layout.bleed + layout.min_margin + 1] * 4)
    margins = layout.margins(1, paging.pages)
    inset = whole.x + 0.08 * min(whole.width, whole.height)
    across = max(inset, margins.left, margins.right)
    room = page.less(across, max(inset, margins.top), across, max(inset, margins.bottom))
    return Side(paging, cover_colours(paging), whole, room)


def _ground(side: Side, area: Rect) -> Iterator[Box]:
    if not side.colours.plain:
        yield Panel(area, fill=side.colours.ground, stroke=None)


def title_page(paging: Paging) -> PagePlan:
    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        book, palette = paging.book, paging.palette
        side = Side(paging, cover_colours(paging), room, room)
        unit, width, centred = side.unit, room.width, book.theme.cover == "label"
        align: Align = "centre" if centred else "left"
        lines = [7 * unit, 14 * unit, 22 * unit]
        subtitle = side.words(
            book.subtitle, width, lines, 2.7, "italic" if centred else "regular", palette.ink
        )
        volume, author = (
            side.words(text, width, lines[:2], 2, "bold", colour, capitals=True)
            for text, colour in ((volume_text(paging), palette.quiet), (book.author, palette.ink))
        )
        title = side.words(book.title, width, [20 * unit, 34 * unit], 8.5, "title", palette.accent)
        stack = [(volume, 2.4 * unit), (title, 2 * unit), (subtitle, 0)]
        height = sum(words.height + gap for words, gap in stack if words.lines)
        foot = author.height + 5 * unit if author.lines else 0
        rest = room.less(top=max(0, min(10 * unit, room.height - height - foot)))
        for words, gap in stack:
            yield from words.at(rest, align)
            rest = rest.less(top=words.height + gap if words.lines else 0)
        yield from author.at(room.less(top=room.height - author.height), align)
        rest = rest.less(top=5 * unit, bottom=foot)
        if (across := min(rest.height, 0.52 * width)) > 10 * unit:
            art = rest.centred(across, across)
            yield from watermark(
                book.watermarks, palette, art if centred else art._replace(x=room.x)
            )

    return PagePlan("title", draw, numbered=False)


def copyright_page(paging: Paging) -> PagePlan:
    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        book, size, gap = paging.book, paging.scale.small, paging.scale.space
        name, numbers = (
            paging.setter.fitted(
                "\n".join(filter(None, lines)), (room.width, room.height / 4), size, balanced=False
            )
            for lines in (
                (book.title, book.subtitle, volume_text(paging)),
                (isbn_line(paging), book.web_url),
            )
        )
        notice = Prose(paging.say("copyright.notice", holder=book.author or book.title))
        below = numbers.height + gap if numbers.lines else 0
        left = (room.width, room.height - name.height - gap - below)
        text = fitted_prose(paging.setter, book.copyright or notice, left, size, weight="regular")
        rest = room.less(top=left[1] - text.height)
        yield from name.at(rest)
        yield from text.at(rest.less(top=name.height + gap))
        yield from numbers.at(room.less(top=room.height - numbers.height))

    return PagePlan("copyright", draw, numbered=False)


def dedication_pages(paging: Paging) -> list[PagePlan]:
    """One page, or none for a book without a dedication."""

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        prose, room = paging.book.dedication, room.centred(0.8 * room.width, room.height)
        weight: Weight = "prose" if prose.markdown else "prose-italic"
        within, size = (room.width, room.height), max(paging.scale.subheading, room.width / 22)
        text = fitted_prose(paging.setter, prose, within, size, align="centre", weight=weight)
        yield from text.at(room.less(top=0.3 * (room.height - text.height)))

    page = PagePlan("dedication", draw, numbered=False, on_right=True)
    return [page] if paging.book.dedication else []
