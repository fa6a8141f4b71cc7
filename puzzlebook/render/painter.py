"""The one painter of boards: as a puzzle, a solution, a hint or a watermark."""

from collections.abc import Iterable, Sequence

from puzzlebook.layout.boxes import BLACK, RIBBON, WHITE, Diagram, Weight
from puzzlebook.model import geometry
from puzzlebook.model.board import Cell, Edge
from puzzlebook.model.geometry import Point
from puzzlebook.model.names import WRITTEN_KINDS
from puzzlebook.model.steps import Facts, Step
from puzzlebook.render.lines import line_styles
from puzzlebook.render.pen import Label, Pen

_GRID, _FAINT_GRID, _HATCH, _SHADE = 0.5, 0.68, 0.55, 0.86
_ANSWER, _FAINT_ANSWER, _KNOWN = 0.6, 0.83, 0.45


def paint(pen: Pen, diagram: Diagram, start: str, end: str) -> None:
    """`start` and `end` are what a gated board calls its first and last clue."""
    painter = _Painter(pen, diagram, start, end)
    if diagram.view == "watermark":
        painter.watermark()
        return
    painter.ground()
    if diagram.view == "solution":
        painter.answer()
    painter.borders()
    if diagram.step:
        painter.deduction(diagram.step)
    painter.given_links()
    painter.clues()


