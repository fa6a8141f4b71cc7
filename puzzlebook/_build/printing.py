"""A book's PDFs in one layout."""

from typing import TYPE_CHECKING

from puzzlebook._book import Book
from puzzlebook._layout.model import Layout
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._render.book import Pdf, render_book
from puzzlebook._render.drawing import TaskRunner, run_in_turn
from puzzlebook._render.fonts import load_fonts
from puzzlebook._spec.models import Spec
from puzzlebook.errors import BuildError

if TYPE_CHECKING:
    from puzzlebook._preflight import Part

_PARTS: dict[str, "Part"] = {
    "": "interior",
    "-solutions": "solutions",
    "-cover": "cover",
}


def render_layout(
    spec: Spec, book: Book, layout: Layout, run_tasks: TaskRunner = run_in_turn
) -> dict[str, Pdf]:
    """The files by the ending of their names, not yet checked."""
    return render_book(book, layout, load_fonts(spec.font, spec.folder), run_tasks)


def print_layout(
    spec: Spec, book: Book, layout: Layout, run_tasks: TaskRunner = run_in_turn
) -> dict[str, Pdf]:
    """As `render_layout`, but a printer's files must pass the preflight."""
    pdfs = render_layout(spec, book, layout, run_tasks)
    if layout.for_press:
        _preflight(pdfs, layout)
    return pdfs


def _preflight(pdfs: dict[str, Pdf], layout: Layout) -> None:
    from puzzlebook._preflight import check_pdf, report

    lines = [
        f"{layout.name}{suffix}: {line}"
        for suffix, pdf in pdfs.items()
        for line in report(
            check_pdf(pdf.data, layout, part=_PARTS[suffix], interior_pages=pdfs[""].pages)
        )
    ]
    if lines:
        heading = "The preflight failed, so nothing was written. `preview` shows the pages."
        raise BuildError("\n".join([heading, *lines[:REPORTED_PROBLEMS]]))
