"""Draws pages of boxes into a PDF."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from io import BytesIO
from itertools import chain, groupby, islice, tee
from typing import Any

from reportlab.pdfgen.canvas import Canvas

from puzzlebook._formats.artwork import pixels_of
from puzzlebook._layout import boxes
from puzzlebook._layout.boards.stickers import stickers_of
from puzzlebook._layout.boxes import BLACK, Barcode, QrCode, Rect
from puzzlebook._layout.settings.layout import Margins
from puzzlebook._layout.settings.palette import Palette
from puzzlebook._render.canvas import Description, new_canvas
from puzzlebook._render.painting.art import paint_art
from puzzlebook._render.painting.painter import paint
from puzzlebook._render.painting.pen import Limits, Pen
from puzzlebook._render.painting.stickers import paint_sticker
from puzzlebook._render.pictures import draw_picture
from puzzlebook._render.typefaces.fonts import Fonts

TaskRunner = Callable[[Iterable[Callable[[], list[str]]]], Iterable[list[str]]]
"""Runs tasks, perhaps in other processes, and gives their results in order."""

_SLOW_BOXES = (boxes.Diagram, boxes.Sticker, boxes.QrCode)
"""The others are drawn in less time than it takes to send them to a worker."""
_PAGES_IN_A_TASK = 12


def run_in_turn(tasks: Iterable[Callable[[], list[str]]]) -> Iterator[list[str]]:
    return (task() for task in tasks)


@dataclass
class Drawing:
    """Draws the pages of one PDF."""

    size: tuple[float, float]
    fonts: Fonts
    limits: Limits
    phrases: Mapping[str, str]
    palette: Palette = field(default_factory=Palette)
    description: Description | None = None
    """Without it the file has no bookmarks either."""
    bleeds: Sequence[Margins] = ()
    """What is trimmed off the pages, taken in turn."""
    grey_pictures: bool = False
    inserts: list[tuple[int, boxes.Insert]] = field(default_factory=list)
    """Left blank, to be filled afterwards, by the index of their page."""

    def pdf(self, pages: Iterable[boxes.Page], run_tasks: TaskRunner = run_in_turn) -> bytes:
        output, about = BytesIO(), self.description or Description("")
        pages, pages_ahead = tee(pages)
        painted = chain.from_iterable(run_tasks(self._tasks(pages_ahead)))
        pen = self._new_pen()
        with new_canvas(output, self.size, self.fonts, about) as canvas:
            for index, page in enumerate(pages):
                for box in page.boxes:
                    if isinstance(box, _SLOW_BOXES):
                        canvas.draw(next(painted))
                        for picture in _pixels(box, self.phrases):
                            is_grey = self.grey_pictures or not self.palette.is_colour
                            draw_picture(canvas, self.size[1], picture, grey=is_grey)
                    elif isinstance(box, boxes.Link | boxes.Picture | boxes.Insert):
                        self._attach(canvas, box, index)
                    else:
                        canvas.draw(_operators(pen, box, self.phrases))
                self._end_page(canvas, page, index + 1)
        return output.getvalue()

    @property
    def _new_pen(self) -> Callable[[], Pen]:
        """Can be sent to a worker, as a pen cannot."""
        return partial(Pen, self.size[1], self.fonts, self.limits, self.palette)

    def _tasks(self, pages: Iterator[boxes.Page]) -> Iterator[Callable[[], list[str]]]:
        while some := list(islice(pages, _PAGES_IN_A_TASK)):
            slow = [box for page in some for box in page.boxes if isinstance(box, _SLOW_BOXES)]
            yield partial(_painted, slow, self._new_pen, self.phrases)

    def _attach(
        self, canvas: Canvas, box: boxes.Link | boxes.Picture | boxes.Insert, index: int
    ) -> None:
        """What needs an object of its own in the file."""
        height = self.size[1]
        match box:
            case boxes.Link(frame, page):
                area = (frame.x, height - frame.bottom, frame.right, height - frame.y)
                canvas.linkAbsolute("", f"page-{page}", area, Border="[0 0 0]")
            case boxes.Picture():
                draw_picture(canvas, height, box, grey=self.grey_pictures)
            case boxes.Insert():
                self.inserts.append((index, box))

    def _end_page(self, canvas: Canvas, page: boxes.Page, number: int) -> None:
        if self.description:
            _bookmark(canvas, page, number)
        if self.bleeds:
            left, top, right, bottom = self.bleeds[(number - 1) % len(self.bleeds)]
            canvas.setTrimBox((left, bottom, self.size[0] - right, self.size[1] - top))
        canvas.showPage()


def _pixels(box: boxes.Box, phrases: Mapping[str, str]) -> Iterator[boxes.Picture]:
    """Those of its stickers that no pen can draw."""
    for each in stickers_of(box, phrases) if isinstance(box, boxes.Diagram) else [box]:
        if isinstance(each, boxes.Sticker) and (pixels := pixels_of(each.picture)):
            yield boxes.Picture(each.frame, pixels)


def _painted(
    some: Sequence[boxes.Box], new_pen: Callable[[], Pen], phrases: Mapping[str, str]
) -> list[str]:
    pen = new_pen()
    return [_operators(pen, box, phrases) for box in some]


def _operators(pen: Pen, box: boxes.Box, phrases: Mapping[str, str]) -> str:
    match box:
        case boxes.Text():
            pen.text(box)
        case boxes.Panel():
            pen.panel(box)
        case boxes.Ribbon(frame, points, width, colours):
            pen.blend([(frame.x + x, frame.y + y) for x, y in points], width, colours, width / 3)
        case boxes.Diagram(view="watermark"):
            paint_art(pen, box, phrases)
        case boxes.Diagram():
            paint(pen, box, phrases)
        case boxes.Sticker():
            paint_sticker(pen, box)
        case boxes.QrCode():
            _qr_code(pen, box)
        case boxes.Barcode():
            _barcode(pen, box)
    return pen.take()


def _bookmark(canvas: Canvas, page: boxes.Page, number: int) -> None:
    canvas.bookmarkPage(f"page-{number}")
    for n, bookmark in enumerate(page.bookmarks):
        # ReportLab files each entry's title under its key, so two may not share one.
        key = f"page-{number}-{n}"
        canvas.bookmarkPage(key)
        canvas.addOutlineEntry(
            " ".join(bookmark.title.split()) or "…", key, bookmark.depth, closed=True
        )


def _qr_code(pen: Pen, code: QrCode) -> None:
    import segno

    mask = _mask_for(code.url.partition("#")[0])
    matrix = segno.make_qr(code.url, error="m", mask=mask, boost_error=False).matrix
    frame, module = code.frame, code.frame.width / len(matrix)
    runs = []
    for row, modules in enumerate(matrix):
        column = 0
        for dark, same in groupby(modules):
            length = len(list(same))
            if dark:
                runs.append(
                    Rect(frame.x + column * module, frame.y + row * module, length * module, module)
                )
            column += length
    pen.rectangles(runs, BLACK)


@lru_cache(maxsize=8)
def _mask_for(page: str) -> int:
    """Trying all eight masks is most of the cost, and a book's addresses differ only at the end."""
    import segno

    return segno.make_qr(f"{page}#z0123456789", error="m", boost_error=False).mask


def _barcode(pen: Pen, code: Barcode) -> None:
    from reportlab.graphics.barcode.eanbc import Ean13BarcodeWidget

    widget: Any = Ean13BarcodeWidget(code.digits[:12], humanReadable=False, barWidth=1, quiet=False)
    bars = [bar for bar in widget.draw().contents if bar.fillColor is not None]
    frame, start = code.frame, bars[0].x
    module = frame.width / (bars[-1].x + bars[-1].width - start)
    pen.rectangles(
        (
            frame._replace(x=frame.x + (bar.x - start) * module, width=bar.width * module)
            for bar in bars
        ),
        BLACK,
    )
