"""Slitherlink boards for tests, and a SAT solver that shares nothing with the engine."""

from itertools import combinations

from puzzlebook._puzzle.board import Board, edge, lines_of, sides_of
from puzzlebook._puzzle.puzzle import Puzzle
from tests.support.sat import models, new_variables, solver_of


def typed(text, **keys):
    """A puzzle from rows split by spaces, with # for a hole."""
    rows = text.split()
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    board = Board(len(rows), len(rows[0]), holes=frozenset(c for c in marks if marks[c] == "#"))
    clues = {cell: int(mark) for cell, mark in marks.items() if mark.isdigit()}
    return Puzzle(kind="slitherlink", board=board, clues=clues, **keys)


def sat_loops(puzzle, limit):
    graph, link, found = puzzle.graph, new_variables(), []
    solver = solver_of()
    for point in graph.cells:
        exits = [link[edge(point, other)] for other in graph.neighbours(point)]
        solver.add_clauses([[-each for each in three] for three in combinations(exits, 3)])
        solver.add_clauses([[-each if each == one else each for each in exits] for one in exits])
    for cell, number in puzzle.clues.items():
        sides = [link[side] for side in sides_of(cell)]
        solver.add_clauses([[-side for side in some] for some in combinations(sides, number + 1)])
        solver.add_clauses([list(some) for some in combinations(sides, 5 - number)])
    while len(found) < limit and (true := next(models(solver), None)) is not None:
        lines = lines_of([each for each in link if link[each] in true], closed=True)
        found += [lines] * (len(lines) == 1)
        solver.add_clause([-each if each in true else each for each in link.values()])
    return found
