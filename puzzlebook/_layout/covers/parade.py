"""The front of a children's book: its title over a winding way that is lined with pictures."""

from collections.abc import Iterator
from math import cos, pi, sin

from puzzlebook._layout.boxes import WHITE, Box, Panel, Rect, Ribbon, Sticker
from puzzlebook._layout.covers.side import Side
from puzzlebook._layout.covers.volumes import volume_picture
from puzzlebook._model.colours import mix

_ON_THE_WAY = (("rocket", "frog"), ("bee", "unicorn", "rainbow"), ("dinosaur", "butterfly"))
_PIECES = 60


def parade(side: Side, room: Rect) -> Iterator[Box]:
    """Three waves from a cat to a fish, or a later volume's pair, with other pictures on them."""
    colours = side.colours
    room = room.centred(min(room.width, 1.7 * room.height), min(room.height, 1.1 * room.width))
    size = min(room.width / 4.4, room.height / 3.4)
    inner = room.inset(size / 2)
    bend = inner.height / 4

    def wave(row: int, share: float) -> tuple[float, float]:
        """A row's ends are level, so that it runs smoothly into the bends."""
        rise = 0.13 * size * sin(4 * pi * share) * sin(pi * share)
        left, right = inner.x + bend * bool(row), inner.right - bend * (row < 2)
        left, right = left - 0.3 * size * bool(row), right + 0.3 * size * (row < 2)
        return left + share * (right - left), inner.y + 2 * bend * row + rise

    shares = [n / _PIECES for n in range(_PIECES + 1)]
    way: list[tuple[float, float]] = []
    for row, turn in enumerate((1, -1, 1)):
        way += [wave(row, share) for share in shares[::turn]]
        x, y = way[-1]
        arc = (pi * share for share in shares[1:-1] if row < 2)
        way += [(x + turn * bend * sin(at), y + bend * (1 - cos(at))) for at in arc]
    points = tuple((x - room.x, y - room.y) for x, y in way)
    if not colours.plain:
        yield Ribbon(room, points, 0.39 * size, (WHITE,))
    yield Ribbon(room, points, 0.27 * size, (0.75,) if colours.plain else colours.art)
    places = {"cat": (wave(0, 0), 1.0), "fish": (wave(2, 1), 1.0)}
    for row, names in enumerate(_ON_THE_WAY):
        steps = ((0.47, 0.9), (0.1, 0.5, 0.9), (0.1, 0.53))[row]
        places |= {name: (wave(row, at), 0.84) for name, at in zip(names, steps, strict=True)}
    for n, (name, (middle, share)) in enumerate(places.items()):
        spot, across = Rect(*middle, 0, 0), share * size
        rim = mix(colours.art[n % len(colours.art)], WHITE, 0.15)
        yield Panel(spot.centred(across, across), across / 2, WHITE, rim, 0.035 * size)
        frame = spot.centred(0.68 * across, 0.68 * across)
        picture = volume_picture(name, side.paging.book)
        yield Sticker(frame, picture, name == "cat", in_colour=not colours.plain)
