"""Where a maze's outline can open, with room outside for an arrow or a picture."""

from functools import lru_cache
from math import dist

from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.geometry import beyond, centre, enclosed_holes

_ROOM = 1 / 6
"""Of the board's longer side."""
_LEAST_ROOM = 1.5


def opening(board: Board, cell: Cell) -> Cell | None:
    """The place outside that an end opens on to, or None for an end within the maze."""
    rim = _rim(Board(board.rows, board.cols, board.grid, board.holes))
    if cell not in rim:
        return None
    x, y = centre(board.grid, (board.rows // 2, board.cols // 2))

    def merit(place: Cell) -> tuple[bool, float]:
        return _is_clear(board, rim, cell, place), dist(centre(board.grid, place), (x, y))

    return max(rim[cell], key=merit)


@lru_cache(maxsize=16)
def end_cells(board: Board) -> list[Cell]:
    """Of a board without walls. None lies in a bay, unless the shape has no others."""
    rim = _rim(board)
    clear = [cell for cell in rim if any(_is_clear(board, rim, cell, to) for to in rim[cell])]
    return clear if clear[1:] else list(rim)


@lru_cache(maxsize=16)
def _rim(board: Board) -> dict[Cell, list[Cell]]:
    """The cells on the outline, each with the places beside it that are outside."""
    within = board.index.keys() | enclosed_holes(board)
    beside = ((cell, [p for p in board.around(cell) if p not in within]) for cell in board.cells)
    return {cell: places for cell, places in beside if places}


def _is_clear(board: Board, rim: dict[Cell, list[Cell]], cell: Cell, outside: Cell) -> bool:
    room = max(_LEAST_ROOM, _ROOM * max(board.rows, board.cols))
    middle = beyond(board.grid, cell, outside, room / 2)
    return all(dist(centre(board.grid, other), middle) > room / 2 + 0.45 for other in rim)
