"""A book's PDFs in one layout."""

from puzzlebook.errors import BuildError
from puzzlebook.formats.limits import REPORTED_PROBLEMS
from puzzlebook.model.book import Book
from puzzlebook.render.book import Pdf, render_book
from puzzlebook.render.fonts import load_fonts
from puzzlebook.spec.layout import Layout
from puzzlebook.spec.models import Spec


def render_layout(spec: Spec, book: Book, layout: Layout) -> dict[str, Pdf]:
    """The files by the ending of their names, not yet checked."""
    return render_book(book, layout, load_fonts(spec.font, spec.folder))


def print_layout(spec: Spec, book: Book, layout: Layout) -> dict[str, Pdf]:
    """As `render_layout`, but a printer's files must pass the preflight."""
    pdfs = render_layout(spec, book, layout)
    if layout.for_press:
        _preflight(pdfs, layout)
    return pdfs


def _preflight(pdfs: dict[str, Pdf], layout: Layout) -> None:
    from puzzlebook.preflight import check_pdf

    faults = [
        f"{layout.name}{suffix}: {fault}"
        for suffix, pdf in pdfs.items()
        for fault in check_pdf(pdf.data, layout)
    ]
    if faults:
        heading = "The preflight failed, so nothing was written. `preview` shows the pages."
        raise BuildError("\n".join([heading, *faults[:REPORTED_PROBLEMS]]))
