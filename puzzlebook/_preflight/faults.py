"""A broken rule, and how a list of them is worded."""

from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from puzzlebook._model.values import INCH, MM


class Fault(NamedTuple):
    rule: str
    message: str
    page: int | None = None
    """From 1. None for a fault of the whole file."""

    def __str__(self) -> str:
        return report([self])[0]


def report(faults: Iterable[Fault]) -> list[str]:
    """A line for each different fault, with all the pages that have it."""
    pages: dict[str, list[int]] = {}
    for fault in faults:
        found = pages.setdefault(f"{fault.rule}: {fault.message}", [])
        if fault.page is not None:
            found.append(fault.page)
    return [f"{_places(sorted(set(found)))}: {text}" for text, found in pages.items()]


def length_text(points: float) -> str:
    return f"{points / MM:.1f} mm ({round(points / INCH, 3):g} in)"


def size_text(width: float, height: float) -> str:
    inches = "×".join(f"{round(side / INCH, 3):g}" for side in (width, height))
    return f"{width / MM:.1f}×{height / MM:.1f} mm ({inches} in)"


def _places(pages: list[int]) -> str:
    if not pages:
        return "whole file"
    in_step = groupby(enumerate(pages), lambda counted: counted[1] - counted[0])
    runs = [[page for _, page in run] for _, run in in_step]
    spans = [f"{run[0]}-{run[-1]}" if len(run) > 1 else f"{run[0]}" for run in runs]
    return f"{'pages' if len(pages) > 1 else 'page'} {', '.join(spans)}"
