"""Counts, grades and explains one line that passes its clues in order."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.graph import Graph
from puzzlebook._kinds.kind import Count, Grade, Rule, Solver
from puzzlebook._kinds.ordered.engine import rules as ids
from puzzlebook._kinds.ordered.engine.explain import Deduction, concludes, deductions_of, is_what_if
from puzzlebook._kinds.ordered.engine.grading import Search, level_of, waves_of
from puzzlebook._kinds.ordered.engine.solver import LineSolver
from puzzlebook._kinds.puzzle import Puzzle, standard_form
from puzzlebook._kinds.solving import reused
from puzzlebook._model.board import Board, Cell, Edge, edge, joined_by
from puzzlebook._model.steps import FREE_CHOICE, LEVELS, Facts, Step
from puzzlebook._model.structure import table_in_order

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


ID_BY_NAME = {rule.name: number for number, rule in RULE_BY_ID.items()}
_COST_OF_A_LINK = 0.05
_COST_OF_A_LINK_BY_SEARCH = 2.0


@reused
def solver_for(board: Board) -> LineSolver:
    return LineSolver(Graph(board.table))


def grade_at(solver: LineSolver, level: int, unique: bool) -> Grade:
    """Each wave costs its rule's price, halved at most when many moves are open at once."""
    waves = waves_of(solver, level, unique)
    effort = sum(RULE_BY_ID[wave.rule].cost * (1 + 1 / wave.moves) / 2 for wave in waves)
    effort += _COST_OF_A_LINK * int(solver.graph.size - 1)
    effort += _COST_OF_A_LINK_BY_SEARCH * int(solver.position.missing)
    return Grade(LEVELS[level], round(effort, 1))


class Posed:
    """A puzzle in a solver, with the way back from its integers to cells."""

    def __init__(self, puzzle: Puzzle, solver: LineSolver, cells: Sequence[Cell]) -> None:
        self.solver, self.cells = solver, cells
        self.index = {cell: i for i, cell in enumerate(cells)}
        order = {value: n for n, value in enumerate(sorted(puzzle.clues.values()), 1)}
        clues = [order[puzzle.clues[cell]] if cell in puzzle.clues else 0 for cell in cells]
        solver.pose(from_list(clues), sorted(map(self.link, puzzle.links)))

    def link(self, step: Edge) -> int:
        return self.solver.graph.link_between(self.index[step[0]], self.index[step[1]])

    def moves(self, facts: Facts) -> list[int]:
        return [2 * self.link(e) + 1 for e in facts.on] + [2 * self.link(e) for e in facts.off]

    def facts(self, moves: Sequence[int]) -> Facts:
        graph = self.solver.graph
        steps = [edge(self.cells[graph.low[m >> 1]], self.cells[graph.high[m >> 1]]) for m in moves]
        return Facts(
            on=tuple(step for step, move in zip(steps, moves, strict=True) if move & 1),
            off=tuple(step for step, move in zip(steps, moves, strict=True) if not move & 1),
        )

    def search(self, limit: int) -> Search:
        self.solver.restart()
        search = Search(self.solver, limit)
        search.run()
        return search


def pose(puzzle: Puzzle) -> Posed:
    return Posed(puzzle, solver_for(puzzle.board), puzzle.board.cells)


def pose_for_grading(puzzle: Puzzle) -> tuple[Posed, bool]:
    """The puzzle in a solver, and whether it is proved unique."""
    posed = pose(puzzle)
    search = posed.search(2)
    if search.exact and len(search.lines) == 1:
        posed.solver.know_answer(from_list(search.lines[0]))
        return posed, True
    # Free choices follow the order of the cells, so all copies must use one order and direction.
    board = puzzle.board
    form = standard_form(puzzle)
    cells = form.cells
    standard = replace(puzzle, clues={cells[i]: value for i, value in form.marks[0]})
    return Posed(standard, LineSolver(Graph(table_in_order(board, cells))), cells), False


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


def count(puzzle: Puzzle, limit: int) -> Count:
    posed = pose(puzzle)
    search = posed.search(limit)
    lines = (tuple([posed.cells[i] for i in line]) for line in search.lines)
    return Count(tuple((line,) for line in lines), search.exact)


def grade(puzzle: Puzzle) -> Grade:
    posed, unique = pose_for_grading(puzzle)
    return grade_at(posed.solver, level_of(posed.solver, unique), unique)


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
        concludes(posed.solver, made, ID_BY_NAME[step.rule], move, cells)
        for move in posed.moves(step.conclusion)
    )


SOLVER = Solver(RULES, count, grade, steps, follows)
