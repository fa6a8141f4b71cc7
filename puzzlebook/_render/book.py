"""Renders a book in a layout as PDF files."""

from dataclasses import dataclass
from pathlib import Path

from puzzlebook._book import Book
from puzzlebook._layout.documents import Document, lay_out
from puzzlebook._layout.model import COVER_BLEED, Layout, Margins
from puzzlebook._layout.palette import colour_palette, palette_of
from puzzlebook._layout.plan import PageSizes
from puzzlebook._layout.typesetter import printable
from puzzlebook._phrases import is_right_to_left
from puzzlebook._render.canvas import Description
from puzzlebook._render.drawing import Drawing, TaskRunner, run_in_turn
from puzzlebook._render.file_id import with_own_id
from puzzlebook._render.fonts import Fonts
from puzzlebook._render.pen import Limits


@dataclass(frozen=True)
class Pdf:
    data: bytes
    pages: int
    """Of the PDF. Each of a booklet's holds two of the book's."""


def render_book(
    book: Book, layout: Layout, fonts: Fonts, run_tasks: TaskRunner = run_in_turn
) -> dict[str, Pdf]:
    """By the ending of the file's name: "", and where they apply "-solutions" and "-cover"."""
    documents = lay_out(book, layout, fonts, _own_pages(book))
    return {
        ending: render_document(document, book, fonts, run_tasks, is_cover=ending == "-cover")
        for ending, document in documents.items()
    }


def _own_pages(book: Book) -> PageSizes:
    paths = [each for each in book.front_pages + book.back_pages if isinstance(each, Path)]
    if not paths:
        return {}
    # pypdf is slow to import, and most layouts need none of it.
    from puzzlebook._render.own_pages import page_sizes

    return {path: page_sizes(path) for path in paths}


def render_document(
    document: Document, book: Book, fonts: Fonts, run_tasks: TaskRunner, *, is_cover: bool
) -> Pdf:
    """One of the files that a book is laid out as. `is_cover` is for a wrap cover."""
    layout = document.layout
    limits = Limits(layout.min_line, layout.min_text, 0 if is_cover else layout.min_grey)
    marks = {key: printable(text) for key, text in book.phrases.items() if key.startswith("mark.")}
    drawing = Drawing(document.size, fonts, limits, marks, palette_of(book.theme, layout))
    if is_cover:
        drawing.bleeds = [Margins(*[COVER_BLEED] * 4)]
        drawing.palette = drawing.palette if book.cover.spare_ink else colour_palette(book.theme)
    else:
        sides = (2, 1) if is_right_to_left(book.language) else (1, 2)
        drawing.bleeds = [layout.bleeds(side) for side in sides if layout.bleed]
        drawing.grey_pictures = layout.for_press and not layout.colour
    if not layout.for_press:
        drawing.description = Description(book.title, book.author, book.subtitle, book.language)
    data = drawing.pdf(document.pages(), run_tasks)
    if drawing.inserts or layout.booklet or layout.for_press:
        from puzzlebook._render.finishing import finish

        data = finish(data, layout, drawing.inserts)
    else:
        data = with_own_id(data)
    return Pdf(data, document.count // 2 if layout.booklet else document.count)
