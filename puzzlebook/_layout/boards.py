"""The room that a board needs, and its place in the room it is given."""

from dataclasses import replace
from math import hypot
from typing import NamedTuple

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boxes import Diagram, Rect, View
from puzzlebook._layout.model import Layout
from puzzlebook._model.board import Cell
from puzzlebook._model.geometry import STUB, bounds
from puzzlebook._model.steps import Step
from puzzlebook._model.values import MM

LARGEST_CELL = 32 * MM


class Footprint(NamedTuple):
    """A board's size in cells, and the widths of cell that it must have and would like."""

    across: float
    down: float
    least: float
    wanted: float
    most: float = LARGEST_CELL
    ragged: bool = False
    """Its outline is not a rectangle's."""

    def cell(self, width: float, height: float) -> float:
        return min(width / self.across, height / self.down, max(self.most, self.wanted))


def legible_cell(layout: Layout, highest_number: int) -> float:
    """The least cell in which a ring holds the number, slightly narrowed, in the least type."""
    digits = max(2, len(str(highest_number)))
    return (layout.min_text * hypot(0.44 * digits, 0.66) + 1.5) / 0.92


def puzzle_footprint(layout: Layout, puzzle: Puzzle) -> Footprint:
    least = max(layout.least_cell(puzzle.kind), legible_cell(layout, _highest(puzzle)))
    return Footprint(*_bounds(puzzle)[2:], least, least + 3 * MM, ragged=bool(puzzle.board.holes))


def reading_footprint(
    layout: Layout, puzzle: Puzzle, window: tuple[Cell, ...] | None = None
) -> Footprint:
    """For a board that is only looked at: a solution, a hint or an example."""
    least = legible_cell(layout, _highest(puzzle))
    wanted = max(1.25 * least, (5.2 if kind_named(puzzle.kind).written else 4.6) * MM)
    return Footprint(
        *_bounds(puzzle, window)[2:], least, wanted, 3 * wanted, bool(puzzle.board.holes)
    )


def place(
    puzzle: Puzzle,
    view: View,
    room: Rect,
    cell: float | None = None,
    window: tuple[Cell, ...] | None = None,
) -> Diagram:
    """In the middle of `room`, and without a `cell` as large as that allows."""
    left, top, across, down = _bounds(puzzle, window)
    cell = cell or min(room.width / across, room.height / down)
    frame = room.centred(across * cell, down * cell)
    return Diagram(frame, puzzle, view, cell, (frame.x - left * cell, frame.y - top * cell), window)


def place_hint(
    puzzle: Puzzle, step: Step, room: Rect, cell: float, window: tuple[Cell, ...] | None
) -> Diagram:
    diagram = place(puzzle, "hint", room, cell, window)
    return replace(diagram, step=step, shaded=frozenset(step.cells))


def _highest(puzzle: Puzzle) -> int:
    """The largest number that a cell must fit. Line puzzles return 1: their rare wide clues are
    condensed."""
    return len(puzzle.board.cells) if kind_named(puzzle.kind).written else 1


def _bounds(
    puzzle: Puzzle, window: tuple[Cell, ...] | None = None
) -> tuple[float, float, float, float]:
    left, top, across, down = bounds(puzzle.board.grid, window or puzzle.board.cells)
    stub = STUB if window else 0
    return left - stub, top - stub, across + 2 * stub, down + 2 * stub


Need = Footprint
reading_need = reading_footprint
