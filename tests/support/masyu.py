"""Masyu boards for tests, and a SAT solver that shares nothing with the engine."""

from itertools import combinations

import networkx as nx

from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle
from tests.support.sat import models, new_variables, solver_of

WAYS = ((0, 1), (1, 0), (0, -1), (-1, 0))


def typed(text, **keys):
    """A puzzle from rows split by spaces, with w and b for circles and # for a hole."""
    rows = text.split()
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    holes = frozenset(cell for cell, mark in marks.items() if mark == "#")
    clues = {cell: " wb".index(mark) for cell, mark in marks.items() if mark in "wb"}
    return Puzzle(
        kind="masyu", board=Board(len(rows), len(rows[0]), holes=holes), clues=clues, **keys
    )


def sat_loops(puzzle, limit):
    """Up to `limit` loops, each as its set of steps."""
    pool, board = new_variables(), puzzle.board
    steps = sorted({edge(a, b) for a in board.cells for b in board.neighbours(a)})
    variables = {step: pool[step] for step in steps}
    found = []
    solver = solver_of(_clauses(puzzle, variables, pool["false"]))
    while len(found) < limit and (true := next(models(solver), None)):
        taken = [step for step in steps if variables[step] in true]
        parts = nx.connected_components(nx.Graph(taken))
        loops = [{step for step in taken if step[0] in part} for part in parts]
        for loop in loops:
            if len(loops) == 1:
                found.append(loop)
            elif {cell for step in loop for cell in step} >= puzzle.clues.keys():
                continue
            solver.add_clause([-variables[step] for step in loop])
        if len(loops) > 1:
            solver.add_clause([-variables[step] for step in taken])
    return found


def _clauses(puzzle, variables, false):
    def link(cell, way, distance=0):
        (r, c), (dr, dc) = cell, WAYS[way % 4]
        ends = [(r + n * dr, c + n * dc) for n in (distance, distance + 1)]
        return variables.get(edge(*ends), false)

    yield from ([-false], list(variables.values()))
    yield from ([variables[step]] for step in puzzle.links)
    for cell in puzzle.board.cells:
        exits = [link(cell, way) for way in range(4)]
        yield from ([-exit for exit in group] for group in combinations(exits, 3))
        yield from ([-exits[way], *exits[:way], *exits[way + 1 :]] for way in range(4))
        if cell in puzzle.clues:
            yield exits
        for way in range(4):
            if puzzle.clues.get(cell) == 1:
                yield [-exits[way], link(cell, way + 2)]
                yield [-exits[way], -link(cell, way, 1), -link(cell, way + 2, 1)]
            elif puzzle.clues.get(cell) == 2:
                yield [-exits[way], -link(cell, way + 2)]
                yield [-exits[way], link(cell, way, 1)]
