"""The Pages view: the last good pages, and the puzzles on them."""

from dataclasses import replace

from puzzlebook._build.showing.web_page import web_page
from puzzlebook._layout.documents import Document
from puzzlebook._runtime.context import Cancelled, Run, open_context
from puzzlebook._studio.calls import Content, action, drawing
from puzzlebook._studio.pictures import boards_on, page_picture, with_solved
from puzzlebook._studio.session import Session


@action
def look_at(session: Session, layout: str) -> bool:
    session.look_at(layout)
    return True


@drawing
def page(
    session: Session, layout: str, file: str, number: int, width: float, solved: str = ""
) -> Content:
    document = _document(session, layout, file, number)
    shown = with_solved(document, solved) if solved else document
    return Content(page_picture(session.pages_of(layout), shown, number, width))


@drawing
def puzzles_on(session: Session, layout: str, file: str, number: int) -> object:
    """Each with its frame, in shares of the page."""
    document, book = _document(session, layout, file, number), session.pages_of(layout).book
    if not (boards := boards_on(document.page(number))):
        return []
    sections = {p.id: n for n, section in enumerate(book.sections) for p in section.puzzles}
    return [
        {
            "id": puzzle.id,
            "frame": [at / side for at, side in zip(box.frame, 2 * document.size, strict=True)],
            "section": sections[puzzle.id],
            "number": puzzle.number,
            "level": puzzle.level,
            "solutions": puzzle.solution_count,
            "is_exact": puzzle.count_exact,
            "is_solved": puzzle.solution is not None,
        }
        for box in boards
        if (puzzle := box.puzzle).id in sections
    ]


@drawing
def play(session: Session, layout: str, puzzle: str) -> Content:
    """The web page of a book with that puzzle alone."""
    printing = session.pages_of(layout)
    # The page has a policy of its own, which allows its one script and nothing from outside.
    policy = {"Content-Security-Policy": "frame-ancestors 'self'"}
    for section in printing.book.sections:
        if found := tuple(each for each in section.puzzles if each.id == puzzle):
            alone = replace(section, puzzles=(replace(found[0], variant=None),))
            book = replace(printing.book, sections=(alone,), variants=1, daily=None)
            with open_context(Run(jobs=1)) as context:
                return Content(web_page(printing.plan, book, context).encode(), "text/html", policy)
    raise Cancelled


def _document(session: Session, layout: str, file: str, number: int) -> Document:
    """A tab may ask for a page that an edit has just taken away."""
    document = session.pages_of(layout).documents.get(file)
    if document is None or not 1 <= number <= document.count:
        raise Cancelled
    return document
