"""A pen that writes SVG, with its text as outlines so that no font is needed."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from zlib import crc32

from puzzlebook._layout.boxes import Rect, Text
from puzzlebook._model.colours import Colour, hex_of
from puzzlebook._model.typefaces import Weight
from puzzlebook._puzzle.geometry import Point
from puzzlebook._render.painting.labels import Run
from puzzlebook._render.painting.pen import Pen

_OUTLINE_SIZE = 1000


class SvgPen(Pen):
    """Has all the calls that a board and its rule are painted with."""

    def document(self, width: float, title: str, language: str) -> str:
        """All that was drawn, as a file."""
        width_text, height_text = f"{width:.2f}", f"{self.height:.2f}"
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" role="img" xml:lang="{escape(language)}" '
            f'width="{width_text}pt" height="{height_text}pt" '
            f'viewBox="0 0 {width_text} {height_text}">\n<title>{escape(title)}</title>\n'
            f'<rect width="{width_text}" height="{height_text}" fill="#ffffff"/>\n'
            f"{self.take()}\n</svg>\n"
        )

    def image(self, frame: Rect, address: str) -> None:
        place = 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*frame)
        grey = "" if self.palette.is_colour else ' style="filter:grayscale(1)"'
        self.add(f'<image {place}{grey} href="{escape(address)}"/>')

    def discs(
        self,
        centres: Sequence[Point],
        radius: float,
        fill: Colour | None,
        stroke: Colour | None = None,
        width: float = 0,
    ) -> None:
        style = f'fill="{"none" if fill is None else hex_of(fill)}"'
        style += "" if stroke is None else self._line_style(width, stroke, None, False)
        self._operators += [
            f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}" {style}/>' for x, y in centres
        ]

    def text(self, box: Text) -> None:
        self._runs([((box.x, box.y), Run(0, 0, box.text, box.size, 1))], box.weight, box.colour)

    @contextmanager
    def within(self, shapes: Iterable[Sequence[Point]]) -> Iterator[None]:
        path = self._path(shapes, True)
        # Named by its shape, so that boards pasted into one web page do not take each other's.
        name = f"clip-{crc32(path.encode()):08x}"
        self.add(f'<clipPath id="{name}"><path d="{path}"/></clipPath>')
        self.add(f'<g clip-path="url(#{name})">')
        yield
        self.add("</g>")

    @contextmanager
    def moved(self, x: float, y: float) -> Iterator[None]:
        self.add(f'<g transform="translate({x:.3f} {y:.3f})">')
        yield
        self.add("</g>")

    def _pieces(
        self, pieces: Iterable[Sequence[Point]], width: float, colours: Sequence[Colour]
    ) -> None:
        self.add(f'<g fill="none" stroke-width="{width:.2f}" stroke-linejoin="round">')
        for piece, colour in zip(pieces, colours, strict=True):
            path = self._path([piece], False)
            self.add(f'<path d="{path}" stroke="{hex_of(colour)}"/>')
        self.add("</g>")

    def _runs(self, runs: Sequence[tuple[Point, Run]], weight: Weight, colour: Colour) -> None:
        for (x, y), run in runs:
            scale = run.size / _OUTLINE_SIZE
            matrix = f"{run.narrowed * scale:.5f} 0 0 {scale:.5f} {x:.2f} {y:.2f}"
            self.add(
                f'<path transform="matrix({matrix})" fill="{hex_of(colour)}" '
                f'd="{self.fonts.outlines(run.text, weight)}"/>'
            )

    def _stroked(self, path: str, style: str) -> str:
        return f'<path d="{path}" fill="none"{style}/>'

    def _filled(self, path: str, colour: Colour, even_odd: bool) -> str:
        rule = ' fill-rule="evenodd"' * even_odd
        return f'<path d="{path}" fill="{hex_of(colour)}"{rule}/>'

    def _path(self, lines: Iterable[Sequence[Point]], closed: bool) -> str:
        return "".join(
            "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) + "Z" * closed
            for line in lines
            if len(line) > 1
        )

    def _make_line_style(
        self, width: float, colour: Colour, dash: tuple[float, float] | None, sharp: bool
    ) -> str:
        style = f' stroke="{hex_of(colour)}" stroke-width="{max(width, self.limits.line):.2f}"'
        style += "" if sharp else ' stroke-linejoin="round"'
        if dash:
            return f'{style} stroke-dasharray="{dash[0]:.2f} {dash[1]:.2f}"'
        return style if sharp else f'{style} stroke-linecap="round"'
