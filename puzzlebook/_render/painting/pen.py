"""Writes PDF operators, from the top left and within a layout's least sizes."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from puzzlebook._layout.boxes import BLACK, WHITE, Panel, Rect, Text
from puzzlebook._layout.settings.palette import Palette
from puzzlebook._model.colours import Colour, along, mix, rgb
from puzzlebook._model.typefaces import Weight
from puzzlebook._puzzle.geometry import Point
from puzzlebook._render.painting.labels import Run, fit_label
from puzzlebook._render.typefaces.fonts import Fonts

Label = tuple[Point, str]

_NEARLY_GREY = 0.06
_QUARTER_CIRCLE, _CORNER_HANDLE = 0.5522847, 0.4472
"""Where the handles of a curve lie, as shares of its radius."""


class Limits(NamedTuple):
    line: float = 0.5
    text: float = 5
    grey: float = 0.1


class Pen:
    """Each call sets all the state that it needs, and draws many marks of one sort."""

    def __init__(self, height: float, fonts: Fonts, limits: Limits, palette: Palette) -> None:
        self.height, self.fonts, self.limits, self.palette = height, fonts, limits, palette
        self._operators: list[str] = []
        self.add = self._operators.append
        self._ink = lru_cache(1024)(self._make_ink)
        self._line_style = lru_cache(1024)(self._make_line_style)
        self._point = _point_writer(height)

    def take(self) -> str:
        """All that was drawn since the last time. Its texts have yet to be encoded."""
        drawn = "\n".join(self._operators)
        self._operators.clear()
        return drawn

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
            self.add(self._stroked(path, self._line_style(width, colour, dash, sharp)))

    def fill(
        self, shapes: Iterable[Sequence[Point]], colour: Colour, *, even_odd: bool = False
    ) -> None:
        if path := self._path(shapes, True):
            self.add(self._filled(path, colour, even_odd))

    def image(self, frame: Rect, address: str) -> None:
        """In a PDF, pixels are an object of their own, which the page's drawing attaches."""

    def rectangles(self, frames: Iterable[Rect], colour: Colour) -> None:
        path = " ".join(
            f"{r.x:.3f} {self.height - r.bottom:.3f} {r.width:.3f} {r.height:.3f} re"
            for r in frames
        )
        self.add(self._filled(path, colour, False))

    def discs(
        self,
        centres: Sequence[Point],
        radius: float,
        fill: Colour | None,
        stroke: Colour | None = None,
        width: float = 0,
    ) -> None:
        self._stamp(_circle(round(radius, 2)), centres, fill, stroke, width)

    def panel(self, panel: Panel) -> None:
        frame = panel.frame
        shape = _rectangle(round(frame.width, 3), round(frame.height, 3), panel.radius)
        self._stamp(shape, [(frame.x, frame.bottom)], panel.fill, panel.stroke, panel.line)

    def text(self, box: Text) -> None:
        turn = "0 -1 1 0" if box.downward else "1 0 0 1"
        letters = self.fonts.placeholder(box.text, box.weight, box.size, box.tracking)
        self.add(f"{self._ink(box.colour)} BT {turn} {self._point((box.x, box.y))} Tm {letters} ET")

    def labels(
        self, labels: Sequence[Label], size: float, widest: float, weight: Weight, colour: Colour
    ) -> None:
        """Centred on their points, and each fitted to the width."""
        fonts, least, size, widest = self.fonts, self.limits.text, round(size, 1), round(widest, 1)
        # In reading order, for whoever copies the text.
        ordered = sorted([(y, x, text) for (x, y), text in labels if text])
        rows = [(y, x, fit_label(fonts, least, t, size, widest, weight)) for y, x, t in ordered]
        if runs := [((x + run.x, y + run.y), run) for y, x, label in rows for run in label.runs]:
            self._runs(runs, weight, colour)
        bars = [[(x + end, y) for end in label.bar] for y, x, label in rows if label.bar]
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
        self.add(f"{max(width, self.limits.line):.2f} w 0 J 1 j [] 0 d")
        point = self._point
        self._operators += [
            f"{self._ink(colour).upper()} {point(a)} m {point(b)} l {point(c)} l S"
            for (a, b, c), colour in zip(pieces, colours, strict=True)
        ]

    def _runs(self, runs: Sequence[tuple[Point, Run]], weight: Weight, colour: Colour) -> None:
        """Each with the start of its baseline."""
        point, letters = self._point, self.fonts.placeholder
        self.add(f"{self._ink(colour)} BT")
        self._operators += [
            f"{1 if run.narrowed == 1 else round(run.narrowed, 3)} 0 0 1 {point(at)} Tm "
            f"{letters(run.text, weight, run.size)}"
            for at, run in runs
        ]
        self.add("ET")

    @contextmanager
    def within(self, shapes: Iterable[Sequence[Point]]) -> Iterator[None]:
        self.add(f"q {self._path(shapes, True)} W n")
        yield
        self.add("Q")

    @contextmanager
    def moved(self, x: float, y: float) -> Iterator[None]:
        self.add(f"q 1 0 0 1 {x:.3f} {-y:.3f} cm")
        yield
        self.add("Q")

    def _stamp(
        self,
        shape: str,
        places: Sequence[Point],
        fill: Colour | None,
        stroke: Colour | None,
        width: float,
    ) -> None:
        """A shape that was worked out once, moved to each place."""
        if not places:
            return
        if fill is not None:
            self.add(self._ink(fill))
        if stroke is not None:
            self.add(self._line_style(width, stroke, None, False))
        shape += " S" if fill is None else " f" if stroke is None else " B"
        self._operators += [f"q 1 0 0 1 {at} cm {shape} Q" for at in map(self._point, places)]

    def _stroked(self, path: str, style: str) -> str:
        return f"{style} {path} S"

    def _filled(self, path: str, colour: Colour, even_odd: bool) -> str:
        return f"{self._ink(colour)} {path} f{'*' * even_odd}"

    def _path(self, lines: Iterable[Sequence[Point]], closed: bool) -> str:
        point, end = self._point, " l h" if closed else " l"
        paths = [" l ".join(map(point, line)) for line in lines if len(line) > 1]
        return " ".join([path.replace(" l ", " m ", 1) + end for path in paths])

    def _make_ink(self, colour: Colour) -> str:
        """The operator that sets a fill. A grey paler than the layout allows is made darker."""
        palest = 1 - self.limits.grey
        if not isinstance(colour, tuple):
            return f"{colour if colour == WHITE else round(min(colour, palest), 3)} g"
        lightness = sum(colour) / 3
        if palest < lightness < WHITE and max(colour) - min(colour) < _NEARLY_GREY:
            colour = mix(colour, BLACK, 1 - palest / lightness)
        return "{:.3f} {:.3f} {:.3f} rg".format(*rgb(colour))

    def _make_line_style(
        self, width: float, colour: Colour, dash: tuple[float, float] | None, sharp: bool
    ) -> str:
        pattern = f"{dash[0]:.2f} {dash[1]:.2f}" if dash else ""
        cap, join = int(not (dash or sharp)), int(not sharp)
        return (
            f"{max(width, self.limits.line):.2f} w {self._ink(colour).upper()} "
            f"{cap} J {join} j [{pattern}] 0 d"
        )


