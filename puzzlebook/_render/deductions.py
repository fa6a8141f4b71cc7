"""A hint's marks: what is known is grey, what is supposed dashed, and what follows bold."""

from collections.abc import Iterable

from puzzlebook._layout.boxes import BLACK, WHITE, Weight
from puzzlebook._model.board import Edge
from puzzlebook._model.steps import Facts, Step
from puzzlebook._render.pen import PlacedBoard

_KNOWN_LINE, _KNOWN_MARK = 0.58, 0.4


def draw_shading(placed: PlacedBoard, step: Step) -> None:
    """The cells that stand out among the shaded ones."""
    placed.pen.fill(placed.shapes(step.marked), 0.68)


def draw_steps(placed: PlacedBoard, step: Step) -> None:
    """The pieces of line, which pass under the clues. Beads tell them from walls."""
    pen, size = placed.pen, placed.size
    pen.stroke(placed.through(step.known.on), 0.22 * size, _KNOWN_LINE)
    pen.stroke(placed.through(step.supposed.on), 0.07 * size, BLACK, dash=_dash(placed))
    pen.stroke(placed.through(step.conclusion.on), 0.14 * size, BLACK)
    ends = sorted({cell for edge in step.conclusion.on for cell in edge})
    pen.discs([placed.centre(cell) for cell in ends], 0.17 * size, BLACK)


def draw_marks(placed: PlacedBoard, step: Step) -> None:
    """Crosses and numbers, which nothing may cover."""
    pen, found = placed.pen, step.conclusion
    _crosses(placed, step.known.off, 0.09, 0.05, _KNOWN_MARK)
    _numbers(placed, step.known, "regular", _KNOWN_MARK)
    # Leaving out the very step that follows needs no mark of its own.
    left_out = sorted(set(step.supposed.off) - set(found.on))
    pen.discs(placed.middles(left_out), 0.22 * placed.size, None, BLACK, placed.ring, _dash(placed))
    _crosses(placed, left_out, 0.09, 0.04, BLACK)
    _crosses(placed, found.off, 0.13, 0.085, BLACK)
    tried = step.supposed.placed + step.supposed.barred
    centres = [placed.centre(cell) for cell, _ in tried]
    pen.discs(centres, 1.1 * placed.radius, None, BLACK, placed.ring, _dash(placed))
    settled = {cell for cell, _ in found.placed + found.barred}
    _numbers(placed, Facts(placed=tuple(t for t in tried if t[0] not in settled)), "regular", BLACK)
    pen.stroke(
        placed.shapes(cell for cell, _ in found.placed), 0.08 * placed.size, BLACK, closed=True
    )
    _numbers(placed, found, "heavy", BLACK)


def _dash(placed: PlacedBoard) -> tuple[float, float]:
    return 0.12 * placed.size, 0.08 * placed.size


def _crosses(
    placed: PlacedBoard, steps: Iterable[Edge], reach: float, width: float, grey: float
) -> None:
    """Edged with white, to show against the grid and between two rings."""
    arm = max(1.6, reach * placed.size)
    arms = [
        [(x - arm, y - arm * way), (x + arm, y + arm * way)]
        for x, y in placed.middles(sorted(steps))
        for way in (1, -1)
    ]
    placed.pen.stroke(arms, (width + 0.09) * placed.size, WHITE)
    placed.pen.stroke(arms, width * placed.size, grey)


def _numbers(placed: PlacedBoard, facts: Facts, weight: Weight, grey: float) -> None:
    """A barred number is struck through. A cell shows one number, its own if it has one."""
    written = dict(facts.placed)
    barred = {cell: number for cell, number in facts.barred if cell not in written}
    marks = {cell: n for cell, n in (barred | written).items() if cell not in placed.puzzle.clues}
    labels = [(placed.centre(cell), str(number)) for cell, number in marks.items()]
    placed.pen.labels(labels, 1.1 * placed.type_size, 0.72 * placed.size, weight, grey)
    arm = 0.3 * placed.size
    centres = [placed.centre(cell) for cell in barred if cell in marks]
    placed.pen.stroke(
        [[(x - arm, y + arm), (x + arm, y - arm)] for x, y in centres], placed.ring, grey
    )
