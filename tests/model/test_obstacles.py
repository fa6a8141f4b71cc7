import random

import pytest

from puzzlebook._kinds.checker import puzzle_obstacle
from puzzlebook._kinds.registry import KINDS, kind_named
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle


def random_puzzle(kind, rng):
    field = Board(rng.randint(2, 4), rng.randint(3, 4), rng.choice(["square", "square", "hex"]))
    if kind_named(kind).closed:
        field = Board(field.rows + 1, field.cols + 1)
    holes = frozenset(rng.sample(field.cells, rng.randint(0, 2)))
    walled = rng.sample(field.cells, {"zip": 2, "maze": 6}.get(kind, 0))
    walls = frozenset(edge(cell, rng.choice(field.neighbours(cell))) for cell in walled)
    board = Board(field.rows, field.cols, field.grid, holes, walls, kind == "hidato")
    if kind_named(kind).written:
        values = rng.sample(range(1, len(board.cells) + 1), rng.randint(0, 3))
    elif kind == "slitherlink":
        values = rng.choices([0, 3], k=8)
    elif kind == "maze":
        values = [1, 2]
    elif kind == "masyu":
        values = rng.choices([1, 2], k=rng.randint(1, 3))
    else:
        values = [1, 1, 2, 2][: rng.choice([2, 4])] if kind == "numberlink" else [1, 2, 3]
    clues = dict(zip(rng.sample(board.cells, len(values)), values, strict=True))
    fill = kind != "numberlink" or rng.random() < 0.7
    return Puzzle(kind=kind, board=board, clues=clues, fill=fill)


@pytest.mark.parametrize("kind", KINDS)
def test_an_obstacle_is_never_named_for_a_puzzle_with_a_solution(kind):
    rng = random.Random(1)
    blocked = [p for p in (random_puzzle(kind, rng) for _ in range(500)) if puzzle_obstacle(p)]
    assert 20 < len(blocked) < 480
    for puzzle in blocked:
        assert not kind_named(kind).solver.count(puzzle, 1).solutions, puzzle_obstacle(puzzle)
