"""Counts and grades one line that passes its clues in order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise
from math import sqrt

from puzzlebook._engine.arrays import from_list, to_list
from puzzlebook._engine.graph import Graph
from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.generator import AnyRecipe
from puzzlebook._kinds.kind import Count
from puzzlebook._kinds.solving import reused
from puzzlebook._kinds.zip.engine import rules as ids
from puzzlebook._kinds.zip.engine.draft import Draft
from puzzlebook._kinds.zip.engine.grading import Search, level_of, waves_of
from puzzlebook._kinds.zip.engine.solver import LineSolver
from puzzlebook._links.tables import Tables
from puzzlebook._puzzle.board import Board, Cell, Edge, Grid
from puzzlebook._puzzle.puzzle import Puzzle, standard_form
from puzzlebook._puzzle.steps import FREE_CHOICE, LEVELS, Grade, Rule
from puzzlebook._puzzle.structure import table_in_order

EARLY_FINISH = -1
"""The engine has no number for it: it treats the two ends as joined, and so sees a loop."""
# What each rule says is in `phrases/`.
# Crosses by the easy rules cost nothing of their own: they are paid for in the line they force.
RULES = {
    ids.FULL_CELL: Rule("full-cell", "easy", 0.0, trivial=True),
    ids.NO_LOOP: Rule("no-loop", "easy", 0.0),
    ids.IN_ORDER: Rule("in-order", "easy", 0.0),
    EARLY_FINISH: Rule("early-finish", "easy", 0.0),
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
# Rounded from a ridge regression on people's times for Zips of every other week; gated paths share
# them. Moves open at each step, steps away from the next number, the distance between deductions
# and long gaps were tried too, and added nothing under cross-validation.
_PER_CELL = 0.3
_PER_TURN = 0.75
_PER_STEP_OF_DETOUR = 0.45
_PER_ROOT_OF_DEDUCTIONS = 4.0
_COST_OF_A_LINK_BY_SEARCH = 2.0


@reused
def solver_for(board: Board) -> LineSolver:
    return LineSolver(Graph(board.table))


def _graded(
    solver: LineSolver, cells: Sequence[Cell], grid: Grid, line: list[int], level: int, unique: bool
) -> Grade:
    """The score estimates effort: the cells, how far the line strays, and the deductions."""
    # A wave costs its rule's price, halved at most when many moves are open at once.
    waves = waves_of(solver, level, unique)
    deductions = sum(RULES[wave.rule].cost * (1 + 1 / wave.moves) / 2 for wave in waves)
    deductions += _COST_OF_A_LINK_BY_SEARCH * int(solver.position.missing)
    terms = {
        "cells": _PER_CELL * len(cells),
        "turns": _PER_TURN * _turns([cells[i] for i in line], grid),
        "detour": _PER_STEP_OF_DETOUR * _detour(solver, line),
        "deductions": _PER_ROOT_OF_DEDUCTIONS * sqrt(deductions),
    }
    return Grade(LEVELS[level], round(sum(terms.values()), 1), terms)


def _turns(line: Sequence[Cell], grid: Grid) -> int:
    lean = grid == "hex"
    # One number for each centre, so that equal steps have equal differences.
    centres = [8 * row + 2 * col + lean * (row % 2) for row, col in line]
    return sum([a + c != 2 * b for a, b, c in zip(centres, centres[1:], centres[2:], strict=False)])


def _detour(solver: LineSolver, line: Sequence[int]) -> int:
    """The steps that the line takes beyond the shortest way from each clue to the next."""
    stops = [cell for cell in line if solver.clue[cell]]
    shortest = sum(int(solver.graph.distances_from(a)[b]) for a, b in pairwise(stops))
    return max(0, len(line) - 1) - shortest


@lru_cache(maxsize=64)
def link_axes(board: Board) -> list[int]:
    """For each link, the direction in which it lies."""
    graph = solver_for(board).graph
    ends = [
        (board.cells[graph.low[i]], board.cells[graph.high[i]]) for i in range(graph.link_count)
    ]
    return [board.around(low).index(high) for low, high in ends]


def proved_puzzle(recipe: AnyRecipe, board: Board, draft: Draft) -> Puzzle:
    """A composer's draft, which the rules of just the recipe's level are known to finish."""
    solver, cells, line = solver_for(board), board.cells, to_list(draft.path.cells)
    draft.pose_to(solver)
    clues = {cells[i]: n for i, n in enumerate(to_list(solver.clue)) if n}
    grade = _graded(solver, cells, board.grid, line, LEVELS.index(recipe.level or "easy"), True)
    return recipe.proved(clues, (tuple([cells[i] for i in line]),), grade, board)


class LineTables(Tables):
    """A solver that holds a puzzle, with its cells in the given order."""

    rules = RULES

    def __init__(self, puzzle: Puzzle, solver: LineSolver, cells: Sequence[Cell]) -> None:
        self.solver, self.cells = solver, cells
        self.index = {cell: i for i, cell in enumerate(cells)}
        order = {value: n for n, value in enumerate(sorted(puzzle.clues.values()), 1)}
        clues = [order[puzzle.clues[cell]] if cell in puzzle.clues else 0 for cell in cells]
        solver.pose(from_list(clues), sorted(self.off_move(link) >> 1 for link in puzzle.links))

    def place(self, node: int) -> Cell:
        return self.cells[node]

    def nodes_of(self, move: int) -> tuple[int, int]:
        return self.solver.graph.low[move >> 1], self.solver.graph.high[move >> 1]

    def off_move(self, link: Edge) -> int:
        return 2 * self.solver.graph.link_between(self.index[link[0]], self.index[link[1]])

    def search(self, limit: int, times: float = 1) -> Search:
        self.solver.restart()
        search = Search(self.solver, limit)
        if times < 1:
            search.run_plain()
        else:
            search.run(int(times))
        return search


def posed(puzzle: Puzzle) -> LineTables:
    return LineTables(puzzle, solver_for(puzzle.board), puzzle.board.cells)


def posed_for_grading(puzzle: Puzzle) -> tuple[LineTables, bool]:
    """The puzzle in a solver, and whether it is proved unique."""
    tables = posed(puzzle)
    search = tables.search(2)
    if search.exact and len(search.lines) == 1:
        tables.solver.know_answer(from_list(search.lines[0]))
        return tables, True
    # Free choices follow the order of the cells, so all copies must use one order and direction.
    board = puzzle.board
    form = standard_form(puzzle)
    cells = form.cells
    standard = replace(puzzle, clues={cells[i]: value for i, value in form.marks[0]})
    return LineTables(standard, LineSolver(Graph(table_in_order(board, cells))), cells), False


def count(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Count:
    tables = posed(puzzle)
    search = tables.search(limit, budget.times)
    lines = (tuple([tables.cells[i] for i in line]) for line in search.lines)
    return Count(tuple((line,) for line in lines), search.exact)


def grade(puzzle: Puzzle) -> Grade:
    tables, unique = posed_for_grading(puzzle)
    lines = tables.search(1).lines
    level = level_of(tables.solver, unique)
    # Only a search that spent its budget finds no line, and then it adds no turns or detour.
    line = lines[0] if lines else []
    return _graded(tables.solver, tables.cells, puzzle.board.grid, line, level, unique)
