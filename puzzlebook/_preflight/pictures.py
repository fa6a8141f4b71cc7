"""Rules about how sharp a printed picture is."""

from collections.abc import Callable, Iterator
from math import ceil

from puzzlebook._preflight.faults import Fault
from puzzlebook._preflight.marks import Page

_LEAST_PPI, _WANTED_PPI = 150, 300


def picture_faults(page: Page, notify: Callable[[Fault], None]) -> Iterator[Fault]:
    """`notify` is told of pictures that pass, but will look soft."""
    for ppi in (round(mark.size) for mark in page.marks if mark.sort == "picture" and mark.size):
        if cause := too_coarse(ppi):
            yield Fault("resolution", f"a picture {cause}", page.number)
        elif ppi < _WANTED_PPI:
            message = f"a picture of {ppi} pixels to the inch will print soft. {_advice(ppi)}"
            notify(Fault("resolution", message, page.number))


def too_coarse(ppi: int) -> str:
    """Why such a picture fails, worded to follow its name. Empty if it passes."""
    cause = f"has too few pixels for its size: {ppi} to the inch, where the least is {_LEAST_PPI}"
    return f"{cause}. {_advice(ppi)}" if ppi < _LEAST_PPI else ""


def _advice(ppi: int) -> str:
    times = ceil(10 * _WANTED_PPI / max(ppi, 1)) / 10
    return f"Printers ask for {_WANTED_PPI}, so use a copy with {times:g} times as many each way"
