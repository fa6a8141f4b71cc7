"""Paints the small pictures: in colour, in grey, or as outlines to colour in."""

from puzzlebook._formats.artwork import address_of, pixels_of, shapes_of
from puzzlebook._layout.boxes import BLACK, WHITE, Sticker
from puzzlebook._model.colours import Colour, rgb
from puzzlebook._render.painting.pen import Pen

_DARK = 0.2
"""What is darker, such as an eye, stays filled in an outline."""


def paint_sticker(pen: Pen, sticker: Sticker) -> None:
    if pixels_of(sticker.picture):
        pen.image(sticker.frame, address_of(sticker.picture))
        return
    (x, y), side = sticker.frame.middle, 0.96 * min(sticker.frame[2:])
    across = -side if sticker.mirrored else side
    shapes = [
        shape._replace(lines=[[(x + a * across, y + b * side) for a, b in c] for c in shape.lines])
        for shape in shapes_of(sticker.picture)
    ]
    is_colour = pen.palette.is_colour if sticker.in_colour is None else sticker.in_colour
    line = min(1.5, 0.02 * side)

    def ink(colour: Colour) -> Colour:
        if sticker.outline:
            return BLACK if _grey(colour) < _DARK else WHITE
        return colour if is_colour else _grey(colour)

    # Without a rim, a pale picture would fade into the paper.
    filled = [each for shape in shapes if shape.fill for each in shape.lines]
    pen.stroke(filled, 1.7 * line, _DARK if is_colour else BLACK, closed=True)
    for shape in shapes:
        if shape.fill:
            pen.fill(shape.lines, ink(shape.fill), even_odd=shape.even_odd)
        if sticker.outline:
            pen.stroke(shape.lines, 0.7 * line, BLACK, closed=bool(shape.fill))
        elif shape.stroke:
            pen.stroke(shape.lines, shape.width * side, ink(shape.stroke))


def _grey(colour: Colour) -> float:
    red, green, blue = rgb(colour)
    return round(0.3 * red + 0.59 * green + 0.11 * blue, 2)
