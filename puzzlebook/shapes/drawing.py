"""Choosing the cells of a built-in figure, as a font is hinted.

The figure's edge runs through some cells, which may as well be in as out. Settling those
symmetrically nearly always gives a board that needs no mending.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, islice

from puzzlebook.model.board import Board, Cell
from puzzlebook.model.obstacles import dead_ends
from puzzlebook.shapes.figures import BUILT_IN, Figure
from puzzlebook.shapes.mending import could_be_covered, is_covered, with_cells
from puzzlebook.shapes.raster import HALF, Coverage, coverage, mirror_images, mostly_inside

_DOUBT = 42
"""A cell is doubtful when its coverage is within this much of a half."""
_MOST_DOUBTFUL = 12
_MOST_FLIPS = 3
_MOST_TRIES = 6
_COST_OF_A_SIDE = 40
_COST_OF_A_DEAD_END = 60


@lru_cache(maxsize=256)
def drawing(name: str, field: Board, one_line: bool) -> tuple[frozenset[Cell], Coverage]:
    """The figure's cells on the field, with the coverage that they came from."""
    ways = [_on_field(BUILT_IN[name], field, *size) for size in _sizes(BUILT_IN[name], field)]
    for shares in ways:
        for cells in islice(_settlements(field, shares, one_line), _MOST_TRIES):
            if not one_line or is_covered(with_cells(field, cells)):
                return cells, shares
    return mostly_inside(ways[0]), ways[0]


def _sizes(figure: Figure, field: Board) -> list[tuple[int, int]]:
    rows, cols = field.rows, field.cols
    if field.grid == "hex":
        # Only an odd number of rows of hexagons is the same upside down.
        shares = coverage(figure, "square", 9, 9)
        flips = all(share == shares[8 - row, col] for (row, col), share in shares.items())
        return [(rows - (flips and rows % 2 == 0), cols)]
    # An even width has as many dark cells as light, whatever the figure.
    narrower = [(rows, cols - 1), (rows - 1, cols - 1)] if cols % 2 and min(rows, cols) > 5 else []
    return [(rows, cols), *narrower]


def _on_field(figure: Figure, field: Board, rows: int, cols: int) -> Coverage:
    shifts = (False, True) if field.grid == "hex" else (False,)
    ways = [coverage(figure, field.grid, rows, cols, shifted) for shifted in shifts]
    crispest = min(ways, key=lambda shares: sum(min(n, 100 - n) for n in shares.values()))
    return dict.fromkeys(field.cells, 0) | crispest


def _settlements(field: Board, shares: Coverage, one_line: bool) -> Iterator[frozenset[Cell]]:
    """Ways to settle the doubtful cells, the truest and smoothest first."""
    plain = mostly_inside(shares)
    groups = _doubtful_groups(field, shares)
    sides = replace(field, diagonals=False)
    ways = [
        plain.symmetric_difference(cell for group in flipped for cell in group)
        for count in range(_MOST_FLIPS + 1)
        for flipped in combinations(groups, count)
    ]

    def cost(cells: frozenset[Cell]) -> int:
        board = with_cells(sides, cells)
        rim = len(board.around((0, 0))) * len(cells) - sum(map(len, board.table))
        error = sum(2 * abs(shares[cell] - HALF) for cell in cells ^ plain)
        return error + _COST_OF_A_SIDE * rim + _COST_OF_A_DEAD_END * len(dead_ends(board))

    rows = {row for row, _ in plain}
    ways = [cells for cells in ways if {row for row, _ in cells} >= rows]
    for cells in sorted(ways, key=cost):
        if not one_line or could_be_covered(with_cells(field, cells)):
            yield cells


def _doubtful_groups(field: Board, shares: Coverage) -> list[frozenset[Cell]]:
    """Each doubtful cell with its mirror images, the most doubtful first."""
    touched = {cell for cell, share in shares.items() if share}
    mirrors = [
        images
        for images in mirror_images(field, touched)
        if all(shares[cell] == shares[image] for cell, image in images.items())
    ]
    groups = []
    for cell in sorted(shares, key=lambda cell: abs(shares[cell] - HALF)):
        if abs(shares[cell] - HALF) <= _DOUBT:
            group = {cell}
            for images in mirrors:
                group |= {images[member] for member in group}
            groups.append(frozenset(group))
    return list(dict.fromkeys(groups))[:_MOST_DOUBTFUL]
