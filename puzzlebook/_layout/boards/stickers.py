"""Where a board's pictures stand: in their cells, or outside the gaps in its walls."""

from collections.abc import Iterator, Mapping

from puzzlebook._kinds.registry import marks_of
from puzzlebook._layout.boxes import Diagram, Rect, Sticker
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.marks import GapMark, RingMark
from puzzlebook._puzzle.pictures import BUILT_IN


def stickers_of(diagram: Diagram, phrases: Mapping[str, str]) -> Iterator[Sticker]:
    puzzle, grid, (left, top) = diagram.puzzle, diagram.puzzle.board.grid, diagram.origin
    for mark in marks_of(puzzle, phrases) if puzzle.pictures else ():
        if isinstance(mark, GapMark | RingMark) and mark.picture:
            (x, y), side = geometry.centre(grid, mark.cell), 0.74 if grid == "square" else 0.68
            if isinstance(mark, GapMark):
                x, y = geometry.beyond(grid, mark.cell, mark.outside, 0.53 * puzzle.overhang)
                side = 0.86 * puzzle.overhang
            spot = Rect(left + x * diagram.cell, top + y * diagram.cell, 0, 0)
            # The built-in animals face left, and should look into the maze.
            turns = isinstance(mark, GapMark) and mark.picture in BUILT_IN
            mirrored = turns and x < puzzle.board.cols / 2
            yield Sticker(spot.centred(*[side * diagram.cell] * 2), mark.picture, mirrored)
