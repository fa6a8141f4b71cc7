"""Reads the user's pictures: upright, in sRGB with 8 bits to a channel, and at the size needed.

A picture is decoded once and then worked on in strips, so that a large one is never held twice.
"""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from io import BytesIO
from math import ceil, floor
from pathlib import Path
from typing import NamedTuple

from PIL import ExifTags, Image, ImageMath, ImageOps

from puzzlebook._limits import PICTURE_PIXELS
from puzzlebook._model.colours import Colour
from puzzlebook._model.file_state import State, state_of

Source = Path | bytes
"""A file, or what a text holds in place of one."""
Size = tuple[int, int]

_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "PPM", "AVIF")
_UNREAD = {
    b"ftyphei": "is in Apple's HEIC format; export it as JPEG",
    b"<svg": "is an SVG drawing; export it as PNG",
    b"%PDF-": "is a PDF; export it as PNG",
}
_TAG = ExifTags.Base
_ON_ITS_SIDE = (5, 6, 7, 8)
_SAMPLED = 200
_STRIP = 256
"""Rows of the decoded picture."""


class PictureError(Exception):
    """Why a picture cannot be used, worded to follow its name."""


class Facts(NamedTuple):
    width: int
    height: int
    is_transparent: bool
    """Some of the ground shows through it."""
    figure: tuple[Colour, ...]
    """In a transparent picture, the colours of an even sample of what is opaque."""


def picture_facts(source: Source) -> Facts:
    """Reads it all, so that a damaged picture is refused here."""
    return _facts(source, state_of(source) if isinstance(source, Path) else ())


@lru_cache(maxsize=256)
def _facts(source: Source, _state: State) -> Facts:
    small, whole = _read(source, lambda size: _within(size, (256, 256)), coarse=True)
    small = _in_srgb(small)
    if "A" not in small.mode or not any(small.getchannel("A").histogram()[:250]):
        return Facts(*whole, is_transparent=False, figure=())
    data = small.convert("RGBA").tobytes()
    opaque = [at for at in range(0, len(data), 4) if data[at + 3] > 127]
    sample = opaque[:: len(opaque) // _SAMPLED + 1]
    figure = tuple((data[at] / 255, data[at + 1] / 255, data[at + 2] / 255) for at in sample)
    return Facts(*whole, is_transparent=True, figure=figure)


def read_picture(source: Source, within: Size, *, coarse: bool = False) -> Image.Image:
    """Whole, and shrunk to fit `within`. A `coarse` one keeps its own pixels' values."""
    image, _ = _read(source, lambda size: _within(size, within), coarse=coarse)
    return image if coarse else _in_srgb(image)


def cut_picture(source: Source, size: Size) -> Image.Image:
    """As much of its middle as has the shape of `size`, at that size."""
    return _in_srgb(_read(source, lambda _: size, coarse=False)[0])


def _within(size: Size, most: Size) -> Size:
    zoom = min(1, most[0] / size[0], most[1] / size[1])
    return max(1, round(zoom * size[0])), max(1, round(zoom * size[1]))


def _read(
    source: Source, wanted: Callable[[Size], Size], *, coarse: bool
) -> tuple[Image.Image, Size]:
    """The picture at the size that is `wanted` for its own, and its own. Both are upright."""
    with _opened(source) as image:
        # A JPEG can be decoded at a fraction of its size. Others may turn as they are decoded.
        is_jpeg = image.format in ("JPEG", "MPO")
        if not is_jpeg:
            _load(image)
        orientation = image.getexif().get(_TAG.Orientation, 1)

        def turned(size: Size) -> Size:
            return (size[1], size[0]) if orientation in _ON_ITS_SIDE else size

        whole = turned(image.size)
        size = turned(wanted(whole))
        if is_jpeg:
            image.draft(None, size)
        small = _resized(image, size, coarse)
        small.info = {"icc_profile": image.info.get("icc_profile")}
        image.close()
    small.getexif()[_TAG.Orientation] = orientation
    ImageOps.exif_transpose(small, in_place=True)
    return small, whole


def _load(image: Image.Image) -> None:
    """Pillow would keep these decoders, with their copies of the picture, while it makes more.

    While they run they still hold 8 bytes for each pixel of an AVIF, and 12 for a WebP.
    """

    def load_prepare() -> None:
        del vars(image)["load_prepare"]
        vars(image).pop("_decoder", None)
        image.load_prepare()  # type: ignore[attr-defined]

    if image.format in ("AVIF", "WEBP"):
        vars(image)["load_prepare"] = load_prepare
    image.load()


@contextmanager
def _opened(source: Source) -> Iterator[Image.Image]:
    too_large = PictureError(f"is over the limit of {PICTURE_PIXELS:,} pixels")
    start = b""
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            source.open("rb") if isinstance(source, Path) else BytesIO(source) as stream,
        ):
            start = stream.read(1024)
            stream.seek(0)
            image = Image.open(stream, formats=_FORMATS)
            if image.width * image.height > PICTURE_PIXELS:
                raise too_large
            yield image
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError):
        causes = (cause for mark, cause in _UNREAD.items() if mark in start)
        usual = "cannot be read as a picture; save it as PNG or JPEG"
        raise PictureError(next(causes, usual)) from None


