"""Renders a book in a layout as PDF files."""

from collections.abc import Iterator
from dataclasses import dataclass

from puzzlebook._book import Book
from puzzlebook._layout.documents import Document, lay_out
from puzzlebook._layout.model import COVER_BLEED, Layout
from puzzlebook._layout.plan import PageSizes
from puzzlebook._layout.typesetter import printable
from puzzlebook._render.canvas import Description
from puzzlebook._render.drawing import Drawing, TaskRunner, run_in_turn
from puzzlebook._render.fonts import Fonts, text_fault
from puzzlebook._render.pen import Limits
from puzzlebook.errors import InputError


@dataclass(frozen=True)
class Pdf:
    data: bytes
    pages: int
    """Of the PDF. Each of a booklet's holds two of the book's."""


def render_book(
    book: Book, layout: Layout, fonts: Fonts, run_tasks: TaskRunner = run_in_turn
) -> dict[str, Pdf]:
    """By the ending of the file's name: "", and where they apply "-solutions" and "-cover"."""
    faults = [
        f"{name}: {fault}" for name, text in _texts(book) if (fault := text_fault(text, fonts))
    ]
    if faults:
        raise InputError(*dict.fromkeys(faults))
    documents = lay_out(book, layout, fonts, _own_pages(book))
    return {
        ending: _render(document, book, layout, fonts, run_tasks, is_cover=ending == "-cover")
        for ending, document in documents.items()
    }


def _texts(book: Book) -> Iterator[tuple[str, str]]:
    for name in ("title", "subtitle", "author", "copyright", "blurb"):
        yield name, getattr(book, name)
    for section in book.sections:
        yield "a section's title", section.title
    for key, text in book.phrases.items():
        # The web page's phrases are set by the browser, in its own fonts.
        if not key.startswith("web."):
            yield f"the phrase {key}", text


def _own_pages(book: Book) -> PageSizes:
    paths = book.front_pages + book.back_pages
    if not paths:
        return {}
    # pypdf is slow to import, and most layouts need none of it.
    from puzzlebook._render.finishing import page_sizes

    return {path: page_sizes(path) for path in paths}


def _render(
    document: Document,
    book: Book,
    layout: Layout,
    fonts: Fonts,
    run_tasks: TaskRunner,
    *,
    is_cover: bool,
) -> Pdf:
    limits = Limits(layout.min_line, layout.min_text, layout.min_grey, layout.page_style.spares_ink)
    marks = {key: printable(text) for key, text in book.phrases.items() if key.startswith("mark.")}
    drawing = Drawing(
        document.size, fonts, limits, marks, bleed=COVER_BLEED if is_cover else layout.bleed
    )
    if not layout.for_press:
        drawing.description = Description(book.title, book.author, book.subtitle, book.language)
    data = drawing.pdf(document.pages(), run_tasks)
    if drawing.inserts or layout.booklet or layout.for_press:
        from puzzlebook._render.finishing import finish

        data = finish(data, layout, drawing.inserts)
    return Pdf(data, document.count // 2 if layout.booklet else document.count)
