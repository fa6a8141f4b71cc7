"""A second solver for gated paths and Zip, by another method: SAT over cell and time."""

from itertools import islice, pairwise

from tests.support.sat import exactly_one, models, solver_of


def sat_lines(puzzle, limit):
    cells = puzzle.board.cells
    times = range(len(cells))

    def at(cell, time):
        return 1 + puzzle.board.index[cell] * len(cells) + time

    sat = solver_of()
    groups = [[at(c, t) for t in times] for c in cells]
    groups += [[at(c, t) for c in cells] for t in times]
    for group in groups:
        sat.add_clauses(exactly_one(group))
    for cell in cells:
        around = puzzle.board.neighbours(cell)
        for now, then in pairwise(times):
            sat.add_clause([-at(cell, now), *(at(other, then) for other in around)])
            sat.add_clause([-at(cell, then), *(at(other, now) for other in around)])
    order = sorted(puzzle.clues, key=puzzle.clues.get)
    sat.add_clauses([[at(order[0], 0)], [at(order[-1], times[-1])]])
    for early, late in pairwise(order):
        sat.add_clauses([-at(late, t), *(at(early, u) for u in range(t))] for t in times)
    for a, b in puzzle.links:
        for t in times:
            sat.add_clause([-at(a, t), *(at(b, u) for u in (t - 1, t + 1) if u in times)])
    lines = set()
    for true in islice(models(sat), limit):
        lines.add(tuple(next(c for c in cells if at(c, t) in true) for t in times))
        sat.add_clause([-literal for literal in true])
    return lines