def _resized(image: Image.Image, size: Size, coarse: bool) -> Image.Image:
    in_8_bits = _converter(image)
    step = min(image.width / size[0], image.height / size[1])
    left = max(0, (image.width - step * size[0]) / 2)
    top = max(0, (image.height - step * size[1]) / 2)
    resample = Image.Resampling.NEAREST if coarse else Image.Resampling.LANCZOS
    # The filter looks this far beyond a strip, so that no seam shows.
    reach = 0 if coarse else 3 * max(1, step) + 1
    result = Image.new(in_8_bits(image.crop((0, 0, 1, 1))).mode, size)
    rows = max(1, round(_STRIP / step))
    for y in range(0, size[1], rows):
        height = min(rows, size[1] - y)
        start, end = top + y * step, min(image.height, top + (y + height) * step)
        first, last = max(0, floor(start - reach)), min(image.height, ceil(end + reach))
        strip = in_8_bits(image.crop((0, first, image.width, last)))
        box = (left, start - first, image.width - left, end - first)
        result.paste(strip.resize((size[0], height), resample, box), (0, y))
    return result


def _converter(image: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """What turns a part of the picture into L, LA, RGB, RGBA or CMYK."""
    if image.mode[0] in "IF":
        return _deep_converter(image)
    mode = "CMYK" if image.mode == "CMYK" else "L" if image.mode in ("1", "L", "LA") else "RGB"
    return lambda part: part.convert(mode + "A" * image.has_transparency_data)


def _deep_converter(image: Image.Image) -> Callable[[Image.Image], Image.Image]:
    """Greys of over 8 bits. Programs differ on which number is white, so the greatest decides."""
    tags = getattr(image, "tag_v2", {})
    is_unsigned = tags.get(_TAG.SampleFormat, (1,))[0] == 1
    greatest = 2 ** (tags.get(_TAG.BitsPerSample, (16,))[0] - (not is_unsigned)) - 1

    def numbers(part: Image.Image) -> Image.Image:
        part = part if part.mode == "F" else part.convert("I").convert("F")
        if is_unsigned:  # Pillow reads the upper half of them as negative.
            part = ImageMath.lambda_eval(lambda a: a["n"] + (a["n"] < 0) * 2.0**32, n=part)
        return part

    strips = ((0, y, image.width, y + _STRIP) for y in range(0, image.height, _STRIP))
    ends: list[float] = []
    for box in strips:
        ends += numbers(image.crop(box)).getextrema()  # type: ignore[arg-type]
    # Editors let a float's highlights run past white.
    spare = 2 if image.mode == "F" else 1.001
    usual = sorted([1, 2**8 - 1, 2**16 - 1, greatest])
    top = max(1, *ends)
    white = next((each for each in usual if each / 8 < top <= spare * each), top)
    black = -white if min(ends) < -white / 4 else 0
    if tags.get(_TAG.PhotometricInterpretation) == 0:
        black, white = white, black
    scale = 255 / (white - black)
    return lambda part: numbers(part).point(lambda n: (n - black) * scale + 0.5).convert("L")


def _in_srgb(image: Image.Image) -> Image.Image:
    """By its own colour profile. A grey picture stays grey, and a transparent one transparent."""
    mode, profile = image.mode.replace("CMYK", "RGB"), image.info.pop("icc_profile", None)
    if not profile:
        return image if image.mode == mode else image.convert(mode)
    from PIL import ImageCms

    alpha = image.getchannel("A") if "A" in mode else None
    try:
        own = ImageCms.getOpenProfile(BytesIO(profile))
        space = own.profile.xcolor_space.strip()
        if space == "Lab":
            return image
        # Editors leave an RGB profile on a picture that they have saved in grey.
        if mode[0] == "L":
            image = image.convert("RGB" if space == "RGB" else "L")
        transform = ImageCms.buildTransform(
            own,
            ImageCms.createProfile("sRGB"),
            image.mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except ImageCms.PyCMSError:
        cause = "has a colour profile that is damaged or does not suit it; save it again as sRGB"
        raise PictureError(cause) from None
    image = transform.apply(image)
    image = image.convert("L") if mode[0] == "L" else image
    if alpha:
        image.putalpha(alpha)
    image.info.clear()
    return image
