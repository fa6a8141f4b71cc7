"""Chooses the cells of a built-in figure.

The figure's edge runs through some cells, which may as well be in as out. Settling those
symmetrically nearly always gives a board that needs no mending.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import combinations, islice

from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._shapes.figures import BUILT_IN, Figure
from puzzlebook._shapes.mending import could_be_covered, varying_links, with_cells
from puzzlebook._shapes.raster import HALF, Coverage, coverage, mirror_images, mostly_inside

_DOUBT = 42
"""A cell is doubtful when its coverage is within this much of a half."""
_MOST_DOUBTFUL = 12
_MOST_FLIPS = 3
_MOST_TRIES = 8
_ENOUGH_VARYING = 40
_COST_OF_A_SIDE = 40


@lru_cache(maxsize=256)
def figure_cells(name: str, field: Board, one_line: bool) -> tuple[frozenset[Cell], Coverage]:
    """The figure's cells on the field, with the coverage that they came from."""
    ways = [dict.fromkeys(field.cells, 0) | shares for shares in _placements(BUILT_IN[name], field)]
    best, most = (mostly_inside(ways[0]), ways[0]), 0
    for shares in ways:
        for cells in islice(_choices(field, shares, one_line), _MOST_TRIES):
            found = varying_links(with_cells(field, cells)) if one_line else _ENOUGH_VARYING
            if found >= _ENOUGH_VARYING:
                return cells, shares
            if found > most:
                best, most = (cells, shares), found
    return best


def _placements(figure: Figure, field: Board) -> list[Coverage]:
    rows, cols = field.rows, field.cols
    if field.grid == "hex":
        return [_on_hexagons(figure, rows, cols)]
    # An even width has as many dark cells as light, whatever the figure.
    narrower = [(rows - 1, cols - 1), (rows, cols - 1)] if cols % 2 and min(rows, cols) > 5 else []
    return [coverage(figure, "square", *size, crisp=True) for size in [(rows, cols), *narrower]]


def _on_hexagons(figure: Figure, rows: int, cols: int) -> Coverage:
    sample = coverage(figure, "square", 9, 9)
    if any(share != sample[8 - row, col] for (row, col), share in sample.items()):
        # The top row of an odd width has a middle cell, for a point or a notch.
        return coverage(figure, "hex", rows, cols, shifted=cols % 2 == 0, crisp=True)
    # Only an odd number of rows is the same upside down. The middle one is the widest.
    if rows % 2 == 0:
        rows, cols = rows - 1, cols - (cols == rows and cols > 6)
    return coverage(figure, "hex", rows, cols, shifted=rows // 2 % 2 == 1, crisp=True)


def _choices(field: Board, shares: Coverage, one_line: bool) -> Iterator[frozenset[Cell]]:
    """Ways to settle the doubtful cells, the truest first."""
    plain = mostly_inside(shares)
    groups = _doubtful_groups(field, shares)
    sides = replace(field, diagonals=False)
    around = {cell: frozenset(sides.around(cell)) for cell in field.cells}

    def rim(cells: frozenset[Cell]) -> int:
        return sum(len(around[cell] - cells) for cell in cells)

    def cost(cells: frozenset[Cell]) -> int:
        # A longer rim means a new bump, and a shorter one a notch or a hole lost.
        error = sum(abs(shares[cell] - HALF) for cell in cells ^ plain)
        return error + _COST_OF_A_SIDE * abs(rim(cells) - plain_rim)

    plain_rim = rim(plain)
    ways = [
        plain.symmetric_difference(cell for group in flipped for cell in group)
        for count in range(1, _MOST_FLIPS + 1)
        for flipped in combinations(groups, count)
    ]
    for batch in ([plain], ways):
        for cells in sorted(batch, key=cost):
            whole = all({c[axis] for c in cells} >= {c[axis] for c in plain} for axis in (0, 1))
            shaped = cells == plain or len(cells) < len(field.cells)
            if whole and shaped and (not one_line or could_be_covered(with_cells(field, cells))):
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
