"""Explains the solve of a gated path or Zip, one step at a time."""

from collections.abc import Iterable

from puzzlebook._kinds.kind import Solver
from puzzlebook._kinds.ordered.engine import rules as ids
from puzzlebook._kinds.ordered.engine.explain import Deduction, concludes, deductions_of, is_what_if
from puzzlebook._kinds.ordered.engine.grading import level_of
from puzzlebook._kinds.ordered.solve import (
    EARLY_FINISH,
    RULE_BY_ID,
    RULES,
    Posed,
    count,
    grade,
    pose,
    pose_for_grading,
)
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.board import Cell, Edge, edge, joined_by
from puzzlebook._model.steps import Facts, Step

_ID_BY_NAME = {rule.name: number for number, rule in RULE_BY_ID.items()}


def steps(puzzle: Puzzle) -> tuple[Step, ...]:
    posed, unique = pose_for_grading(puzzle)
    drawn = set(puzzle.links)
    told = []
    for deduction in deductions_of(posed.solver, level_of(posed.solver, unique), unique):
        told.append(_step(posed, deduction, drawn))
        drawn.update(told[-1].conclusion.on)
    return tuple(told)


def follows(puzzle: Puzzle, known: Facts, step: Step) -> bool:
    if step.level == "easy":
        return follows_easily(puzzle, known, step)
    posed = pose(puzzle)
    made, cells = posed.moves(known), {posed.index[cell] for cell in step.cells}
    return all(
        concludes(posed.solver, made, _ID_BY_NAME[step.rule], move, cells)
        for move in posed.moves(step.conclusion)
    )


def _step(posed: Posed, deduction: Deduction, drawn: set[Edge]) -> Step:
    rule = RULE_BY_ID[deduction.rule]
    conclusion = posed.facts(deduction.moves)
    a, b = (conclusion.on + conclusion.off)[0]
    if deduction.rule == ids.NO_LOOP and b not in trace(drawn, a):
        rule = EARLY_FINISH
    cells = tuple(posed.cells[i] for i in deduction.cells) or (a, b)
    if not is_what_if(deduction.rule):
        return Step(rule.name, rule.level, cells, conclusion)
    supposed = Facts(on=conclusion.off, off=conclusion.on)
    return Step(rule.name, rule.level, cells, conclusion, supposed)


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


SOLVER = Solver(RULES, count, grade, steps, follows)
