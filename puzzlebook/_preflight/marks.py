"""What is drawn on a page, as PDFium reads it: through every transform and form."""

from collections.abc import Iterator
from ctypes import c_float, c_int, c_uint
from dataclasses import dataclass
from functools import cached_property
from math import hypot, sqrt
from typing import Any, Literal, NamedTuple

import pypdfium2.raw as pdfium
from PIL.Image import Image
from pypdfium2 import PdfMatrix, PdfPage

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
_LARGEST_RASTER = 4000


class Box(NamedTuple):
    """In points, from the page's top left corner."""

    left: float
    top: float
    right: float
    bottom: float

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other: "Box") -> bool:
        across = self.left <= other.left and other.right <= self.right
        return across and self.top <= other.top and other.bottom <= self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


class Mark(NamedTuple):
    sort: Literal["line", "fill", "text", "picture"]
    box: Box
    """It may be larger than the ink, which clipping can hide."""
    colour: Colour | None = None
    size: float = 0
    """As printed: a line's width, the type's size, or a picture's pixels to the inch, if any."""


@dataclass
class Page:
    number: int
    source: PdfPage
    has_patterns: bool
    right_to_left: bool
    """True in a book that is bound on the right."""

    @cached_property
    def size(self) -> tuple[float, float]:
        width, height = self.source.get_size()
        return width, height

    @cached_property
    def marks(self) -> list[Mark]:
        count, raw = pdfium.FPDFPage_CountObjects(self.source), self.source.raw
        objects = (pdfium.FPDFPage_GetObject(raw, index) for index in range(count))
        marks = [mark for item in objects for mark in _marks(item, self._upright)]
        # PDFium tells no pattern's colours, so such a page has to be looked at, like a picture.
        return [*marks, Mark("picture", Box(0, 0, *self.size))] if self.has_patterns else marks

    def box(self, left: float, bottom: float, right: float, top: float) -> Box:
        """A rectangle in the PDF's coordinates, as it is seen."""
        return Box(*self._upright.on_rect(left, bottom, right, top))

    def raster(self, scale: float, area: Box | None = None) -> tuple[Image, float]:
        """A picture of the page or a part of it, and the pixels to a point that it has."""
        width, height = self.size
        area = area or Box(0, 0, width, height)
        scale = min(scale, _LARGEST_RASTER / max(area.width, area.height))
        crop = (area.left, height - area.bottom, width - area.right, area.top)
        bitmap = self.source.render(scale=scale, crop=crop, may_draw_forms=False)
        return bitmap.to_pil().convert("RGB"), scale

    @cached_property
    def _upright(self) -> PdfMatrix:
        left, bottom, right, top = self.source.get_bbox()
        turns = {
            0: (1, 0, 0, -1, -left, top),
            90: (0, 1, 1, 0, -bottom, -left),
            180: (-1, 0, 0, 1, right, -bottom),
            270: (0, -1, -1, 0, top, right),
        }
        return PdfMatrix(*turns[self.source.get_rotation()])


def _marks(item: Any, outer: PdfMatrix) -> Iterator[Mark]:
    sort = pdfium.FPDFPageObj_GetType(item)
    if sort == pdfium.FPDF_PAGEOBJ_FORM:
        matrix = _matrix(item, outer)
        for index in range(pdfium.FPDFFormObj_CountObjects(item)):
            yield from _marks(pdfium.FPDFFormObj_GetObject(item, index), matrix)
        return
    box = Box(*outer.on_rect(*_asked(pdfium.FPDFPageObj_GetBounds, item, c_float, 4)))
    if sort == pdfium.FPDF_PAGEOBJ_PATH:
        is_filled, is_stroked = _asked(pdfium.FPDFPath_GetDrawMode, item, c_int, 2)
        if is_filled:
            yield Mark("fill", box, _colour(pdfium.FPDFPageObj_GetFillColor, item))
        if is_stroked:
            (width,) = _asked(pdfium.FPDFPageObj_GetStrokeWidth, item, c_float, 1)
            colour = _colour(pdfium.FPDFPageObj_GetStrokeColor, item)
            yield Mark("line", box, colour, width * _least_stretch(_matrix(item, outer)))
    elif sort == pdfium.FPDF_PAGEOBJ_TEXT:
        mode = pdfium.FPDFTextObj_GetTextRenderMode(item)
        if mode != pdfium.FPDF_TEXTRENDERMODE_INVISIBLE and min(box.width, box.height) > 0:
            (size,) = _asked(pdfium.FPDFTextObj_GetFontSize, item, c_float, 1)
            # Measured across the baseline, so that narrowed or slanted type keeps its size.
            a, b, c, d, _, _ = _matrix(item, outer).get()
            size *= (a * d - b * c) / (hypot(a, b) or 1)
            yield Mark("text", box, _colour(pdfium.FPDFPageObj_GetFillColor, item), abs(size))
    else:
        # A shading has no pixels. A picture is as sharp as in its coarser direction.
        across, down = _asked(pdfium.FPDFImageObj_GetImagePixelSize, item, c_uint, 2)
        a, b, c, d, _, _ = _matrix(item, outer).get()
        width, height = hypot(a, b), hypot(c, d)
        sharpness = min(across / width, down / height) if width and height else 0
        yield Mark("picture", box, size=72 * sharpness)


def _asked(getter: Any, item: Any, sort: Any, count: int) -> list[Any]:
    """The numbers that one of PDFium's getters writes, or zeros where it has none."""
    values = [sort() for _ in range(count)]
    getter(item, *values)
    return [value.value for value in values]


def _matrix(item: Any, outer: PdfMatrix) -> PdfMatrix:
    own = pdfium.FS_MATRIX(1, 0, 0, 1, 0, 0)
    pdfium.FPDFPageObj_GetMatrix(item, own)
    return PdfMatrix.from_raw(own).multiply(outer)


def _least_stretch(matrix: PdfMatrix) -> float:
    """The smaller singular value: what a line's width is scaled by in its thinnest direction."""
    a, b, c, d, _, _ = matrix.get()
    squares, area = a * a + b * b + c * c + d * d, 2 * abs(a * d - b * c)
    return (sqrt(squares + area) - sqrt(max(squares - area, 0))) / 2


def _colour(getter: Any, item: Any) -> Colour | None:
    red, green, blue, alpha = c_uint(), c_uint(), c_uint(), c_uint()
    known = getter(item, red, green, blue, alpha)
    return (red.value, green.value, blue.value) if known else None
