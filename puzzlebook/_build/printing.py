"""A book's PDFs in one layout."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlebook._book import Book
from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._build.checks.texts import locating_text
from puzzlebook._build.checks.untranslated import check_translated, printed_texts
from puzzlebook._layout.boxes import Picture
from puzzlebook._layout.pages.paging import style_of
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._phrases import is_model_translated
from puzzlebook._render.book import Pdf, lay_out_book, render_document, render_pages
from puzzlebook._render.drawing import TaskRunner, run_in_turn
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import BuildError, Problem

if TYPE_CHECKING:
    from puzzlebook._preflight import FileRole

ROLES: dict[str, "FileRole"] = {"": "interior", "-solutions": "solutions", "-cover": "cover"}


class Printing:
    """A book in one layout. It is laid out once, and any of its pages can then be drawn alone."""

    def __init__(self, plan: Plan, book: Book, layout: Layout, *, any_length: bool = False) -> None:
        """With `any_length`, a printer's limits on the number of pages are not applied."""
        self.plan, self.book, self.layout, self.fonts = plan, book, layout, fonts_of(plan)
        with locating_text(plan, layout):
            self.documents = lay_out_book(book, layout, self.fonts, any_length=any_length)
            """By the ending of the file's name: "", "-solutions" and "-cover"."""
            check_translated(plan, printed_texts(plan, self.documents.values()), layout.name)

    def pages(self, numbers: Sequence[int], ending: str = "", *, imposed: bool = False) -> bytes:
        """A PDF of these pages. With `imposed`, a booklet's are the sides of its sheets."""
        with locating_text(self.plan, self.layout):
            document = self.documents[ending]
            return render_pages(document, self.book, self.fonts, numbers, imposed=imposed)

    def cover_notices(self) -> list[Problem]:
        """Of pictures that the preflight will refuse, which look well enough on a screen."""
        cover = self.documents.get("-cover")
        has_pictures = self.book.cover_image or self.book.cover.front or self.book.cover.back
        if not (cover and has_pictures and self.layout.for_press):
            return []
        from puzzlebook._preflight.pictures import too_coarse
        from puzzlebook._render.pictures import resolution

        return [
            Problem(f"The cover cannot be printed yet: {box.source.name} {cause}")
            for box in cover.page(1).boxes
            if isinstance(box, Picture)
            and isinstance(box.source, Path)
            and (cause := too_coarse(resolution(box)))
        ]

    def pdfs(self, run_tasks: TaskRunner = run_in_turn) -> dict[str, Pdf]:
        """The whole files, not yet checked."""
        with locating_text(self.plan, self.layout):
            return {
                ending: render_document(document, self.book, self.fonts, run_tasks)
                for ending, document in self.documents.items()
            }


def print_layout(
    plan: Plan, book: Book, layout: Layout, run_tasks: TaskRunner = run_in_turn
) -> tuple[dict[str, Pdf], list[Problem]]:
    """The files, and notices. A printer's files must pass the preflight."""
    pdfs = Printing(plan, book, layout).pdfs(run_tasks)
    checked = _preflight(pdfs, layout) if layout.for_press else []
    return pdfs, [*layout_notices(book, layout), *checked]


def layout_notices(book: Book, layout: Layout) -> list[Problem]:
    notices, printer = style_of(layout).notices(book), layout.printer
    if printer and printer.declare_translation and is_model_translated(book.language):
        notices.append(
            f"the rules and headings of `language: {book.language}` are model-translated. "
            f"{printer.name} asks you to declare that when you publish, "
            "even if you have edited them"
        )
    return [Problem(notice) for notice in notices]


def _preflight(pdfs: dict[str, Pdf], layout: Layout) -> list[Problem]:
    from puzzlebook._preflight import Fault, check_pdf, report

    faults: list[str] = []
    remarks: list[str] = []
    for suffix, pdf in pdfs.items():
        noted: list[Fault] = []
        role, pages = ROLES[suffix], pdfs[""].pages
        found = check_pdf(pdf.data, layout, role=role, interior_pages=pages, notify=noted.append)
        faults += (f"{layout.name}{suffix}: {line}" for line in report(found))
        remarks += (f"{layout.name}{suffix}: {line}" for line in report(noted))
    if faults:
        heading = "The preflight failed, so nothing was written. `preview` shows the pages."
        raise BuildError(heading, *faults[:REPORTED_PROBLEMS])
    return [Problem(remark) for remark in remarks]
