"""Draws the user's pictures: opaque, as printers demand, and no larger than print needs."""

from io import BytesIO

from PIL import Image, ImageStat
from reportlab.lib.utils import ImageReader

from puzzlebook._formats.pictures import PictureError, cut_picture, picture_facts, read_picture
from puzzlebook._layout.boxes import Picture
from puzzlebook._model.colours import Colour, hex_of
from puzzlebook._render.canvas import BookCanvas, binary_streams
from puzzlebook.errors import InputError, Problem

_PIXELS_PER_POINT = 400 / 72
_MOST_CUT = 0.05
"""Of a finished cover's width or height: about what its bleed takes up."""


def draw_picture(canvas: BookCanvas, picture: Picture, *, grey: bool) -> None:
    try:
        with binary_streams():
            _draw(canvas, picture, grey)
    except PictureError as error:
        raise InputError(Problem(f"this file {error}", str(picture.source))) from None


def resolution(picture: Picture) -> int:
    """Its own pixels to the inch, at the size that it is printed."""
    return round(72 * _fit(picture)[0])


def _fit(picture: Picture) -> tuple[float, bool]:
    """Its pixels to the point, and whether it is padded."""
    facts, frame = picture_facts(picture.source), picture.frame
    densities = (facts.width / frame.width, facts.height / frame.height)
    pads = picture.pad and min(densities) < (1 - _MOST_CUT) * max(densities)
    return min(densities) if picture.crop and not pads else max(densities), pads


def _draw(canvas: BookCanvas, picture: Picture, grey: bool) -> None:
    facts, frame = picture_facts(picture.source), picture.frame
    density, pads = _fit(picture)
    if not picture.crop:
        frame = frame.centred(facts.width / density, facts.height / density)
    density = min(density, _PIXELS_PER_POINT)
    size = (max(1, round(frame.width * density)), max(1, round(frame.height * density)))
    image = _flat((read_picture if pads else cut_picture)(picture.source, size), picture.ground)
    if pads:
        image = _padded(image, size)
    if grey:
        image = image.convert("L")
    data = BytesIO()
    if facts.is_transparent:
        # A JPEG would shift the ground's colour, and the picture's edge would show.
        image.save(data, "PPM")
    else:
        image.save(data, "JPEG", quality=93, subsampling=0)
    del image
    data.seek(0)
    canvas.drawImage(
        ImageReader(data), frame.x, canvas.height - frame.bottom, frame.width, frame.height
    )


def _flat(image: Image.Image, ground: Colour) -> Image.Image:
    if "A" not in image.mode:
        return image
    is_grey = image.mode == "LA" and not isinstance(ground, tuple)
    flat = Image.new("L" if is_grey else "RGB", image.size, hex_of(ground))
    flat.paste(image, mask=image)
    return flat


def _padded(image: Image.Image, size: tuple[int, int]) -> Image.Image:
    """Widened in the usual colour of the two sides at which it falls short."""
    spare = (size[0] - image.width, size[1] - image.height)
    width, height = image.size
    if spare[0] > spare[1]:
        sides = [(0, 0, 1, height), (width - 1, 0, width, height)]
    else:
        sides = [(0, 0, width, 1), (0, height - 1, width, height)]
    counts = [sum(pair) for pair in zip(*(image.crop(s).histogram() for s in sides), strict=True)]
    padded = Image.new(image.mode, size, tuple(ImageStat.Stat(counts).median))
    padded.paste(image, (spare[0] // 2, spare[1] // 2))
    return padded
