"""Small PDFs that keep a layout's rules, but for what a test draws on them."""

from io import BytesIO
from pathlib import Path

import reportlab
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from puzzlebook._spec.layout_files import load_layout

FONT = "Handmade"
registerFont(TTFont(FONT, Path(reportlab.__file__).parent / "fonts" / "Vera.ttf"))


def shipped(name):
    return load_layout(name, Path(__file__).parent)


def handmade(size, pages, draw=lambda canvas: None, *, on=(2,), blank=(), **options):
    """`draw` is called on the pages in `on`."""
    file = BytesIO()
    canvas = Canvas(file, pagesize=size, initialFontName=FONT, **options)
    for clear in (canvas.setTitle, canvas.setAuthor, canvas.setSubject):
        clear("")
    for page in range(1, pages + 1):
        canvas.bookmarkPage(f"page{page}")
        if page not in blank:
            canvas.drawString(120, size[1] / 2, "Puzzle")
        if page in on:
            draw(canvas)
        canvas.showPage()
    canvas.save()
    return file.getvalue()
