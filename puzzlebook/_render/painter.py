"""The one painter of boards: as a puzzle, a solution, a hint or a watermark."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from math import dist

from puzzlebook._kinds.registry import kind_named
from puzzlebook._layout.boxes import BLACK, RIBBON, WHITE, Diagram, Weight
from puzzlebook._model import geometry
from puzzlebook._model.board import Solution
from puzzlebook._model.geometry import Point
from puzzlebook._model.marks import DiscMark, LineMark, Mark, RingMark, TextMark
from puzzlebook._render.deductions import draw_marks, draw_steps
from puzzlebook._render.lines import line_styles
from puzzlebook._render.pen import Label, Pen
from puzzlebook._render.stage import Stage

_GRID, _FAINT_GRID, _HATCH, _SHADE = 0.42, 0.62, 0.55, 0.86
_ANSWER, _PALE_ANSWER = 0.6, 0.68
_WIDEST_NUMBER = 0.82


def paint(pen: Pen, diagram: Diagram, phrases: Mapping[str, str]) -> None:
    stage = Stage(pen, diagram)
    marks = kind_named(diagram.puzzle.kind).clue_marks(diagram.puzzle, phrases)
    if diagram.view == "watermark":
        _watermark(stage, marks)
        return
    _ground(stage)
    if diagram.view == "solution":
        _answer(stage)
    _borders(stage)
    if diagram.step:
        draw_steps(stage, diagram.step)
    _given_links(stage)
    _clues(stage, marks)
    if diagram.step:
        draw_marks(stage, diagram.step)


def _ground(stage: Stage) -> None:
    pen, diagram = stage.pen, stage.diagram
    thin = min(1.0, 0.021 * stage.size)
    pen.fill(stage.shapes(sorted(diagram.shaded)), _SHADE)
    if holes := stage.shapes(filter(stage.shows, geometry.enclosed_holes(stage.board))):
        with pen.within(holes):
            pen.stroke(_hatching(holes, max(4.5, stage.size / 5)), thin, _HATCH)
    grey = _FAINT_GRID if diagram.view == "solution" else _GRID
    pen.stroke(stage.placed(stage.inner), thin, grey, sharp=True)


def _borders(stage: Stage) -> None:
    """A wall is more than twice as thick as the outline."""
    pen, board = stage.pen, stage.board
    width = min(2.4, max(1.1, 0.052 * stage.size))
    pen.stroke(stage.placed(stage.border), width, BLACK, closed=stage.diagram.window is None)
    walls = (wall for wall in sorted(board.walls) if stage.shows(*wall))
    sides = filter(None, (geometry.shared_side(board.grid, wall) for wall in walls))
    pen.stroke(stage.placed(sides), min(8, max(2.4, 0.15 * stage.size)), BLACK)


def _answer(stage: Stage) -> None:
    pen, puzzle, size = stage.pen, stage.puzzle, stage.size
    marks = kind_named(puzzle.kind).answer_marks(puzzle, puzzle.solution) if puzzle.solution else []
    pen.stroke(
        _between_numbers(stage.through(_lines(marks, "tint")), size), 0.12 * size, _PALE_ANSWER
    )
    series = _lines(marks, "series")
    for line, style in zip(stage.through(series), line_styles(puzzle.board, series), strict=True):
        style.draw(pen, line, size)
    width, grey = (0.27, _PALE_ANSWER) if pen.limits.little_ink else (0.32, _ANSWER)
    pen.stroke(stage.through(_lines(marks, "accent")), width * size, grey)
    numbers = _labels(stage, marks, TextMark, "tint")
    pen.labels(numbers, 0.92 * stage.type_size, _WIDEST_NUMBER * size, "regular", BLACK)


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


def _given_links(stage: Stage) -> None:
    """A diamond astride the side that the line must cross."""
    reach = min(8, max(2.4, 0.14 * stage.size))
    middles = stage.middles(link for link in sorted(stage.puzzle.links) if stage.shows(*link))
    diamonds = [
        [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)] for x, y in middles
    ]
    stage.pen.fill(diamonds, BLACK)


def _labels(
    stage: Stage, marks: Sequence[Mark], form: type[RingMark | TextMark], role: str
) -> list[Label]:
    found = (mark for mark in marks if isinstance(mark, form) and mark.role == role)
    return [(stage.centre(mark.cell), mark.text) for mark in found if stage.shows(mark.cell)]


def _clues(stage: Stage, marks: Sequence[Mark]) -> None:
    pen, size, radius, ring = stage.pen, stage.type_size, stage.radius, stage.ring
    ends, others = (_labels(stage, marks, RingMark, role) for role in ("accent", "ink"))
    weight: Weight = "heavy" if stage.diagram.view == "solution" else "bold"
    share = 0.92 if stage.diagram.view == "solution" else 1
    texts = _labels(stage, marks, TextMark, "ink")
    pen.labels(texts, share * size, _WIDEST_NUMBER * stage.size, weight, BLACK)
    pen.discs([point for point, _ in others], radius, WHITE, BLACK, ring)
    pen.labels([label for label in others if label[1]], size, 1.5 * radius, "bold", BLACK)
    discs = [mark.cell for mark in marks if isinstance(mark, DiscMark) and stage.shows(mark.cell)]
    pen.discs([stage.centre(cell) for cell in discs], radius + ring / 2, BLACK)
    centres = [point for point, _ in ends]
    if pen.limits.little_ink:
        thick = max(1.7, 2.2 * ring)
        pen.discs(centres, radius, WHITE, BLACK, thick)
        pen.labels(ends, size, 1.5 * radius - thick / 2, "heavy", BLACK)
    else:
        pen.discs(centres, radius + ring / 2, BLACK)
        pen.labels(ends, size, 1.55 * radius, "bold", WHITE)


def _watermark(stage: Stage, marks: Sequence[Mark]) -> None:
    """The answer as a broad ribbon, with its clues let into it."""
    pen, size = stage.pen, stage.size
    ribbon, ink, paper = (0.34, WHITE, BLACK) if stage.diagram.on_dark else (0.8, BLACK, WHITE)
    pen.stroke(stage.through(stage.puzzle.solution or ()), RIBBON * size, ribbon)
    ends, others = (_labels(stage, marks, RingMark, role) for role in ("accent", "ink"))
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
