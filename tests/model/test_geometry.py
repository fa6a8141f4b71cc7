from itertools import pairwise
from math import dist

import pytest

from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.board import Board

GRIDS = pytest.mark.parametrize("grid", ["square", "hex"])


def length(loops):
    return sum(dist(a, b) for loop in loops for a, b in pairwise((*loop, loop[0])))


@GRIDS
def test_neighbours_are_one_unit_apart_and_share_a_side_midway(grid):
    board = Board(4, 4, grid)
    for cell in board.cells:
        for other in board.neighbours(cell):
            a, b = geometry.centre(grid, cell), geometry.centre(grid, other)
            start, end = geometry.shared_side(grid, (cell, other))
            assert dist(a, b) == pytest.approx(1)
            assert (start[0] + end[0], start[1] + end[1]) == pytest.approx(
                (a[0] + b[0], a[1] + b[1])
            )


def test_hexagons_are_regular():
    corners = geometry.corners("hex", (1, 2))
    assert [dist(c, geometry.centre("hex", (1, 2))) for c in corners] == pytest.approx(
        [3**-0.5] * 6
    )
    assert length([corners]) == pytest.approx(6 * 3**-0.5)


def test_squares_that_meet_at_a_corner_share_no_side():
    assert geometry.shared_side("square", ((0, 0), (1, 1))) is None


@GRIDS
def test_the_outline_and_inner_lines_draw_every_side_once(grid):
    board = Board(5, 5, grid, frozenset({(0, 0), (1, 1), (2, 2), (4, 3)}))
    outline = geometry.outline(board)
    around = length(geometry.corners(grid, cell) for cell in board.cells)
    assert length(outline.loops) + length(outline.inner) == pytest.approx(around)


def test_a_rectangle_has_four_corners_and_whole_grid_lines():
    outline = geometry.outline(Board(3, 5))
    assert [sorted(loop) for loop in outline.loops] == [[(0, 0), (0, 3), (5, 0), (5, 3)]]
    assert len(outline.inner) == 2 + 4


@GRIDS
def test_a_whole_grid_fills_its_extent(grid):
    bounds = geometry.bounds(grid, Board(4, 6, grid).cells)
    assert bounds == pytest.approx((0, 0, *geometry.extent(grid, 4, 6)))


def test_only_holes_cut_off_from_the_outside_are_enclosed():
    board = Board(5, 5, holes=frozenset({(0, 1), (1, 1), (2, 2), (2, 3)}))
    assert geometry.enclosed_holes(board) == [(2, 2), (2, 3)]
