"""Renders a book in a layout as PDF files, whole or a few pages at a time."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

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
from puzzlebook._render.file_id import with_own_id
from puzzlebook._render.painting.pen import Limits
from puzzlebook._render.typefaces.fonts import Fonts
from puzzlebook.errors import InputError


@dataclass(frozen=True)
class Pdf:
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
    layout, drawing = document.layout, _drawing(document, book, fonts)
    if not layout.for_press:
        drawing.description = Description(book.title, book.author, book.subtitle, book.language)
    data = drawing.pdf(document.pages(), run_tasks)
    if drawing.inserts or layout.booklet or layout.for_press:
        from puzzlebook._render.finishing import finish

        sides = booklet_order(document.count) if layout.booklet else ()
        data = finish(data, layout, drawing.inserts, sides)
    else:
        data = with_own_id(data)
    return Pdf(data, document.pdf_pages)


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
    sides = []
    if imposed and document.layout.booklet:
        order = booklet_order(document.count)
        sides = [(2 * n, 2 * n + 1) for n in range(len(numbers))]
        numbers = [index + 1 for number in numbers for index in order[number - 1]]
    drawing = _drawing(document, book, fonts)
    if bleeds := drawing.bleeds:
        drawing.bleeds = [bleeds[(number - 1) % len(bleeds)] for number in numbers]
    data = drawing.pdf(_without_links(document.page(number)) for number in numbers)
    if not (drawing.inserts or sides):
        return data
    from puzzlebook._render.finishing import finish

    return finish(data, document.layout, drawing.inserts, sides)


def booklet_order(pages: int) -> list[tuple[int, int]]:
    """The left and right page on each side of each sheet, from 0."""
    sides = [(pages - 1 - n, n) for n in range(pages // 2)]
    return [side[::-1] if n % 2 else side for n, side in enumerate(sides)]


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
