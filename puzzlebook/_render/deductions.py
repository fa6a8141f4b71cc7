"""A hint's marks: what is known is grey, what is supposed dashed, and what follows bold."""

from collections.abc import Iterable

from puzzlebook._layout.boxes import BLACK, WHITE, Weight
from puzzlebook._model.board import Edge
from puzzlebook._model.steps import Facts, Step
from puzzlebook._render.stage import Stage

_KNOWN_LINE, _KNOWN_MARK = 0.58, 0.4


def draw_steps(stage: Stage, step: Step) -> None:
    """The pieces of line, which pass under the clues. Beads tell them from walls."""
    pen, size = stage.pen, stage.size
    pen.stroke(stage.through(step.known.on), 0.22 * size, _KNOWN_LINE)
    pen.stroke(stage.through(step.supposed.on), 0.07 * size, BLACK, dash=_dash(stage))
    pen.stroke(stage.through(step.conclusion.on), 0.14 * size, BLACK)
    ends = sorted({cell for edge in step.conclusion.on for cell in edge})
    pen.discs([stage.centre(cell) for cell in ends], 0.17 * size, BLACK)


def draw_marks(stage: Stage, step: Step) -> None:
    """Crosses and numbers, which nothing may cover."""
    pen, found = stage.pen, step.conclusion
    _crosses(stage, step.known.off, 0.09, 0.05, _KNOWN_MARK)
    _numbers(stage, step.known, "regular", _KNOWN_MARK)
    # Leaving out the very step that follows needs no mark of its own.
    left_out = sorted(set(step.supposed.off) - set(found.on))
    pen.discs(stage.middles(left_out), 0.22 * stage.size, None, BLACK, stage.ring, _dash(stage))
    _crosses(stage, left_out, 0.09, 0.04, BLACK)
    _crosses(stage, found.off, 0.13, 0.085, BLACK)
    tried = step.supposed.placed + step.supposed.barred
    centres = [stage.centre(cell) for cell, _ in tried]
    pen.discs(centres, 1.1 * stage.radius, None, BLACK, stage.ring, _dash(stage))
    settled = {cell for cell, _ in found.placed + found.barred}
    _numbers(stage, Facts(placed=tuple(t for t in tried if t[0] not in settled)), "regular", BLACK)
    pen.stroke(
        stage.shapes(cell for cell, _ in found.placed), 0.08 * stage.size, BLACK, closed=True
    )
    _numbers(stage, found, "heavy", BLACK)


def _dash(stage: Stage) -> tuple[float, float]:
    return 0.12 * stage.size, 0.08 * stage.size


def _crosses(stage: Stage, steps: Iterable[Edge], reach: float, width: float, grey: float) -> None:
    """Edged with white, to show against the grid and between two rings."""
    arm = max(1.6, reach * stage.size)
    arms = [
        [(x - arm, y - arm * way), (x + arm, y + arm * way)]
        for x, y in stage.middles(sorted(steps))
        for way in (1, -1)
    ]
    stage.pen.stroke(arms, (width + 0.09) * stage.size, WHITE)
    stage.pen.stroke(arms, width * stage.size, grey)


def _numbers(stage: Stage, facts: Facts, weight: Weight, grey: float) -> None:
    """A barred number is struck through. A cell shows one number, its own if it has one."""
    placed = dict(facts.placed)
    barred = {cell: number for cell, number in facts.barred if cell not in placed}
    marks = {cell: n for cell, n in (barred | placed).items() if cell not in stage.puzzle.clues}
    labels = [(stage.centre(cell), str(number)) for cell, number in marks.items()]
    stage.pen.labels(labels, 1.1 * stage.type_size, 0.72 * stage.size, weight, grey)
    arm = 0.3 * stage.size
    centres = [stage.centre(cell) for cell in barred if cell in marks]
    stage.pen.stroke(
        [[(x - arm, y + arm), (x + arm, y - arm)] for x, y in centres], stage.ring, grey
    )
