"""What stands on a page. Lengths are points, from the top left."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal, NamedTuple

from puzzlebook._model.colours import Colour
from puzzlebook._model.typefaces import Weight
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Step

View = Literal["puzzle", "solution", "hint", "watermark"]

BLACK, QUIET, WHITE = 0.0, 0.3, 1.0
COORDINATES = 1.6
"""The room that coordinates take, in multiples of their type size."""
BEAD = 0.42
"""The radius of a clue that is strung on a watermark's line, as a share of the cell."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    def less(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> "Rect":
        width, height = self.width - left - right, self.height - top - bottom
        return Rect(self.x + left, self.y + top, width, height)

    def inset(self, length: float) -> "Rect":
        return self.less(length, length, length, length)

    def moved(self, right: float, down: float = 0) -> "Rect":
        return Rect(self.x + right, self.y + down, self.width, self.height)

    def top(self, height: float) -> "Rect":
        return Rect(self.x, self.y, self.width, height)

    def foot(self, height: float) -> "Rect":
        return self.less(top=self.height - height)

    def centred(self, width: float, height: float) -> "Rect":
        x, y = self.middle
        return Rect(x - width / 2, y - height / 2, width, height)


class Text(NamedTuple):
    """One line, from the left end of its baseline."""

    x: float
    y: float
    text: str
    weight: Weight
    size: float
    width: float
    colour: Colour = BLACK
    downward: bool = False
    """Turned to read from top to bottom, as on a spine."""
    tracking: float = 0
    """Added after each letter, in ems. `width` includes it."""

    @property
    def frame(self) -> Rect:
        above, below = 0.72 * self.size, 0.2 * self.size
        if self.downward:
            return Rect(self.x - below, self.y, above + below, self.width)
        return Rect(self.x, self.y - above, self.width, above + below)


class Panel(NamedTuple):
    """A rectangle, which rounding makes a button or a dot, and no height a rule."""

    frame: Rect
    radius: float = 0
    fill: Colour | None = None
    stroke: Colour | None = BLACK
    line: float = 0.75


class Art(NamedTuple):
    """The look of a watermark: a solved puzzle as broad lines, without its grid."""

    colours: tuple[Colour, ...] = (0.8,)
    ground: Colour = WHITE
    """Of inset clues."""
    width: float = 0.6
    """Of a line, as a share of the cell."""
    clues: Literal["none", "inset", "beads"] = "none"
    """Let into a blended line, or strung on a line that changes colour at each."""
    numbers: Colour = BLACK
    stretch: tuple[float, float] = (1, 1)
    """How far apart its columns and its rows are, in cells."""
    repeats: bool = False
    """Copies of it fill the frame, as a pattern."""


_PALE_ART = Art()


@dataclass(frozen=True, slots=True)
class Diagram:
    """A board that fills its frame."""

    frame: Rect
    puzzle: Puzzle
    view: View
    cell: float
    """The width of a cell."""
    origin: tuple[float, float]
    """Where the top left of the whole grid falls."""
    step: Step | None = None
    coordinates: float = 0
    """The type size of any letters and numbers along the top and the left of the frame."""
    shaded: frozenset[Cell] = frozenset()
    art: Art = _PALE_ART
    """How a watermark is drawn."""
    colour: Colour | None = None
    """For the outline and the walls, in place of black."""


class Sticker(NamedTuple):
    """One of the small pictures that a puzzle can have, whole within its frame."""

    frame: Rect
    picture: str
    mirrored: bool = False
    outline: bool = False
    """Left white, to be coloured in."""
    in_colour: bool | None = None
    """On a cover, which need not be as the inside pages are."""


class Ribbon(NamedTuple):
    """A broad line that passes through its colours from start to end."""

    frame: Rect
    points: tuple[tuple[float, float], ...]
    """From the frame's top left."""
    width: float
    colours: tuple[Colour, ...]


class Link(NamedTuple):
    frame: Rect
    page: int


class QrCode(NamedTuple):
    frame: Rect
    url: str


class Barcode(NamedTuple):
    """The bars of an EAN-13."""

    frame: Rect
    digits: str


class Picture(NamedTuple):
    frame: Rect
    source: Path | bytes
    """Its file, or the bytes that a text holds in place of one."""
    crop: bool = False
    """Cut to fill the frame, rather than shown whole within it."""
    pad: bool = False
    """With `crop`: where much would be cut, it is widened in the colour of its edge instead."""
    ground: Colour = WHITE
    """What lies under it, and so what its transparent parts are printed in."""


@dataclass(frozen=True, slots=True)
class Insert:
    """A page of the user's own PDF."""

    frame: Rect
    path: Path
    index: int


Box = Text | Panel | Diagram | Sticker | Ribbon | Link | QrCode | Barcode | Picture | Insert


def moved(box: Box, right: float, down: float = 0) -> Box:
    if isinstance(box, Text):
        return Text(box.x + right, box.y + down, *box[2:])
    frame = box.frame.moved(right, down)
    if isinstance(box, Diagram):
        return replace(box, frame=frame, origin=(box.origin[0] + right, box.origin[1] + down))
    return replace(box, frame=frame) if isinstance(box, Insert) else box._replace(frame=frame)


def rule(room: Rect, y: float, colour: Colour = BLACK, line: float = 0.75) -> Panel:
    """A line as wide as `room`."""
    return Panel(Rect(room.x, y, room.width, 0), stroke=colour, line=line)


class Bookmark(NamedTuple):
    title: str
    depth: int = 0


@dataclass(frozen=True)
class Page:
    role: str
    """The sort of page: cover, contents, puzzles, solutions, blank..."""
    boxes: tuple[Box, ...]
    bookmarks: tuple[Bookmark, ...] = ()
