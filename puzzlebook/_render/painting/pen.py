"""Writes PDF operators, from the top left and within a layout's least sizes."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from math import dist

from reportlab.pdfgen.pathobject import PDFPathObject

from puzzlebook._layout.boxes import BLACK, WHITE, Diagram, Panel, Rect, Text
from puzzlebook._layout.settings.palette import Palette
from puzzlebook._model.colours import Colour, along, mix, rgb
from puzzlebook._model.typefaces import Weight
from puzzlebook._puzzle import geometry
from puzzlebook._puzzle.board import Cell, Edge
from puzzlebook._puzzle.geometry import Point
from puzzlebook._render.painting.labels import Run, fit_label
from puzzlebook._render.typefaces.fonts import Fonts

Label = tuple[Point, str]

_NEARLY_GREY = 0.06


@dataclass(frozen=True)
class Limits:
    line: float = 0.5
    text: float = 5
    grey: float = 0.1


def _reading_order(label: Label) -> Point:
    return label[0][::-1]


class Pen:
    """Each call sets all the state that it needs, and draws many marks of one sort."""

    def __init__(self, height: float, fonts: Fonts, limits: Limits, palette: Palette) -> None:
        self.height, self.fonts, self.limits, self.palette = height, fonts, limits, palette
        self._operators: list[str] = []
        self._ink = lru_cache(1024)(self._make_ink)

    def take(self) -> str:
        """All that was drawn since the last time. The canvas has yet to set its texts."""
        drawn, self._operators = self._operators, []
        return "\n".join(drawn)

    def stroke(
        self,
        lines: Iterable[Sequence[Point]],
        width: float,
        colour: Colour,
        *,
        closed: bool = False,
        dash: tuple[float, float] | None = None,
        sharp: bool = False,
    ) -> None:
        if path := self._path(lines, closed):
            self._line_style(width, colour, dash, sharp)
            self._operators.append(f"{path} S")

    def fill(
        self, shapes: Iterable[Sequence[Point]], colour: Colour, *, even_odd: bool = False
    ) -> None:
        if path := self._path(shapes, True):
            self._operators.append(f"{self._ink(colour)} {path} f{'*' * even_odd}")

    def image(self, frame: Rect, address: str) -> None:
        """In a PDF, pixels are an object of their own, which the page's drawing attaches."""

    def rectangles(self, frames: Iterable[Rect], colour: Colour) -> None:
        path = " ".join(
            f"{r.x:.3f} {self.height - r.bottom:.3f} {r.width:.3f} {r.height:.3f} re"
            for r in frames
        )
        self._operators.append(f"{self._ink(colour)} {path} f")

    def discs(
        self,
        centres: Sequence[Point],
        radius: float,
        fill: Colour | None,
        stroke: Colour | None = None,
        width: float = 0,
        dash: tuple[float, float] | None = None,
    ) -> None:
        if not centres:
            return
        self._shape_style(fill, stroke, width, dash)
        disc = f"{_circle(round(radius, 2))} {_painting(fill, stroke)}"
        self._stamp((x, y, disc) for x, y in centres)

    def panel(self, panel: Panel) -> None:
        frame = panel.frame
        self._shape_style(panel.fill, panel.stroke, panel.line, None)
        shape = _rectangle(round(frame.width, 3), round(frame.height, 3), panel.radius)
        self._stamp([(frame.x, frame.bottom, f"{shape} {_painting(panel.fill, panel.stroke)}")])

    def text(self, box: Text) -> None:
        turn = "0 -1 1 0" if box.downward else "1 0 0 1"
        matrix = f"{turn} {box.x:.2f} {self.height - box.y:.2f}"
        letters = self.fonts.placeholder(box.text, box.weight, box.size, box.tracking)
        self._operators.append(f"{self._ink(box.colour)} BT {matrix} Tm {letters} ET")

    def labels(
        self, labels: Sequence[Label], size: float, widest: float, weight: Weight, colour: Colour
    ) -> None:
        """Centred on their points, and each fitted to the width."""
        size, widest = round(size, 1), round(widest, 1)
        fitted = [
            (point, fit_label(self.fonts, self.limits.text, label, size, widest, weight))
            for point, label in sorted(labels, key=_reading_order)
            if label
        ]
        if fitted:
            self._runs([(at, run) for at, label in fitted for run in label.runs], weight, colour)
        bars = [[(x + end, y) for end in label.bar] for (x, y), label in fitted if label.bar]
        self.stroke(bars, 0.055 * size, colour, sharp=True)

    def blend(
        self, line: Sequence[Point], width: float, colours: Sequence[Colour], stride: float
    ) -> None:
        """A line that passes through its colours, in pieces about `stride` long."""
        if len(colours) == 1 or len(line) < 2:
            self.stroke([line], width, colours[0])
            return
        points = list(line[:1])
        for (x, y), (to_x, to_y) in pairwise(line):
            pieces = max(1, round(dist((x, y), (to_x, to_y)) / stride))
            shares = (n / pieces for n in range(1, pieces + 1))
            points += [(x + (to_x - x) * share, y + (to_y - y) * share) for share in shares]
        shades = _gradient(tuple(colours), len(points) - 1)
        for end, shade in zip((line[0], line[-1]), (colours[0], colours[-1]), strict=True):
            self.discs([end], width / 2, shade)
        # Each piece lies over the one before too. All is then covered twice, so no seam shows.
        starts = [points[0], *points]
        self._pieces(zip(starts, points, points[1:], strict=False), width, shades)

    def _pieces(
        self, pieces: Iterable[Sequence[Point]], width: float, colours: Sequence[Colour]
    ) -> None:
        """Lines with square ends and round corners, each in its own colour."""
        self._operators.append(f"{max(width, self.limits.line):.2f} w 0 J 1 j [] 0 d")
        self._operators += [
            f"{self._ink(colour).upper()} {self._path([piece], False)} S"
            for piece, colour in zip(pieces, colours, strict=True)
        ]

    def _runs(self, runs: Sequence[tuple[Point, Run]], weight: Weight, colour: Colour) -> None:
        height, letters = self.height, self.fonts.placeholder
        self._operators.append(f"{self._ink(colour)} BT")
        self._operators += [
            f"{run.narrowed:.3g} 0 0 1 {x + run.x:.2f} {height - y - run.y:.2f} Tm "
            f"{letters(run.text, weight, run.size)}"
            for (x, y), run in runs
        ]
        self._operators.append("ET")

    @contextmanager
    def within(self, shapes: Iterable[Sequence[Point]]) -> Iterator[None]:
        self._operators.append(f"q {self._path(shapes, True)} W n")
        yield
        self._operators.append("Q")

    def _stamp(self, stamps: Iterable[tuple[float, float, str]]) -> None:
        """Marks that were worked out once, each moved to its place."""
        height = self.height
        self._operators.append(
            "\n".join([f"q 1 0 0 1 {x:.2f} {height - y:.2f} cm {code} Q" for x, y, code in stamps])
        )

    def _path(self, lines: Iterable[Sequence[Point]], closed: bool) -> str:
        height, end = self.height, " l h" if closed else " l"
        return " ".join(
            " l ".join([f"{x:.2f} {height - y:.2f}" for x, y in line]).replace(" l ", " m ", 1)
            + end
            for line in lines
            if len(line) > 1
        )

    def _make_ink(self, colour: Colour) -> str:
        """The operator that sets a fill. A grey paler than the layout allows is made darker."""
        palest = 1 - self.limits.grey
        if not isinstance(colour, tuple):
            return f"{colour if colour == WHITE else round(min(colour, palest), 3)} g"
        lightness = sum(colour) / 3
        if palest < lightness < WHITE and max(colour) - min(colour) < _NEARLY_GREY:
            colour = mix(colour, BLACK, 1 - palest / lightness)
        return "{:.3f} {:.3f} {:.3f} rg".format(*rgb(colour))

    def _line_style(
        self, width: float, colour: Colour, dash: tuple[float, float] | None, sharp: bool = False
    ) -> None:
        pattern = f"{dash[0]:.2f} {dash[1]:.2f}" if dash else ""
        cap, join = int(not (dash or sharp)), int(not sharp)
        self._operators.append(
            f"{max(width, self.limits.line):.2f} w {self._ink(colour).upper()} "
            f"{cap} J {join} j [{pattern}] 0 d"
        )

    def _shape_style(
        self,
        fill: Colour | None,
        stroke: Colour | None,
        width: float,
        dash: tuple[float, float] | None,
    ) -> None:
        if fill is not None:
            self._operators.append(f"{self._ink(fill)}")
        if stroke is not None:
            self._line_style(width, stroke, dash)


