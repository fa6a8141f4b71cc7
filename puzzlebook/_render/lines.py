"""Styles for a series of lines, so that neighbours differ without colour."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from puzzlebook._layout.boxes import BLACK, WHITE
from puzzlebook._model.board import Board, Solution
from puzzlebook._model.geometry import Point
from puzzlebook._render.pen import Pen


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
