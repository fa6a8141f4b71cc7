"""The room that a board needs, and its place in the room it is given."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple
from unicodedata import east_asian_width

from puzzlebook._layout.blocks import Block
from puzzlebook._layout.boxes import COORDINATES, Diagram, Rect, View
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.values import MM
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.geometry import bounds, extent
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Level, Step
from puzzlebook._puzzle.traits import traits_of

LARGEST_CELL = 32 * MM
_HANDWRITING = 2.6 * MM
"""The width of a character that a pupil writes small."""


class Footprint(NamedTuple):
    """A board's size in cells, and the widths of cell that it must have and would like."""

    across: float
    down: float
    least: float
    wanted: float
    most: float = LARGEST_CELL
    ragged: bool = False
    """Its outline is not a rectangle's."""
    group: int = 0
    """Within a group, boards of one size have one width of cell, and so have the ragged ones."""

    def cell(self, width: float, height: float) -> float:
        return min(width / self.across, height / self.down, max(self.most, self.wanted))

    def joined(self, other: "Footprint") -> "Footprint":
        """A footprint that covers both."""
        across, down, least, wanted, most = map(max, self[:5], other[:5])
        return Footprint(across, down, least, wanted, most, self.ragged or other.ragged, self.group)


class Outline(NamedTuple):
    """All that decides whether a board fits, which is known before it is generated."""

    kind: str
    grid: Grid
    rows: int
    cols: int
    upright: bool = False
    labels: tuple[str, ...] = ()
    level: Level | None = None
    pictured: bool = False

    def footprint(self, cell: float) -> Footprint:
        """Of the whole grid, with cells of this width."""
        across, down = extent(self.grid, self.rows, self.cols)
        side = max(self.rows, self.cols)
        more = 2 * traits_of(self.kind).look.overhang(side, pictured=self.pictured)
        return Footprint(across + more, down + more, cell, cell)


def outline_of(puzzle: Puzzle) -> Outline:
    board, drawn = puzzle.board, (puzzle.labels, puzzle.level, bool(puzzle.pictures))
    return Outline(puzzle.kind, board.grid, board.rows, board.cols, puzzle.upright, *drawn)


def widest_text(kind: str, cells: int, labels: tuple[str, ...]) -> float:
    """The widest text that a cell must fit, in digits."""
    return _widest_label(labels) if labels else traits_of(kind).widest_text(cells)


def legible_cell(layout: Layout, digits: float) -> float:
    """The least cell in which a ring holds so many digits, slightly narrowed, in the least type."""
    return (layout.min_text * hypot(0.44 * digits, 0.66) + 1.5) / 0.92


def puzzle_footprint(layout: Layout, puzzle: Puzzle) -> Footprint:
    digits = widest_text(puzzle.kind, len(puzzle.board.cells), puzzle.labels)
    least = max(layout.least_cell(puzzle.kind, puzzle.level), legible_cell(layout, digits))
    written = max(least, digits * _HANDWRITING if puzzle.labels else 0)
    wanted = written + layout.page_style.cell_allowance
    wanted = max(wanted, puzzle.traits.look.wanted(puzzle.level))
    most = max(least, layout.max_cell or max(LARGEST_CELL, wanted))
    return Footprint(*_bounds(puzzle)[2:], least, min(wanted, most), most, _is_ragged(puzzle))


def reading_footprint(layout: Layout, puzzle: Puzzle) -> Footprint:
    """For a board that is only looked at: a solution, a hint or an example."""
    least = legible_cell(layout, widest_text(puzzle.kind, len(puzzle.board.cells), puzzle.labels))
    wanted = max(1.25 * least, puzzle.traits.look.reading_cell)
    return Footprint(*_bounds(puzzle)[2:], least, wanted, 3 * wanted, _is_ragged(puzzle))


def place(
    puzzle: Puzzle,
    view: View,
    room: Rect,
    cell: float | None = None,
    edge: float = 0,
    step: Step | None = None,
) -> Diagram:
    """In the middle of `room`, and without a `cell` as large as that allows.

    Coordinates take an `edge` of the room, if that has any width.
    """
    left, top, across, down = _bounds(puzzle)
    cell = cell or min(room.width / across, room.height / down)
    frame = room.less(edge, edge).centred(across * cell, down * cell)
    origin = (frame.x - left * cell, frame.y - top * cell)
    marks = (step, edge / COORDINATES, step.shaded if step else frozenset())
    return Diagram(frame.less(-edge, -edge), puzzle, view, cell, origin, *marks)


def board_block(
    puzzle: Puzzle, view: View, cell: float, edge: float = 0, step: Step | None = None
) -> Block:
    """A board at the left of its room."""
    width, height = (side * cell + edge for side in _bounds(puzzle)[2:])
    return Block(
        height, lambda r, _: [place(puzzle, view, Rect(r.x, r.y, width, height), cell, edge, step)]
    )


def _is_ragged(puzzle: Puzzle) -> bool:
    """Shapes share one width of cell, unless their levels each want another."""
    return bool(puzzle.board.holes) and not puzzle.traits.look.wanted_cells


@lru_cache(maxsize=64)
def _widest_label(labels: tuple[str, ...]) -> float:
    def digits(label: str) -> float:
        whole, _, fraction = label.rpartition(" ")
        over, slash, under = fraction.partition("/")
        if slash and over.lstrip("-−").isdigit() and under.isdigit():
            # It is stacked, and so needs the height of two lines.
            return max(3.6, len(whole) + max(len(over), len(under)) + 0.5)
        return sum(2.2 if east_asian_width(c) in "WF" else 1.2 if c.isalpha() else 1 for c in label)

    return max(2, *map(digits, labels))


def _bounds(puzzle: Puzzle) -> tuple[float, float, float, float]:
    left, top, across, down = bounds(puzzle.board.grid, puzzle.board.cells)
    stub = puzzle.overhang
    return left - stub, top - stub, across + 2 * stub, down + 2 * stub
