"""Lays a book out: the pages of each of its files."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import cycle, islice

from puzzlebook._book import Book
from puzzlebook._layout.boxes import Page
from puzzlebook._layout.covers import wrap_cover
from puzzlebook._layout.direction import in_reading_direction
from puzzlebook._layout.model import Layout
from puzzlebook._layout.plan import Anchor, Job, PageNumbers, PagePlan, PageSizes
from puzzlebook._layout.typesetter import Metrics
from puzzlebook._messages import several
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
    anchors: PageNumbers = field(default_factory=dict)
    is_cover: bool = False
    """It wraps a paperback."""

    def pages(self) -> Iterator[Page]:
        return map(self.page, range(1, self.count + 1))

    @property
    def pdf_pages(self) -> int:
        """Each of a booklet's holds two of the book's."""
        return self.count // 2 if self.layout.booklet else self.count


def lay_out(
    book: Book, layout: Layout, metrics: Metrics, inserts: PageSizes, *, any_length: bool = False
) -> dict[str, Document]:
    """By the ending of the file's name: "", "-solutions" and "-cover".

    With `any_length`, a printer's limits on the number of pages are not applied.
    """
    if not book.puzzles:
        raise InputError("the book has no puzzles")
    job, plans = _planned(Job(book, layout, metrics), inserts, spread_out=not any_length)
    if not any_length:
        _check_length(job, len(plans), inserts)
    documents = {"": _document(job, plans)}
    if layout.solutions == "separate":
        documents["-solutions"] = _document(
            *_with_gutter(replace(job, pages=1) if job.pages > 1 else job, job.style.solutions_file)
        )
        documents["-solutions"] = replace(documents["-solutions"], layout=layout.for_solutions())
    if job.style.wrap_cover:
        documents["-cover"] = _cover(job, len(plans))
    return documents


def _cover(job: Job, pages: int) -> Document:
    size = job.layout.cover_size(pages)

    def page(_: int) -> Page:
        return in_reading_direction(wrap_cover(job, pages), job.book.language, job.layout, size[0])

    return Document(size, 1, page, job.layout, is_cover=True)


def _planned(
    job: Job, inserts: PageSizes, *, spread_out: bool = True
) -> tuple[Job, list[PagePlan]]:
    plan = partial(job.style.book, inserts=inserts)
    planned = _with_gutter(job, plan)
    for puzzles, solutions in _ROOMIER if spread_out else ():
        if len(planned[1]) < job.layout.page_limits[0]:
            planned = _with_gutter(
                replace(job, most_puzzles=puzzles, most_solutions=solutions), plan
            )
    return planned


def _with_gutter(job: Job, plan: Callable[[Job], list[PagePlan]]) -> tuple[Job, list[PagePlan]]:
    """More pages need a wider gutter, which may make more pages. It only ever widens."""
    plans = plan(job)
    while job.layout.gutter(len(plans)) > job.layout.gutter(job.pages):
        job = replace(job, pages=len(plans))
        plans = plan(job)
    return job, plans


def _document(job: Job, plans: list[PagePlan]) -> Document:
    numbers: dict[Anchor, int] = {}
    for number, plan in enumerate(plans, 1):
        for anchor in plan.anchors:
            numbers.setdefault(anchor, number)

    def page(number: int) -> Page:
        plan = plans[number - 1]
        boxes = plan.draw(job.scale.body(number, job.pages), numbers)
        lines = job.style.running_lines(job, plan, number) if plan.numbered else ()
        placed = Page(plan.role, (*boxes, *lines), plan.bookmarks)
        return in_reading_direction(placed, job.book.language, job.layout, job.layout.page_size[0])

    return Document(job.layout.page_size, len(plans), page, job.layout, numbers)


def _check_length(job: Job, pages: int, inserts: PageSizes) -> None:
    layout, (least, most) = job.layout, job.layout.page_limits
    if layout.printer is None:
        return
    total = len(job.entries)

    def pages_with(count: int) -> int:
        return len(_planned(Job(_resized(job.book, count), layout, job.metrics), inserts)[1])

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
