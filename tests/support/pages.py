"""Books to lay out, made without the generators, and ways to read their pages."""

from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import count
from pathlib import Path

from pypdf import PdfReader

from puzzlebook._book import Book, Section
from puzzlebook._kinds.registry import KINDS, kind_named, shipped_phrases
from puzzlebook._layout.boxes import Text
from puzzlebook._layout.documents import lay_out
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS, Facts, Step
from puzzlebook._render.book import lay_out_book, render_document
from puzzlebook._render.drawing import run_in_turn
from puzzlebook._render.typefaces.fonts import load_fonts
from puzzlebook._spec.layout_files import available_layouts, load_layout

_NOWHERE = Path(__file__).parent
LAYOUT_NAMES = sorted(available_layouts(_NOWHERE))
TABLET = "remarkable-paper-pro-move"
AWKWARD = "R&D <b>Łódź</b> Задачи"
_RULE = {
    "rule.sample.name": "A sample rule",
    "rule.sample.why": "The shaded cell has only two exits, so the line takes both of them.",
}


class EvenMetrics:
    """Every character is half as wide as it is high."""

    def width(self, text, weight, tracking=0):
        return len(text) * (0.5 + tracking)

    def reach(self, text, weight):
        return -0.2, 0.7


def render_book(made, setting, fonts, run_tasks=run_in_turn):
    documents = lay_out_book(made, setting, fonts).items()
    return {end: render_document(each, made, fonts, run_tasks) for end, each in documents}


@cache
def fonts():
    return load_fonts()


@cache
def _shipped(name):
    return load_layout(name, _NOWHERE)


def layout(name, *, hints=False, solutions="back", **changes):
    return _shipped(name).model_copy(update=changes).within(hints=hints, solutions=solutions)


def snake(kind="zip", rows=7, cols=None, *, grid="square", serial=0, **fields):
    """A puzzle whose answer runs to and fro. Each `serial` has other clues."""
    cols = cols or rows
    lines = [[(r, c) for c in range(cols)][:: -1 if r % 2 else 1] for r in range(rows)]
    path = [cell for line in lines for cell in line]
    picked = [0, *(n for n in range(1, len(path) - 1) if (serial + 37) >> n % 12 & 1), -1]
    clues = {path[n]: rank for rank, n in enumerate(picked, 1)}
    if kind_named(kind).written:
        clues = {path[n]: n % len(path) + 1 for n in picked}
    if kind == "numberlink":
        clues = {line[end]: pair for pair, line in enumerate(lines, 1) for end in (0, -1)}
    first_step = Facts(on=(edge((0, 0), (0, 1)),))
    hints = (
        Step("two-exits", "easy", ((0, 0),), first_step, pointer=True),
        Step("sample", "hard", ((rows - 1, cols - 1), (0, 0)), first_step),
    )
    puzzle = Puzzle(
        kind=kind,
        board=Board(rows, cols, grid, diagonals=kind == "hidato"),
        clues=clues,
        solution=tuple(map(tuple, lines if kind == "numberlink" else [path])),
        solution_count=1,
        count_exact=True,
        level=LEVELS[serial % 4],
        hints=hints,
    )
    return replace(puzzle, **fields)


def _walked(kind):
    puzzle = snake(kind, 4)
    return replace(puzzle, steps=puzzle.hints * 2)


def snakes(total, kind="zip", size=7, **fields):
    return [snake(kind, size, serial=n, **fields) for n in range(total)]


def copies(puzzles, variants):
    """The same puzzles for each variant, numbered afresh."""
    numbered = list(enumerate(puzzles, 1))
    return [replace(p, variant=v, number=n) for v in range(1, variants + 1) for n, p in numbered]


def book(sections=None, *, language="en", **fields):
    """`sections` maps titles to puzzles. Without it, four of each kind at 7x7."""
    sections = sections or {kind.title(): snakes(4, kind) for kind in KINDS}
    numbers = count(1)
    kinds = dict.fromkeys((p.kind, p.board.grid) for some in sections.values() for p in some)
    made = Book(
        title="One Line",
        language=language,
        phrases={**shipped_phrases(language), **_RULE},
        sections=tuple(
            Section(title, tuple(replace(p, number=p.number or next(numbers)) for p in some))
            for title, some in sections.items()
        ),
        examples=tuple(snake(kind, 4, grid=grid) for kind, grid in kinds),
        walkthroughs=tuple(map(_walked, dict.fromkeys(kind for kind, _ in kinds))),
        lessons=(snake("zip", 4), snake("numbrix", 5)),
        watermarks=(snake("zip", 6),),
    )
    return replace(made, **fields)


def pages(made, setting, ending="", metrics=None):
    return list(lay_out(made, setting, metrics or fonts(), {}, any_length=True)[ending].pages())


def pages_of(role, made, setting):
    return [page for page in pages(made, setting) if page.role == role]


def boxes_of(page, sort):
    return [box for box in page.boxes if isinstance(box, sort)]


def words(page):
    return " ".join(box.text for box in boxes_of(page, Text))


def pdf(made, setting, ending=""):
    return render_book(made, setting, fonts())[ending].data


def read(data):
    return PdfReader(BytesIO(data))
