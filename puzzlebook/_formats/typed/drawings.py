"""Finds the puzzles that are drawn with their walls, which each kind reads for itself."""

import re
from collections.abc import Iterator
from itertools import groupby

from puzzlebook._formats.entry import Entry
from puzzlebook._kinds.checker import check_clues
from puzzlebook._kinds.reading import MalformedError
from puzzlebook._kinds.registry import KINDS, kind_named
from puzzlebook.errors import Problem

_WORD = re.compile(r"[^\W\d_]{3}")


def take_drawings(lines: list[str], name: str, kind: str | None) -> Iterator[Entry | Problem]:
    """Blanks the lines of each drawing, so that the rest can be read as grids."""
    kinds = [kind_named(kind)] if kind else list(KINDS.values())
    is_drawn = [bool(line.strip()) and not _WORD.search(line) for line in lines]
    for run in [
        list(run) for drawn, run in groupby(range(len(lines)), is_drawn.__getitem__) if drawn
    ]:
        first, stop = run[0], run[-1] + 1
        above = max(0, first - 1)
        try:
            read = (each.read_drawing(lines[first:stop], named=bool(kind)) for each in kinds)
            if (puzzle := next(filter(None, read), None)) is None:
                continue
            check_clues(puzzle)
            yield Entry(puzzle, name, first + 1, "".join(lines[above:first]).strip("#/ \t"))
        except MalformedError as error:
            yield Problem(str(error), name, first + 1)
        lines[first:stop] = [""] * len(run)
