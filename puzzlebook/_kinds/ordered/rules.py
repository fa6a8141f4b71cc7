"""The rules of deduction for gated paths and Zip, and what each easy one needs to be shown."""

from collections.abc import Iterable

from puzzlebook._engine.links import rules as ids
from puzzlebook._kinds.family import Rule
from puzzlebook._model.board import Cell, Edge, edge
from puzzlebook._model.puzzle import Puzzle
from puzzlebook._model.steps import FREE_CHOICE, Facts, Step

EARLY_FINISH = Rule("early-finish", "easy", 0.0)
# Crosses by the easy rules cost nothing of their own: they are paid for in the line they force.
RULE_BY_ID = {
    ids.FULL_CELL: Rule("full-cell", "easy", 0.0, trivial=True),
    ids.NO_LOOP: Rule("no-loop", "easy", 0.0),
    ids.IN_ORDER: Rule("in-order", "easy", 0.0),
    ids.TWO_EXITS: Rule("two-exits", "easy", 0.5),
    ids.CHOICE: Rule(FREE_CHOICE, "easy", 1.0, trivial=True),
    ids.DEAD_END: Rule("dead-end", "medium", 2.0),
    ids.NEEDED_EXIT: Rule("needed-exit", "medium", 2.5),
    ids.LAST_DOOR: Rule("last-door", "medium", 3.0),
    ids.NO_SPLIT: Rule("no-split", "medium", 3.0),
    ids.WALLED_OFF: Rule("walled-off", "hard", 6.0),
    ids.SHORT_WHAT_IF: Rule("short-trial", "hard", 8.0),
    ids.COLOUR_COUNT: Rule("colour-count", "hard", 10.0),
    ids.LONG_WHAT_IF: Rule("long-trial", "expert", 20.0),
}
RULES = tuple(sorted([*RULE_BY_ID.values(), EARLY_FINISH], key=lambda rule: rule.cost))


def trace(drawn: Iterable[Edge], end: Cell) -> list[Cell]:
    """The cells joined to one cell by drawn links, nearest first."""
    joined: dict[Cell, list[Cell]] = {}
    for a, b in drawn:
        joined.setdefault(a, []).append(b)
        joined.setdefault(b, []).append(a)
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
