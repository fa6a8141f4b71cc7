"""Where a board's cells and edges lie. A cell is one unit wide; x runs right and y down.

Hexagons stand on a point. The origin is the top left of the grid, holes included.
"""

from collections.abc import Iterable
from functools import cache, lru_cache
from math import sqrt
from typing import NamedTuple

from puzzlebook._puzzle.board import Board, Cell, Edge, Grid, edge, lines_of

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
    loops: tuple[tuple[Point, ...], ...]
    """Closed, around each part of the board (clockwise) and each hole in it (anticlockwise)."""
    inner: tuple[Segment, ...]
    """The sides between cells, with those in a straight row joined."""


@cache
def centre(grid: Grid, cell: Cell) -> Point:
    return _point(grid, _middle(grid, cell))


@cache
def corners(grid: Grid, cell: Cell) -> tuple[Point, ...]:
    """Clockwise."""
    return tuple(_point(grid, node) for node in _nodes(grid, cell))


@cache
def shared_side(grid: Grid, wall: Edge) -> Segment | None:
    """Where a wall between two cells stands. Squares that meet at a corner have no side."""
    shared = [node for node in _nodes(grid, wall[0]) if node in _nodes(grid, wall[1])]
    return (_point(grid, shared[0]), _point(grid, shared[1])) if len(shared) == 2 else None


def wall_lines(grid: Grid, walls: Iterable[Edge]) -> list[list[Point]]:
    """The sides that these walls stand on, joined end to end, with a point only at each bend."""
    shared = (set(_nodes(grid, a)).intersection(_nodes(grid, b)) for a, b in walls)
    runs = _joined(sorted(edge(*side) for side in shared if len(side) == 2))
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
    return outline_of(board.grid, board.cells)


@lru_cache(maxsize=256)
def outline_of(grid: Grid, cells: tuple[Cell, ...]) -> Outline:
    sides = set[_Side]().union(*[_sides(grid, cell) for cell in cells])
    border = sides.difference([(b, a) for a, b in sides])
    inner = sorted([(a, b) for a, b in sides - border if a < b])
    return Outline(
        tuple(tuple(_point(grid, node) for node in loop) for loop in _loops(sorted(border))),
        tuple((_point(grid, a), _point(grid, b)) for a, b in _joined(inner)),
    )


def enclosed_holes(board: Board) -> list[Cell]:
    """The holes that cells surround, which would look like cells if they were left blank."""
    if not board.holes:
        return []
    sides_only = Board(board.rows, board.cols, board.grid)
    enclosed = set(board.holes)
    outside = [(r, c) for r, c in enclosed if r in (0, board.rows - 1) or c in (0, board.cols - 1)]
    enclosed.difference_update(outside)
    while outside:
        reached = enclosed.intersection(sides_only.around(outside.pop()))
        enclosed -= reached
        outside += reached
    return sorted(enclosed)


@cache
def _sides(grid: Grid, cell: Cell) -> tuple[_Side, ...]:
    """Clockwise, so a side between two cells is met in both directions."""
    nodes = _nodes(grid, cell)
    return tuple(zip(nodes, nodes[1:] + nodes[:1], strict=True))


def _middle(grid: Grid, cell: Cell) -> _Node:
    row, col = cell
    return (2 * col + 1 + row % 2, 3 * row + 2) if grid == "hex" else (2 * col + 1, 2 * row + 1)


def _nodes(grid: Grid, cell: Cell) -> list[_Node]:
    x, y = _middle(grid, cell)
    return [(x + dx, y + dy) for dx, dy in _CORNERS[grid]]


def _point(grid: Grid, node: _Node) -> Point:
    across, down = _UNIT[grid]
    return node[0] * across, node[1] * down


def _loops(border: list[_Side]) -> list[list[_Node]]:
    onward: dict[_Node, list[_Node]] = {}
    for start, end in border:
        onward.setdefault(start, []).append(end)
    loops = []
    for start, ends in onward.items():
        while ends:
            loop = [start]
            while (node := onward[loop[-1]].pop()) != start:
                loop.append(node)
            loops.append(_turns_only(loop))
    return loops


def _turns_only(loop: list[_Node]) -> list[_Node]:
    around = zip(loop[-1:] + loop[:-1], loop, loop[1:] + loop[:1], strict=True)
    return [b for a, b, c in around if (b[0] - a[0], b[1] - a[1]) != (c[0] - b[0], c[1] - b[1])]


def _joined(sides: list[_Side]) -> list[_Side]:
    """Sides come sorted, so each one finds the run that it continues already begun."""
    start_of: dict[_Side, _Node] = {}
    for a, b in sides:
        direction = (b[0] - a[0], b[1] - a[1])
        start_of[b, direction] = start_of.pop((a, direction), a)
    return [(start, end) for (end, _), start in start_of.items()]
