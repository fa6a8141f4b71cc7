"""Opening the user's pictures."""

import warnings
from pathlib import Path

from PIL import Image, ImageOps

from puzzlebook._limits import IMAGE_PIXELS

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM")


class PictureError(Exception):
    """Why a picture cannot be used, worded to follow its name."""


def read_picture(path: Path, within: tuple[int, int] | None = None) -> Image.Image:
    """Upright and with 8 bits to a channel; if `within` is given, coarsely shrunk to fit it."""
    too_large = PictureError(f"is over the limit of {IMAGE_PIXELS:,} pixels")
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path, formats=_FORMATS) as image:
            if image.width * image.height > IMAGE_PIXELS:
                raise too_large
            if within:
                image.thumbnail(within, Image.Resampling.NEAREST)
            upright = ImageOps.exif_transpose(image)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise PictureError("cannot be read as a picture; save it as PNG or JPEG") from None
    if upright.mode.startswith("I"):
        return upright.convert("I").point(lambda level: level * (1 / 257)).convert("L")
    return upright
