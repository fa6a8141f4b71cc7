"""The built-in figures that a Zip can start from, drawn to fit a board of any size.

A figure is a function of the board's rows and columns, and of `other`, which picks the second of
its two forms. Numbers are cells. Walls are strokes through the corners of cells, so that (0, 0) is
the board's top left corner and (rows, cols) its bottom right.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise, product

from puzzlebook._puzzle.board import Cell, Edge

Corner = tuple[int, int]
Stroke = list[Corner]


def walls_along(strokes: Iterable[Stroke]) -> set[Edge]:
    walls = set()
    for stroke in strokes:
        for ends in pairwise(stroke):
            (top, left), (bottom, right) = sorted(ends)
            walls |= {((top - 1, col), (top, col)) for col in range(left, right)}
            walls |= {((row, left - 1), (row, left)) for row in range(top, bottom)}
    return walls


def _spread(side: int, step: int, insets: tuple[int, ...] = (1, 2)) -> list[int]:
    """As many places as fit `step` apart, or more in the middle, the same from either end."""
    halves = (
        [at for at in range(inset, side // 2 + 1, step) if not 0 < side - 2 * at < step]
        for inset in insets
    )
    return max((sorted({*half, *(side - at for at in half)}) for half in halves), key=len)


# Figures of numbers.


def _with_half_turn(rows: int, cols: int, cells: Iterable[Cell]) -> set[Cell]:
    return {twin for r, c in cells for twin in ((r, c), (rows - 1 - r, cols - 1 - c))}


def _in_four_corners(rows: int, cols: int, cells: Iterable[Cell]) -> set[Cell]:
    return {twin for r, c in cells for twin in product((r, rows - 1 - r), (c, cols - 1 - c))}


def _slope(rows: int, cols: int, length: int, top: int = 0, left: int = 0) -> list[Cell]:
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
    down, across = (_spread(side - 1, 2, (1, 0)) for side in (rows, cols))
    cells = set(product(down, across))
    return cells | _in_four_corners(rows, cols, [(0, 0)] * (other or len(cells) < 8))


def diagonal(rows: int, cols: int, other: bool) -> set[Cell]:
    corner = [(0, cols - 1)] if other or min(rows, cols) < 7 else [(1, cols - 3), (2, cols - 2)]
    return _with_half_turn(rows, cols, [*_slope(rows, cols, min(rows, cols)), *corner])


def slashes(rows: int, cols: int, other: bool) -> set[Cell]:
    apart = 2 if other else 1
    return _with_half_turn(rows, cols, _slope(rows, cols, min(rows, cols) - apart, 0, apart))


def cross(rows: int, cols: int, other: bool) -> set[Cell]:
    half = (min(rows, cols) + 1) // 2
    arm = _slope(rows, cols, half)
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


NUMBERS: dict[str, Callable[[int, int, bool], set[Cell]]] = {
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

# Figures of walls.


def _turned(rows: int, cols: int, *strokes: Stroke) -> list[Stroke]:
    """The strokes, and the same after a half-turn."""
    return [*strokes, *([(rows - y, cols - x) for y, x in stroke] for stroke in strokes)]


def _mirrored(cols: int, *strokes: Stroke) -> list[Stroke]:
    return [*strokes, *([(y, cols - x) for y, x in stroke] for stroke in strokes)]


def _inset(rows: int, cols: int, other: bool) -> int:
    """A lane one cell wide round the rim solves itself, so a roomy board often has a wider one."""
    side = min(rows, cols)
    return max(1, side // 5) + (other and side >= 7)


def spiral(rows: int, cols: int, other: bool) -> list[Stroke]:
    side = min(rows, cols)
    at = _inset(rows, cols, other)
    lane = 1 if side - 2 * at < 5 else 2 + side // 16
    top, left, bottom, right = at, at, rows - at, cols - at
    stroke = [(bottom, left)]
    while bottom > top and right > left:
        stroke += [(top, left), (top, right), (bottom, right)]
        top, left, right = top + lane, left + lane, right - lane
        if right < left:
            break
        stroke.append((bottom, left))
        bottom -= lane
    return [stroke]


def scroll(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Two hooks that curl round each other."""
    at = _inset(rows, cols, False)
    inner = at + max(1, min(rows, cols) // 4)
    hook = [(rows - inner, at), (at, at), (at, cols - inner), (rows - inner - other, cols - inner)]
    return _turned(rows, cols, hook)


def frame(rows: int, cols: int, other: bool) -> list[Stroke]:
    """With a door at two opposite corners."""
    at = _inset(rows, cols, other)
    return _turned(rows, cols, [(rows - at - 1, at), (at, at), (at, cols - at - 1)])


def brackets(rows: int, cols: int, other: bool) -> list[Stroke]:
    at = _inset(rows, cols, other)
    tip = max(at + 1, (cols - 2) // 2)
    return _mirrored(cols, [(at, tip), (at, at), (rows - at, at), (rows - at, tip)])


def viewfinder(rows: int, cols: int, other: bool) -> list[Stroke]:
    at = _inset(rows, cols, other)
    down, across = (max(at + 1, (side - 1) // 2) for side in (rows, cols))
    return _turned(rows, cols, *_mirrored(cols, [(down, at), (at, at), (at, across)]))


def target(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Frames within frames, whose doors face up and down, and sideways, in turn."""
    strokes = []
    for turn, at in enumerate(range(1, min(rows, cols) // 2, 1 if min(rows, cols) < 8 else 2)):
        down, across = rows // 2, cols // 2
        if (turn + other) % 2:
            down, across = (rows - 1) // 2, across + 1
        else:
            down, across = down + 1, (cols - 1) // 2
        strokes += _mirrored(cols, [(down, at), (at, at), (at, across)])
    return _turned(rows, cols, *strokes)


def comb(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Teeth on one side of a spine, or on both."""
    teeth = range(1 + cols % 2 * other, cols, 2 + 2 * (cols >= 14))
    if other and rows % 2 == 0:
        top, spine, bottom = rows // 4 + 1, rows // 2, rows - rows // 4 - 1
    else:
        top, spine, bottom = 2, rows - 2, rows - 2
    return [[(spine, teeth[0]), (spine, teeth[-1])], *([(top, x), (bottom, x)] for x in teeth)]


def combs(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Two with short teeth, back to back or face to face."""
    teeth, length = _spread(cols, 2 + cols // 12), max(1, rows // 5)
    spine, tip = (1 + length, 1) if other else (1, 1 + length)
    back = [(spine, 1), (spine, cols - 1)]
    return _turned(rows, cols, back, *([(spine, x), (tip, x)] for x in teeth))


def pinwheel(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Four straight blades that chase each other round an open middle."""
    at, short = _inset(rows, cols, False), 1 + (other and min(rows, cols) >= 7)
    top = [(at, at), (at, cols - at - short)]
    return _turned(rows, cols, top, [(at, cols - at), (rows - at - short, cols - at)])


def face(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Two eyes and a smile."""
    at, size = max(1, min(rows, cols) // 5), max(1, cols // 4)
    top = at + (rows >= 8 and other)
    eye = [
        (top + max(1, size - 1), at),
        (top, at),
        (top, at + size),
        (top + max(1, size - 1), at + size),
    ]
    chin, cheek = rows - at, at + (cols >= 8)
    smile = [(chin - max(1, size - 1), cheek), (chin, cheek), (chin, cols - cheek)]
    return _mirrored(cols, eye[: 3 if cols == 7 and other else 4], smile)


def trident(rows: int, cols: int, other: bool) -> list[Stroke]:
    middle, waist, top = cols // 2, rows // 2 + other, _inset(rows, cols, other)
    left, right = (middle + way * max(2, cols // 5 * 2) for way in (-1, 1))
    return [
        [(top, left), (waist, left), (waist, right), (top, right)],
        [(top, middle), (rows - 1, middle)],
    ]


def girder(rows: int, cols: int, other: bool) -> list[Stroke]:
    at, waist = _inset(rows, cols, other), rows // 2
    return _mirrored(cols, [(1, at), (rows - 1, at)], [(waist, at), (waist, cols - at)])


def ladder(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Rungs without rails."""
    inset = 2 if other else max(1, cols // 4)
    return [[(y, inset), (y, cols - inset)] for y in _spread(rows, 2)]


def slalom(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Bars from the left and the right in turn."""
    start, tip = int(other), cols // 2 + 1
    bars = enumerate(range(2 - (rows % 4 < 2 or rows == 7), (rows + 1) // 2, 2))
    upper = [[(y, x if turn % 2 else cols - x) for x in (start, tip)] for turn, y in bars]
    return _turned(rows, cols, *upper)


def stairs(rows: int, cols: int, other: bool) -> list[Stroke]:
    """A flight down the diagonal, or one on each side. Narrower steps would have no line."""
    side = min(rows, cols)
    apart = 2 + side // 12 if other and side >= 7 else side % 2
    steps = _slope(rows, cols, side - 2 - apart, 1, 1 + apart)[::2]
    flight = [(y, x + run) for y, x in steps for run in (0, 2) if x + run < cols]
    return (
        _turned(rows, cols, flight) if apart > 1 else [[*flight, (steps[-1][0] + 2, flight[-1][1])]]
    )


def battlements(rows: int, cols: int, other: bool) -> list[Stroke]:
    posts, top = range(1, cols, 2), max(1, rows // 5)
    height = top + 1
    wave: Stroke = []
    for turn, x in enumerate(posts):
        post = [(top, x), (height, x)]
        wave += post if (turn + other) % 2 else post[::-1]
    return _turned(rows, cols, wave)


def snake(rows: int, cols: int, other: bool) -> list[Stroke]:
    """One wall that winds from top to bottom."""
    at = _inset(rows, cols, other)
    top, step = _inset(rows, cols, other and rows >= 8), 2 + rows // 12
    bends = range(top + (rows - 2 * top) % step // 2, rows - top + 1, step)
    sides = (at, cols - at), (cols - at, at)
    return [[(y, x) for turn, y in enumerate(bends) for x in sides[turn % 2]]]


def bays(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Two deep pockets side by side, one open at the top and one at the bottom."""
    left, right = _inset(rows, cols, False), (cols - 1) // 2
    top, bottom = 1 + other, rows - 2
    return _turned(rows, cols, [(top, left), (bottom, left), (bottom, right), (top, right)])


def twins(rows: int, cols: int, other: bool) -> list[Stroke]:
    """Two narrow snakes side by side."""
    left, right = _inset(rows, cols, False), (cols - 1) // 2
    step = max(2, (rows - 2) // 3)
    sides = (left, right), (right, left)
    stroke = [(1 + turn * step, x) for turn in range(3) for x in sides[(turn + other) % 2]]
    return _turned(rows, cols, stroke)


def arches(rows: int, cols: int, other: bool) -> list[Stroke]:
    """One within another."""
    first = _inset(rows, cols, other)
    insets = range(first, (cols - 1) // 2 + 1, 2 + cols // 14)
    return [
        [(rows - first, at), (at, at), (at, cols - at), (rows - first, cols - at)]
        for at in insets
        if at < rows - first and cols - 2 * at > 1
    ]


def _repeated(rows: int, cols: int, other: bool, *strokes: Stroke) -> list[Stroke]:
    """A figure two cells square, all over the board. The lower half is the upper one turned."""
    places = sorted(product(_spread(rows - 2, 3), _spread(cols - 2, 3)))
    copies = [
        [(top + (x if other else y), left + (y if other else x)) for y, x in stroke]
        for top, left in places[: len(places) // 2] or [(1, 1)]
        for stroke in strokes
    ]
    return _turned(rows, cols, *copies)


def cups(rows: int, cols: int, other: bool) -> list[Stroke]:
    return _repeated(rows, cols, other, [(0, 0), (2, 0), (2, 2), (0, 2)])


def elbows(rows: int, cols: int, other: bool) -> list[Stroke]:
    return _repeated(rows, cols, other, [(0, 2), (0, 0), (2 - other, 0)])


def tees(rows: int, cols: int, other: bool) -> list[Stroke]:
    return _repeated(rows, cols, other, [(0, 0), (0, 2)], [(0, 1), (2, 1)])


def bolts(rows: int, cols: int, other: bool) -> list[Stroke]:
    return _repeated(rows, cols, other, [(0, 0), (1, 0), (1, 2), (2, 2)])


WALLS: dict[str, Callable[[int, int, bool], list[Stroke]]] = {
    each.__name__: each
    for each in (
        *(spiral, scroll, frame, brackets, viewfinder, target, comb, combs, pinwheel, face),
        *(trident, girder, ladder, slalom, stairs, battlements, snake, bays, twins, arches),
        *(cups, elbows, tees, bolts),
    )
}
NAMES = (*NUMBERS, *WALLS)
_SMALL = ("ring", "diamond", "rows", "dots", "diagonal", "slashes", "cross", "plus", "windmill")
_SMALL_WALLS = ("spiral", "frame", "pinwheel", "ladder", "girder")
LEAST_SIDE = {name: 5 if name in _SMALL + _SMALL_WALLS else 6 for name in NAMES}
LEAST_SIDE |= {"cups": 8, "bolts": 7, "bays": 7, "twins": 7, "scroll": 7}
UPRIGHT = frozenset({"face", "trident"})
"""Those that would not be known on their side."""
