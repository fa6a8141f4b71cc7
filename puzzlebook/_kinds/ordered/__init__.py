"""What gated paths and Zip share: solving one line that passes its clues in order."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.graph import Graph
from puzzlebook._kinds.family import Count, Grade, Rule
from puzzlebook._kinds.ordered.engine import rules as ids
from puzzlebook._kinds.ordered.engine.explain import Deduction, concludes, deductions_of, is_what_if
from puzzlebook._kinds.ordered.engine.grading import Search, level_of, waves_of
from puzzlebook._kinds.ordered.engine.solver import LineSolver
from puzzlebook._kinds.ordered.evidence import follows_easily, trace
from puzzlebook._kinds.ordered.rules import EARLY_FINISH, RULE_BY_ID, RULES
from puzzlebook._kinds.reuse import reused
from puzzlebook._model.board import Board, Cell, Edge, edge
from puzzlebook._model.identity import standard_form
from puzzlebook._model.names import LEVELS
from puzzlebook._model.puzzle import Puzzle
from puzzlebook._model.steps import Facts, Step
from puzzlebook._model.structure import table_in_order

_ID_BY_NAME = {rule.name: number for number, rule in RULE_BY_ID.items()}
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


class _Posed:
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


def _posed(puzzle: Puzzle) -> _Posed:
    return _Posed(puzzle, solver_for(puzzle.board), puzzle.board.cells)


def _posed_for_grading(puzzle: Puzzle) -> tuple[_Posed, bool]:
    """The puzzle in a solver, and whether it is proved unique."""
    posed = _posed(puzzle)
    search = posed.search(2)
    if search.exact and len(search.lines) == 1:
        posed.solver.know_answer(from_list(search.lines[0]))
        return posed, True
    # Free choices follow the order of the cells, so all copies must use one order and direction.
    board = puzzle.board
    form = standard_form(puzzle.kind, board, puzzle.clues, puzzle.links)
    cells = form.cells
    standard = replace(puzzle, clues={cells[i]: value for i, value in form.marks[0]})
    return _Posed(standard, LineSolver(Graph(table_in_order(board, cells))), cells), False


class OrderedFamily:
    """The solving half of a Family."""

    rules: tuple[Rule, ...] = RULES

    def count(self, puzzle: Puzzle, limit: int) -> Count:
        posed = _posed(puzzle)
        search = posed.search(limit)
        lines = (tuple([posed.cells[i] for i in line]) for line in search.lines)
        return Count(tuple((line,) for line in lines), search.exact)

    def grade(self, puzzle: Puzzle) -> Grade:
        posed, unique = _posed_for_grading(puzzle)
        return grade_at(posed.solver, level_of(posed.solver, unique), unique)

    def steps(self, puzzle: Puzzle) -> tuple[Step, ...]:
        posed, unique = _posed_for_grading(puzzle)
        drawn = set(puzzle.links)
        steps = []
        for deduction in deductions_of(posed.solver, level_of(posed.solver, unique), unique):
            steps.append(_step(posed, deduction, drawn))
            drawn.update(steps[-1].conclusion.on)
        return tuple(steps)

    def follows(self, puzzle: Puzzle, known: Facts, step: Step) -> bool:
        if step.level == "easy":
            return follows_easily(puzzle, known, step)
        posed = _posed(puzzle)
        made, cells = posed.moves(known), {posed.index[cell] for cell in step.cells}
        return all(
            concludes(posed.solver, made, _ID_BY_NAME[step.rule], move, cells)
            for move in posed.moves(step.conclusion)
        )


def _step(posed: _Posed, deduction: Deduction, drawn: set[Edge]) -> Step:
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
