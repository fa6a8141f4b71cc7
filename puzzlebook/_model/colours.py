"""Colours: reading, mixing and comparing them."""

import re
from collections.abc import Sequence

Rgb = tuple[float, float, float]
Colour = float | Rgb
"""A grey from 0 (black) to 1, or red, green and blue on the same scale."""

_HEX = re.compile(r"#?([0-9a-f]{6}|[0-9a-f]{3})")


def rgb(colour: str | Colour) -> Rgb:
    """The three channels of a grey, of `#rrggbb` or `#rgb`, or of a CSS name. Else ValueError."""
    if not isinstance(colour, str):
        return colour if isinstance(colour, tuple) else (colour, colour, colour)
    if not (found := _HEX.fullmatch(colour)):
        from PIL import ImageColor

        red, green, blue = ImageColor.getrgb(colour.replace(" ", ""))[:3]
        if max(red, green, blue) > 255:
            raise ValueError(colour)
    else:
        digits = found[1] if len(found[1]) == 6 else "".join(2 * digit for digit in found[1])
        red, green, blue = bytes.fromhex(digits)
    return red / 255, green / 255, blue / 255


def hex_of(colour: Colour) -> str:
    return "#" + bytes(round(255 * channel) for channel in rgb(colour)).hex()


def mix(a: Colour, b: Colour, share: float) -> Colour:
    """The colour at a share of the way from `a` to `b`. Two greys give a grey."""
    if not isinstance(a, tuple) and not isinstance(b, tuple):
        return a + (b - a) * share
    red, green, blue = (x + (y - x) * share for x, y in zip(rgb(a), rgb(b), strict=True))
    return red, green, blue


def along(colours: Sequence[Colour], share: float) -> Colour:
    """The colour at a share of the way through a gradient."""
    place = share * (len(colours) - 1)
    start = int(place)
    return mix(colours[start], colours[min(start + 1, len(colours) - 1)], place - start)


def contrast(a: Colour, b: Colour) -> float:
    """WCAG's ratio, from 1 for equal lightness to 21 for black on white."""
    dark, light = sorted((_luminance(a), _luminance(b)))
    return (light + 0.05) / (dark + 0.05)


def readable_on(ground: Colour, *choices: Colour) -> Colour:
    """The first choice that large type can be read in, or else black or white."""
    good = (choice for choice in choices if contrast(choice, ground) >= 3)
    return next(good, 0.0 if contrast(0.0, ground) > contrast(1.0, ground) else 1.0)


def _luminance(colour: Colour) -> float:
    red, green, blue = (
        level / 12.92 if level <= 0.04045 else ((level + 0.055) / 1.055) ** 2.4
        for level in rgb(colour)
    )
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)
