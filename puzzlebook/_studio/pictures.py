"""Pages and boards as pictures for the browser, drawn by the code that draws the PDFs."""

from dataclasses import replace
from io import BytesIO

from puzzlebook._book import Book
from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._build.checks.texts import locating_text
from puzzlebook._build.printing import Printing
from puzzlebook._layout.boxes import Diagram, Page, View
from puzzlebook._layout.documents import Document
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.settings.palette import Palette
from puzzlebook._model.colours import rgb
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._render.book import render_pages
from puzzlebook._render.raster import front_of, page_image
from puzzlebook._render.singles import SingleBoards
from puzzlebook._spec.plan import Plan

_MOST_PIXELS = 4_500
"""Along the longer side."""
_CELL = 20
_FAULT = "#f7b9ae"


class Painter:
    def __init__(self, plan: Plan) -> None:
        self._boards = SingleBoards(plan.book, fonts_of(plan), Palette(plan.book.theme), _CELL, 0)

    def svg(
        self, puzzle: Puzzle, view: View = "puzzle", faulty: frozenset[Cell] = frozenset()
    ) -> str:
        boards = self._boards
        if faulty:
            boards = replace(boards, palette=replace(boards.palette, shade=rgb(_FAULT)))
        return boards.files(puzzle, view, ["svg"], faulty)["svg"].decode()


def page_picture(
    printing: Printing, document: Document, number: int, width: float, *, front: bool = False
) -> bytes:
    """A PNG that is so many pixels wide. With `front`, a wrap cover is cut to its front."""
    with locating_text(printing.plan, document.layout):
        pdf = render_pages(document, printing.book, printing.fonts, [number])
    scale = min(max(width, 16) / document.size[0], _MOST_PIXELS / max(document.size))
    image, output = page_image(pdf, 1, 72 * scale), BytesIO()
    if front:
        image = front_of(image, document, printing.book.language)
    image.save(output, "PNG", compress_level=1)
    return output.getvalue()


def boards_on(page: Page) -> list[Diagram]:
    """Those of the book's puzzles, and not of worked examples."""
    boards = (box for box in page.boxes if isinstance(box, Diagram))
    return [box for box in boards if box.view == "puzzle" and box.puzzle.number]


def with_solved(document: Document, puzzle_id: str) -> Document:
    """That puzzle shows its solution, in its own place."""

    def page(number: int) -> Page:
        whole = document.page(number)
        meant = [box for box in boards_on(whole) if box.puzzle.id == puzzle_id]
        solved = {id(box): replace(box, view="solution") for box in meant}
        return replace(whole, boxes=tuple(solved.get(id(box), box) for box in whole.boxes))

    return replace(document, page=page)


def sample(plan: Plan, book: Book, layout: Layout) -> Printing:
    """The start of a book, laid out. It has no badge, whose count would be wrong."""
    first = replace(book.sections[0], puzzles=book.sections[0].puzzles[:6])
    cover = book.cover.model_copy(update={"badge": ""})
    book = replace(book, sections=(first,), cover=cover, lessons=(), front_pages=(), back_pages=())
    return Printing(plan, book, layout, any_length=True)
