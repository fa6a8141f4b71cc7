"""Rules about how sharp a printed picture is."""

from collections.abc import Iterator
from math import hypot

import pypdfium2
import pypdfium2.raw as pdfium

from puzzlebook._preflight.faults import Fault
from puzzlebook._preflight.marks import Page

_LEAST_PPI, _WANTED_PPI = 150, 300


def picture_faults(page: Page) -> Iterator[Fault]:
    for ppi in _resolutions(page):
        if ppi < _LEAST_PPI:
            message = (
                f"a picture of {ppi} ppi; the least is {_LEAST_PPI}, and {_WANTED_PPI} is sharp"
            )
            yield Fault("resolution", message, page.number)


def picture_notices(page: Page) -> Iterator[Fault]:
    """Pictures that pass, but will look soft."""
    for ppi in _resolutions(page):
        if _LEAST_PPI <= ppi < _WANTED_PPI:
            message = f"a picture of {ppi} ppi will print soft; printers ask for {_WANTED_PPI}"
            yield Fault("resolution", message, page.number)


def _resolutions(page: Page) -> Iterator[int]:
    """Each picture's pixels to the inch as printed, in its coarser direction."""
    if not any(mark.sort == "picture" for mark in page.marks):
        return
    # A form comes before what it holds, so each object finds its holder's matrix one level up.
    matrices = {-1: pypdfium2.PdfMatrix()}
    for item in page.source.get_objects([pdfium.FPDF_PAGEOBJ_FORM, pdfium.FPDF_PAGEOBJ_IMAGE]):
        matrix = matrices[item.level] = item.get_matrix().multiply(matrices[item.level - 1])
        if isinstance(item, pypdfium2.PdfImage):
            sides = (hypot(matrix.a, matrix.b), hypot(matrix.c, matrix.d))
            if min(sides) > 0:
                pairs = zip(item.get_px_size(), sides, strict=True)
                yield round(min(72 * pixels / side for pixels, side in pairs))
