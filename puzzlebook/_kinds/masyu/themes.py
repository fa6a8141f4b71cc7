"""A Masyu's theme: one colour, the colours apart, or a figure in one colour among the other."""

from collections.abc import Callable, Iterable, Iterator
from itertools import product

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.clue_figures import FIGURES, spread
from puzzlebook._kinds.loops.design import Pattern
from puzzlebook._kinds.masyu.kind import BLACK, WHITE
from puzzlebook._puzzle.board import Board, Cell

_TRIES = 40
"""Most figures have no loop, which is found in a moment."""
_FEWEST_CELLS_FOR_FIGURES = 64
"""On a smaller board the few that have a loop nearly decide it, so puzzles would repeat."""
_FEWEST_IN_A_FIGURE = 6
_CELLS_A_CIRCLE_OF_A_FIGURE = (4, 14)
"""A fuller figure leaves little to deduce, and a thinner one is lost among the other circles."""
_OTHER = {WHITE: BLACK, BLACK: WHITE}
_WAYS = ((0, 1), (1, 0), (1, 1), (1, -1))
_TILES = {
    WHITE: ("ooo", "oo", "oo/oo", "o../.o./..o", "o./.o", "o.o/.o."),
    BLACK: ("oo", "o./.o", "o", "o.o"),
}

_Theme = Callable[[Board, Rng], Pattern | None]


def themed(board: Board, rng: Rng) -> Iterator[Pattern]:
    """Ways to lay out one theme. A shape is a figure already, so its theme is one of colour."""
    has_room = not board.holes and len(board.cells) >= _FEWEST_CELLS_FOR_FIGURES
    themes = _OF_COLOUR + 2 * _OF_FIGURES if has_room else _OF_COLOUR
    theme = themes[rng.below(len(themes))]
    return filter(None, (theme(board, rng) for _ in range(_TRIES)))


def _all_white(board: Board, rng: Rng) -> Pattern:
    return _pattern(board, dict.fromkeys(board.cells, WHITE))


def _all_black(board: Board, rng: Rng) -> Pattern:
    return _pattern(board, dict.fromkeys(board.cells, BLACK))


def _halves(board: Board, rng: Rng) -> Pattern:
    """White on one side of a line through the middle, and black on the other."""
    (down, across), first = _WAYS[rng.below(len(_WAYS))], (WHITE, BLACK)[rng.below(2)]

    def colour(cell: Cell) -> int:
        row, col = 2 * cell[0] + 1 - board.rows, 2 * cell[1] + 1 - board.cols
        side = down * row * board.cols + across * col * board.rows
        return WHITE if side == 0 else first if side < 0 else _OTHER[first]

    return _pattern(board, {cell: colour(cell) for cell in board.cells})


def _white_figure(board: Board, rng: Rng) -> Pattern | None:
    """A built-in figure. In black these have no loop."""
    figure, other = list(FIGURES.values())[rng.below(len(FIGURES))], rng.below(2) == 1
    if rng.below(2):
        return _figure(board, figure(board.rows, board.cols, other), WHITE)
    return _figure(board, [(r, c) for c, r in figure(board.cols, board.rows, other)], WHITE)


def _black_figure(board: Board, rng: Rng) -> Pattern | None:
    """A slanting stroke and its images, which make a diamond, a cross, a V or a windmill."""
    rows, cols, side = board.rows, board.cols, min(board.rows, board.cols)
    top, left, across = rng.below(rows // 2), rng.below((cols + 1) // 2), 2 * rng.below(2) - 1
    length = rng.between(max(2, side // 3), side - 2)
    stroke = [(top + i, left + i * across) for i in range(length)]
    mirrored = stroke + [(r, cols - 1 - c) for r, c in stroke]
    turned = stroke + [(c, rows - 1 - r) for r, c in stroke]
    halves = (stroke, mirrored, mirrored, turned if rows == cols else mirrored)
    half = halves[rng.below(len(halves))]
    if half is mirrored and rng.below(2) and length > 3:
        return _figure(board, half, BLACK)
    return _figure(board, half + [(rows - 1 - r, cols - 1 - c) for r, c in half], BLACK)


def _repeated(board: Board, rng: Rng) -> Pattern | None:
    """A small tile at even steps all over the board."""
    colour = (WHITE, BLACK)[rng.below(2)]
    lines = _TILES[colour][rng.below(len(_TILES[colour]))].split("/")
    tile = [(r, c) for r, line in enumerate(lines) for c, mark in enumerate(line) if mark == "o"]
    if rng.below(2):
        tile = [(c, r) for r, c in tile]
    height, width = (max(axis) + 1 for axis in zip(*tile, strict=True))
    tops, lefts = (
        spread(side - length, length + rng.between(1, 3), (rng.below(3),))
        for side, length in ((board.rows, height), (board.cols, width))
    )
    if min(len(tops), len(lefts)) < 2:
        return None
    cells = [(top + r, left + c) for top, left in product(tops, lefts) for r, c in tile]
    return _figure(board, cells, colour)


def _figure(board: Board, cells: Iterable[Cell], colour: int) -> Pattern | None:
    """Every further circle has the other colour, so that the figure stands out."""
    pinned = dict.fromkeys(sorted(cells), colour)
    most, fewest = (len(board.cells) // each for each in _CELLS_A_CIRCLE_OF_A_FIGURE)
    is_sized = max(fewest, _FEWEST_IN_A_FIGURE) <= len(pinned) <= most
    if not is_sized or not pinned.keys() <= board.index.keys():
        return None
    return _pattern(board, dict.fromkeys(board.cells, _OTHER[colour]), pinned)


def _pattern(
    board: Board, allowed: dict[Cell, int], pinned: dict[Cell, int] | None = None
) -> Pattern:
    """Without partners: circles of a set colour, in symmetric pairs, seldom decide a loop."""
    return Pattern({cell: cell for cell in board.cells}, allowed, pinned or {})


_OF_COLOUR: tuple[_Theme, ...] = (_all_white, _all_black, _halves)
_OF_FIGURES: tuple[_Theme, ...] = (_white_figure, _black_figure, _repeated)