@lru_cache(maxsize=2)
def _point_writer(height: float) -> Callable[[Point], str]:
    """Writing numbers is most of the work, and boards with cells of one size share theirs."""
    return lru_cache(1 << 14)(lambda point: f"{point[0]:.2f} {height - point[1]:.2f}")


@lru_cache(maxsize=256)
def _gradient(colours: tuple[Colour, ...], count: int) -> list[Colour]:
    return [along(colours, n / max(1, count - 1)) for n in range(count)]


@lru_cache(maxsize=256)
def _circle(radius: float) -> str:
    r, k = f"{radius:g}", f"{round(_QUARTER_CIRCLE * radius, 5):g}"
    upper = f"{r} {k} {k} {r} 0 {r} c -{k} {r} -{r} {k} -{r} 0 c"
    return f"{r} 0 m {upper} -{r} -{k} -{k} -{r} 0 -{r} c {k} -{r} {r} -{k} {r} 0 c h"


@lru_cache(maxsize=256)
def _rectangle(width: float, height: float, radius: float) -> str:
    """Up from the origin. Without a height it is a rule."""
    if not height:
        return f"0 0 m {width:.3f} 0 l"
    if not radius:
        return f"0 0 {width:.3f} {height:.3f} re"
    # Each corner is a curve, from `radius` before it to as far after it.
    insets = (0, _CORNER_HANDLE * radius, radius)
    left, right = insets, [width - inset for inset in insets]
    low, high = insets, [height - inset for inset in insets]
    path = f"{radius:.5f} 0 m"
    for xs, ys, way in ((right, low, 1), (right, high, -1), (left, high, 1), (left, low, -1)):
        corner = [(xs[2], ys[0]), (xs[1], ys[0]), (xs[0], ys[1]), (xs[0], ys[2])][::way]
        path += " {} l {} {} {} c".format(*(f"{x:.5f} {y:.5f}" for x, y in corner))
    return f"{path} h"
