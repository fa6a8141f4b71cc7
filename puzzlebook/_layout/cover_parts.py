"""What the sides of a cover share: colours, the facts about the book, and the art."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from math import log
from typing import NamedTuple

from puzzlebook._layout.boards import place
from puzzlebook._layout.boxes import BEAD, BLACK, WHITE, Art, Box, Colour, Diagram, Rect, Weight
from puzzlebook._layout.plan import Job
from puzzlebook._layout.typesetter import Paragraph, TextError
from puzzlebook._model.colours import contrast, mix, rgb
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import LEVELS

_MOST_STRETCH = 1.14
"""Art has no grid, so its rows may be a little further apart than its columns, or closer."""
_VISIBLE = 1.3
_PATTERN_CELL = 7.5
_PATTERN_STRENGTH = 0.17


class CoverColours(NamedTuple):
    """The defaults are for the plain version, which spares ink and suits e-ink."""

    ground: Colour = WHITE
    ink: Colour = BLACK
    highlight: Colour = WHITE
    art: tuple[Colour, ...] = (0.74, 0.46, 0.66, 0.55)
    plain: bool = True


def cover_colours(job: Job) -> CoverColours:
    theme, style = job.book.theme, job.layout.page_style
    if job.book.cover.spare_ink or style.spares_ink or (style.on_screen and not job.layout.colour):
        return CoverColours(art=(0.74, 0.5)) if theme.cover == "poster" else CoverColours()
    ground, ink, highlight = map(rgb, (theme.background, theme.lettering, theme.highlight))
    # A changed background may be one of the art's colours, whose line would then be missing.
    art = tuple(each for each in map(rgb, theme.art) if contrast(each, ground) >= _VISIBLE)
    return CoverColours(ground, ink, highlight, art or (ink,), plain=False)


@dataclass(frozen=True)
class Side:
    """The front or the back."""

    job: Job
    colours: CoverColours
    whole: Rect
    """All that is painted, with any bleed."""
    room: Rect
    """Where text may stand."""
    beside: Rect | None = None
    """On a wide page, the room for the art."""

    @property
    def unit(self) -> float:
        """A hundredth of the page's height, which is what decides if a thumbnail can be read."""
        width, height = self.job.layout.trim
        return min(height, 1.7 * width) / 100

    def size(self, units: float) -> float:
        return max(units * self.unit, self.job.layout.min_text)

    def words(
        self,
        text: str,
        width: float,
        heights: Sequence[float],
        units: float,
        weight: Weight,
        colour: Colour,
        *,
        capitals: bool = False,
    ) -> Paragraph:
        """Text in the first of the heights that does not make it much smaller than wanted."""
        size, tracking = self.size(units), 0.0
        if capitals and text.upper() != text.lower():
            text, tracking = text.upper(), 0.1

        def fitted(height: float) -> Paragraph:
            room = (width, max(height, self.job.layout.min_text))
            return self.job.setter.fitted(text, room, size, weight, colour, tracking=tracking)

        for height in heights[:-1]:
            try:
                if (paragraph := fitted(height)).size >= 0.6 * size:
                    return paragraph
            except TextError:
                continue
        return fitted(heights[-1])


def badge_text(job: Job) -> str:
    count = sum((puzzle.variant or 1) == 1 for puzzle in job.book.puzzles)
    if (badge := job.book.cover.badge) is not None:
        return badge.replace("{count}", str(count))
    return job.say("cover.one-puzzle") if count == 1 else job.say("cover.count", count=count)


def levels_text(job: Job) -> str:
    present = {puzzle.level for puzzle in job.book.puzzles}
    names = [job.say(f"level.{level}") for level in LEVELS if level in present]
    if len(names) < 2:
        return "".join(names)
    return job.say("cover.levels", first=names[0], last=names[-1])


def volume_text(job: Job) -> str:
    return job.say("cover.volume", number=job.book.volume) if job.book.volume else ""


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


def pattern(front: Side, area: Rect) -> Iterator[Box]:
    """The watermark over and over, tone on tone."""
    puzzles, colours, room = front.job.book.watermarks, front.colours, front.room
    if not puzzles:
        return
    width = min(front.job.layout.trim[0], front.whole.width)
    columns = round(width / (_PATTERN_CELL * front.unit))
    cell = width / columns
    tone = mix(colours.ground, colours.art[0], _PATTERN_STRENGTH)
    if colours.plain:
        tone = min(0.84, 1 - front.job.layout.min_grey)
    art = Art((tone,), repeats=True)
    left = room.middle[0] - columns * cell / 2
    top = front.whole.middle[1] - round(front.whole.height / cell) * cell / 2
    diagram = place(puzzles[0], "watermark", area, cell)
    yield replace(diagram, frame=area, origin=(left, top), art=art)
