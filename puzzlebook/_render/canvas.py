"""ReportLab's canvas. No other module touches ReportLab's private parts."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._phrases import is_right_to_left
from puzzlebook._render.typefaces.embedding import Encoder, Subset
from puzzlebook._render.typefaces.fonts import PLACEHOLDER, Fonts

_SYMBOLIC, _ITALIC = 4, 64
"""Flags of a font descriptor."""


@dataclass(frozen=True)
class Description:
    """The metadata of a PDF."""

    title: str
    author: str = ""
    subject: str = ""
    language: str | None = None


class BookCanvas(Canvas):
    _doc: Any

    def __init__(
        self, output: BytesIO, size: tuple[float, float], fonts: Fonts, language: str | None
    ) -> None:
        super().__init__(output, size, pageCompression=1, invariant=1, lang=language)
        self._encoder = Encoder(fonts)
        self._encode = lru_cache(8192)(self._encoder.operators)

    def draw(self, operators: str) -> None:
        """Adds a pen's operators. Glyphs are numbered only here, so workers cannot change them."""
        parts = operators.split(PLACEHOLDER)
        parts[1::2] = map(self._encode, parts[1::2])
        self.addLiteral("".join(parts))

    def showPage(self) -> None:
        """Packs the page at once, while workers paint the next. ReportLab would wait to the end."""
        super().showPage()
        page = self._doc.Pages.pages[-1]
        page.Contents = _packed(page.stream.encode())
        page.stream = None

    def save(self) -> None:
        for subset in self._encoder.subsets.values():
            self._doc.idToObject["BasicFonts"].dict[subset.key] = self._font(subset)
        super().save()

    def _make_preamble(self) -> None:
        """ReportLab's own would list Helvetica, unembedded, though nothing uses it."""
        self._preamble = ""

    def _font(self, subset: Subset) -> Any:
        name, program, bounds = subset.program()
        descriptor = self._object(
            Type=PDFName("FontDescriptor"),
            FontName=PDFName(name),
            Flags=_SYMBOLIC + _ITALIC * subset.face.is_italic,
            FontBBox=PDFArray(bounds),
            ItalicAngle=-11 * subset.face.is_italic,
            Ascent=800,
            Descent=-200,
            CapHeight=700,
            StemV=80,
            FontFile2=self._doc.Reference(_packed(program, Length1=len(program))),
        )
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity")}
        glyphs = self._object(
            Type=PDFName("Font"),
            Subtype=PDFName("CIDFontType2"),
            BaseFont=PDFName(name),
            CIDSystemInfo=PDFDictionary({**system, "Supplement": 0}),
            CIDToGIDMap=PDFName("Identity"),
            FontDescriptor=descriptor,
            W=PDFArray([0, PDFArray([cluster.width for cluster in subset.codes])]),
        )
        return self._object(
            Type=PDFName("Font"),
            Subtype=PDFName("Type0"),
            BaseFont=PDFName(name),
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([glyphs]),
            ToUnicode=self._doc.Reference(_packed(subset.to_unicode())),
        )

    def _object(self, **entries: Any) -> Any:
        return self._doc.Reference(PDFDictionary(entries))


def _packed(data: bytes, **entries: Any) -> PDFStream:
    filtered = PDFDictionary({"Filter": PDFName("FlateDecode"), **entries})
    return PDFStream(filtered, zlib.compress(data))


@contextmanager
def new_canvas(
    output: BytesIO, size: tuple[float, float], fonts: Fonts, about: Description
) -> Iterator[BookCanvas]:
    """Opens a canvas that gives the same bytes every time, and saves it after the block."""
    # ReportLab's only switch for binary streams is global. Text streams are a sixth larger.
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        canvas = BookCanvas(output, size, fonts, about.language)
        canvas.setTitle(about.title)
        canvas.setAuthor(about.author)
        canvas.setSubject(about.subject)
        canvas.setCreator("puzzlebook")
        if is_right_to_left(fonts.language):
            canvas.setViewerPreference("Direction", "R2L")
        yield canvas
        canvas.save()
    finally:
        rl_config.useA85 = before
