import random

import pytest

from puzzlebook._engine.graph import chain_lengths
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.structure import chains


def test_a_corridor_is_one_chain_without_its_dead_ends():
    assert chains(Board(1, 5)) == [{(0, 1), (0, 2), (0, 3)}]


def test_a_ring_is_one_chain():
    assert [len(chain) for chain in chains(Board(3, 3, holes=frozenset({(1, 1)})))] == [8]


def test_a_wall_makes_a_chain():
    board = Board(3, 3, walls=frozenset({edge((0, 1), (1, 1))}))
    assert chains(board) == [{(0, 0), (0, 1), (0, 2)}, {(2, 0)}, {(2, 2)}]


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_engine_agrees_with_networkx(grid):
    rng = random.Random(1)
    for _ in range(100):
        whole = Board(rng.randint(2, 8), rng.randint(2, 8), grid)
        holes = frozenset(cell for cell in whole.cells if rng.random() < 0.3)
        walls = frozenset(
            edge(a, b) for a in whole.cells for b in whole.neighbours(a) if rng.random() < 0.05
        )
        board = Board(whole.rows, whole.cols, grid, holes, walls)
        assert sorted(chain_lengths(board.table)) == sorted(map(len, chains(board)))
