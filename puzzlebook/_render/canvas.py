"""ReportLab's canvas and fonts. No other module touches ReportLab's private parts."""

import re
import struct
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from hashlib import blake2b
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING, Any

from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics, ttfonts
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._limits import MIB
from puzzlebook.errors import InputError, Problem

if TYPE_CHECKING:
    from puzzlebook._render.fonts import Fonts

PLACEHOLDER = "\0"
"""On both sides of a text that is not yet encoded. No text that can be printed holds it."""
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
    font: Any

    def __reduce__(self) -> tuple[Callable[[Path], "Face"], tuple[Path]]:
        """A worker process reads the file itself, and only once."""
        return load_face, (self.path,)

    def reach(self, character: str) -> tuple[float, float]:
        """The lowest and highest point of its outline, from the baseline, at a size of 1."""
        tables, glyph = self.font.face, self.font.face.charToGlyph.get(ord(character), 0)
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
    return Face(name, path, widths, font)


@dataclass(frozen=True)
class Description:
    """The metadata of a PDF."""

    title: str
    author: str = ""
    subject: str = ""
    language: str | None = None


class BookCanvas(Canvas):
    _doc: Any
    encode: Callable[[str], str]

    def draw(self, operators: str) -> None:
        """Adds a pen's operators. Glyphs are numbered only here, so workers cannot change them."""
        parts = operators.split(PLACEHOLDER)
        parts[1::2] = map(self.encode, parts[1::2])
        self.addLiteral("".join(parts))

    def text_operators(self, fonts: "Fonts", placeholder: str) -> str:
        """Chooses the text's fonts and shows it. ReportLab's text object is far slower."""
        weight: Any
        weight, size, text = placeholder.split(" ", 2)
        return " ".join(
            f"{face.font.getSubsetInternalName(n, self._doc)} {float(size):g} Tf <{codes.hex()}> Tj"
            for face, run in fonts.runs(text, weight)
            for n, codes in face.font.splitString(run, self._doc)
        )

    def showPage(self) -> None:
        """Packs the page at once, while workers paint the next. ReportLab would wait to the end."""
        super().showPage()
        page = self._doc.Pages.pages[-1]
        packed = zlib.compress(page.stream.encode())
        page.Contents = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), packed)
        page.stream = None


@contextmanager
def new_canvas(
    output: BytesIO, size: tuple[float, float], fonts: "Fonts", about: Description
) -> Iterator[BookCanvas]:
    """Opens a canvas that gives the same bytes every time, and saves it after the block."""
    with _settings():
        canvas = BookCanvas(
            output,
            size,
            pageCompression=1,
            invariant=1,
            # Otherwise Helvetica is listed, unembedded, though nothing uses it.
            initialFontName=fonts.faces["regular"][0].name,  # type: ignore[arg-type]
            lang=about.language,
        )
        canvas.encode = lru_cache(8192)(partial(canvas.text_operators, fonts))
        canvas.setTitle(about.title)
        canvas.setAuthor(about.author)
        canvas.setSubject(about.subject)
        canvas.setCreator("puzzlebook")
        yield canvas
        canvas.save()


@contextmanager
def _settings() -> Iterator[None]:
    """Sets two of ReportLab's globals for a while: binary streams, and a right ToUnicode map."""
    before = rl_config.useA85, (plain := ttfonts.makeToUnicodeCMap)

    def in_utf16(found: re.Match[str]) -> str:
        """ReportLab writes characters beyond U+FFFF as five digits, which copy out as nonsense."""
        return f"> <{chr(int(found[1], 16)).encode('utf-16-be').hex().upper()}>"

    rl_config.useA85 = 0
    ttfonts.makeToUnicodeCMap = lambda fontname, subset: re.sub(
        r"> <([0-9A-F]{5,6})>", in_utf16, plain(fontname, subset)
    )
    try:
        yield
    finally:
        rl_config.useA85, ttfonts.makeToUnicodeCMap = before
