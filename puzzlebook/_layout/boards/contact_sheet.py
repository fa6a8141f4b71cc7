"""One tall page of captioned boards, in groups."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from puzzlebook._layout.boards.footprints import place
from puzzlebook._layout.boxes import Box, Page, Rect
from puzzlebook._layout.text.typesetter import Typesetter
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle

_COLUMNS = 6
_GAP = 20
_CAPTION = 40


@dataclass(frozen=True)
class Tile:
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
    y = _GAP + 20.0
    boxes: list[Box] = [setter.running_head(title, Rect(_GAP, y, width - 2 * _GAP, 0), 24, "heavy")]
    for name, tiles in groups:
        y += 34
        boxes.append(setter.running_head(name, Rect(_GAP, y, width - 2 * _GAP, 0), 15, "bold"))
        for start in range(0, len(tiles), _COLUMNS):
            y += 12
            for n, tile in enumerate(tiles[start : start + _COLUMNS]):
                room = Rect(_GAP + n * (side + _GAP), y, side, side)
                boxes.append(replace(place(tile.puzzle, "puzzle", room), shaded=tile.marked))
                caption = setter.fitted(tile.caption, (side, _CAPTION - 6), 10)
                boxes += caption.at(room._replace(y=room.bottom + 6), "centre")
            y += side + _CAPTION
    return Page("sheet", tuple(boxes)), (width, y + _GAP)
