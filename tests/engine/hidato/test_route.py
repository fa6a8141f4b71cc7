from itertools import pairwise

import pytest

from puzzlebook._engine.arrays import from_list, to_list
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.hidato.engine.route import Route
from puzzlebook._puzzle.board import Board


def route_on(board):
    return Route(Graph(board.table), [100 * row + col for row, col in board.cells])


@pytest.mark.parametrize("board", [Board(6, 7), Board(6, 7, "hex"), Board(6, 7, diagonals=True)])
def test_a_bend_gives_another_path_with_the_same_ends(board):
    route, rng, bends = route_on(board), Rng(1, 2, 3), 0
    assert route.lay_fresh(rng)
    for _ in range(2000):
        before = to_list(route.path.cells)
        bent = route.bend(rng, rng.below(42))
        after = to_list(route.path.cells)
        assert (after != before) == bent
        assert (after[0], after[-1], sorted(after)) == (before[0], before[-1], list(range(42)))
        assert all(b in board.table[a] for a, b in pairwise(after))
        bends += bent
    assert bends > 100


@pytest.mark.parametrize(("length", "straightness"), [(4, 0), (5, 1), (6, 3), (7, 6)])
def test_a_long_run_is_stiff(length, straightness):
    route = route_on(Board(1, length))
    route.path.lay(from_list(list(range(length))))
    assert route.straightness() == straightness
