"""The book's type, cut down to the characters that the page shows."""

import logging
from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

_CSS_WEIGHTS = (400, 600, 900)
_COPYRIGHT_AND_LICENCE = [0, 13, 14]


def font_faces(text: str, files: Sequence[Path]) -> str:
    """CSS that embeds a face for each weight, as the family "Book"."""
    return "".join(
        f"@font-face {{ font-family: Book; font-weight: {weight}; "
        f"src: url(data:font/woff;base64,{b64encode(_subset(path, text)).decode()}); }}\n"
        for weight, path in zip(_CSS_WEIGHTS, files, strict=False)
    )


def _subset(path: Path, text: str) -> bytes:
    # It warns of each vendor's table that it drops, which is nothing a user could act on.
    logging.getLogger("fontTools").setLevel(logging.ERROR)
    options = Options(hinting=False, name_IDs=_COPYRIGHT_AND_LICENCE)
    options.drop_tables += ["GPOS", "GSUB", "GDEF", "BASE"]
    subsetter = Subsetter(options)
    subsetter.populate(text=text)
    packed = BytesIO()
    with TTFont(path, fontNumber=0, recalcBBoxes=False, recalcTimestamp=False, lazy=True) as font:
        subsetter.subset(font)
        font.flavor = "woff"
        font.save(packed)
    return packed.getvalue()
