"""Renders a book in a layout as PDF files, whole or a few pages at a time."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from puzzlebook._book import Book
from puzzlebook._layout.boxes import Link, Page
from puzzlebook._layout.documents import Document, lay_out
from puzzlebook._layout.pages.paging import PageSizes
from puzzlebook._layout.settings.layout import Layout, Margins
from puzzlebook._layout.settings.palette import colour_palette, palette_of
from puzzlebook._layout.text.typesetter import printable
from puzzlebook._phrases import is_right_to_left
from puzzlebook._render.canvas import Description
from puzzlebook._render.drawing import Drawing, TaskRunner, run_in_turn
from puzzlebook._render.painting.pen import Limits
from puzzlebook._render.typefaces.fonts import Fonts
from puzzlebook.errors import InputError


class Pdf(NamedTuple):
    data: bytes
    pages: int
    """Of the PDF. Each of a booklet's holds two of the book's."""


def lay_out_book(
    book: Book, layout: Layout, fonts: Fonts, *, any_length: bool = False
) -> dict[str, Document]:
    """By the ending of the file's name: "", and where they apply "-solutions" and "-cover"."""
    return lay_out(book, layout, fonts, _own_pages(book), any_length=any_length)


def _own_pages(book: Book) -> PageSizes:
    paths = [each for each in book.front_pages + book.back_pages if isinstance(each, Path)]
    if not paths:
        return {}
    # pypdf is slow to import, and most layouts need none of it.
    from puzzlebook._render.own_pages import page_sizes

    return {path: page_sizes(path) for path in paths}


def render_document(
    document: Document, book: Book, fonts: Fonts, run_tasks: TaskRunner = run_in_turn
) -> Pdf:
    drawing = _drawing(document, book, fonts)
    if not document.layout.for_press:
        drawing.description = Description(book.title, book.author, book.subtitle, book.language)
    numbers: Sequence[int] = range(1, document.pdf_pages + 1)
    if document.layout.booklet:
        drawing.is_booklet, numbers = True, pages_on_sides(numbers, document.count, book.language)
    return Pdf(drawing.pdf(map(document.page, numbers), run_tasks), document.pdf_pages)


def render_pages(
    document: Document, book: Book, fonts: Fonts, numbers: Sequence[int], *, imposed: bool = False
) -> bytes:
    """A PDF of those pages alone, which look as they do in the whole file but have no links.

    With `imposed`, a booklet's numbers are those of its sheets' sides, as in its PDF.
    """
    count = document.pdf_pages if imposed else document.count
    for number in numbers:
        if not 0 < number <= count:
            raise InputError(f"there is no page {number}; the book has {count}")
    drawing = _drawing(document, book, fonts)
    if imposed and document.layout.booklet:
        drawing.is_booklet, numbers = True, pages_on_sides(numbers, document.count, book.language)
    if bleeds := drawing.bleeds:
        drawing.bleeds = [bleeds[(number - 1) % len(bleeds)] for number in numbers]
    return drawing.pdf(_without_links(document.page(number)) for number in numbers)


def pages_on_sides(sides: Sequence[int], pages: int, language: str) -> list[int]:
    """The left and the right page on each of these sides of a booklet's sheets."""
    turned = is_right_to_left(language)
    pairs = ((n, pages + 1 - n) if n % 2 == turned else (pages + 1 - n, n) for n in sides)
    return [number for pair in pairs for number in pair]


def _without_links(page: Page) -> Page:
    return replace(page, boxes=tuple(box for box in page.boxes if not isinstance(box, Link)))


def _drawing(document: Document, book: Book, fonts: Fonts) -> Drawing:
    layout = document.layout
    limits = Limits(layout.min_line, layout.min_text, 0 if document.is_cover else layout.min_grey)
    marks = {key: printable(text) for key, text in book.phrases.items() if key.startswith("mark.")}
    drawing = Drawing(document.size, fonts, limits, marks, palette_of(book.theme, layout))
    if document.is_cover:
        drawing.bleeds = [Margins(*[layout.cover_bleed] * 4)]
        drawing.palette = drawing.palette if book.cover.spare_ink else colour_palette(book.theme)
    else:
        sides = (2, 1) if is_right_to_left(book.language) else (1, 2)
        drawing.bleeds = [layout.bleeds(side) for side in sides if layout.bleed]
        drawing.grey_pictures = layout.for_press and not layout.colour
    return drawing