class _Painter:
    def __init__(self, pen: Pen, diagram: Diagram, start: str, end: str) -> None:
        self.pen, self.diagram, self.ends = pen, diagram, (start, end)
        self.puzzle, self.board, self.size = diagram.puzzle, diagram.puzzle.board, diagram.cell
        self.written = self.puzzle.kind in WRITTEN_KINDS
        self.shown = frozenset(diagram.window) if diagram.window else None
        self.border: Sequence[Sequence[Point]]
        self.inner: Sequence[Sequence[Point]]
        if diagram.window:
            self.border, self.inner = geometry.excerpt(self.board, diagram.window)
        else:
            outline = geometry.outline(self.board)
            self.border, self.inner = outline.loops, outline.inner
        # Small boards need larger digits for their size, and rings to match.
        share = 0.58 - 0.14 * min(1, max(0, (self.size - 14) / 22))
        self.type_size = max(pen.limits.text, share * self.size)
        self.radius = min(0.45 * self.size, 0.82 * self.type_size)
        self.thin = min(1.0, 0.021 * self.size)
        self.ring = min(1.6, 0.036 * self.size)

    def at(self, point: Point) -> Point:
        x, y = self.diagram.origin
        return x + point[0] * self.size, y + point[1] * self.size

    def centre(self, cell: Cell) -> Point:
        return self.at(geometry.centre(self.board.grid, cell))

    def placed(self, lines: Iterable[Sequence[Point]]) -> list[list[Point]]:
        (left, top), size = self.diagram.origin, self.size
        return [[(left + x * size, top + y * size) for x, y in line] for line in lines]

    def through(self, lines: Iterable[Sequence[Cell]]) -> list[list[Point]]:
        grid = self.board.grid
        return self.placed([geometry.centre(grid, cell) for cell in line] for line in lines)

    def shapes(self, cells: Iterable[Cell]) -> list[list[Point]]:
        return self.placed(geometry.corners(self.board.grid, cell) for cell in cells)

    def is_shown(self, *cells: Cell) -> bool:
        return self.shown is None or self.shown.issuperset(cells)

    def ground(self) -> None:
        self.pen.fill(self.shapes(sorted(self.diagram.shaded)), _SHADE)
        if holes := self.shapes(filter(self.is_shown, geometry.enclosed_holes(self.board))):
            with self.pen.within(holes):
                self.pen.stroke(_hatching(holes, max(4.5, self.size / 5)), self.thin, _HATCH)
        grey = _FAINT_GRID if self.diagram.view == "solution" else _GRID
        self.pen.stroke(self.placed(self.inner), self.thin, grey, sharp=True)

    def borders(self) -> None:
        """A wall is three times as thick as the outline, and has round ends."""
        whole = self.shown is None
        width = min(2.4, max(1.1, 0.052 * self.size))
        self.pen.stroke(self.placed(self.border), width, BLACK, closed=whole)
        walls = (wall for wall in sorted(self.board.walls) if self.is_shown(*wall))
        sides = filter(None, (geometry.shared_side(self.board.grid, wall) for wall in walls))
        self.pen.stroke(self.placed(sides), min(7, max(2.4, 0.15 * self.size)), BLACK)

    def answer(self) -> None:
        solution = self.puzzle.solution or ()
        lines = self.through(solution)
        if self.written:
            self.pen.stroke(lines, 0.2 * self.size, _FAINT_ANSWER)
            clues = self.puzzle.clues
            numbers = [
                (point, str(number))
                for line, points in zip(solution, lines, strict=True)
                for number, (cell, point) in enumerate(zip(line, points, strict=True), 1)
                if cell not in clues
            ]
            self.pen.labels(numbers, 0.94 * self.type_size, 0.82 * self.size, "regular", BLACK)
        elif self.puzzle.kind == "numberlink":
            for line, style in zip(lines, line_styles(self.board, solution), strict=True):
                style.draw(self.pen, line, self.size)
        else:
            thin = self.pen.limits.little_ink
            self.pen.stroke(lines, (0.18 if thin else 0.32) * self.size, 0.4 if thin else _ANSWER)

    def given_links(self) -> None:
        """A diamond astride the side that the line must cross."""
        reach = max(2.2, 0.13 * self.size)
        middles = self.middles(link for link in sorted(self.puzzle.links) if self.is_shown(*link))
        diamonds = [
            [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)] for x, y in middles
        ]
        self.pen.fill(diamonds, BLACK)

    def middles(self, steps: Iterable[Edge]) -> list[Point]:
        return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in self.through(steps)]

    def labelled_clues(self) -> tuple[list[Label], list[Label]]:
        """The line's two ends, and the other clues."""
        kind, clues = self.puzzle.kind, self.puzzle.clues
        last = len(self.board.cells) if self.written else max(clues.values(), default=0)
        ends: list[Label] = []
        others: list[Label] = []
        for cell, value in sorted(clues.items()):
            is_end = kind != "numberlink" and value in (1, last)
            text = str(value)
            if kind == "gated":
                text = self.ends[value > 1] if is_end else str(value - 1)
            if text and self.is_shown(cell):
                (ends if is_end else others).append((self.centre(cell), text))
        return ends, others

    def clues(self) -> None:
        pen = self.pen
        ends, others = self.labelled_clues()
        in_ring = 1.5 * self.radius
        if not self.written:
            pen.discs([point for point, _ in others], self.radius, WHITE, BLACK, self.ring)
        weight: Weight = "heavy" if self.written and self.diagram.view == "solution" else "bold"
        pen.labels(
            others, self.type_size, 0.82 * self.size if self.written else in_ring, weight, BLACK
        )
        centres = [point for point, _ in ends]
        if pen.limits.little_ink:
            width = max(1.6, 2.2 * self.ring)
            pen.discs(centres, self.radius, WHITE, BLACK, width)
            pen.labels(ends, self.type_size, in_ring - width / 2, "heavy", BLACK)
        else:
            pen.discs(centres, self.radius + self.ring / 2, BLACK)
            pen.labels(ends, self.type_size, in_ring, "bold", WHITE)

    def watermark(self) -> None:
        """The answer as a broad ribbon, with its clues let into it."""
        ribbon, ink, paper = (0.34, WHITE, 0.1) if self.diagram.on_dark else (0.8, BLACK, WHITE)
        self.pen.stroke(self.through(self.puzzle.solution or ()), RIBBON * self.size, ribbon)
        ends, others = self.labelled_clues()
        self.pen.discs([point for point, _ in ends], RIBBON / 2 * self.size + 0.2, ink)
        if (size := 0.34 * self.size) >= self.pen.limits.text:
            self.pen.labels(others, size, 0.42 * self.size, "heavy", WHITE)
            self.pen.labels(ends, size, 0.42 * self.size, "heavy", paper)

    def deduction(self, step: Step) -> None:
        """What is known is grey, what is supposed dashed, and what follows bold."""
        pen, size = self.pen, self.size
        pen.stroke(self.through(step.known.on), 0.17 * size, _KNOWN + 0.1)
        self.crosses(step.known.off, 0.1, 0.045, _KNOWN)
        self.numbers(step.known, "regular", _KNOWN - 0.1)
        dash = (0.11 * size, 0.08 * size)
        pen.stroke(self.through(step.supposed.on), 0.09 * size, BLACK, dash=dash)
        pen.stroke(self.through(step.conclusion.on), 0.2 * size, BLACK)
        pen.discs(self.middles(step.supposed.off), 0.25 * size, None, BLACK, self.ring, dash)
        self.crosses(set(step.supposed.off) - set(step.conclusion.on), 0.1, 0.045, BLACK)
        self.crosses(step.conclusion.off, 0.15, 0.09, BLACK)
        settled = {cell for cell, _ in step.conclusion.placed + step.conclusion.barred}
        tried = step.supposed.placed + step.supposed.barred
        pen.discs([self.centre(c) for c, _ in tried], self.radius, None, BLACK, self.ring, dash)
        self.numbers(Facts(placed=tuple(f for f in tried if f[0] not in settled)), "regular", BLACK)
        pen.stroke(
            self.shapes(cell for cell, _ in step.conclusion.placed), 0.09 * size, BLACK, closed=True
        )
        self.numbers(step.conclusion, "heavy", BLACK)

    def crosses(self, steps: Iterable[Edge], reach: float, width: float, grey: float) -> None:
        arm = max(1.6, reach * self.size)
        arms = [
            [(x - arm, y - arm * way), (x + arm, y + arm * way)]
            for x, y in self.middles(sorted(steps))
            for way in (1, -1)
        ]
        self.pen.stroke(arms, width * self.size, grey)

    def numbers(self, facts: Facts, weight: Weight, grey: float) -> None:
        """A barred number is struck through. A cell shows one number, its own if it has one."""
        placed = dict(facts.placed)
        barred = {cell: number for cell, number in facts.barred if cell not in placed}
        marks = {c: n for c, n in (barred | placed).items() if c not in self.puzzle.clues}
        labels = [(self.centre(cell), str(number)) for cell, number in marks.items()]
        self.pen.labels(labels, self.type_size, 0.72 * self.size, weight, grey)
        arm = 0.3 * self.size
        centres = [self.centre(cell) for cell in barred if cell in marks]
        self.pen.stroke(
            [[(x - arm, y + arm), (x + arm, y - arm)] for x, y in centres], self.ring, grey
        )


def _hatching(shapes: Sequence[Sequence[Point]], pitch: float) -> list[list[Point]]:
    """Rising diagonals across the shapes' bounds."""
    xs, ys = zip(*(point for shape in shapes for point in shape), strict=True)
    left, top, right, bottom = min(xs), min(ys), max(xs), max(ys)
    lines = []
    for n in range(1, int((right - left + bottom - top) / pitch) + 1):
        total = left + top + n * pitch
        ends = (max(left, total - bottom), min(right, total - top))
        lines.append([(x, total - x) for x in ends])
    return lines
