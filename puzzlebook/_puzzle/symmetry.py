"""The ways to turn and mirror a set of cells."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal

from puzzlebook._puzzle.board import Board, Cell, Grid

Symmetry = Literal["rotate", "mirror", "diagonal"]
SYMMETRIES: tuple[Symmetry, ...] = ("rotate", "mirror", "diagonal")

# Matrices over (row, column). Hexagons use a slanted column, in which their lattice is regular.
_Motion = tuple[int, int, int, int]
_IDENTITY: _Motion = (1, 0, 0, 1)
_HALF_TURN: _Motion = (-1, 0, 0, -1)
_SELF_INVERSE: dict[Grid, dict[Symmetry, tuple[_Motion, ...]]] = {
    "square": {
        "rotate": (_HALF_TURN,),
        "mirror": ((1, 0, 0, -1), (-1, 0, 0, 1)),
        "diagonal": ((0, 1, 1, 0), (0, -1, -1, 0)),
    },
    "hex": {
        "rotate": (_HALF_TURN,),
        "mirror": ((1, 0, -1, -1), (-1, 0, 1, 1)),
        "diagonal": ((0, 1, 1, 0), (0, -1, -1, 0), (1, 1, 0, -1), (-1, -1, 0, 1)),
    },
}
_OTHER_TURNS: dict[Grid, tuple[_Motion, ...]] = {
    "square": ((0, 1, -1, 0), (0, -1, 1, 0)),
    "hex": ((1, 1, -1, 0), (0, 1, -1, -1), (-1, -1, 1, 0), (0, -1, 1, 1)),
}


def _moved(cells: Sequence[Cell], grid: Grid, motion: _Motion) -> list[Cell]:
    """Where each cell lands, in lattice coordinates pushed up against both axes."""
    a, b, c, d = motion
    if grid == "hex":
        cells = [(row, col - row // 2) for row, col in cells]
    rows = [a * row + b * col for row, col in cells]
    cols = [c * row + d * col for row, col in cells]
    top, left = min(rows, default=0), min(cols, default=0)
    return [(row - top, col - left) for row, col in zip(rows, cols, strict=True)]


def _motions(grid: Grid) -> list[_Motion]:
    flips = [motion for motions in _SELF_INVERSE[grid].values() for motion in motions]
    return [_IDENTITY, *flips, *_OTHER_TURNS[grid]]


def orientations(cells: Sequence[Cell], grid: Grid) -> list[dict[Cell, Cell]]:
    """For each of the 8 or 12 orientations, the board cell on which each cell lands."""
    maps = []
    for motion in _motions(grid):
        landed = _moved(cells, grid, motion)
        if grid == "hex":
            left = min(col + row // 2 for row, col in landed)
            landed = [(row, col + row // 2 - left) for row, col in landed]
        maps.append(dict(zip(cells, landed, strict=True)))
    return maps


@lru_cache(maxsize=64)
def standard_views(
    cells: tuple[Cell, ...], grid: Grid
) -> tuple[tuple[Cell, ...], list[dict[Cell, int]]]:
    """The outline that all orientations of the cells share, and each way to lay them on it."""
    views = [_moved(cells, grid, motion) for motion in _motions(grid)]
    outlines = [sorted(view) for view in views]
    standard = min(outlines)
    rank = {place: i for i, place in enumerate(standard)}
    return tuple(standard), [
        {cell: rank[place] for cell, place in zip(cells, view, strict=True)}
        for view, outline in zip(views, outlines, strict=True)
        if outline == standard
    ]


@lru_cache(maxsize=64)
def partner_tables(board: Board, symmetry: Symmetry) -> list[list[int]]:
    """For each axis on which the board's outline has the symmetry, each cell's partner by index."""
    at = {place: i for i, place in enumerate(_moved(board.cells, board.grid, _IDENTITY))}
    views = (_moved(board.cells, board.grid, m) for m in _SELF_INVERSE[board.grid][symmetry])
    return [[at[place] for place in view] for view in views if at.keys() == set(view)]
