"""`preview` and `export`: pages of the book as PNG, and each puzzle as files of its own."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._build.checks.untranslated import check_translated
from puzzlebook._build.last_build import book_as_built
from puzzlebook._build.outputs import Outputs
from puzzlebook._build.printing import Printing
from puzzlebook._kinds.registry import marks_of
from puzzlebook._layout.settings.palette import Palette, colour_palette
from puzzlebook._render.raster import page_png, sheet_png
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError

Span = tuple[int, int | None]
"""A first and a last number. Without a last, it runs to the end."""
_SPAN = re.compile(r"(\d{1,6})(?:\s*([-–])\s*(\d{1,6})?)?")
_USUAL_PAGES = 8
_PAGES_ON_A_SHEET = 96


class Export(NamedTuple):
    formats: Sequence[str]
    spans: Sequence[Span]
    """Of the puzzles' numbers. None is all."""
    cell: float
    dpi: int
    grey: bool


def spans_in(text: str) -> list[Span]:
    spans: list[Span] = []
    for part in text.split(","):
        found = _SPAN.fullmatch(part.strip())
        if not found or not 1 <= int(found[1]) <= int(found[3] or found[1]):
            raise InputError(f"{part.strip()!r} is not a number or a range, as in 1,5-8")
        is_open = found[2] and not found[3]
        spans.append((int(found[1]), None if is_open else int(found[3] or found[1])))
    return spans


def write_previews(
    plan: Plan, output: Path | None, context: BuildContext, spans: Sequence[Span], dpi: int | None
) -> list[Path]:
    """Of the first layout. Without `dpi`, the pages stand side by side on contact sheets."""
    # A proof shows ids, which `skip` takes.
    layout, outputs = plan.layouts[0].model_copy(update={"ids": True}), Outputs(plan, output)
    book = book_as_built(plan, [layout], context, outputs, is_draft=True)
    printing = Printing(plan, book, layout)
    pictures = {}
    for ending in [""] if spans else printing.documents:
        count = printing.documents[ending].pdf_pages
        usual = range(1, (min(count, _USUAL_PAGES) if dpi else count) + 1)
        pages = _chosen(spans, count, "page") or usual
        for name, png in _previews(printing.pages(pages, ending, imposed=True), pages, dpi):
            pictures[outputs.path(f"{layout.name}{ending}-{name}.png")] = png
    outputs.write(pictures, book.puzzles, context.notify)
    return list(pictures)


def write_exports(
    plan: Plan, output: Path | None, context: BuildContext, export: Export
) -> list[Path]:
    from puzzlebook._render.singles import SingleBoards

    outputs, fonts = Outputs(plan, output), fonts_of(plan)
    book = book_as_built(plan, (), context, outputs)
    numbered = [(puzzle.number or n, puzzle) for n, puzzle in enumerate(book.puzzles, 1)]
    last = max(number for number, _ in numbered)
    wanted = set(_chosen(export.spans or [(1, None)], last, "puzzle"))
    numbered = [(number, puzzle) for number, puzzle in numbered if number in wanted]
    palette = Palette(book.theme) if export.grey else colour_palette(book.theme)
    boards = SingleBoards(book, fonts, palette, export.cell, export.dpi, prints_credit=True)
    texts = (repr((boards.words(p, "solution"), marks_of(p, book.phrases))) for _, p in numbered)
    check_translated(plan, texts, "export")
    files: dict[Path, bytes] = {}
    for number, puzzle in numbered:
        # Each variant has its own puzzle 1.
        name = f"set-{puzzle.variant or 1}-" * (book.variants > 1) + f"{number:03}"
        for form, data in boards.files(puzzle, "puzzle", export.formats).items():
            if (path := outputs.path(f"{name}.{form}")) in files:
                cause = f"two puzzles have the number {number}, so they would share {path.name}"
                raise InputError(cause)
            files[path] = data
        for form, data in boards.files(puzzle, "solution", export.formats).items():
            files[outputs.path(f"{name}-solution.{form}")] = data
    outputs.write(files, book.puzzles, context.notify)
    return list(files)


def _chosen(spans: Sequence[Span], count: int, thing: str) -> list[int]:
    if (last := max((end or start for start, end in spans), default=0)) > count:
        raise InputError(f"--{thing}s: there is no {thing} {last}; the book has {count}")
    return sorted({page for start, end in spans for page in range(start, (end or count) + 1)})


def _previews(pdf: bytes, numbers: Sequence[int], dpi: int | None) -> Iterator[tuple[str, bytes]]:
    """`pdf` holds just the pages with these numbers."""
    places = list(enumerate(numbers, 1))
    if dpi:
        yield from ((f"page-{number:03}", page_png(pdf, place, dpi)) for place, number in places)
        return
    for n, at in enumerate(range(0, len(places), _PAGES_ON_A_SHEET), 1):
        some = dict(places[at : at + _PAGES_ON_A_SHEET])
        yield f"sheet-{n}" if n > 1 else "sheet", sheet_png(pdf, some)
