"""Walls in small random figures, each with its symmetric twin, and gaps for a large one."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from puzzlebook._engine.arrays import filled, to_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.gaps import GapFinder
from puzzlebook._puzzle.board import Board, Cell, Edge, Grid, edge

Figure = frozenset[Edge]

# A pen runs along the cell borders and at each corner goes Straight, Left or Right.
_STROKES: dict[Grid, tuple[str, ...]] = {
    "square": (
        *("S", "SS", "SSS", "SSSS"),  # bars
        *("L", "SL", "SLS", "SSLS", "SSLSS"),  # corners
        *("LL", "LSL", "SLLS", "SLSLS", "LSSL", "SLSSLS"),  # open frames
        *("LLSLS", "LLSLSLS", "LLSLSLSS"),  # spirals
        *("LR", "LRL", "SLRS"),  # stairs
    ),
    "hex": ("L", "LR", "LRL", "LRLR", "LRLRL", "LL", "LLL", "LLRL", "LRLLRL", "LLRLLRL"),
}
_TRIES = 100
# By the walls that carry its own straight on: a gap shows least in the middle of a stroke.
_PRICE_OF_A_GAP = (24, 16, 8)
_MORE_FOR_AN_UPRIGHT = 6
"""A gap in its side turns an 8 into a 6, and an O into a C."""
_HEATS = [7, 6, 5, 4, 3]
_BITES_A_CELL = 2_000
_TRIES_A_WALL = 20
_SHUFFLE_MOVES_A_CELL = 8


def self_partnered(board: Board, partners: Sequence[int]) -> list[Edge]:
    """The walls that are their own twin. An odd number of walls needs one."""
    return [
        (board.cells[a], board.cells[b])
        for a, others in enumerate(board.table)
        for b in others
        if a < b and {partners[a], partners[b]} == {a, b}
    ]


def wall_figures(board: Board, partners: Sequence[int], count: int, rng: Rng) -> list[Figure]:
    """Figures of exactly `count` walls in all that leave a covering path, or none."""
    figures: list[Figure] = []
    walls: set[Edge] = set()
    lone = self_partnered(board, partners)
    per_stroke = 1 if all(i == partner for i, partner in enumerate(partners)) else 2
    tries = _TRIES + _TRIES_A_WALL * count
    for attempt in range(tries):
        left = count - len(walls)
        if left == 0:
            return figures
        start = lone[rng.below(len(lone))] if left % 2 and lone else _any_wall(board, rng)
        stroke = _stroke(board, start, rng)[: -(-left // per_stroke)]
        figure = frozenset(stroke) | {twin_wall(board, partners, wall) for wall in stroke}
        # Single strokes and figures that run together are let in only when nothing else fits.
        fussy = attempt < tries * 3 // 4
        remnant = 0 < left - len(figure) < 2 * per_stroke
        if not figure or len(figure) > left or figure & walls:
            continue
        if fussy and (remnant or _cells_beside(figure) & _cells_beside(walls)):
            continue
        walled = replace(board, walls=figure | walls)
        if not _makes_dead_end(board, walled) and can_be_covered(walled, rng):
            figures.append(figure)
            walls |= figure
    return []


def _makes_dead_end(plain: Board, walled: Board) -> bool:
    """True if a cell is walled in on all sides but one, which would give an end away."""
    pairs = zip(walled.table, plain.table, strict=True)
    return any(len(now) < min(2, len(was)) for now, was in pairs)


def can_be_covered(board: Board, rng: Rng, tries: int = 1) -> bool:
    """True if a short search finds a line through every cell. False proves nothing."""
    return RandomPath(Graph(board.table)).cover(rng, tries)


def covering_line(board: Board, rng: Rng) -> list[int]:
    """A random line through every cell, by index; or none, which proves nothing."""
    path = RandomPath(Graph(board.table))
    if not path.cover(rng):
        return []
    path.shuffle(rng, _SHUFFLE_MOVES_A_CELL * len(board.cells))
    return to_list(path.cells)


def with_gaps(board: Board, partners: Sequence[int], rng: Rng) -> tuple[Board, list[int]]:
    """With few gaps in its walls, as a stencil has; and a line that then passes every cell."""
    graph = Graph(replace(board, walls=frozenset()).table)
    links = {
        (board.cells[graph.low[i]], board.cells[graph.high[i]]): i for i in range(graph.link_count)
    }
    price, next_in_line = filled(len(links), 0), filled(len(links), -1)
    for wall in board.walls:
        (r1, c1), (r2, c2) = wall
        shifts = ((c2 - c1, r2 - r1), (c1 - c2, r1 - r2))
        after, before = (((r1 + r, c1 + c), (r2 + r, c2 + c)) for r, c in shifts)
        price[links[wall]] = _PRICE_OF_A_GAP[(after in board.walls) + (before in board.walls)]
        price[links[wall]] += _MORE_FOR_AN_UPRIGHT * (r1 == r2)
        if after in board.walls:
            next_in_line[links[wall]] = links[after]
    line = GapFinder(graph, price, next_in_line, rng).best_line(_HEATS, _BITES_A_CELL * graph.size)
    gaps = board.walls & {edge(board.cells[a], board.cells[b]) for a, b in pairwise(line)}
    twins = {twin_wall(board, partners, gap) for gap in gaps}
    return replace(board, walls=board.walls - gaps - twins), line


def _any_wall(board: Board, rng: Rng) -> Edge:
    cell = board.cells[rng.below(len(board.cells))]
    around = board.around(cell)
    return cell, around[rng.below(len(around))]


def _stroke(board: Board, start: Edge, rng: Rng) -> list[Edge]:
    """The walls of one random stroke, or none if it leaves the board."""
    shapes = _STROKES[board.grid]
    turns = shapes[rng.below(len(shapes))]
    if rng.below(2):
        turns = turns.translate(str.maketrans("LR", "RL"))
    pen = [start if rng.below(2) else start[::-1]]
    for turn in turns:
        left, right = pen[-1]
        ahead_left, ahead_right = _ahead(board, left, right)
        ways = {"S": (ahead_left, ahead_right), "L": (left, ahead_left), "R": (ahead_right, right)}
        pen.append(ways[turn])
    inside = all(cell in board.index for pair in pen for cell in pair)
    return [edge(*pair) for pair in pen] if inside else []


def _ahead(board: Board, left: Cell, right: Cell) -> tuple[Cell, Cell]:
    """The cells that a pen between two cells is heading for. On hexagons they are one."""
    rows = right[0] - left[0]
    if board.grid == "square":
        cols = right[1] - left[1]
        return (left[0] - cols, left[1] + rows), (right[0] - cols, right[1] + rows)
    slant = left[1] - left[0] // 2
    slants = right[1] - right[0] // 2 - slant
    row = left[0] - slants
    cell = (row, slant + slants + rows + row // 2)
    return cell, cell


def twin_wall(board: Board, partners: Sequence[int], wall: Edge) -> Edge:
    a, b = (board.cells[partners[board.index[cell]]] for cell in wall)
    return edge(a, b)


def _cells_beside(walls: Figure | set[Edge]) -> set[Cell]:
    return {cell for wall in walls for cell in wall}
