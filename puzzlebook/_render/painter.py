"""The one painter of boards: as a puzzle, a solution, a hint or a watermark."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from puzzlebook._layout.boxes import BLACK, RIBBON, WHITE, Diagram, Weight
from puzzlebook._model import geometry
from puzzlebook._model.geometry import Point
from puzzlebook._model.names import WRITTEN_KINDS
from puzzlebook._model.puzzle import clue_labels, last_number
from puzzlebook._render.deductions import draw_marks, draw_steps
from puzzlebook._render.lines import line_styles
from puzzlebook._render.pen import Label, Pen
from puzzlebook._render.stage import Stage

_GRID, _FAINT_GRID, _HATCH, _SHADE = 0.42, 0.62, 0.55, 0.86
_ANSWER, _PALE_ANSWER = 0.6, 0.68
_WIDEST_NUMBER = 0.82

Ends = tuple[str, str]
"""What a gated board calls its first and last clue."""


def paint(pen: Pen, diagram: Diagram, names: Ends) -> None:
    stage = Stage(pen, diagram)
    if diagram.view == "watermark":
        _watermark(stage, names)
        return
    _ground(stage)
    if diagram.view == "solution":
        _answer(stage)
    _borders(stage)
    if diagram.step:
        draw_steps(stage, diagram.step)
    _given_links(stage)
    _clues(stage, names)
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
    solution = puzzle.solution or ()
    lines = stage.through(solution)
    if puzzle.kind in WRITTEN_KINDS:
        pen.stroke(_between_numbers(lines, size), 0.12 * size, _PALE_ANSWER)
        numbers = [
            (point, str(number))
            for line, points in zip(solution, lines, strict=True)
            for number, (cell, point) in enumerate(zip(line, points, strict=True), 1)
            if cell not in puzzle.clues
        ]
        pen.labels(numbers, 0.92 * stage.type_size, _WIDEST_NUMBER * size, "regular", BLACK)
    elif puzzle.kind == "numberlink":
        for line, style in zip(lines, line_styles(puzzle.board, solution), strict=True):
            style.draw(pen, line, size)
    elif pen.limits.little_ink:
        pen.stroke(lines, 0.27 * size, _PALE_ANSWER)
    else:
        pen.stroke(lines, 0.32 * size, _ANSWER)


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


def _labelled_clues(stage: Stage, names: Ends) -> tuple[list[Label], list[Label]]:
    """The line's two ends, and the other clues."""
    puzzle = stage.puzzle
    end_values = () if puzzle.kind == "numberlink" else (1, last_number(puzzle))
    ends: list[Label] = []
    others: list[Label] = []
    for cell, text in sorted(clue_labels(puzzle, *names).items()):
        if stage.shows(cell):
            (ends if puzzle.clues[cell] in end_values else others).append(
                (stage.centre(cell), text)
            )
    return ends, others


def _clues(stage: Stage, names: Ends) -> None:
    pen, size, radius, ring = stage.pen, stage.type_size, stage.radius, stage.ring
    ends, others = _labelled_clues(stage, names)
    if stage.puzzle.kind in WRITTEN_KINDS:
        weight: Weight = "heavy" if stage.diagram.view == "solution" else "bold"
        share = 0.92 if stage.diagram.view == "solution" else 1
        pen.labels(others, share * size, _WIDEST_NUMBER * stage.size, weight, BLACK)
    else:
        pen.discs([point for point, _ in others], radius, WHITE, BLACK, ring)
        pen.labels(others, size, 1.5 * radius, "bold", BLACK)
    centres = [point for point, _ in ends]
    if pen.limits.little_ink:
        thick = max(1.7, 2.2 * ring)
        pen.discs(centres, radius, WHITE, BLACK, thick)
        pen.labels(ends, size, 1.5 * radius - thick / 2, "heavy", BLACK)
    else:
        pen.discs(centres, radius + ring / 2, BLACK)
        pen.labels(ends, size, 1.55 * radius, "bold", WHITE)


def _watermark(stage: Stage, names: Ends) -> None:
    """The answer as a broad ribbon, with its clues let into it."""
    pen, size = stage.pen, stage.size
    ribbon, ink, paper = (0.34, WHITE, BLACK) if stage.diagram.on_dark else (0.8, BLACK, WHITE)
    pen.stroke(stage.through(stage.puzzle.solution or ()), RIBBON * size, ribbon)
    ends, others = _labelled_clues(stage, names)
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
