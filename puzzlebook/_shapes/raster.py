"""Lays a figure over a grid."""

from collections.abc import Set
from functools import lru_cache

from puzzlebook._puzzle.board import Board, Cell, Grid
from puzzlebook._puzzle.geometry import centre, extent
from puzzlebook._shapes.figures import Figure

Coverage = dict[Cell, int]
"""For every place of a grid, the percentage of it that lies inside a figure."""

HALF = 50
_SAMPLES = [(across / 5, down / 5) for across in range(-2, 3) for down in range(-2, 3)]


def box(grid: Grid, rows: int, cols: int) -> tuple[float, float]:
    """The width and height that a figure may fill: on hexagons, an even row's width."""
    return cols, extent(grid, rows, cols)[1]


@lru_cache(maxsize=32)
def coverage(
    figure: Figure, grid: Grid, rows: int, cols: int, *, shifted: bool = False, crisp: bool = False
) -> Coverage:
    """`shifted` centres a figure on the odd rows of hexagons rather than the even.

    `crisp` lets a cell's middle decide whether it is mostly inside, which keeps corners sharp.
    """
    width, height = box(grid, rows, cols)
    middle = (width + shifted) / 2
    found = {}
    for cell in Board(rows, cols).cells:
        x, y = centre(grid, cell)
        # Rounding gives a cell and its mirror image exactly opposite coordinates.
        points = [
            (round((x - middle + dx) * 2 / width, 6), round((y - height / 2 + dy) * 2 / height, 6))
            for dx, dy in _SAMPLES
        ]
        inside = [abs(px) < 1 and abs(py) < 1 and figure(px, py) for px, py in points]
        share = 100 * sum(inside) // len(inside)
        if crisp:
            share = max(share, HALF) if inside[len(inside) // 2] else min(share, HALF - 1)
        # Half a hexagon juts out at the end of every other row, and has no mirror image.
        found[cell] = 0 if abs(x - middle) > width / 2 - 0.25 else share
    return found


def mostly_inside(shares: Coverage) -> frozenset[Cell]:
    return frozenset(cell for cell, share in shares.items() if share >= HALF)


def mirror_images(field: Board, cells: Set[Cell]) -> list[dict[Cell, Cell]]:
    """For each mirror that the cells have, upright first, the image of every place on the field."""
    halves = {cell: (round(2 * centre(field.grid, cell)[0]), cell[0]) for cell in field.cells}
    at = {place: cell for cell, place in halves.items()}
    xs, ys = ([halves[cell][axis] for cell in cells] or [0] for axis in (0, 1))
    across, down = min(xs) + max(xs), min(ys) + max(ys)
    mirrors = (
        {cell: at.get((across - x, y)) for cell, (x, y) in halves.items()},
        {cell: at.get((x, down - y)) for cell, (x, y) in halves.items()},
    )
    return [
        {cell: image or cell for cell, image in images.items()}
        for images in mirrors
        if all(images[cell] in cells for cell in cells)
    ]
