"""What the sides of a cover share: colours, the facts about the book, and the art."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from puzzlebook._layout.blocks import Block, gap, stack
from puzzlebook._layout.boards.footprints import place
from puzzlebook._layout.boxes import BLACK, WHITE, Art, Box, Rect
from puzzlebook._layout.covers.volumes import pattern_scale, volume_theme
from puzzlebook._layout.pages.paging import Paging
from puzzlebook._layout.text.typesetter import Align, Paragraph, TextError, Typesetter
from puzzlebook._model.colours import Colour, contrast, mix, readable_on, rgb
from puzzlebook._model.typefaces import Weight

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

    @property
    def strong(self) -> Colour:
        """For words that stand out on the ground."""
        return readable_on(self.ground, self.highlight, self.ink)


def cover_colours(paging: Paging) -> CoverColours:
    theme, style = volume_theme(paging.book), paging.layout.page_style
    is_grey = style.on_screen and not paging.layout.colour
    if paging.book.cover.spare_ink or style.spares_ink or is_grey:
        return CoverColours(art=(0.74, 0.5)) if theme.cover == "poster" else CoverColours()
    ground, ink, highlight = map(rgb, (theme.background, theme.lettering, theme.highlight))
    # A changed background may be one of the art's colours, whose line would then be missing.
    art = tuple(each for each in map(rgb, theme.art) if contrast(each, ground) >= _VISIBLE)
    return CoverColours(ground, ink, highlight, art or (ink,), plain=False)


class Side(NamedTuple):
    """The front or the back."""

    paging: Paging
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
        width, height = self.paging.layout.trim
        return min(height, 1.7 * width) / 100

    def size(self, units: float) -> float:
        return max(units * self.unit, self.paging.layout.min_text)

    def setter(self, units: float, weight: Weight, colour: Colour) -> Typesetter:
        return self.paging.setter(self.size(units), weight, colour)

    def words(self, setter: Typesetter, text: str, width: float, *heights: float) -> Paragraph:
        """In the first of the heights, in units, that does not make it much smaller than wanted."""
        for height in heights[:-1]:
            with suppress(TextError):
                words = setter.fitted(text, width, self.size(height))
                if words.size >= 0.6 * setter.size:
                    return words
        return setter.fitted(text, width, self.size(heights[-1]))

    def capitals(self, setter: Typesetter, text: str, width: float, *heights: float) -> Paragraph:
        """As `words`, in spaced capitals if the script has any."""
        if text.upper() != text.lower():
            setter, text = setter._replace(tracking=0.1), text.upper()
        return self.words(setter, text, width, *heights)


def spaced(align: Align, *parts: tuple[Paragraph, float]) -> Block:
    """Those of the paragraphs that have words, each with its gap down to the next."""
    filled = [(words, below) for words, below in parts if words.lines]
    above = [0, *(below for _, below in filled)]
    return stack(gap(), *(words.block(above[n], align) for n, (words, _) in enumerate(filled)))


def badge_text(paging: Paging) -> str:
    count = sum((puzzle.variant or 1) == 1 for puzzle in paging.book.puzzles)
    if (badge := paging.book.cover.badge) is not None:
        return badge.replace("{count}", str(count))
    return paging.say("cover.one-puzzle") if count == 1 else paging.say("cover.count", count=count)


def volume_text(paging: Paging) -> str:
    return paging.say("cover.volume", number=paging.book.volume) if paging.book.volume else ""


def pattern(front: Side, area: Rect) -> Iterator[Box]:
    """The watermark over and over, tone on tone."""
    puzzles, colours, room = front.paging.book.watermarks, front.colours, front.room
    if not puzzles:
        return
    width = min(front.paging.layout.trim[0], front.whole.width)
    columns = round(width / (_PATTERN_CELL * pattern_scale(front.paging.book) * front.unit))
    cell = width / columns
    tone = mix(colours.ground, colours.art[0], _PATTERN_STRENGTH)
    if colours.plain:
        tone = min(0.84, 1 - front.paging.layout.min_grey)
    art = Art((tone,), repeats=True)
    left = room.middle[0] - columns * cell / 2
    top = front.whole.middle[1] - round(front.whole.height / cell) * cell / 2
    diagram = place(puzzles[0], "watermark", area, cell)
    yield replace(diagram, frame=area, origin=(left, top), art=art)
