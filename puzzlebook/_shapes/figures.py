"""The built-in shapes, each a test of whether a point lies inside.

Both axes run from -1 to 1, and y points down. Points are blunt and limbs are thick, since a
line through every cell can end in only two of them.
"""

from collections.abc import Callable
from itertools import pairwise

Figure = Callable[[float, float], bool]
_Point = tuple[float, float]


def _oval(x: float, y: float, centre: _Point, radii: _Point) -> bool:
    across, down = (x - centre[0]) / radii[0], (y - centre[1]) / radii[1]
    return across * across + down * down <= 1


def _mirrored(*right_half: _Point) -> Figure:
    """A polygon, from the corners of its right half in order, top to bottom."""

    def inside(x: float, y: float) -> bool:
        crossed = [
            x1 + (x2 - x1) * (y - y1) / (y2 - y1) > abs(x)
            for (x1, y1), (x2, y2) in pairwise(right_half)
            if (y1 <= y) != (y2 <= y)
        ]
        return sum(crossed) % 2 == 1

    return inside


def _circle(x: float, y: float) -> bool:
    return _oval(x, y, (0, 0), (1, 1))


def _ring(x: float, y: float) -> bool:
    return _circle(x, y) and not _oval(x, y, (0, 0), (0.39, 0.39))


def _moon(x: float, y: float) -> bool:
    return _oval(x, y, (0.2, 0), (1.22, 1.05)) and not _oval(x, y, (0.72, 0), (0.84, 0.46))


def _diamond(x: float, y: float) -> bool:
    return abs(x) + abs(y) <= 1.1


def _cross(x: float, y: float) -> bool:
    return min(abs(x), abs(y)) <= 0.42


def _frame(x: float, y: float) -> bool:
    return max(abs(x), abs(y)) >= 0.36


_heart = _mirrored((0, -0.52), (0.3, -1), (0.7, -1), (1, -0.66), (1, -0.2), (0.86, 0.14), (0.08, 1))

BUILT_IN: dict[str, Figure] = {
    "arrow": _mirrored((0.1, -1), (1, -0.05), (1, 0.2), (0.42, 0.2), (0.42, 1)),
    "cat": _mirrored((0, -0.5), (0.3, -0.5), (0.68, -1), (1, -1), (1, 0.55), (0.5, 1)),
    "circle": _circle,
    "cross": _cross,
    "diamond": _diamond,
    "frame": _frame,
    "heart": _heart,
    "hexagon": _mirrored((0.5, -1), (1.05, 0), (0.5, 1)),
    "house": _mirrored(
        (0.1, -1), (1, -0.15), (1, 0.1), (0.78, 0.1), (0.78, 1), (0.22, 1), (0.22, 0.45), (0, 0.45)
    ),
    "moon": _moon,
    "ring": _ring,
    "star": _mirrored(
        (0.12, -1),
        (0.36, -0.44),
        (1, -0.44),
        (1, -0.1),
        (0.58, 0.28),
        (0.8, 1),
        (0.42, 1),
        (0, 0.64),
    ),
    "tree": _mirrored(
        (0.1, -1),
        (0.72, -0.3),
        (0.72, -0.15),
        (0.48, -0.15),
        (1, 0.4),
        (1, 0.62),
        (0.24, 0.62),
        (0.24, 1),
    ),
    "triangle": _mirrored((0.08, -1), (1.08, 1)),
}
