"""Lays a book out: the pages of each of its files."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import cycle, islice

from puzzlebook._book import Book
from puzzlebook._layout.blocks import Anchor, PagePlan
from puzzlebook._layout.boxes import Page
from puzzlebook._layout.covers.pages import wrap_cover
from puzzlebook._layout.direction import in_reading_direction
from puzzlebook._layout.pages.paging import PageSizes, Paging
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._layout.text.typesetter import Metrics
from puzzlebook._messages import several
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import BuildError, InputError

_ROOMIER = ((2, 6), (1, 4), (1, 2))
"""Fewer puzzles and solutions to a page, tried in turn on a book too short to bind."""


@dataclass(frozen=True)
class Document:
    """One file. Each page is made when asked for, so a long book is never all in memory."""

    size: tuple[float, float]
    count: int
    page: Callable[[int], Page]
    """By its number, from 1."""
    layout: Layout
    """The limits that its drawing must keep."""
    is_cover: bool = False
    """It wraps a paperback."""
    puzzle_pages: Sequence[tuple[int, Puzzle, int]] = ()
    """Each puzzle that is to be solved in this file, between its section's index and its page."""

    def pages(self) -> Iterator[Page]:
        return map(self.page, range(1, self.count + 1))

    @property
    def pdf_pages(self) -> int:
        """Each of a booklet's holds two of the book's."""
        return self.count // 2 if self.layout.booklet else self.count


def _with_shown_hints(book: Book, layout: Layout) -> Book:
    """Without those that only another layout prints, or that an edition brought along."""

    def shown(puzzle: Puzzle) -> Puzzle:
        is_kept = not puzzle.hints or layout.shows_hints(puzzle)
        return puzzle if is_kept else replace(puzzle, hints=())

    sections = (replace(each, puzzles=tuple(map(shown, each.puzzles))) for each in book.sections)
    return replace(book, sections=tuple(sections))


def lay_out(
    book: Book, layout: Layout, metrics: Metrics, inserts: PageSizes, *, any_length: bool = False
) -> dict[str, Document]:
    """By the ending of the file's name: "", "-solutions" and "-cover".

    With `any_length`, a printer's limits on the number of pages are not applied.
    """
    if not book.puzzles:
        raise InputError("the book has no puzzles")
    book, layout = _with_shown_hints(book, layout), layout.for_puzzles(book.puzzles)
    paging, plans = _planned(Paging(book, layout, metrics), inserts, spread_out=not any_length)
    if not any_length:
        _check_length(paging, len(plans), inserts)
    documents = {"": _document(paging, plans)}
    if layout.solutions == "separate":
        apart = replace(paging, pages=1) if paging.pages > 1 else paging
        solutions = _document(*_with_gutter(apart, paging.style.solutions_file))
        documents["-solutions"] = replace(solutions, layout=layout.for_solutions())
    if paging.traits.wrap_cover:
        size = layout.cover_size(len(plans))

        def cover(_: int) -> Page:
            page = wrap_cover(paging, len(plans))
            return in_reading_direction(page, book.language, layout, size[0])

        documents["-cover"] = Document(size, 1, cover, layout.for_cover(), is_cover=True)
    return documents


def _planned(
    paging: Paging, inserts: PageSizes, *, spread_out: bool = True
) -> tuple[Paging, list[PagePlan]]:
    plan = partial(paging.style.book, inserts=inserts)
    planned = _with_gutter(paging, plan)
    for puzzles, solutions in _ROOMIER if spread_out else ():
        if len(planned[1]) < paging.layout.page_limits[0]:
            roomier = replace(paging, most_puzzles=puzzles, most_solutions=solutions)
            planned = _with_gutter(roomier, plan)
    return planned


def _with_gutter(
    paging: Paging, plan: Callable[[Paging], list[PagePlan]]
) -> tuple[Paging, list[PagePlan]]:
    """More pages need a wider gutter, which may make more pages. It only ever widens."""
    plans = plan(paging)
    while paging.layout.gutter(len(plans)) > paging.layout.gutter(paging.pages):
        paging = replace(paging, pages=len(plans))
        plans = plan(paging)
    return paging, plans


def _document(paging: Paging, plans: list[PagePlan]) -> Document:
    layout, size = paging.layout, paging.layout.page_size
    numbers: dict[Anchor, int] = {}
    for number, plan in enumerate(plans, 1):
        for anchor in plan.anchors:
            numbers.setdefault(anchor, number)

    def page(number: int) -> Page:
        plan = plans[number - 1]
        boxes = plan.draw(paging.scale.body(number, paging.pages), numbers)
        lines = paging.style.running_lines(paging, plan, number) if plan.numbered else ()
        placed = Page(plan.role, (*boxes, *lines), plan.bookmarks)
        return in_reading_direction(placed, paging.book.language, layout, size[0])

    posed = ((s.index, p, Anchor("puzzle", key)) for s in paging.sections for key, p in s.entries)
    pages = [
        (index, puzzle, numbers[anchor]) for index, puzzle, anchor in posed if anchor in numbers
    ]
    return Document(size, len(plans), page, layout, puzzle_pages=pages)


def _check_length(paging: Paging, pages: int, inserts: PageSizes) -> None:
    layout, (least, most) = paging.layout, paging.layout.page_limits
    if layout.printer is None:
        return
    total = len(paging.entries)

    def pages_with(count: int) -> int:
        resized = Paging(_resized(paging.book, count), layout, paging.metrics)
        return len(_planned(resized, inserts)[1])

    start = f"{layout.name}: the book has {pages} pages, and {layout.printer.name}"
    other_ink = "".join(f", or set `ink: {ink}` and order that" for ink in layout.inks_for(pages))
    if pages < least:
        ample = least * (layout.per_page or 1)
        more = 1 + bisect_left(range(1, ample), True, key=lambda n: pages_with(total + n) >= least)
        raise BuildError(
            f"{start} needs at least {least} {layout.stock}: "
            f"add {several(more, 'puzzle')} to its last section{other_ink}"
        )
    if most is not None and pages > most:
        fewer = 1 + bisect_left(range(1, total), True, key=lambda n: pages_with(total - n) <= most)
        raise BuildError(
            f"{start} binds at most {most} {layout.stock}: "
            f"remove {several(fewer, 'puzzle')} from its end{other_ink}"
        )


def _resized(book: Book, count: int) -> Book:
    """The book cut short, or with its last section's puzzles repeated."""
    sections = []
    filled = [section for section in book.sections if section.puzzles]
    for section in filled:
        source = cycle(section.puzzles) if section is filled[-1] else section.puzzles
        sections.append(replace(section, puzzles=tuple(islice(source, count))))
        count -= len(sections[-1].puzzles)
    return replace(book, sections=tuple(sections))
