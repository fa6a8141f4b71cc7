"""A contact sheet of captioned boards."""

from collections.abc import Sequence

from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._layout.contact_sheet import Tile, contact_sheet
from puzzlebook._layout.typesetter import Typesetter
from puzzlebook._render.drawing import Drawing
from puzzlebook._render.fonts import Fonts
from puzzlebook._render.pen import Limits
from puzzlebook._render.raster import page_png

__all__ = ["Tile", "render_sheet"]

_DPI = 110
_MOST_PIXELS = 30_000_000


def render_sheet(title: str, groups: Sequence[tuple[str, Sequence[Tile]]], fonts: Fonts) -> bytes:
    """A PNG, with a heading over each group."""
    limits = Limits()
    page, (width, height) = contact_sheet(title, groups, Typesetter(fonts, limits.text))
    pdf = Drawing((width, height), fonts, limits, dict(shipped_phrases("en"))).pdf([page])
    return page_png(pdf, 1, min(_DPI, 72 * (_MOST_PIXELS / (width * height)) ** 0.5))
