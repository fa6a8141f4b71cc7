"""A book's PDFs in one layout."""

from typing import TYPE_CHECKING

from puzzlebook._book import Book
from puzzlebook._build.printability import fonts_of
from puzzlebook._build.text_check import locating_text
from puzzlebook._layout.model import Layout
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._render.book import Pdf, render_book
from puzzlebook._render.drawing import TaskRunner, run_in_turn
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
    with locating_text(spec, layout):
        return render_book(book, layout, fonts_of(spec), run_tasks)


def print_layout(
    spec: Spec, book: Book, layout: Layout, run_tasks: TaskRunner = run_in_turn
) -> tuple[dict[str, Pdf], list[str]]:
    """As `render_layout`, with notices. A printer's files must pass the preflight."""
    pdfs = render_layout(spec, book, layout, run_tasks)
    checked = _preflight(pdfs, layout) if layout.for_press else []
    return pdfs, [*layout.page_style.notices(book), *_declarations(book, layout), *checked]


def _declarations(book: Book, layout: Layout) -> list[str]:
    printer = layout.printer
    if not printer or not printer.declare_translation or book.language.startswith("en"):
        return []
    return [
        f"the rules and headings of `language: {book.language}` are model-translated. "
        f"{printer.name} asks you to declare that when you publish, even if you have edited them"
    ]


def _preflight(pdfs: dict[str, Pdf], layout: Layout) -> list[str]:
    from puzzlebook._preflight import Fault, check_pdf, report

    faults: list[str] = []
    remarks: list[str] = []
    for suffix, pdf in pdfs.items():
        noted: list[Fault] = []
        part, pages = _PARTS[suffix], pdfs[""].pages
        found = check_pdf(pdf.data, layout, part=part, interior_pages=pages, notify=noted.append)
        faults += (f"{layout.name}{suffix}: {line}" for line in report(found))
        remarks += (f"{layout.name}{suffix}: {line}" for line in report(noted))
    if faults:
        heading = "The preflight failed, so nothing was written. `preview` shows the pages."
        raise BuildError("\n".join([heading, *faults[:REPORTED_PROBLEMS]]))
    return remarks
