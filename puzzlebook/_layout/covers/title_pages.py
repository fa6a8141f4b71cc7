"""Lays out a book's title, copyright and dedication pages."""

from collections.abc import Iterator

from puzzlebook._layout.boards.art import watermark
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.covers.back import (
    isbn_line,
)
from puzzlebook._layout.covers.side import Side, cover_colours, volume_text
from puzzlebook._layout.pages.paging import PageNumbers, PagePlan, Paging
from puzzlebook._layout.text.prose import fitted_prose
from puzzlebook._layout.text.typesetter import Align
from puzzlebook._model.prose import Prose
from puzzlebook._model.typefaces import Weight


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
        publisher = side.words(book.publisher, width, lines[:2], 1.8, "regular", palette.ink)
        imprint = publisher.height + 2.4 * unit if publisher.lines else 0
        foot = imprint + author.height + 5 * unit if author.lines or imprint else 0
        rest = room.less(top=max(0, min(10 * unit, room.height - height - foot)))
        for words, gap in stack:
            yield from words.at(rest, align)
            rest = rest.less(top=words.height + gap if words.lines else 0)
        yield from author.at(room.less(top=room.height - imprint - author.height), align)
        yield from publisher.at(room.less(top=room.height - publisher.height), align)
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
                (book.credit, book.publisher, isbn_line(paging), book.web_url),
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
