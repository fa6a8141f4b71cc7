"""A diagram's cells, in points from the top left of its whole grid."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache

from puzzlebook._layout.boxes import Diagram
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.board import Cell, Edge, Grid
from puzzlebook._puzzle.geometry import Point
from puzzlebook._render.painting.pen import Pen

SQUARE = ((-1, -1), (1, -1), (1, 1), (-1, 1))


class PlacedBoard:
    def __init__(self, pen: Pen, diagram: Diagram) -> None:
        self.pen, self.diagram, self.size = pen, diagram, diagram.cell
        self.puzzle, self.board = diagram.puzzle, diagram.puzzle.board
        self.look, self.on_points = self.puzzle.traits.look, self.puzzle.traits.on_points
        # Small cells need larger digits for their size. A hint needs room between its rings.
        share = 0.56 - 0.12 * min(1, max(0, (self.size - 13) / 20))
        self.type_size = max(pen.limits.text, (0.42 if diagram.step else share) * self.size)
        self.centre = _centres(self.board.grid, self.size)

    def placed(self, lines: Iterable[Iterable[Point]]) -> list[list[Point]]:
        size = self.size
        return [[(x * size, y * size) for x, y in line] for line in lines]

    def shapes(self, cells: Iterable[Cell]) -> list[list[Point]]:
        return self.placed(geometry.corners(self.board.grid, cell) for cell in cells)

    def inset(self, cell: Cell, share: float) -> list[Point]:
        """A cell's shape, made smaller."""
        return [between(self.centre(cell), corner, share) for corner in self.shapes([cell])[0]]

    def spots(self, places: Iterable[Cell]) -> list[Point]:
        """Where places of the graph lie."""
        if self.on_points:
            return self.placed([[(col, row) for row, col in places]])[0]
        return list(map(self.centre, places))

    def through(self, lines: Iterable[Sequence[Cell]]) -> list[list[Point]]:
        return list(map(self.spots, lines))

    def middles(self, links: Iterable[Edge]) -> list[Point]:
        return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in self.through(links)]

    def patches(self, places: Iterable[Cell]) -> list[list[Point]]:
        """What picks out places of the graph: a whole cell, or a small square around a point."""
        if self.on_points:
            return stamped(SQUARE, geometry.STUB * self.size, self.spots(places))
        return self.shapes(places)

    def crosses(self, links: Iterable[Edge], reach: float) -> list[list[Point]]:
        """The two strokes of a cross on each link."""
        arm, middles = max(1.6, reach * self.size), self.middles(sorted(links))
        return stamped(SQUARE[::2], arm, middles) + stamped(SQUARE[::-2], arm, middles)


@lru_cache(maxsize=32)
def _centres(grid: Grid, size: float) -> Callable[[Cell], Point]:
    @cache
    def centre(cell: Cell) -> Point:
        x, y = geometry.centre(grid, cell)
        return x * size, y * size

    return centre


def stamped(shape: Sequence[Point], scale: float, middles: Iterable[Point]) -> list[list[Point]]:
    return [[(x + scale * dx, y + scale * dy) for dx, dy in shape] for x, y in middles]


def between(a: Point, b: Point, share: float) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share
