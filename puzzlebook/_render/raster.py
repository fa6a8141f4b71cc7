"""Makes PNG pictures of PDF pages, and contact sheets of boards."""

import struct
from collections.abc import Mapping, Sequence
from contextlib import closing
from io import BytesIO
from math import ceil, sqrt

import pypdfium2
from PIL import Image

from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._layout.boards.contact_sheet import Tile, contact_sheet
from puzzlebook._layout.documents import Document
from puzzlebook._layout.text.typesetter import Typesetter
from puzzlebook._phrases import is_right_to_left
from puzzlebook._render.drawing import Drawing
from puzzlebook._render.painting.pen import Limits
from puzzlebook._render.typefaces.fonts import Fonts

_SHEET_WIDTH = 2400
_DPI = 110
_MOST_PIXELS = 30_000_000
_GAP = 24
_BACKGROUND = (205, 205, 205)


def page_image(pdf: bytes, page: int, dpi: float = _DPI) -> Image.Image:
    """Pages count from 1."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        return _drawn(document, page, dpi / 72)


def front_of(image: Image.Image, document: Document, language: str) -> Image.Image:
    """A picture of a wrap cover, cut to its front at the trim's size. Other pages stay whole."""
    if not document.is_cover:
        return image
    layout, scale = document.layout, image.height / document.size[1]
    bleed, across = round(scale * layout.cover_bleed), round(scale * layout.trim[0])
    down = round(across * layout.trim[1] / layout.trim[0])
    left = bleed if is_right_to_left(language) else image.width - bleed - across
    top = (image.height - down) // 2
    return image.crop((left, top, left + across, top + down))


def srgb_jpeg(image: Image.Image) -> bytes:
    from PIL import ImageCms

    profile, output = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), BytesIO()
    # The profile is stamped with the time, which would give other bytes on every run.
    profile = profile[:24] + struct.pack(">6H", 2000, 1, 1, 0, 0, 0) + profile[36:]
    image.save(output, "JPEG", quality=92, subsampling=0, icc_profile=profile)
    return output.getvalue()


def page_png(pdf: bytes, page: int, dpi: float = _DPI) -> bytes:
    return _png(page_image(pdf, page, dpi))


def sheet_png(pdf: bytes, pages: Mapping[int, int]) -> bytes:
    """The pages side by side in rows, each over the number that `pages` gives it."""
    from PIL import ImageDraw

    with closing(pypdfium2.PdfDocument(pdf)) as document:
        sizes = [document.get_page_size(page - 1) for page in pages]
        width, height = map(max, zip(*sizes, strict=True))
        columns = min(len(pages), 16, ceil(sqrt(1.4 * len(pages) * height / width)))
        scale = min(1.5, ((_SHEET_WIDTH - _GAP) / columns - _GAP) / width)
        across, down = ceil(width * scale) + _GAP, ceil(height * scale) + _GAP
        rows = ceil(len(pages) / columns)
        sheet = Image.new("RGB", (columns * across + _GAP, rows * down + _GAP), _BACKGROUND)
        pencil = ImageDraw.Draw(sheet)
        for n, page in enumerate(pages):
            x, y = _GAP + n % columns * across, _GAP + n // columns * down
            sheet.paste(_drawn(document, page, scale), (x, y))
            pencil.text((x, y + down - _GAP + 2), str(pages[page]), "black", font_size=13)
    return _png(sheet)


def _drawn(document: pypdfium2.PdfDocument, page: int, scale: float) -> Image.Image:
    with closing(document[page - 1]) as opened:
        image: Image.Image = opened.render(scale).to_pil().convert("RGB")
    return image


def _png(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", compress_level=3)
    return output.getvalue()


def render_sheet(title: str, groups: Sequence[tuple[str, Sequence[Tile]]], fonts: Fonts) -> bytes:
    """A PNG, with a heading over each group."""
    limits = Limits()
    page, (width, height) = contact_sheet(title, groups, Typesetter(fonts, limits.text))
    pdf = Drawing((width, height), fonts, limits, dict(shipped_phrases("en"))).pdf([page])
    return page_png(pdf, 1, min(_DPI, 72 * (_MOST_PIXELS / (width * height)) ** 0.5))
