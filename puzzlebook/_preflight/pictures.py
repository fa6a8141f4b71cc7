"""Rules about how sharp a printed picture is."""

from collections.abc import Iterator
from math import ceil, hypot

import pypdfium2
import pypdfium2.raw as pdfium

from puzzlebook._preflight.faults import Fault
from puzzlebook._preflight.marks import Page

_LEAST_PPI, _WANTED_PPI = 150, 300


def picture_faults(page: Page) -> Iterator[Fault]:
    for ppi in _resolutions(page):
        if cause := too_coarse(ppi):
            yield Fault("resolution", f"a picture {cause}", page.number)


def too_coarse(ppi: int) -> str:
    """Why such a picture fails, worded to follow its name. Empty if it passes."""
    cause = f"has too few pixels for its size: {ppi} to the inch, where the least is {_LEAST_PPI}"
    return f"{cause}. {_advice(ppi)}" if ppi < _LEAST_PPI else ""


def picture_notices(page: Page) -> Iterator[Fault]:
    """Pictures that pass, but will look soft."""
    for ppi in _resolutions(page):
        if _LEAST_PPI <= ppi < _WANTED_PPI:
            message = f"a picture of {ppi} pixels to the inch will print soft. {_advice(ppi)}"
            yield Fault("resolution", message, page.number)


def _advice(ppi: int) -> str:
    times = ceil(10 * _WANTED_PPI / max(ppi, 1)) / 10
    return f"Printers ask for {_WANTED_PPI}, so use a copy with {times:g} times as many each way"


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
