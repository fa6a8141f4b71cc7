"""One TrueType file, made ready for ReportLab."""

import re
import struct
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics, ttfonts

from puzzlebook._limits import MIB
from puzzlebook.errors import InputError, Problem

_MOST_BYTES = 64 * MIB
_OTHER_FORMATS = {
    b"OTTO": "has PostScript (CFF) outlines, which cannot be embedded: use its TTF version",
    b"wOFF": "is a web font: use its TTF version",
    b"wOF2": "is a web font: use its TTF version",
}


@dataclass(frozen=True, eq=False)
class Face:
    name: str
    """As registered with ReportLab."""
    path: Path
    widths: dict[str, float]
    """Of each character that it has, at a size of 1."""
    tables: Any

    def __reduce__(self) -> tuple[Callable[[Path], "Face"], tuple[Path]]:
        """A worker process reads the file itself, and only once."""
        return load_face, (self.path,)

    def reach(self, character: str) -> tuple[float, float]:
        """The lowest and highest point of its outline, from the baseline, at a size of 1."""
        tables, glyph = self.tables, self.tables.charToGlyph.get(ord(character), 0)
        start, end = tables.glyphPos[glyph : glyph + 2]
        if start == end:
            return 0, 0
        header = tables.get_chunk(tables.get_table_pos("glyf")[0] + start, 10)
        _, _, bottom, _, top = struct.unpack(">5h", header)
        return bottom / tables.unitsPerEm, top / tables.unitsPerEm

    @cached_property
    def digit_middle(self) -> float:
        """From the outline of the zero, as many fonts state no height for their capitals."""
        return sum(self.reach("0")) / 2


def load_face(path: Path) -> Face:
    try:
        status = path.stat()
        if status.st_size > _MOST_BYTES:
            raise InputError(Problem(f"a font may have up to {_MOST_BYTES // MIB} MiB", str(path)))
        return _face(path, status.st_mtime_ns)
    except OSError as error:
        raise InputError(Problem(f"cannot read this font: {error.strerror}", str(path))) from None


@lru_cache(maxsize=32)
def _face(path: Path, _version: int) -> Face:
    data = path.read_bytes()
    if reason := _OTHER_FORMATS.get(data[:4]):
        raise InputError(Problem(f"this font {reason}", str(path)))
    # ReportLab keeps the first font of each name, so a name must stand for one file's content.
    name = blake2b(data, digest_size=6).hexdigest()
    try:
        font = ttfonts.TTFont(name, BytesIO(data), asciiReadable=False)
        face: Any = font.face
        face.makeSubset(list(range(32, 127)))  # Damaged outlines would fail only on saving.
    except (ttfonts.TTFError, struct.error, LookupError, ValueError, ArithmeticError) as error:
        detail = "its licence forbids embedding" if "does not allow" in str(error) else None
        reason = detail or "it is damaged, or not a TrueType file"
        raise InputError(Problem(f"cannot use this font: {reason}", str(path))) from None
    # It also takes two fonts of one PostScript name for the same, whoever registered the first.
    face.name += b"-" + name.encode()
    pdfmetrics.registerFont(font)
    known = (code for code, glyph in face.charToGlyph.items() if glyph and code <= 0x10FFFF)
    widths = {chr(code): face.getCharWidth(code) / 1000 for code in known}
    return Face(name, path, widths, face)


def _to_unicode_map(
    fontname: str, subset: list[int], plain: Any = ttfonts.makeToUnicodeCMap
) -> str:
    """ReportLab writes characters beyond U+FFFF as five digits, which copy out as nonsense."""
    return re.sub(
        r"> <([0-9A-F]{5,6})>",
        lambda found: f"> <{chr(int(found[1], 16)).encode('utf-16-be').hex().upper()}>",
        plain(fontname, subset),
    )


ttfonts.makeToUnicodeCMap = _to_unicode_map
