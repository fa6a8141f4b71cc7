"""Turns a theme into the colours, or the greys, that one layout prints."""

from dataclasses import dataclass, field

from puzzlebook._layout.boxes import BLACK, QUIET
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._model.colours import Colour, rgb
from puzzlebook._model.theme import Theme


@dataclass(frozen=True)
class Palette:
    """The colours of inside pages. The defaults are the greys."""

    theme: Theme = field(default_factory=Theme)
    """For how clues, answers and holes are drawn."""
    is_colour: bool = False
    little_ink: bool = False
    ink: Colour = BLACK
    quiet: Colour = QUIET
    grid: Colour = 0.42
    hole: Colour = 0.32
    accent: Colour = BLACK
    """Numbers, headings, level marks and rings."""
    tint: Colour = 0.85
    """A fill under black text."""
    shade: Colour | None = None
    """For cells that are pointed out, in place of the tint."""
    answer: tuple[Colour, ...] = (0.68,)
    """Along an answer's line."""
    series: tuple[Colour, ...] = (0.8, 0.47, 0.69, 0.58)
    """For the lines of an answer that has several. Four can keep all neighbours different."""


def palette_of(theme: Theme, layout: Layout) -> Palette:
    little_ink = layout.page_style.spares_ink
    if layout.colour:
        return colour_palette(theme, little_ink=little_ink)
    return Palette(theme, little_ink=little_ink, tint=min(Palette.tint, 1 - layout.min_grey))


def colour_palette(theme: Theme, *, little_ink: bool = False) -> Palette:
    """Text and grid stay black, as colour e-ink is muted."""
    return Palette(
        theme,
        is_colour=True,
        little_ink=little_ink,
        accent=rgb(theme.accent),
        tint=rgb(theme.tint),
        answer=tuple(map(rgb, theme.answer)),
        series=tuple(map(rgb, theme.series)),
    )
