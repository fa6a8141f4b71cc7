"""Adding and removing cells until one line can pass through them all.

A search changes as few cells as it can, and prefers changes that keep a mirror symmetry. That they
are the fewest is not proved.
"""

from collections import Counter
from collections.abc import Set
from dataclasses import replace
from itertools import pairwise

from puzzlebook._engine.arrays import to_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.mending import NearestPath
from puzzlebook._engine.rng import Rng
from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.structure import as_graph, colour_surplus, dead_ends, parts
from puzzlebook._shapes.raster import Coverage, mirror_images

_MOVES_PER_CELL = 4_000
_SAMPLE_LINES = 8


def with_cells(field: Board, cells: Set[Cell]) -> Board:
    return replace(field, holes=frozenset(field.cells) - cells)


def could_be_covered(board: Board) -> bool:
    """The quickest tests alone."""
    return bool(board.cells) and abs(colour_surplus(board) or 0) < 2 and len(dead_ends(board)) < 3


def is_covered(board: Board) -> bool:
    """Whether a line through every cell is found, by the means that the generators use."""
    return could_be_covered(board) and RandomPath(Graph(board.table)).cover(Rng(1, 2, 3))


def varying_links(board: Board) -> int:
    """The percentage of links that some covering lines take and others do not; 0 if none is found.

    With few of them a board has few answers, and only easy puzzles.
    """
    if not could_be_covered(board):
        return 0
    # Two dead ends pin both ends of every line.
    if len(dead_ends(board)) > 1:
        return int(is_covered(board))
    graph, rng = Graph(board.table), Rng(1, 2, 3)
    path, uses = RandomPath(graph), Counter[frozenset[int]]()
    for _ in range(_SAMPLE_LINES):
        if not path.cover(rng):
            return 0
        path.shuffle(rng, 20 * len(board.cells))
        uses.update(map(frozenset, pairwise(to_list(path.cells))))
    varying = sum(count < _SAMPLE_LINES for count in uses.values())
    return max(1, 100 * varying // max(1, graph.link_count))


def mended(field: Board, cells: Set[Cell], coverage: Coverage) -> frozenset[Cell]:
    """The cells of the line that differs least from `cells`, among those that a search finds."""
    pieces = parts(with_cells(field, cells))
    tries = [_nearest_line(field, cells, coverage, pieces[0][0])]
    # The search seldom crosses a wide gap by itself.
    if len(pieces) > 1 and (bridges := _bridges(field, pieces)):
        tries.append(_nearest_line(field, cells | bridges, coverage, pieces[0][0]))
    return min(tries, key=lambda line: len(line ^ cells))


def _nearest_line(
    field: Board, cells: Set[Cell], coverage: Coverage, start: Cell
) -> frozenset[Cell]:
    wanted = [
        max(1, coverage[cell]) if cell in cells else coverage[cell] - 100 for cell in field.cells
    ]
    mirrors = mirror_images(field, cells)
    twins = [field.index[mirrors[0][cell] if mirrors else cell] for cell in field.cells]
    nearest = NearestPath(Graph(field.table), wanted, twins)
    best = nearest.search(Rng(1, 2, 3), field.index[start], _MOVES_PER_CELL * len(cells))
    return frozenset(field.cells[i] for i in best)


def _bridges(field: Board, pieces: list[list[Cell]]) -> set[Cell]:
    """The shortest way to each part that has more cells than the way to it."""
    import networkx as nx

    graph = as_graph(field)
    joined, bridges = list(pieces[0]), set()
    for piece in pieces[1:8]:
        ways = nx.multi_source_dijkstra_path(graph, joined)
        way = min((ways[cell][1:-1] for cell in piece), key=len)
        if len(way) < len(piece):
            bridges.update(way)
            joined += way + piece
    return bridges
