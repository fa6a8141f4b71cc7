"""Numberlink boards for tests, and a SAT solver that shares nothing with the engine."""

from collections import defaultdict
from functools import cache
from itertools import combinations, pairwise, product

from puzzlebook._engine.graph import Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.numberlink.engine.partition import Partition
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle
from tests.support.lines import drawn as drawn_of_any_kind
from tests.support.sat import models, new_variables, solver_of

NUMBERLINK = kind_named("numberlink")


def typed(text, **keys):
    """A puzzle from rows split by spaces, with a digit for an end and # for a hole."""
    rows = text.split()
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    holes = frozenset(cell for cell, mark in marks.items() if mark == "#")
    clues = {cell: int(mark) for cell, mark in marks.items() if mark.isdigit()}
    board = Board(len(rows), len(rows[0]), holes=holes)
    return Puzzle(kind="numberlink", board=board, clues=clues, **keys)


def steps_in(solution):
    return frozenset(edge(*step) for line in solution for step in pairwise(line))


@cache
def drawn(size, level, grid="square", effort="quick", count=2, **keys):
    keys |= {"level": level, "grid": grid, "effort": effort}
    return drawn_of_any_kind(count, size, kind="numberlink", **keys)


def rough_board(random, longest):
    """A board of either grid, often with a few holes or walls."""
    rows, cols = random.randint(3, longest), random.randint(3, longest)
    grid = random.choice(["square", "square", "hex"])
    places = list(product(range(rows), range(cols)))
    board = Board(rows, cols, grid, frozenset(random.sample(places, random.choice([0, 0, 1, 2]))))
    steps = sorted({edge(a, b) for a in board.cells for b in board.neighbours(a)})
    walls = frozenset(random.sample(steps, random.choice([0, 0, 1, 3])))
    return Board(rows, cols, grid, board.holes, walls)


def taut_puzzle(random, board):
    """A puzzle with a full, taut answer and perhaps others, and that answer's steps; or None."""
    graph, rng = Graph(board.table), Rng(random.getrandbits(30), 1, 2)
    lines = Partition(graph)
    lines.least = 2
    lines.split_into_cells()
    lines.merge_down(rng, random.randint(2, 2 + len(board.cells) // 9), 2000)
    if not lines.lengthen(rng, 300):
        return None
    cells, owner = board.cells, dict(zip(board.cells, lines.owner, strict=True))
    clues = {cells[lines.tip[tip]]: tip // 2 + 1 for tip in range(2 * lines.count)}
    steps = {edge(a, b) for a in cells for b in board.neighbours(a) if owner[a] == owner[b]}
    return Puzzle(kind="numberlink", board=board, clues=clues), frozenset(steps)


def sat_solutions(puzzle, limit):
    """Up to `limit` solutions, each as its set of steps."""
    pool, board = new_variables(), puzzle.board
    steps = sorted({edge(a, b) for a in board.cells for b in board.neighbours(a)})
    variables = {step: pool[step] for step in steps}
    found = []
    solver = solver_of(_clauses(puzzle, pool))
    while len(found) < limit and (true := next(models(solver), None)):
        used = frozenset(step for step in steps if variables[step] in true)
        rings = _off_the_lines(puzzle, used)
        if not rings:
            found.append(used)
        solver.add_clause([-variables[step] for step in rings or used])
    return found


def _clauses(puzzle, pool):
    board, pairs = puzzle.board, sorted(set(puzzle.clues.values()))
    for step in puzzle.links:
        yield [pool[step]]
    for cell in board.cells:
        exits = [pool[edge(cell, other)] for other in board.neighbours(cell)]
        most = 1 if cell in puzzle.clues else 2
        yield from ([-exit for exit in group] for group in combinations(exits, most + 1))
        if cell in puzzle.clues or puzzle.fill:
            yield [*exits, pool["false"]]
        if cell in puzzle.clues:
            for pair in pairs:
                yield [pool[cell, pair] * (1 if pair == puzzle.clues[cell] else -1)]
        else:
            yield from ([-exit if exit == one else exit for exit in exits] for one in exits)
        for exit, other in zip(exits, board.neighbours(cell), strict=True):
            yield from ([-exit, -pool[cell, pair], pool[other, pair]] for pair in pairs)
    yield [-pool["false"]]


def _off_the_lines(puzzle, steps):
    onward = defaultdict(list)
    for a, b in steps:
        onward[a].append(b)
        onward[b].append(a)
    reached = list(puzzle.clues)
    for cell in reached:
        reached += onward.pop(cell, ())
    return [step for step in steps if step[0] in onward]
