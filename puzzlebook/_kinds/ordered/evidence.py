"""What each easy rule needs to see, for a hint to stand on it alone."""

from collections.abc import Iterable

from puzzlebook._kinds.ordered.rules import EARLY_FINISH
from puzzlebook._model.board import Cell, Edge, edge, joined_by
from puzzlebook._model.puzzle import Puzzle
from puzzlebook._model.steps import Facts, Step


def trace(drawn: Iterable[Edge], end: Cell) -> list[Cell]:
    """The cells joined to one cell by drawn links, nearest first."""
    joined = joined_by(drawn)
    cells = [end]
    for cell in cells:
        cells += [other for other in joined.get(cell, ()) if other not in cells]
    return cells


def follows_easily(puzzle: Puzzle, known: Facts, step: Step) -> bool:
    """The engine applies the easy rules all at once; a hint must stand on just one of them."""
    drawn = {*known.on, *puzzle.links}
    order = {cell: n for n, cell in enumerate(sorted(puzzle.clues, key=puzzle.clues.__getitem__))}
    ends = {cell for cell, n in order.items() if n in (0, len(order) - 1)}

    def need(cell: Cell) -> int:
        used = sum(edge(cell, other) in drawn for other in puzzle.board.neighbours(cell))
        return (1 if cell in ends else 2) - used

    if step.rule == "two-exits":
        cell = step.cells[0]
        exits = {edge(cell, other) for other in puzzle.board.neighbours(cell) if need(other) > 0}
        exits -= {*drawn, *known.off}
        return len(exits) == need(cell) and exits >= set(step.conclusion.on)
    if not step.conclusion.off:
        return False
    a, b = step.conclusion.off[0]
    from_a, from_b = trace(drawn, a), trace(drawn, b)
    if step.rule == "full-cell":
        return need(a) == 0 or need(b) == 0
    if step.rule == "no-loop":
        return b in from_a
    if step.rule == EARLY_FINISH.name:
        return ends <= {*from_a, *from_b} and len(from_a + from_b) < len(puzzle.board.cells)
    near = [next((order[c] for c in cells if c in order), None) for cells in (from_a, from_b)]
    return near[0] is not None and near[1] is not None and abs(near[0] - near[1]) != 1
