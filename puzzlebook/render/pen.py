"""Marks on a ReportLab canvas, in grey only, from the top left, within a layout's least sizes."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from puzzlebook.layout.boxes import WHITE, Panel, Rect, Text, Weight
from puzzlebook.model.geometry import Point
from puzzlebook.render.fonts import Fonts

Label = tuple[Point, str]


@dataclass(frozen=True)
class Limits:
    line: float = 0.5
    text: float = 5
    grey: float = 0.1
    little_ink: bool = False


class Pen:
    """Each call sets all the state that it needs, and draws many marks of one sort."""

    def __init__(self, canvas: Canvas, height: float, fonts: Fonts, limits: Limits) -> None:
        self.canvas, self.height, self.fonts, self.limits = canvas, height, fonts, limits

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
        for x, y in centres:
            self.canvas.circle(x, self.height - y, radius, stroke is not None, fill is not None)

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
        text = self.canvas.beginText()
        text.setFillGray(self._tint(grey))
        font, narrowed = None, 1.0
        for (x, y), label in labels:
            width = self.fonts.width(label, weight) or 1
            fitted = max(self.limits.text, min(size, widest / width / 0.9))
            if (narrowing := min(1, widest / (width * fitted))) != narrowed:
                text.setHorizScale(100 * (narrowed := narrowing))
            runs = self.fonts.runs(label, weight)
            baseline = self.height - y - runs[0][0].digit_middle * fitted
            text.setTextOrigin(x - width * fitted * narrowed / 2, baseline)
            for face, run in runs:
                if font != (face, fitted):
                    font = (face, fitted)
                    text.setFont(face.name, fitted)
                text.textOut(run)
        if narrowed != 1:
            text.setHorizScale(100)
        self.canvas.drawText(text)

    @contextmanager
    def within(self, shapes: Iterable[Sequence[Point]]) -> Iterator[None]:
        self.canvas.addLiteral(f"q {self._path(shapes, True)} W n")
        yield
        self.canvas.addLiteral("Q")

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
