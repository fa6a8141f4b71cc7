"""A diagram on the page: where its cells fall, and the sizes of what is drawn in them."""

from collections.abc import Iterable, Sequence

from puzzlebook._layout.boxes import Diagram
from puzzlebook._model import geometry
from puzzlebook._model.board import Cell, Edge
from puzzlebook._model.geometry import Point
from puzzlebook._render.pen import Pen


class Stage:
    def __init__(self, pen: Pen, diagram: Diagram) -> None:
        self.pen, self.diagram, self.size = pen, diagram, diagram.cell
        self.puzzle, self.board = diagram.puzzle, diagram.puzzle.board
        self._shown = frozenset(diagram.window) if diagram.window else None
        self.border: Sequence[Sequence[Point]]
        self.inner: Sequence[Sequence[Point]]
        if diagram.window:
            self.border, self.inner = geometry.excerpt(self.board, diagram.window)
        else:
            outline = geometry.outline(self.board)
            self.border, self.inner = outline.loops, outline.inner
        # Small cells need larger digits for their size. A hint needs room between its rings.
        share = 0.56 - 0.12 * min(1, max(0, (self.size - 13) / 20))
        self.type_size = max(pen.limits.text, (0.42 if diagram.step else share) * self.size)
        self.radius = min(0.45 * self.size, (0.76 if diagram.step else 0.8) * self.type_size)
        self.ring = min(1.6, 0.036 * self.size)

    def shows(self, *cells: Cell) -> bool:
        return self._shown is None or self._shown.issuperset(cells)

    def centre(self, cell: Cell) -> Point:
        (left, top), (x, y) = self.diagram.origin, geometry.centre(self.board.grid, cell)
        return left + x * self.size, top + y * self.size

    def placed(self, lines: Iterable[Sequence[Point]]) -> list[list[Point]]:
        (left, top), size = self.diagram.origin, self.size
        return [[(left + x * size, top + y * size) for x, y in line] for line in lines]

    def through(self, lines: Iterable[Sequence[Cell]]) -> list[list[Point]]:
        return [[self.centre(cell) for cell in line] for line in lines]

    def shapes(self, cells: Iterable[Cell]) -> list[list[Point]]:
        return self.placed(geometry.corners(self.board.grid, cell) for cell in cells)

    def middles(self, steps: Iterable[Edge]) -> list[Point]:
        return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in self.through(steps)]
