"""A picture's silhouette."""

from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageOps, ImageStat

from puzzlebook._formats.pictures import PictureError, read_picture
from puzzlebook._shapes.figures import Figure
from puzzlebook._shapes.sources import ShapeError

_WORKING_SIZE = (400, 400)
_LEAST_CONTRAST = 24


def silhouette(path: Path, box: tuple[float, float]) -> Figure:
    """The picture's figure, centred and as large as a box of this width and height allows."""
    try:
        mask = _mask(read_picture(path, _WORKING_SIZE, coarse=True).convert("RGBA"))
    except PictureError as error:
        raise ShapeError(f"{path.name} {error}") from None
    # Specks of dust would otherwise set the figure's bounds.
    bounds = mask.filter(ImageFilter.MedianFilter(3)).getbbox() if min(mask.size) > 100 else None
    if not (bounds := bounds or mask.getbbox()):
        raise ShapeError(f"{path.name} is blank; use a dark figure on a light or clear background")
    mask = mask.crop(bounds)
    pixels, (width, height) = mask.tobytes(), mask.size
    scale = max(width / box[0], height / box[1])

    def inside(x: float, y: float) -> bool:
        col, row = (width + x * box[0] * scale) / 2, (height + y * box[1] * scale) / 2
        return 0 <= col < width and 0 <= row < height and pixels[int(row) * width + int(col)] > 0

    return inside


def _mask(image: Image.Image) -> Image.Image:
    """White where the figure is: what is opaque, or else what stands out from the background."""
    opaque = image.getchannel("A").point(lambda alpha: 255 * (alpha >= 128))
    if ImageStat.Stat(opaque).mean[0] < 0.98 * 255:
        return opaque
    colours = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    # The darkest channel makes yellow on white as plain as black on white.
    red, green, blue = colours.split()
    tone = ImageChops.darker(ImageChops.darker(red, green), blue)
    if _contrast(tone) < _contrast(colours.convert("L")):
        tone = colours.convert("L")
    darkest, lightest = ImageStat.Stat(tone).extrema[0]
    middle = (darkest + lightest) / 2 if lightest - darkest >= _LEAST_CONTRAST else 128
    dark = tone.point(lambda value: 255 * (value < middle))
    return ImageOps.invert(dark) if _is_light_on_dark(dark) else dark


def _contrast(tone: Image.Image) -> float:
    darkest, lightest = ImageStat.Stat(tone).extrema[0]
    return lightest - darkest


def _is_light_on_dark(dark: Image.Image) -> bool:
    """Dark all round the edge, with something light inside."""
    inner = dark.crop((1, 1, max(1, dark.width - 1), max(1, dark.height - 1)))
    light, light_inside = (part.histogram()[0] for part in (dark, inner))
    return light > 0 and light - light_inside < 0.04 * (dark.width + dark.height)
