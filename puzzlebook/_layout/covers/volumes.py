"""What tells the covers of a series' volumes apart at the size of a shop's thumbnail.

Eight hues, three weights of line and the built-in pictures each take turns.
"""

from colorsys import hls_to_rgb, rgb_to_hls

from puzzlebook._book import Book
from puzzlebook._layout.boxes import BLACK, Art
from puzzlebook._model.colours import Colour, contrast, hex_of, rgb
from puzzlebook._model.theme import Theme
from puzzlebook._puzzle.pictures import BUILT_IN

_HUES = (215, 345, 160, 275, 18, 190, 315, 105)
"""Navy, wine, green, violet, rust, teal, plum and moss. Each is far from the one before."""
_GROUNDS = (2.0, 14.0)
"""A ground's least and most contrast with black. Nearer to black or white, a hue does not show."""
_SATURATION = 0.6
_PATTERN_SCALES = (1, 0.6, 1.6)


def volume_theme(book: Book) -> Theme:
    """With a ground of the volume's hue, and its own choice of the art's colours."""
    theme, step = book.theme, _step(book)
    if not step % len(_HUES):
        return theme
    ground = rgb(theme.background)
    own = 360 * rgb_to_hls(*ground)[0]
    first = _HUES.index(min(_HUES, key=lambda hue: abs((hue - own + 180) % 360 - 180)))
    hue = _HUES[(first + step) % len(_HUES)]
    background = _shade(hue, min(max(contrast(ground, BLACK), _GROUNDS[0]), _GROUNDS[1]))
    if len(theme.art) == 1:
        art: tuple[str, ...] = (_shade(hue, contrast(rgb(theme.art[0]), BLACK)),)
    else:
        clear = [each for each in theme.art if contrast(rgb(each), rgb(background)) >= 2]
        start = (step - 1) % max(1, len(clear) - 2)
        art = tuple(clear[start : start + 3])
    return theme.model_copy(update={"background": background, "art": art})


def volume_art(art: Art, book: Book) -> Art:
    """The theme's own line, a slender one with beads and a broad one take turns."""
    slender, broad = art._replace(width=0.28, clues="beads"), art._replace(width=0.8)
    turns = (art, slender, broad)
    return turns[_step(book) % len(turns)]


def volume_picture(name: str, book: Book) -> str:
    """Another built-in picture for each volume. They are listed in pairs, which stay together."""
    names = list(BUILT_IN)
    return names[(names.index(name) + 2 * _step(book)) % len(names)]


def pattern_scale(book: Book) -> float:
    return _PATTERN_SCALES[_step(book) % len(_PATTERN_SCALES)]


def _step(book: Book) -> int:
    return 0 if book.theme.has_own_colours else (book.volume or 1) - 1


def _shade(hue: float, against_black: float) -> str:
    """By its contrast, so that the words on it read as well in every hue."""
    shades: list[Colour] = [hls_to_rgb(hue / 360, n / 100, _SATURATION) for n in range(100)]
    return hex_of(min(shades, key=lambda shade: abs(contrast(shade, BLACK) - against_black)))
