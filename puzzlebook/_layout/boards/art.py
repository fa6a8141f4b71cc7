"""A solved puzzle's lines as a picture, for a cover or an inside page."""

from collections.abc import Iterator, Sequence
from math import log

from puzzlebook._layout.boxes import BEAD, WHITE, Art, Box, Diagram, Rect
from puzzlebook._layout.settings.palette import Palette
from puzzlebook._model.colours import mix
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.puzzle import Puzzle

_MOST_STRETCH = 1.14
"""Art has no grid, so its rows may be a little further apart than its columns, or closer."""


def art_within(puzzles: Sequence[Puzzle], room: Rect, art: Art) -> Iterator[Diagram]:
    """The puzzle whose shape suits `room` best, with its lines reaching the room's edges."""
    reach = max(art.width, 2 * BEAD if art.clues == "beads" else 0)

    def spans(puzzle: Puzzle) -> tuple[float, float, float, float]:
        """The left, top, width and height of the middles of its lines, in cells."""
        cells = [cell for line in puzzle.solution or () for cell in line]
        xs, ys = zip(*(geometry.centre(puzzle.board.grid, cell) for cell in cells), strict=True)
        return min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)

    def misfit(puzzle: Puzzle) -> float:
        _, _, across, down = spans(puzzle)
        return abs(log((across + reach) / (down + reach) * room.height / room.width))

    if not puzzles or min(room.width, room.height) <= 0:
        return
    puzzle = min(puzzles, key=misfit)
    left, top, across, down = spans(puzzle)
    cell = min(room.width / (across + reach), room.height / (down + reach))
    wide, high = (
        min(_MOST_STRETCH, (side / cell - reach) / span) if span else 1
        for side, span in ((room.width, across), (room.height, down))
    )
    frame = room.centred((across * wide + reach) * cell, (down * high + reach) * cell)
    origin = (frame.x + (reach / 2 - left * wide) * cell, frame.y + (reach / 2 - top * high) * cell)
    yield Diagram(frame, puzzle, "watermark", cell, origin, art=art._replace(stretch=(wide, high)))


def watermark(puzzles: Sequence[Puzzle], palette: Palette, room: Rect) -> Iterator[Box]:
    """A pale line for an inside page. It fills `room`, so that it lines up with the words."""
    pale = tuple(mix(each, WHITE, 0.2) for each in palette.answer)
    return art_within(puzzles, room, Art(pale if palette.is_colour else (0.8,), width=0.56))
