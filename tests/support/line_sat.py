"""A second solver for gated paths and Zip, by another method: SAT over cell and time."""

from itertools import combinations, pairwise

from pysat.solvers import Solver


def sat_lines(puzzle, limit):
    cells = puzzle.board.cells
    times = range(len(cells))

    def at(cell, time):
        return 1 + puzzle.board.index[cell] * len(cells) + time

    with Solver(name="cadical153") as sat:
        groups = [[at(c, t) for t in times] for c in cells]
        groups += [[at(c, t) for c in cells] for t in times]
        for group in groups:
            sat.add_clause(group)
            sat.append_formula([-a, -b] for a, b in combinations(group, 2))
        for cell in cells:
            around = puzzle.board.neighbours(cell)
            for now, then in pairwise(times):
                sat.add_clause([-at(cell, now), *(at(other, then) for other in around)])
                sat.add_clause([-at(cell, then), *(at(other, now) for other in around)])
        order = sorted(puzzle.clues, key=puzzle.clues.get)
        sat.append_formula([[at(order[0], 0)], [at(order[-1], times[-1])]])
        for early, late in pairwise(order):
            sat.append_formula([-at(late, t), *(at(early, u) for u in range(t))] for t in times)
        for a, b in puzzle.links:
            for t in times:
                sat.add_clause([-at(a, t), *(at(b, u) for u in (t - 1, t + 1) if u in times)])
        lines = set()
        while len(lines) < limit and sat.solve():
            true = {literal for literal in sat.get_model() if literal > 0}
            lines.add(tuple(next(c for c in cells if at(c, t) in true) for t in times))
            sat.add_clause([-literal for literal in true])
        return lines
