"""The built-in figures that a Zip can start from, drawn to fit a board of any size.

Those of numbers are in `clue_figures`. Those of walls take the same arguments. Walls are strokes
through the corners of cells: (0, 0) is the board's top left, and (rows, cols) its bottom right.
"""

from collections.abc import Callable, Iterable
from itertools import pairwise, product

from puzzlebook._kinds.clue_figures import FIGURES, slope, spread
from puzzlebook._puzzle.board import Edge

Corner = tuple[int, int]
Stroke = list[Corner]


def walls_along(strokes: Iterable[Stroke]) -> frozenset[Edge]:
    walls = set()
    for stroke in strokes:
        for ends in pairwise(stroke):
            (top, left), (bottom, right) = sorted(ends)
            walls |= {((top - 1, col), (top, col)) for col in range(left, right)}
            walls |= {((row, left - 1), (row, left)) for row in range(top, bottom)}
    return frozenset(walls)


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
    teeth, length = spread(cols, 2 + cols // 12), max(1, rows // 5)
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
    return [[(y, inset), (y, cols - inset)] for y in spread(rows, 2)]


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
    steps = slope(rows, cols, side - 2 - apart, 1, 1 + apart)[::2]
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
    places = sorted(product(spread(rows - 2, 3), spread(cols - 2, 3)))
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
NAMES = (*FIGURES, *WALLS)
_SMALL = ("ring", "diamond", "rows", "dots", "diagonal", "slashes", "cross", "plus", "windmill")
_SMALL_WALLS = ("spiral", "frame", "pinwheel", "ladder", "girder")
LEAST_SIDE = {name: 5 if name in _SMALL + _SMALL_WALLS else 6 for name in NAMES}
LEAST_SIDE |= {"cups": 8, "bolts": 7, "bays": 7, "twins": 7, "scroll": 7}
UPRIGHT = frozenset({"face", "trident"})
"""Those that would not be known on their side."""
