"""Pages of boxes become a PDF."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._layout import boxes
from puzzlebook._render.codes import draw_barcode, draw_qr_code
from puzzlebook._render.fonts import Fonts
from puzzlebook._render.painter import Ends, paint
from puzzlebook._render.pen import Limits, Pen
from puzzlebook._render.pictures import draw_picture


@dataclass(frozen=True)
class Description:
    """What a reader's program shows of a file."""

    title: str
    author: str = ""
    subject: str = ""
    language: str | None = None


@dataclass
class Drawing:
    """A PDF in the making."""

    size: tuple[float, float]
    fonts: Fonts
    limits: Limits
    ends: Ends
    description: Description | None = None
    """Without it the file has no bookmarks either."""
    bleed: float = 0
    inserts: list[tuple[int, boxes.Insert]] = field(default_factory=list)
    """Left blank, to be filled afterwards, by the index of their page."""

    def pdf(self, pages: Iterable[boxes.Page]) -> bytes:
        with _binary_streams():
            output = BytesIO()
            canvas = self._canvas(output)
            pen = Pen(canvas, self.size[1], self.fonts, self.limits)
            for index, page in enumerate(pages):
                for box in page.boxes:
                    self._draw(pen, box, index)
                if self.description:
                    _bookmark(canvas, page, index + 1)
                if self.bleed:
                    width, height = (side - self.bleed for side in self.size)
                    canvas.setTrimBox((self.bleed, self.bleed, width, height))
                canvas.showPage()
            canvas.save()
        return output.getvalue()

    def _canvas(self, output: BytesIO) -> Canvas:
        about = self.description or Description("")
        canvas = Canvas(
            output,
            self.size,
            pageCompression=1,
            invariant=1,
            # Otherwise Helvetica is listed, unembedded, though nothing uses it.
            initialFontName=self.fonts.faces["regular"][0].name,  # type: ignore[arg-type]
            lang=about.language,
        )
        canvas.setTitle(about.title)
        canvas.setAuthor(about.author)
        canvas.setSubject(about.subject)
        canvas.setCreator("puzzlebook")
        return canvas

    def _draw(self, pen: Pen, box: boxes.Box, index: int) -> None:
        match box:
            case boxes.Text():
                pen.text(box)
            case boxes.Panel():
                pen.panel(box)
            case boxes.Diagram():
                paint(pen, box, self.ends)
            case boxes.Link(frame, page):
                area = (frame.x, pen.height - frame.bottom, frame.right, pen.height - frame.y)
                pen.canvas.linkAbsolute("", f"page-{page}", area, Border="[0 0 0]")
            case boxes.QrCode():
                draw_qr_code(pen, box)
            case boxes.Barcode():
                draw_barcode(pen, box)
            case boxes.Picture():
                draw_picture(pen, box)
            case boxes.Insert():
                self.inserts.append((index, box))


def _bookmark(canvas: Canvas, page: boxes.Page, number: int) -> None:
    canvas.bookmarkPage(f"page-{number}")
    for n, bookmark in enumerate(page.bookmarks):
        # ReportLab files each entry's title under its key, so two may not share one.
        key = f"page-{number}-{n}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(
            " ".join(bookmark.title.split()) or "…", key, bookmark.depth, closed=True
        )


@contextmanager
def _binary_streams() -> Iterator[None]:
    """ReportLab's only switch for this is global. Text streams are a sixth larger."""
    before, rl_config.useA85 = rl_config.useA85, 0
    try:
        yield
    finally:
        rl_config.useA85 = before
