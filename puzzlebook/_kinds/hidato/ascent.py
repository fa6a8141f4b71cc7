"""Game IDs of Ascent, Lennard Sprong's Hidato for Simon Tatham's puzzle collection."""

import re
from dataclasses import replace

from puzzlebook._kinds.reading import MalformedError, check_size
from puzzlebook._puzzle.board import Board, Cell, board_of
from puzzlebook._puzzle.puzzle import Puzzle

_PARAMS = re.compile(r"(\d+)x(\d+)m([ORHCE])\w*")
# A small letter is a run of blanks and a capital a run of holes. `_` parts two numbers.
_ITEM = re.compile(r"([0-9]{1,4})|([a-zA-Z])|[^_]")
_BLANK, _HOLE = 0, -1


def read_ascent(kind: str, diagonals: bool, params: str, description: str) -> Puzzle | None:
    """None unless the ID is Ascent's, and its mode has this kind's moves."""
    found = _PARAMS.fullmatch(params)
    if not found or (found[3] != "O") != diagonals:
        return None
    cols, rows, mode = int(found[1]), int(found[2]), found[3]
    check_size(rows, cols)
    if mode == "E":
        raise MalformedError(
            "Ascent's Edges mode has clues outside the board, which cannot be read"
        )
    # Hexagons are stored slanted, and a honeycomb is padded to a parallelogram.
    width = cols + ((rows + 1) // 2 - 1 if mode == "C" else 0)
    places = _places(description)
    if len(places) != rows * width:
        raise MalformedError(f"this game ID has {len(places)} cells, not {rows * width}")
    values: dict[Cell, int] = {divmod(i, width): n for i, n in enumerate(places) if n != _HOLE}
    board = Board(rows, cols, diagonals=diagonals)
    if mode in "HC" and values:
        left = min(col + row // 2 for row, col in values)
        values = {(row, col + row // 2 - left): n for (row, col), n in values.items()}
        board = board_of(values, "hex", diagonals=diagonals)
    board = replace(board, holes=board.holes | (frozenset(board.cells) - values.keys()))
    return Puzzle(kind=kind, board=board, clues={cell: n for cell, n in values.items() if n})


def _places(description: str) -> list[int]:
    places: list[int] = []
    for item in _ITEM.finditer(description):
        if item[1]:
            places.append(int(item[1]))
        elif item[2]:
            length = ord(item[2].lower()) - ord("a") + 1
            places += [_BLANK if item[2].islower() else _HOLE] * length
        else:
            raise MalformedError(f"this game ID has {item[0]!r} where a cell should be")
    return places
