"""Figures that clues can make, drawn to fit a board of any size.

A figure is a function of the board's rows and columns, and of `other`, which picks the second of
its two forms.
"""

from collections.abc import Callable, Iterable
from itertools import product

from puzzlebook._puzzle.board import Cell


def spread(side: int, step: int, insets: tuple[int, ...] = (1, 2)) -> list[int]:
    """As many places as fit `step` apart, or more in the middle, the same from either end."""
    halves = (
        [at for at in range(inset, side // 2 + 1, step) if not 0 < side - 2 * at < step]
        for inset in insets
    )
    return max((sorted({*half, *(side - at for at in half)}) for half in halves), key=len)


def _with_half_turn(rows: int, cols: int, cells: Iterable[Cell]) -> set[Cell]:
    return {twin for r, c in cells for twin in ((r, c), (rows - 1 - r, cols - 1 - c))}


def _in_four_corners(rows: int, cols: int, cells: Iterable[Cell]) -> set[Cell]:
    return {twin for r, c in cells for twin in product((r, rows - 1 - r), (c, cols - 1 - c))}


def slope(rows: int, cols: int, length: int, top: int = 0, left: int = 0) -> list[Cell]:
    """Cells down and to the right, in step with the middle of a board that is not square."""
    down, across = max(0, rows - cols) // 2, max(0, cols - rows) // 2
    return [(down + top + i, across + left + i) for i in range(length)]


def ring(rows: int, cols: int, other: bool) -> set[Cell]:
    inset = 2 if other and min(rows, cols) >= 8 else 1
    inner = product(range(inset + 1, rows - inset - 1), range(inset + 1, cols - inset - 1))
    return set(product(range(inset, rows - inset), range(inset, cols - inset))) - set(inner)


def circle(rows: int, cols: int, other: bool) -> set[Cell]:
    cut = 2 if min(rows, cols) >= 9 else 1
    top = [(1, col) for col in range(1 + cut, cols // 2 + 1)]
    side = [(row, 1) for row in range(1 + cut, rows // 2 + 1)]
    return _in_four_corners(rows, cols, [*top, *side, *[(2, 2)] * (cut - 1), *[(0, 0)] * other])


def diamond(rows: int, cols: int, other: bool) -> set[Cell]:
    half = (min(rows, cols) + 1) // 2
    inset = other and half > 3
    side = [((rows - 1) // 2 - i, (cols + 1) // 2 - half + inset + i) for i in range(half - inset)]
    return _in_four_corners(rows, cols, [*side, *[(0, 0)] * inset])


def two_rows(rows: int, cols: int, other: bool) -> set[Cell]:
    row = 2 if other and rows >= 7 else 1
    return _with_half_turn(rows, cols, [(row, col) for col in range(1, cols - 1)])


def dashes(rows: int, cols: int, other: bool) -> set[Cell]:
    """Short rows, at the left and the right in turn."""
    length = cols // 2 - (cols >= 8)
    cells = [
        (row, col if turn % 2 else cols - 1 - col)
        for turn, row in enumerate(range(int(not other), rows // 2, 2))
        for col in range(1, 1 + length)
    ]
    return _with_half_turn(rows, cols, cells)


def dots(rows: int, cols: int, other: bool) -> set[Cell]:
    down, across = (spread(side - 1, 2, (1, 0)) for side in (rows, cols))
    cells = set(product(down, across))
    return cells | _in_four_corners(rows, cols, [(0, 0)] * (other or len(cells) < 8))


def diagonal(rows: int, cols: int, other: bool) -> set[Cell]:
    corner = [(0, cols - 1)] if other or min(rows, cols) < 7 else [(1, cols - 3), (2, cols - 2)]
    return _with_half_turn(rows, cols, [*slope(rows, cols, min(rows, cols)), *corner])


def slashes(rows: int, cols: int, other: bool) -> set[Cell]:
    apart = 2 if other else 1
    return _with_half_turn(rows, cols, slope(rows, cols, min(rows, cols) - apart, 0, apart))


def cross(rows: int, cols: int, other: bool) -> set[Cell]:
    half = (min(rows, cols) + 1) // 2
    arm = slope(rows, cols, half)
    return _in_four_corners(rows, cols, arm[:-1] if other and half > 3 else arm[half > 3 :])


def plus(rows: int, cols: int, other: bool) -> set[Cell]:
    """Four arms, which pass beside the middle where that is not a cell."""
    inset = int(other and min(rows, cols) >= 7)
    up = [(row, (cols - 1) // 2) for row in range(inset, rows // 2)]
    left = [(rows // 2, col) for col in range(inset, cols // 2)]
    return _with_half_turn(rows, cols, [*up, *left])


def corners(rows: int, cols: int, other: bool) -> set[Cell]:
    inset = int(min(rows, cols) >= 7 and not other)
    arms = range(inset, inset + max(2, min(rows, cols) // 3))
    return _in_four_corners(rows, cols, [c for at in arms for c in ((inset, at), (at, inset))])


def blocks(rows: int, cols: int, other: bool) -> set[Cell]:
    block = list(product((1, 2), (1, 2)))
    if min(rows, cols) >= 9 or (other and min(rows, cols) >= 7):
        return _in_four_corners(rows, cols, block)
    return _with_half_turn(rows, cols, [*block, (1, cols - 2)])


def chevrons(rows: int, cols: int, other: bool) -> set[Cell]:
    half = (cols + 1) // 2
    arm = [(i, i + other) for i in range(half - other)]
    tops = (int(other), rows - len(arm) - other)
    return {(top + r, col) for top in tops for r, c in arm for col in (c, cols - 1 - c)}


def zigzag(rows: int, cols: int, other: bool) -> set[Cell]:
    top = int(rows >= 7)
    return _with_half_turn(
        rows, cols, [(top + (col + other) % 2, col) for col in range(top, cols - top)]
    )


def windmill(rows: int, cols: int, other: bool) -> set[Cell]:
    """A short row along each side, each starting from the next corner."""
    inset = int(not other and min(rows, cols) >= 7)
    top = [(inset, col) for col in range(1, cols // 2 + (not inset))]
    side = [(row, cols - 1 - inset) for row in range(1, rows // 2 + (not inset))]
    return _with_half_turn(rows, cols, [*top, *side])


FIGURES: dict[str, Callable[[int, int, bool], set[Cell]]] = {
    "ring": ring,
    "circle": circle,
    "diamond": diamond,
    "rows": two_rows,
    "dashes": dashes,
    "dots": dots,
    "diagonal": diagonal,
    "slashes": slashes,
    "cross": cross,
    "plus": plus,
    "corners": corners,
    "blocks": blocks,
    "chevrons": chevrons,
    "zigzag": zigzag,
    "windmill": windmill,
}
