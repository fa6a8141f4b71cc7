"""Seeded Hidato and Numbrix boards, and a second solver for them: SAT over cell and number."""

import random
from dataclasses import replace
from itertools import islice, pairwise

from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from tests.support.lines import random_line
from tests.support.sat import exactly_one, models, new_variables, solver_of

BOARDS = [("hidato", "square"), ("numbrix", "square"), ("hidato", "hex"), ("numbrix", "hex")]


def typed(kind, text, **keys):
    """Rows split by slashes; a dot is a blank and # a hole."""
    rows = [row.split() for row in text.split("/")]
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    holes = frozenset(cell for cell, mark in marks.items() if mark == "#")
    board = Board(len(rows), len(rows[0]), keys.pop("grid", "square"), holes)
    return Puzzle(
        kind=kind,
        board=replace(board, diagonals=kind == "hidato"),
        clues={cell: int(mark) for cell, mark in marks.items() if mark.isdigit()},
        **keys,
    )


def random_puzzle(seed, largest=5, damaged=False):
    """Holes, walls, links, and ends that may be missing. Only a damaged one can lack an answer."""
    chance = random.Random(seed)
    kind, grid = chance.choice(BOARDS[:3])
    board, line, steps, unused = random_line(chance, largest, grid, kind == "hidato")
    share = chance.uniform(0.1, 0.25) + (0.2 if kind == "hidato" else 0)
    clues = {cell: n for n, cell in enumerate(line, 1) if chance.random() < share}
    links = chance.sample(steps, min(len(steps), chance.choice([0, 0, 1, 3])))
    if damaged and unused and chance.random() < 0.3:
        links.append(unused.pop(chance.randrange(len(unused))))
    elif damaged and clues:
        number = clues.pop(chance.choice(sorted(clues)))
        clues[chance.choice([cell for cell in line if cell not in clues])] = number
    walls = frozenset(wall for wall in unused if chance.random() < 0.05)
    board = replace(board, walls=walls)
    return Puzzle(kind=kind, board=board, clues=clues, links=frozenset(links))


def sat_answers(puzzle, limit):
    cells = puzzle.board.cells
    numbers = range(1, len(cells) + 1)
    pool = new_variables()
    holds = {(cell, n): pool[cell, n] for cell in cells for n in numbers}

    def beside(cell, number, others, sides):
        return [-holds[cell, number], *(holds[c, n] for c in others for n in sides if n in numbers)]

    sat = solver_of()
    by_cell = [[holds[cell, n] for n in numbers] for cell in cells]
    given = {holds[clue] for clue in puzzle.clues.items()}
    groups = [*by_cell, *zip(*by_cell, strict=True)]
    # What a clue rules out needs no pairwise clauses, and those are nearly all of the model.
    barred = {
        v for group in groups for clue in given.intersection(group) for v in {*group} - {clue}
    }
    for group in groups:
        sat.add_clauses(exactly_one([v for v in group if v not in barred]))
    sat.add_clauses([[v] for v in given] + [[-v] for v in barred])
    for cell in cells:
        around = puzzle.board.neighbours(cell)
        for low, high in pairwise(numbers):
            sat.add_clause(beside(cell, low, around, [high]))
            sat.add_clause(beside(cell, high, around, [low]))
    for a, b in puzzle.links:
        sat.add_clauses(beside(a, n, [b], [n - 1, n + 1]) for n in numbers)
    answers = set()
    for true in islice(models(sat), limit):
        line = tuple(next(c for c in cells if holds[c, n] in true) for n in numbers)
        answers.add((line,))
        sat.add_clause([-holds[cell, n] for n, cell in enumerate(line, 1)])
    return answers
