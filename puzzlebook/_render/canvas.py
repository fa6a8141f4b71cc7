"""ReportLab's canvas. No other module touches ReportLab's private parts."""

import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from typing import Any, NamedTuple

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFInfo, PDFName, PDFStream, PDFString
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._layout.boxes import Bookmark, Link, Rect
from puzzlebook._phrases import is_right_to_left
from puzzlebook._render.typefaces.embedding import ASCENT, DESCENT, Encoder, Subset
from puzzlebook._render.typefaces.fonts import Fonts

_PACKING = 4
"""zlib's usual level takes two thirds longer, for files that are 4% smaller."""
_SYMBOLIC, _ITALIC = 4, 64
"""Flags of a font descriptor."""


class Description(NamedTuple):
    """The metadata of a PDF."""

    title: str
    author: str
    subject: str
    language: str


class _NoMetadata(PDFInfo):
    def format(self, document: Any) -> bytes:
        return b"<< >>"


class BookCanvas(Canvas):
    """Without a description it has no metadata and no bookmarks, as printers ask."""

    _doc: Any

    def __init__(self, size: tuple[float, float], fonts: Fonts, about: Description | None) -> None:
        super().__init__(BytesIO(), size, invariant=1, lang=about.language if about else None)
        self.height, self._about, self._encoder = size[1], about, Encoder(fonts)
        if about:
            self.setTitle(about.title)
            self.setAuthor(about.author)
            self.setSubject(about.subject)
            self.setCreator("puzzlebook")
        else:
            self._doc.info = _NoMetadata()
        if is_right_to_left(fonts.language):
            self.setViewerPreference("Direction", "R2L")

    def print_as_booklet(self) -> None:
        self.setViewerPreference("Duplex", "DuplexFlipShortEdge")
        self._doc._pdfVersion = (1, 7)

    def draw(self, operators: str) -> None:
        """Adds a pen's operators. Glyphs are numbered only here, so workers cannot change them."""
        self.addLiteral(self._encoder.encoded(operators))

    def end_page(
        self, trim: Rect | None = None, links: Sequence[Link] = (), marks: Sequence[Bookmark] = ()
    ) -> None:
        """Packs the page at once, while workers paint the next. ReportLab would wait to the end."""
        name = f"page-{self.getPageNumber()}"
        if trim:
            self.setTrimBox(self._area(trim))
        for link in links:
            self.linkAbsolute("", f"page-{link.page}", self._area(link.frame), Border="[0 0 0]")
        self.bookmarkPage(name)
        for n, (title, depth) in enumerate(marks if self._about else ()):
            # ReportLab files each entry's title under its key, so two may not share one.
            self.bookmarkPage(key := f"{name}-{n}")
            self.addOutlineEntry(" ".join(title.split()) or "…", key, depth, closed=True)
        self.showPage()
        page = self._doc.Pages.pages[-1]
        page.Contents, page.stream = self._packed(page.stream.encode()), None

    def finished(self) -> bytes:
        for subset in self._encoder.subsets.values():
            self._doc.idToObject["BasicFonts"].dict[subset.key] = self._font(subset)
        return bytes(self._doc.GetPDFData(self))

    def _area(self, frame: Rect) -> tuple[float, float, float, float]:
        return frame.x, self.height - frame.bottom, frame.right, self.height - frame.y

    def _make_preamble(self) -> None:
        """ReportLab's own would list Helvetica, unembedded, though nothing uses it."""
        self._preamble = ""

    def _font(self, subset: Subset) -> Any:
        name, program, numbers = subset.program()
        descriptor = self._object(
            Type=PDFName("FontDescriptor"),
            FontName=PDFName(name),
            Flags=_SYMBOLIC + _ITALIC * subset.face.is_italic,
            FontBBox=PDFArray(subset.bounds()),
            ItalicAngle=-11 * subset.face.is_italic,
            Ascent=ASCENT,
            Descent=DESCENT,
            CapHeight=700,
            StemV=80,
            FontFile2=self._doc.Reference(self._packed(program, Length1=len(program))),
        )
        system = {"Registry": PDFString("Adobe"), "Ordering": PDFString("Identity")}
        glyphs = self._object(
            Type=PDFName("Font"),
            Subtype=PDFName("CIDFontType2"),
            BaseFont=PDFName(name),
            CIDSystemInfo=PDFDictionary({**system, "Supplement": 0}),
            CIDToGIDMap=self._doc.Reference(self._packed(numbers)),
            FontDescriptor=descriptor,
            W=PDFArray([0, PDFArray([cluster.width for cluster in subset.codes])]),
        )
        return self._object(
            Type=PDFName("Font"),
            Subtype=PDFName("Type0"),
            BaseFont=PDFName(name),
            Encoding=PDFName("Identity-H"),
            DescendantFonts=PDFArray([glyphs]),
            ToUnicode=self._doc.Reference(self._packed(subset.to_unicode())),
        )

    def _object(self, **entries: Any) -> Any:
        return self._doc.Reference(PDFDictionary(entries))

    def _packed(self, data: bytes, **entries: Any) -> PDFStream:
        packed = zlib.compress(data, _PACKING)
        # So the file's ID follows its content. Viewers remember by it the page that was open.
        self._doc.updateSignature(packed)
        return PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode"), **entries}), packed)


@contextmanager
def binary_streams() -> Iterator[None]:
    """ReportLab's only switch for them is global. A picture as text is a sixth larger."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before
