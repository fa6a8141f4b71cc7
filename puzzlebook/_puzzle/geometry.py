"""Where a board's cells and edges lie. A cell is one unit wide; x runs right and y down.

Hexagons stand on a point. The origin is the top left of the grid, holes included.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import chain
from math import sqrt
from typing import NamedTuple

from puzzlebook._puzzle.board import Board, Cell, Edge, Grid, edge, lines_of, pieces_of

Point = tuple[float, float]
Segment = tuple[Point, Point]

STUB = 0.22
"""How far a mark on a grid point reaches from it."""

# Corners are worked out on a lattice of integers, so that neighbours share them exactly.
_Node = tuple[int, int]
_Side = tuple[_Node, _Node]
_UNIT: dict[Grid, Point] = {"square": (0.5, 0.5), "hex": (0.5, 0.5 / sqrt(3))}
_CORNERS: dict[Grid, tuple[_Node, ...]] = {
    "square": ((-1, -1), (1, -1), (1, 1), (-1, 1)),
    "hex": ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1)),
}


class Outline(NamedTuple):
    loops: list[list[Point]]
    """Closed, around each part of the board and each hole in it."""
    inner: list[Segment]
    """The sides between cells, with those in a straight row joined."""


@cache
def centre(grid: Grid, cell: Cell) -> Point:
    return _point(grid, _middle(grid, cell))


@cache
def corners(grid: Grid, cell: Cell) -> tuple[Point, ...]:
    """Clockwise."""
    return tuple(_point(grid, node) for node in _nodes(grid, cell))


def shared_side(grid: Grid, wall: Edge) -> Segment | None:
    """Where a wall between two cells stands. Squares that meet at a corner have no side."""
    side = _side_between(grid, wall)
    return side and (_point(grid, side[0]), _point(grid, side[1]))


def wall_lines(grid: Grid, walls: Iterable[Edge]) -> list[list[Point]]:
    """The sides that these walls stand on, joined end to end, with a point only at each bend."""
    runs = _joined(filter(None, (_side_between(grid, wall) for wall in walls)))
    return [[_point(grid, node) for node in line] for line in lines_of(runs)]


def beyond(grid: Grid, cell: Cell, outside: Cell, reach: float) -> Point:
    """The point so many cells straight out from the side between a cell and a place beside it."""
    (x, y), (to_x, to_y) = centre(grid, cell), centre(grid, outside)
    return x + (to_x - x) * (0.5 + reach), y + (to_y - y) * (0.5 + reach)


def extent(grid: Grid, rows: int, cols: int) -> Point:
    """The width and height of a whole grid."""
    if grid == "square":
        return cols, rows
    return cols + (0.5 if rows > 1 else 0), (3 * rows + 1) * _UNIT[grid][1]


@lru_cache(maxsize=256)
def bounds(grid: Grid, cells: tuple[Cell, ...]) -> tuple[float, float, float, float]:
    """The left, top, width and height that the cells take up."""
    xs, ys = zip(*[_middle(grid, cell) for cell in cells], strict=True)
    reach = 2 if grid == "hex" else 1
    size = (max(xs) - min(xs) + 2, max(ys) - min(ys) + 2 * reach)
    return *_point(grid, (min(xs) - 1, min(ys) - reach)), *_point(grid, size)


def outline(board: Board) -> Outline:
    return _outline(board.grid, board.cells)


@lru_cache(maxsize=256)
def _outline(grid: Grid, cells: tuple[Cell, ...]) -> Outline:
    uses = Counter(chain.from_iterable([_sides(grid, cell) for cell in cells]))
    border, inner = (_joined([side for side, used in uses.items() if used == n]) for n in (1, 2))
    return Outline(
        [[_point(grid, node) for node in loop] for loop in lines_of(border, closed=True)],
        [(_point(grid, a), _point(grid, b)) for a, b in inner],
    )


def enclosed_holes(board: Board) -> list[Cell]:
    """The holes that cells surround, which would look like cells if they were left blank."""
    pieces = pieces_of(board.holes, Board(board.rows, board.cols, board.grid).around)
    rows, cols = range(1, board.rows - 1), range(1, board.cols - 1)
    return sorted(chain(*(p for p in pieces if all(r in rows and c in cols for r, c in p))))


@cache
def _sides(grid: Grid, cell: Cell) -> list[_Side]:
    nodes = _nodes(grid, cell)
    return list(map(edge, nodes, nodes[1:] + nodes[:1]))


@cache
def _side_between(grid: Grid, wall: Edge) -> _Side | None:
    return next((side for side in _sides(grid, wall[0]) if side in _sides(grid, wall[1])), None)


def _middle(grid: Grid, cell: Cell) -> _Node:
    row, col = cell
    return (2 * col + 1 + row % 2, 3 * row + 2) if grid == "hex" else (2 * col + 1, 2 * row + 1)


def _nodes(grid: Grid, cell: Cell) -> list[_Node]:
    x, y = _middle(grid, cell)
    return [(x + dx, y + dy) for dx, dy in _CORNERS[grid]]


def _point(grid: Grid, node: _Node) -> Point:
    across, down = _UNIT[grid]
    return node[0] * across, node[1] * down


def _joined(sides: Iterable[_Side]) -> list[_Side]:
    """Those in a straight row as one. In order, each finds the run that it continues begun."""
    start_of: dict[_Side, _Node] = {}
    for a, b in sorted(sides):
        direction = (b[0] - a[0], b[1] - a[1])
        start_of[b, direction] = start_of.pop((a, direction), a)
    return [(start, end) for (end, _), start in start_of.items()]
