"""One tall page of captioned boards, in groups."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from puzzlebook._layout.boards.footprints import place
from puzzlebook._layout.boxes import Box, Page, Rect
from puzzlebook._layout.text.typesetter import Typesetter
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle

_COLUMNS = 6
_GAP = 20
_CAPTION = 40


class Tile(NamedTuple):
    puzzle: Puzzle
    caption: str
    marked: frozenset[Cell] = frozenset()
    """Cells to shade."""


def contact_sheet(
    title: str, groups: Sequence[tuple[str, Sequence[Tile]]], setter: Typesetter
) -> tuple[Page, tuple[float, float]]:
    """The page and its size."""
    boards = [tile.puzzle.board for _, tiles in groups for tile in tiles]
    side = max([150, *(12 * max(board.rows, board.cols) for board in boards)])
    width = _COLUMNS * (side + _GAP) + _GAP
    row, y = Rect(_GAP, 0, width - 2 * _GAP, 0), _GAP + 20.0
    boxes: list[Box] = [setter.styled(24, "heavy").running_head(title, row.moved(0, y))]
    for name, tiles in groups:
        y += 34
        boxes.append(setter.styled(15, "bold").running_head(name, row.moved(0, y)))
        for start in range(0, len(tiles), _COLUMNS):
            y += 12
            for n, tile in enumerate(tiles[start : start + _COLUMNS]):
                room = Rect(_GAP + n * (side + _GAP), y, side, side)
                boxes.append(replace(place(tile.puzzle, "puzzle", room), shaded=tile.marked))
                caption = setter.styled(10).fitted(tile.caption, side, _CAPTION - 6)
                boxes += caption.at(room._replace(y=room.bottom + 6), "centre")
            y += side + _CAPTION
    return Page("sheet", tuple(boxes)), (width, y + _GAP)
