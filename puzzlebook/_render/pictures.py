"""Draws the user's pictures: upright, opaque, in sRGB, and no larger than print needs."""

from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps, ImageStat
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._formats.pictures import PictureError, read_picture
from puzzlebook._layout.boxes import Picture
from puzzlebook.errors import InputError, Problem

_PIXELS_PER_POINT = 400 / 72
_MOST_CUT = 0.05
"""Of a finished cover's width or height: about what its bleed takes up."""


def draw_picture(canvas: Canvas, page_height: float, picture: Picture, *, grey: bool) -> None:
    image, frame = open_picture(picture.path), picture.frame
    densities = (image.width / frame.width, image.height / frame.height)
    pads = picture.pad and min(densities) < (1 - _MOST_CUT) * max(densities)
    density = min(densities) if picture.crop and not pads else max(densities)
    if not picture.crop:
        frame = frame.centred(image.width / density, image.height / density)
    density = min(density, _PIXELS_PER_POINT)
    size = (max(1, round(frame.width * density)), max(1, round(frame.height * density)))
    if pads:
        image = ImageOps.pad(image, size, Image.Resampling.LANCZOS, _edge_colour(image, densities))
    else:
        image = ImageOps.fit(image, size, Image.Resampling.LANCZOS)
    data = BytesIO()
    (image.convert("L") if grey else image).save(data, "JPEG", quality=93, subsampling=0)
    data.seek(0)
    canvas.drawImage(
        ImageReader(data), frame.x, page_height - frame.bottom, frame.width, frame.height
    )


def open_picture(path: Path) -> Image.Image:
    """On white, in sRGB by its own colour profile, and in grey if it was grey."""
    try:
        image = read_picture(path)
    except PictureError as error:
        raise InputError(Problem(f"this file {error}", str(path))) from None
    mode = "L" if image.mode in ("1", "L", "LA") else "RGB"
    alpha = image.convert("RGBA").getchannel("A") if image.has_transparency_data else None
    profile = image.info.get("icc_profile")
    if image.mode != "CMYK":
        image = (image.convert("RGBA") if alpha else image).convert(mode)
    image = (_in_srgb(image, profile, path) if profile else image).convert(mode)
    return Image.composite(image, Image.new(mode, image.size, "white"), alpha) if alpha else image


def _in_srgb(image: Image.Image, profile: bytes, path: Path) -> Image.Image:
    from PIL import ImageCms

    try:
        own = ImageCms.getOpenProfile(BytesIO(profile))
        # Editors leave an RGB profile on a picture that they have saved in grey.
        if image.mode == "L" and own.profile.xcolor_space.strip() == "RGB":
            image = image.convert("RGB")
        transform = ImageCms.buildTransform(
            own,
            ImageCms.createProfile("sRGB"),
            image.mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        cause = (
            "this picture's colour profile is damaged or does not suit it; save it again as sRGB"
        )
        raise InputError(Problem(cause, str(path))) from None
    return transform.apply(image)


def _edge_colour(image: Image.Image, densities: tuple[float, float]) -> tuple[int, ...]:
    """The usual colour along the two sides at which the picture falls short of its frame."""
    if densities[0] > densities[1]:
        image = image.transpose(Image.Transpose.TRANSPOSE)
    sides = Image.new(image.mode, (2, image.height))
    sides.paste(image, (0, 0))
    sides.paste(image.crop((image.width - 1, 0, image.width, image.height)), (1, 0))
    return tuple(ImageStat.Stat(sides).median)
