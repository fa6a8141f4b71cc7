"""QR codes and barcodes, as filled rectangles."""

from functools import lru_cache
from itertools import groupby
from typing import Any

from puzzlebook._layout.boxes import BLACK, Barcode, QrCode, Rect
from puzzlebook._render.pen import Pen


def draw_qr_code(pen: Pen, code: QrCode) -> None:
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


def draw_barcode(pen: Pen, code: Barcode) -> None:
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