def _painting(fill: Colour | None, stroke: Colour | None) -> str:
    return "S" if fill is None else "f" if stroke is None else "B"


@lru_cache(maxsize=256)
def _gradient(colours: tuple[Colour, ...], count: int) -> list[Colour]:
    return [along(colours, n / max(1, count - 1)) for n in range(count)]


@lru_cache(maxsize=256)
def _circle(radius: float) -> str:
    path = PDFPathObject()
    path.circle(0, 0, radius)
    path.close()
    return str(path.getCode())


@lru_cache(maxsize=256)
def _rectangle(width: float, height: float, radius: float) -> str:
    """Up from the origin. Without a height it is a rule."""
    path = PDFPathObject()
    if not height:
        path.moveTo(0, 0)
        path.lineTo(width, 0)
    elif radius:
        path.roundRect(0, 0, width, height, radius)
    else:
        path.rect(0, 0, width, height)
    return str(path.getCode())


class PlacedBoard:
    """A diagram's cells on the page, and the sizes of what is drawn in them."""

    def __init__(self, pen: Pen, diagram: Diagram) -> None:
        self.pen, self.diagram, self.size = pen, diagram, diagram.cell
        self.puzzle, self.board = diagram.puzzle, diagram.puzzle.board
        self.look, self.on_points = self.puzzle.traits.look, self.puzzle.traits.on_points
        self.places = self.puzzle.graph.cells
        outline = geometry.outline(self.board)
        self.border, self.inner = outline.loops, outline.inner
        # Small cells need larger digits for their size. A hint needs room between its rings.
        share = 0.56 - 0.12 * min(1, max(0, (self.size - 13) / 20))
        self.type_size = max(pen.limits.text, (0.42 if diagram.step else share) * self.size)
        self.radius = min(0.45 * self.size, (0.76 if diagram.step else 0.8) * self.type_size)
        self.ring = min(1.6, 0.036 * self.size)

    def spot(self, place: Cell) -> Point:
        """Where a place of the graph lies."""
        return self.shapes([place])[0][0] if self.on_points else self.centre(place)

    def patches(self, places: Iterable[Cell]) -> list[list[Point]]:
        """What picks out places of the graph: a whole cell, or a small square around a point."""
        if not self.on_points:
            return self.shapes(places)
        reach = geometry.STUB * self.size
        ways = ((-reach, -reach), (reach, -reach), (reach, reach), (-reach, reach))
        return [[(x + dx, y + dy) for dx, dy in ways] for x, y in map(self.spot, places)]

    def centre(self, cell: Cell) -> Point:
        (left, top), (x, y) = self.diagram.origin, geometry.centre(self.board.grid, cell)
        return left + x * self.size, top + y * self.size

    def placed(self, lines: Iterable[Sequence[Point]]) -> list[list[Point]]:
        (left, top), size = self.diagram.origin, self.size
        return [[(left + x * size, top + y * size) for x, y in line] for line in lines]

    def through(self, lines: Iterable[Sequence[Cell]]) -> list[list[Point]]:
        return [[self.spot(place) for place in line] for line in lines]

    def shapes(self, cells: Iterable[Cell]) -> list[list[Point]]:
        return self.placed(geometry.corners(self.board.grid, cell) for cell in cells)

    def middles(self, links: Iterable[Edge]) -> list[Point]:
        return [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in self.through(links)]
