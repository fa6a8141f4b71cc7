"""Lays out a book's title, copyright and dedication pages."""

from collections.abc import Iterator

from puzzlebook._layout.blocks import PageNumbers, PagePlan
from puzzlebook._layout.boards.art import watermark
from puzzlebook._layout.boxes import Box, Rect
from puzzlebook._layout.covers.back import isbn_line
from puzzlebook._layout.covers.side import Side, cover_colours, volume_text
from puzzlebook._layout.pages.paging import Paging
from puzzlebook._layout.text.prose import fitted_prose
from puzzlebook._layout.text.typesetter import Align, in_lines
from puzzlebook._model.prose import Prose


def title_page(paging: Paging) -> PagePlan:
    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        book, palette, ink = paging.book, paging.palette, paging.palette.ink
        side = Side(paging, cover_colours(paging), room, room)
        unit, width, centred = side.unit, room.width, book.theme.cover == "label"
        align: Align = "centre" if centred else "left"
        plain = side.setter(2.7, "italic" if centred else "regular", ink)
        subtitle = side.words(plain, book.subtitle, width, 7, 14, 22)
        quiet = side.setter(2, "bold", palette.quiet)
        volume = side.capitals(quiet, volume_text(paging), width, 7, 14)
        author = side.capitals(side.setter(2, "bold", ink), book.author, width, 7, 14)
        title = side.words(side.setter(8.5, "title", palette.accent), book.title, width, 20, 34)
        stack = [(volume, 2.4 * unit), (title, 2 * unit), (subtitle, 0)]
        height = sum(words.height + gap for words, gap in stack if words.lines)
        publisher = side.words(side.setter(1.8, "regular", ink), book.publisher, width, 7, 14)
        imprint = publisher.height + 2.4 * unit if publisher.lines else 0
        foot = imprint + author.height + 5 * unit if author.lines or imprint else 0
        rest = room.less(top=max(0, min(10 * unit, room.height - height - foot)))
        for words, gap in stack:
            yield from words.at(rest, align)
            rest = rest.less(top=words.height + gap if words.lines else 0)
        yield from author.at(room.foot(imprint + author.height), align)
        yield from publisher.at(room.foot(publisher.height), align)
        rest = rest.less(top=5 * unit, bottom=foot)
        if (across := min(rest.height, 0.52 * width)) > 10 * unit:
            art = rest.centred(across, across)
            art = art if centred else art._replace(x=room.x)
            yield from watermark(book.watermarks, palette, art)

    return PagePlan("title", draw, numbered=False)


def copyright_page(paging: Paging) -> PagePlan:
    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        book, gap = paging.book, paging.scale.space
        name = in_lines(book.title, book.subtitle, volume_text(paging))
        numbers = in_lines(book.credit, book.publisher, isbn_line(paging), book.web_url)
        top, foot = (
            paging.small.fitted(text, room.width, room.height / 4, balanced=False)
            for text in (name, numbers)
        )
        notice = Prose(paging.say("copyright.notice", holder=book.author or book.title))
        left = room.height - top.height - gap - (foot.height + gap if foot.lines else 0)
        text = fitted_prose(paging.small, book.copyright or notice, room.width, left)
        rest = room.less(top=left - text.height)
        yield from top.at(rest)
        yield from text.at(rest.less(top=top.height + gap))
        yield from foot.at(room.foot(foot.height))

    return PagePlan("copyright", draw, numbered=False)


def dedication_pages(paging: Paging) -> list[PagePlan]:
    """One page, or none for a book without a dedication."""

    def draw(room: Rect, _: PageNumbers) -> Iterator[Box]:
        prose, room = paging.book.dedication, room.centred(0.8 * room.width, room.height)
        size = max(paging.scale.subheading, room.width / 22)
        setter = paging.setter(size, "prose" if prose.markdown else "prose-italic")
        text = fitted_prose(setter, prose, room.width, room.height, "centre")
        yield from text.at(room.less(top=0.3 * (room.height - text.height)))

    page = PagePlan("dedication", draw, numbered=False, on_right=True)
    return [page] if paging.book.dedication else []
