"""Marks on a ReportLab canvas, in grey only, from the top left, within a layout's least sizes."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from reportlab.pdfgen.canvas import Canvas

from puzzlebook._layout.boxes import WHITE, Panel, Rect, Text, Weight
from puzzlebook._model.geometry import Point
from puzzlebook._render.fonts import Fonts

Label = tuple[Point, str]


@dataclass(frozen=True)
class Limits:
    line: float = 0.5
    text: float = 5
    grey: float = 0.1
    little_ink: bool = False


def _reading_order(label: Label) -> Point:
    return label[0][::-1]


class Pen:
    """Each call sets all the state that it needs, and draws many marks of one sort."""

    def __init__(self, canvas: Canvas, height: float, fonts: Fonts, limits: Limits) -> None:
        self.canvas, self.height, self.fonts, self.limits = canvas, height, fonts, limits
        self._circle = lru_cache(256)(self._make_circle)
        self._label = lru_cache(8192)(self._make_label)

    def stroke(
        self,
        lines: Iterable[Sequence[Point]],
        width: float,
        grey: float,
        *,
        closed: bool = False,
        dash: tuple[float, float] | None = None,
        sharp: bool = False,
    ) -> None:
        if path := self._path(lines, closed):
            self._line_style(width, grey, dash, sharp)
            self.canvas.addLiteral(f"{path} S")

    def fill(self, shapes: Iterable[Sequence[Point]], grey: float) -> None:
        if path := self._path(shapes, True):
            self.canvas.addLiteral(f"{self._tint(grey)} g {path} f")

    def rectangles(self, frames: Iterable[Rect], grey: float) -> None:
        path = " ".join(
            f"{r.x:.3f} {self.height - r.bottom:.3f} {r.width:.3f} {r.height:.3f} re"
            for r in frames
        )
        self.canvas.addLiteral(f"{self._tint(grey)} g {path} f")

    def discs(
        self,
        centres: Sequence[Point],
        radius: float,
        fill: float | None,
        stroke: float | None = None,
        width: float = 0,
        dash: tuple[float, float] | None = None,
    ) -> None:
        if not centres:
            return
        self._shape_style(fill, stroke, width, dash)
        finish = "S" if fill is None else "f" if stroke is None else "B"
        disc = f"{self._circle(round(radius, 2))} {finish}"
        self._stamp((x, y, disc) for x, y in centres)

    def panel(self, panel: Panel) -> None:
        frame, stroke, fill = panel.frame, panel.stroke is not None, panel.fill is not None
        self._shape_style(panel.fill, panel.stroke, panel.line, None)
        bottom = self.height - frame.bottom
        if not frame.height:
            self.canvas.line(frame.x, bottom, frame.right, bottom)
        elif panel.radius:
            size = (frame.width, frame.height)
            self.canvas.roundRect(frame.x, bottom, *size, panel.radius, stroke, fill)
        else:
            self.canvas.rect(frame.x, bottom, frame.width, frame.height, stroke, fill)

    def text(self, box: Text) -> None:
        text = self.canvas.beginText(box.x, self.height - box.y)
        if box.downward:
            text.setTextTransform(0, -1, 1, 0, box.x, self.height - box.y)
        text.setFillGray(self._tint(box.grey))
        for face, run in self.fonts.runs(box.text, box.weight):
            text.setFont(face.name, box.size)
            text.textOut(run)
        self.canvas.drawText(text)

    def labels(
        self, labels: Sequence[Label], size: float, widest: float, weight: Weight, grey: float
    ) -> None:
        """Centred on their points. One too wide is shrunk, and at the least size narrowed."""
        if not labels:
            return
        self.canvas.addLiteral(f"{self._tint(grey)} g")
        size, widest = round(size, 1), round(widest, 1)
        stamps = []
        for (x, y), label in sorted(labels, key=_reading_order):
            across, down, code = self._label(label, size, widest, weight)
            stamps.append((x + across, y + down, code))
        self._stamp(stamps)

    @contextmanager
    def within(self, shapes: Iterable[Sequence[Point]]) -> Iterator[None]:
        self.canvas.addLiteral(f"q {self._path(shapes, True)} W n")
        yield
        self.canvas.addLiteral("Q")

    def _stamp(self, stamps: Iterable[tuple[float, float, str]]) -> None:
        """Marks that were worked out once, each moved to its place. Most of a book is these."""
        height = self.height
        self.canvas.addLiteral(
            "\n".join([f"q 1 0 0 1 {x:.2f} {height - y:.2f} cm {code} Q" for x, y, code in stamps])
        )

    def _make_circle(self, radius: float) -> str:
        path = self.canvas.beginPath()
        path.circle(0, 0, radius)
        path.close()
        return str(path.getCode())

    def _make_label(
        self, label: str, size: float, widest: float, weight: Weight
    ) -> tuple[float, float, str]:
        """The way from its middle to the start of its baseline, and what draws it."""
        width = self.fonts.width(label, weight) or 1
        size = max(self.limits.text, min(size, widest / width / 0.9))
        text = self.canvas.beginText()
        if width * size > widest:
            text.setHorizScale(100 * widest / (width * size))
        runs = self.fonts.runs(label, weight)
        for face, run in runs:
            text.setFont(face.name, size)
            text.textOut(run)
        return -min(widest, width * size) / 2, runs[0][0].digit_middle * size, text.getCode()

    def _path(self, lines: Iterable[Sequence[Point]], closed: bool) -> str:
        height, end = self.height, " l h" if closed else " l"
        return " ".join(
            " l ".join([f"{x:.2f} {height - y:.2f}" for x, y in line]).replace(" l ", " m ", 1)
            + end
            for line in lines
            if len(line) > 1
        )

    def _tint(self, grey: float) -> float:
        return grey if grey == WHITE else round(min(grey, 1 - self.limits.grey), 3)

    def _line_style(
        self, width: float, grey: float, dash: tuple[float, float] | None, sharp: bool = False
    ) -> None:
        pattern = f"{dash[0]:.2f} {dash[1]:.2f}" if dash else ""
        cap, join = int(not (dash or sharp)), int(not sharp)
        self.canvas.addLiteral(
            f"{max(width, self.limits.line):.2f} w {self._tint(grey)} G "
            f"{cap} J {join} j [{pattern}] 0 d"
        )

    def _shape_style(
        self,
        fill: float | None,
        stroke: float | None,
        width: float,
        dash: tuple[float, float] | None,
    ) -> None:
        if fill is not None:
            self.canvas.addLiteral(f"{self._tint(fill)} g")
        if stroke is not None:
            self._line_style(width, stroke, dash)
