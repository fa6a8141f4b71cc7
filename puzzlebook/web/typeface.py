"""The book's type, cut down to the characters that the page shows."""

import logging
from base64 import b64encode
from collections.abc import Mapping
from io import BytesIO
from pathlib import Path

import font_source_sans_pro
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

_DEFAULT_FACES = {400: "SourceSansPro", 600: "SourceSansProSemibold", 900: "SourceSansProBlack"}
_COPYRIGHT_AND_LICENCE = [0, 13, 14]


def font_faces(text: str, files: Mapping[int, Path] | None) -> str:
    """CSS that embeds a face for each weight, as the family "Book"."""
    shipped = font_source_sans_pro.font_files_ttf
    files = files or {weight: Path(shipped[name]) for weight, name in _DEFAULT_FACES.items()}
    return "".join(
        f"@font-face {{ font-family: Book; font-weight: {weight}; "
        f"src: url(data:font/woff;base64,{b64encode(_subset(path, text)).decode()}); }}\n"
        for weight, path in files.items()
    )


def _subset(path: Path, text: str) -> bytes:
    # It warns of each vendor's table that it drops, which is nothing a user could act on.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    options = Options(hinting=False, layout_features=["tnum"], name_IDs=_COPYRIGHT_AND_LICENCE)
    options.drop_tables += ["GPOS", "BASE"]
    subsetter = Subsetter(options)
    subsetter.populate(text=text)
    packed = BytesIO()
    with TTFont(path, recalcTimestamp=False) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(packed)
    return packed.getvalue()
