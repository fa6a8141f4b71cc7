"""ReportLab's canvas, set up for a long book that is the same every time."""

import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from io import BytesIO
from typing import Any

from reportlab import rl_config
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFName, PDFStream
from reportlab.pdfbase.pdfmetrics import getFont
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._render.faces import Face
from puzzlebook._render.fonts import Fonts


@dataclass(frozen=True)
class Description:
    """What a reader's program shows of a file."""

    title: str
    author: str = ""
    subject: str = ""
    language: str | None = None


class BookCanvas(Canvas):
    _doc: Any

    def encoded(self, text: str, face: Face) -> Iterator[tuple[str, bytes]]:
        """Each stretch's font in this file, and its glyphs. A text object is far slower."""
        font: Any = getFont(face.name)
        for subset, glyphs in font.splitString(text, self._doc):
            yield font.getSubsetInternalName(subset, self._doc), glyphs

    def showPage(self) -> None:
        """Packs the page at once, while workers paint the next. ReportLab would wait to the end."""
        super().showPage()
        page = self._doc.Pages.pages[-1]
        packed = zlib.compress(page.stream.encode())
        page.Contents = PDFStream(PDFDictionary({"Filter": PDFName("FlateDecode")}), packed)
        page.stream = None


@contextmanager
def new_canvas(
    output: BytesIO, size: tuple[float, float], fonts: Fonts, about: Description
) -> Iterator[BookCanvas]:
    """It is saved at the end of the block."""
    with _binary_streams():
        canvas = BookCanvas(
            output,
            size,
            pageCompression=1,
            invariant=1,
            # Otherwise Helvetica is listed, unembedded, though nothing uses it.
            initialFontName=fonts.faces["regular"][0].name,  # type: ignore[arg-type]
            lang=about.language,
        )
        canvas.setTitle(about.title)
        canvas.setAuthor(about.author)
        canvas.setSubject(about.subject)
        canvas.setCreator("puzzlebook")
        yield canvas
        canvas.save()


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ReportLab's only switch for this is global. Text streams are a sixth larger."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before
