"""Paints a board as a puzzle, a solution, a hint or a watermark."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import dist

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boxes import BLACK, RIBBON, WHITE, Diagram, Weight
from puzzlebook._model import geometry
from puzzlebook._model.board import Board, Solution
from puzzlebook._model.geometry import Point
from puzzlebook._model.marks import DiscMark, LineMark, Mark, RingMark, TextMark
from puzzlebook._render.deductions import draw_marks, draw_steps
from puzzlebook._render.pen import Label, Pen, PlacedBoard

_GRID, _FAINT_GRID, _HATCH, _SHADE = 0.42, 0.62, 0.55, 0.86
_ANSWER, _PALE_ANSWER = 0.6, 0.68
_WIDEST_NUMBER = 0.82


def paint(pen: Pen, diagram: Diagram, phrases: Mapping[str, str]) -> None:
    placed = PlacedBoard(pen, diagram)
    marks = kind_named(diagram.puzzle.kind).clue_marks(diagram.puzzle, phrases)
    if diagram.view == "watermark":
        _watermark(placed, marks)
        return
    _cells(placed)
    if diagram.view == "solution":
        _answer(placed)
    _borders(placed)
    if diagram.step:
        draw_steps(placed, diagram.step)
    _given_links(placed)
    _clues(placed, marks)
    if diagram.step:
        draw_marks(placed, diagram.step)


def _cells(placed: PlacedBoard) -> None:
    pen, diagram = placed.pen, placed.diagram
    thin = min(1.0, 0.021 * placed.size)
    pen.fill(placed.shapes(sorted(diagram.shaded)), _SHADE)
    if holes := placed.shapes(filter(placed.shows, geometry.enclosed_holes(placed.board))):
        with pen.within(holes):
            pen.stroke(_hatching(holes, max(4.5, placed.size / 5)), thin, _HATCH)
    grey = _FAINT_GRID if diagram.view == "solution" else _GRID
    pen.stroke(placed.placed(placed.inner), thin, grey, sharp=True)


def _borders(placed: PlacedBoard) -> None:
    """A wall is more than twice as thick as the outline."""
    pen, board = placed.pen, placed.board
    width = min(2.4, max(1.1, 0.052 * placed.size))
    pen.stroke(placed.placed(placed.border), width, BLACK, closed=placed.diagram.window is None)
    walls = (wall for wall in sorted(board.walls) if placed.shows(*wall))
    sides = filter(None, (geometry.shared_side(board.grid, wall) for wall in walls))
    pen.stroke(placed.placed(sides), min(8, max(2.4, 0.15 * placed.size)), BLACK)


def _answer(placed: PlacedBoard) -> None:
    pen, puzzle, size = placed.pen, placed.puzzle, placed.size
    marks = kind_named(puzzle.kind).answer_marks(puzzle, puzzle.solution) if puzzle.solution else []
    pen.stroke(
        _between_numbers(placed.through(_lines(marks, "tint")), size), 0.12 * size, _PALE_ANSWER
    )
    series = _lines(marks, "series")
    for line, style in zip(placed.through(series), line_styles(puzzle.board, series), strict=True):
        style.draw(pen, line, size)
    width, grey = (0.27, _PALE_ANSWER) if pen.limits.little_ink else (0.32, _ANSWER)
    pen.stroke(placed.through(_lines(marks, "accent")), width * size, grey)
    numbers = _labels(placed, marks, TextMark, "tint")
    pen.labels(numbers, 0.92 * placed.type_size, _WIDEST_NUMBER * size, "regular", BLACK)


def _lines(marks: Sequence[Mark], role: str) -> Solution:
    lines = (mark for mark in marks if isinstance(mark, LineMark) and mark.role == role)
    return tuple(line.cells + line.cells[: line.closed] for line in lines)


def _between_numbers(lines: Sequence[Sequence[Point]], size: float) -> list[list[Point]]:
    """A dash for each step, as a whole line would strike the numbers through."""
    return [
        [(a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share) for share in (gap, 1 - gap)]
        for line in lines
        for a, b in pairwise(line)
        for gap in [0.39 * size / dist(a, b)]
    ]


def _given_links(placed: PlacedBoard) -> None:
    """A diamond astride the side that the line must cross."""
    reach = min(8, max(2.4, 0.14 * placed.size))
    middles = placed.middles(link for link in sorted(placed.puzzle.links) if placed.shows(*link))
    diamonds = [
        [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)] for x, y in middles
    ]
    placed.pen.fill(diamonds, BLACK)


def _labels(
    placed: PlacedBoard, marks: Sequence[Mark], form: type[RingMark | TextMark], role: str
) -> list[Label]:
    found = (mark for mark in marks if isinstance(mark, form) and mark.role == role)
    return [(placed.centre(mark.cell), mark.text) for mark in found if placed.shows(mark.cell)]


def _clues(placed: PlacedBoard, marks: Sequence[Mark]) -> None:
    pen, size, radius, ring = placed.pen, placed.type_size, placed.radius, placed.ring
    ends, others = (_labels(placed, marks, RingMark, role) for role in ("accent", "ink"))
    weight: Weight = "heavy" if placed.diagram.view == "solution" else "bold"
    share = 0.92 if placed.diagram.view == "solution" else 1
    texts = _labels(placed, marks, TextMark, "ink")
    pen.labels(texts, share * size, _WIDEST_NUMBER * placed.size, weight, BLACK)
    pen.discs([point for point, _ in others], radius, WHITE, BLACK, ring)
    pen.labels([label for label in others if label[1]], size, 1.5 * radius, "bold", BLACK)
    discs = [mark.cell for mark in marks if isinstance(mark, DiscMark) and placed.shows(mark.cell)]
    pen.discs([placed.centre(cell) for cell in discs], radius + ring / 2, BLACK)
    centres = [point for point, _ in ends]
    if pen.limits.little_ink:
        thick = max(1.7, 2.2 * ring)
        pen.discs(centres, radius, WHITE, BLACK, thick)
        pen.labels(ends, size, 1.5 * radius - thick / 2, "heavy", BLACK)
    else:
        pen.discs(centres, radius + ring / 2, BLACK)
        pen.labels(ends, size, 1.55 * radius, "bold", WHITE)


def _watermark(placed: PlacedBoard, marks: Sequence[Mark]) -> None:
    """The answer as a broad ribbon, with its clues let into it."""
    pen, size = placed.pen, placed.size
    ribbon, ink, paper = (0.34, WHITE, BLACK) if placed.diagram.on_dark else (0.8, BLACK, WHITE)
    pen.stroke(placed.through(placed.puzzle.solution or ()), RIBBON * size, ribbon)
    ends, others = (_labels(placed, marks, RingMark, role) for role in ("accent", "ink"))
    pen.discs([point for point, _ in ends], RIBBON / 2 * size + 0.2, ink)
    if 0.33 * size >= pen.limits.text:
        pen.labels(others, 0.33 * size, 0.42 * size, "heavy", WHITE)
        pen.labels(ends, 0.33 * size, 0.42 * size, "heavy", paper)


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


@dataclass(frozen=True)
class LineStyle:
    width: float
    """As a share of the cell."""
    grey: float
    core: float | None = None
    """The grey of a narrower line along its middle."""
    dashed: bool = False

    def draw(self, pen: Pen, line: Sequence[Point], cell: float) -> None:
        width = self.width * cell
        pen.stroke(
            [line], width, self.grey, dash=(0.2 * cell, 0.133 * cell) if self.dashed else None
        )
        if self.core is not None:
            pen.stroke([line], width - 2 * max(pen.limits.line, 0.04 * cell), self.core)


_STYLES = (
    LineStyle(0.36, 0.68),
    LineStyle(0.2, BLACK),
    LineStyle(0.34, BLACK, core=WHITE),
    LineStyle(0.36, 0.38),
    LineStyle(0.17, BLACK, dashed=True),
    LineStyle(0.36, BLACK, core=0.75),
)


def line_styles(board: Board, solution: Solution) -> list[LineStyle]:
    """Longest first, each line takes the style that it touches least, and then the rarest."""
    owner = {cell: n for n, line in enumerate(solution) for cell in line}
    chosen: dict[int, LineStyle] = {}
    for n in sorted(range(len(solution)), key=lambda n: -len(solution[n])):
        beside = (owner.get(other, n) for cell in solution[n] for other in board.around(cell))
        touched = Counter(chosen[other] for other in beside if other in chosen)
        used = Counter(chosen.values())
        chosen[n] = min(_STYLES, key=lambda style: (touched[style], used[style]))
    return [chosen[n] for n in range(len(solution))]
