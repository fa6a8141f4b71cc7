"""The user's cover image: upright, opaque, and no larger than print needs."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._formats.pictures import PictureError, read_picture
from puzzlebook._layout.boxes import Picture
from puzzlebook.errors import InputError, Problem

_PIXELS_PER_POINT = 400 / 72


def draw_picture(canvas: Canvas, page_height: float, picture: Picture) -> None:
    image, frame = _opaque(open_picture(picture.path)), picture.frame
    if picture.crop:
        zoom = min(image.width / frame.width, image.height / frame.height)
        size = (max(1, round(frame.width * zoom)), max(1, round(frame.height * zoom)))
        image = ImageOps.fit(image, size)
    else:
        zoom = min(frame.width / image.width, frame.height / image.height)
        frame = frame.centred(image.width * zoom, image.height * zoom)
    image.thumbnail((1 + frame.width * _PIXELS_PER_POINT, 1 + frame.height * _PIXELS_PER_POINT))
    data = BytesIO()
    image.save(data, "JPEG", quality=93, subsampling=0)
    data.seek(0)
    canvas.drawImage(
        ImageReader(data), frame.x, page_height - frame.bottom, frame.width, frame.height
    )


def open_picture(path: Path) -> Image.Image:
    try:
        return read_picture(path)
    except PictureError as error:
        raise InputError(Problem(f"this file {error}", str(path))) from None


def _opaque(image: Image.Image) -> Image.Image:
    """On white, and in grey if it was grey."""
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    return image.convert(mode)
