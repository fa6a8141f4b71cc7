"""Draws pages of boxes into a PDF.

Workers may paint its boards and QR codes, a dozen pages at a time, while the main process places
the text and packs the pages. The bytes are the same without them.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import chain, groupby, islice, tee
from typing import Any

from puzzlebook._formats.artwork import pixels_of
from puzzlebook._layout import boxes
from puzzlebook._layout.boards.stickers import stickers_of
from puzzlebook._layout.boxes import BLACK, Barcode, QrCode, Rect
from puzzlebook._layout.settings.layout import Margins
from puzzlebook._layout.settings.palette import Palette
from puzzlebook._render.canvas import BookCanvas, Description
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
_PICTURED = (boxes.Diagram, boxes.Sticker, boxes.Picture)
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
    bleeds: Sequence[Margins] = ()
    """What is trimmed off the pages, taken in turn."""
    grey_pictures: bool = False
    is_booklet: bool = False
    """Then the pages stand two to a side, from the left, without links or bookmarks."""

    def pdf(self, pages: Iterable[boxes.Page], run_tasks: TaskRunner = run_in_turn) -> bytes:
        (width, height), across = self.size, 2 if self.is_booklet else 1
        canvas = BookCanvas((across * width, height), self.fonts, self.description)
        # This can be sent to a worker, as a pen cannot.
        new_pen = partial(Pen, height, self.fonts, self.limits, self.palette)
        pages, ahead = tee(pages)
        tasks = (partial(_painted, some, new_pen, self.phrases) for some in _slow_boxes(ahead))
        draw = partial(self._draw_page, canvas, new_pen(), chain.from_iterable(run_tasks(tasks)))
        inserts = []
        for index, page in enumerate(pages):
            side, half = divmod(index, across)
            inserts += [(side, half * width, b) for b in page.boxes if isinstance(b, boxes.Insert)]
            if self.is_booklet:
                clip = f"0 0 {width:.4f} {height:.4f} re W n"
                canvas.draw(f"q 1 0 0 1 {half * width:.5f} 0 cm {clip}")
                draw(page)
                canvas.draw("Q")
                if half:
                    canvas.end_page()
            else:
                draw(page)
                bleed = self.bleeds and self.bleeds[index % len(self.bleeds)]
                trim = Rect(0, 0, width, height).less(*bleed) if bleed else None
                links = [box for box in page.boxes if isinstance(box, boxes.Link)]
                canvas.end_page(trim, links, page.bookmarks)
        if self.is_booklet:
            canvas.print_as_booklet()
        if not inserts:
            return canvas.finished()
        # pypdf is slow to import, and most books need none of it.
        from puzzlebook._render.finishing import with_own_pages

        return with_own_pages(canvas.finished(), inserts)

    def _draw_page(
        self, canvas: BookCanvas, pen: Pen, painted: Iterator[str], page: boxes.Page
    ) -> None:
        for box in page.boxes:
            if isinstance(box, _SLOW_BOXES):
                pen.add(next(painted))
            else:
                _draw(pen, box, self.phrases)
            for picture in _pictures(box, self.phrases) if isinstance(box, _PICTURED) else ():
                canvas.draw(pen.take())
                is_grey = self.grey_pictures or not (picture is box or self.palette.is_colour)
                draw_picture(canvas, picture, grey=is_grey)
        canvas.draw(pen.take())


def _pictures(box: boxes.Box, phrases: Mapping[str, str]) -> Iterator[boxes.Picture]:
    """What no pen can draw: the box itself, or its stickers that are made of pixels."""
    for each in stickers_of(box, phrases) if isinstance(box, boxes.Diagram) else [box]:
        if isinstance(each, boxes.Picture):
            yield each
        elif isinstance(each, boxes.Sticker) and (pixels := pixels_of(each.picture)):
            yield boxes.Picture(each.frame, pixels)


def _slow_boxes(pages: Iterator[boxes.Page]) -> Iterator[list[boxes.Box]]:
    while some := list(islice(pages, _PAGES_IN_A_TASK)):
        yield [box for page in some for box in page.boxes if isinstance(box, _SLOW_BOXES)]


def _painted(
    some: Sequence[boxes.Box], new_pen: Callable[[], Pen], phrases: Mapping[str, str]
) -> list[str]:
    pen, painted = new_pen(), []
    for box in some:
        _draw(pen, box, phrases)
        painted.append(pen.take())
    return painted


def _draw(pen: Pen, box: boxes.Box, phrases: Mapping[str, str]) -> None:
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
