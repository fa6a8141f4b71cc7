from collections import Counter
from itertools import pairwise

import pytest

from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._puzzle.board import Board


def test_random_numbers_cover_their_range_evenly():
    rng = Rng(1, 2, 3)
    seen = Counter(rng.between(3, 8) for _ in range(6000))
    assert seen.keys() == set(range(3, 9))
    assert all(900 < times < 1100 for times in seen.values())


@pytest.mark.parametrize(
    "board", [Board(3, 3), Board(7, 4, "hex"), Board(20, 20), Board(5, 5, diagonals=True)]
)
def test_a_snake_stays_a_path_through_every_cell(board):
    path, rng = RandomPath(Graph(board.table)), Rng(1, 2, 3)
    assert path.cover(rng)
    before = list(path.cells)
    path.shuffle(rng, 500)
    line = list(path.cells)
    assert line != before and sorted(line) == list(range(len(board.cells)))
    assert all(b in board.table[a] for a, b in pairwise(line))
    assert [path.place[cell] for cell in line] == list(range(len(line)))


def test_a_snake_gives_up_on_a_board_that_has_no_path():
    cross = Board(3, 3, holes=frozenset([(0, 0), (0, 2), (2, 0), (2, 2)]))
    assert not RandomPath(Graph(cross.table)).cover(Rng(1, 2, 3))
