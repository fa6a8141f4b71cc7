"""The part of a board that a hint must show."""

from typing import NamedTuple

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.board import Cell
from puzzlebook._model.steps import Step

_LEAST_SIDE = 3
_NEARLY_ALL = 0.7
_LOCAL_RULES = (
    *("two-exits", "no-loop", "early-finish", "in-order"),
    *("dead-end", "needed-exit", "short-trial", "walled-off"),
    *("forced-exit", "no-ring", "taut-run"),
)
"""The other rules may reason from any clue on the board."""


class Excerpt(NamedTuple):
    rows: range
    cols: range

    @property
    def places(self) -> tuple[Cell, ...]:
        """Holes included."""
        return tuple((row, col) for row in self.rows for col in self.cols)


def excerpt_for(puzzle: Puzzle, step: Step) -> Excerpt | None:
    """All that the step touches and the cells next to it, or None for the whole board."""
    board = puzzle.board
    if step.rule not in _LOCAL_RULES:
        return None
    touched = set(step.cells)
    for facts in (step.known, step.supposed, step.conclusion):
        touched.update(cell for edge in facts.on + facts.off for cell in edge)
        touched.update(cell for cell, _ in facts.placed + facts.barred)
    if not touched:
        return None
    rows, cols = zip(*touched, strict=True)
    excerpt = Excerpt(_span(rows, board.rows), _span(cols, board.cols))
    shown = sum(place in board.index for place in excerpt.places)
    return None if shown > _NEARLY_ALL * len(board.cells) else excerpt


def _span(places: tuple[int, ...], side: int) -> range:
    start = max(0, min(min(places) - 1, side - _LEAST_SIDE))
    return range(start, min(side, max(max(places) + 2, _LEAST_SIDE)))
