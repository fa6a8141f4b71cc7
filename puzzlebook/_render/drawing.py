"""Pages of boxes become a PDF."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from itertools import chain, islice, tee

from reportlab.pdfgen.canvas import Canvas

from puzzlebook._layout import boxes
from puzzlebook._render.canvas import Description, new_canvas
from puzzlebook._render.codes import draw_barcode, draw_qr_code
from puzzlebook._render.fonts import Fonts
from puzzlebook._render.lettering import Lettering
from puzzlebook._render.painter import paint
from puzzlebook._render.pen import Limits, Pen
from puzzlebook._render.pictures import draw_picture

Spread = Callable[[Iterable[Callable[[], list[str]]]], Iterable[list[str]]]
"""Runs tasks, perhaps in other processes, and gives their results in order."""

_SLOW_BOXES = (boxes.Diagram, boxes.QrCode)
"""The others are drawn in less time than it takes to send them to a worker."""
_PAGES_IN_A_TASK = 12


def in_turn(tasks: Iterable[Callable[[], list[str]]]) -> Iterator[list[str]]:
    return (task() for task in tasks)


@dataclass
class Drawing:
    """A PDF in the making."""

    size: tuple[float, float]
    fonts: Fonts
    limits: Limits
    phrases: Mapping[str, str]
    description: Description | None = None
    """Without it the file has no bookmarks either."""
    bleed: float = 0
    inserts: list[tuple[int, boxes.Insert]] = field(default_factory=list)
    """Left blank, to be filled afterwards, by the index of their page."""

    def pdf(self, pages: Iterable[boxes.Page], spread: Spread = in_turn) -> bytes:
        output, about = BytesIO(), self.description or Description("")
        pages, pages_ahead = tee(pages)
        painted = chain.from_iterable(spread(self._tasks(pages_ahead)))
        pen = Pen(self.size[1], self.fonts, self.limits)
        with new_canvas(output, self.size, self.fonts, about) as canvas:
            lettering = Lettering(canvas, self.fonts)
            for index, page in enumerate(pages):
                for box in page.boxes:
                    if isinstance(box, _SLOW_BOXES):
                        canvas.addLiteral(lettering.finished(next(painted)))
                    elif isinstance(box, boxes.Link | boxes.Picture | boxes.Insert):
                        self._attach(canvas, box, index)
                    else:
                        canvas.addLiteral(lettering.finished(_operators(pen, box, self.phrases)))
                self._end_page(canvas, page, index + 1)
        return output.getvalue()

    def _tasks(self, pages: Iterator[boxes.Page]) -> Iterator[Callable[[], list[str]]]:
        while some := list(islice(pages, _PAGES_IN_A_TASK)):
            slow = [box for page in some for box in page.boxes if isinstance(box, _SLOW_BOXES)]
            yield partial(_painted, slow, self.size[1], self.fonts, self.limits, self.phrases)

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
                draw_picture(canvas, height, box)
            case boxes.Insert():
                self.inserts.append((index, box))

    def _end_page(self, canvas: Canvas, page: boxes.Page, number: int) -> None:
        if self.description:
            _bookmark(canvas, page, number)
        if self.bleed:
            width, height = (side - self.bleed for side in self.size)
            canvas.setTrimBox((self.bleed, self.bleed, width, height))
        canvas.showPage()


def _painted(
    some: Sequence[boxes.Box],
    height: float,
    fonts: Fonts,
    limits: Limits,
    phrases: Mapping[str, str],
) -> list[str]:
    pen = Pen(height, fonts, limits)
    return [_operators(pen, box, phrases) for box in some]


def _operators(pen: Pen, box: boxes.Box, phrases: Mapping[str, str]) -> str:
    match box:
        case boxes.Text():
            pen.text(box)
        case boxes.Panel():
            pen.panel(box)
        case boxes.Diagram():
            paint(pen, box, phrases)
        case boxes.QrCode():
            draw_qr_code(pen, box)
        case boxes.Barcode():
            draw_barcode(pen, box)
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
