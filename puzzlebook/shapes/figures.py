"""The built-in shapes, each a test of whether a point lies inside. Both axes run from -1 to 1."""

from collections.abc import Callable

Figure = Callable[[float, float], bool]

BUILT_IN: dict[str, Figure] = {
    "heart": lambda x, y: abs(x) - y < 1 or y < 0,
    "diamond": lambda x, y: abs(x) + abs(y) < 1.2,
    "ring": lambda x, y: 0.1 < x * x + y * y < 1.1,
}
