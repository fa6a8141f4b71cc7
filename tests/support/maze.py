"""The ways through a maze by SAT, which shares nothing with the solver."""

from itertools import combinations

import networkx as nx

from puzzlebook._puzzle.board import edge
from tests.support.sat import models, new_variables, solver_of


def sat_ways(puzzle, limit):
    """Up to `limit` ways, each as its set of steps."""
    pool, board, clauses = new_variables(), puzzle.board, []
    steps = {edge(a, b): pool[edge(a, b)] for a in board.cells for b in board.neighbours(a)}
    for cell in board.cells:
        exits = [steps[edge(cell, other)] for other in board.neighbours(cell)]
        is_end = cell in puzzle.clues
        clauses += [[-x for x in some] for some in combinations(exits, 2 if is_end else 3)]
        clauses += [exits] if is_end else [[-x if x == y else y for y in exits] for x in exits]
    solver, found = solver_of(clauses), []
    while len(found) < limit and (true := next(models(solver), None)):
        graph = nx.Graph(step for step in steps if steps[step] in true)
        for part in nx.connected_components(graph):
            taken = {edge(*step) for step in graph.subgraph(part).edges}
            found += [taken] if part >= puzzle.clues.keys() else []
            solver.add_clause([-steps[step] for step in taken])
    return found
