"""Finds the puzzles that are drawn with their walls."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.typed import walled
from puzzlebook._formats.typed.marks import kind_in, meaning_of
from puzzlebook._kinds.checker import check_clues
from puzzlebook._kinds.reading import MalformedError
from puzzlebook._kinds.registry import KINDS, kind_named
from puzzlebook._puzzle.board import Grid
from puzzlebook.errors import Problem

_WORD = re.compile(r"[^\W\d_]{3}")
_LONGEST_HEADING = 20_000
_BORDERED = re.compile(r" *(?:[+|‖\u2500-\u257f]|#(?:#|.*#))")


def take_drawings(
    lines: list[str], name: str, kind: str | None, grid: Grid
) -> Iterator[Entry | Problem]:
    """Blanks the lines of each drawing, so that the rest can be read as grids."""
    yield from _take_headed(lines, name)
    is_drawn = [
        grid == "square" and bool(each.strip()) and not _WORD.search(each) for each in lines
    ]
    for drawn, some in groupby(range(len(lines)), is_drawn.__getitem__):
        if not drawn:
            continue
        first, *rest = some
        stop = first + 1 + len(rest)
        # A short title, such as `No. 3`, may stand right above.
        first += bool(rest) and not _BORDERED.match(lines[first]) and "+" in lines[first + 1]
        title = "".join(lines[max(0, first - 1) : first]).strip("#/ \t")
        try:
            if (entry := _drawn(lines[first:stop], title, kind)) is None:
                continue
            yield replace(entry, file=name, line=first + 1, title=title)
        except MalformedError as error:
            below = error.line if isinstance(error, walled.OutOfLineError) else 0
            yield Problem(str(error), name, first + 1 + below)
        lines[first:stop] = [""] * (stop - first)


def _drawn(lines: Sequence[str], title: str, kind: str | None) -> Entry | None:
    found = walled.framed_board(lines)
    # Walls and gaps alone are how some kinds are drawn, which each reads for itself.
    if found is None and not walled.has_two_strokes(lines):
        for each in [kind_named(kind)] if kind else KINDS.values():
            if puzzle := each.read_drawing(lines, named=bool(kind)):
                check_clues(puzzle)
                return Entry(puzzle)
    found = found or (walled.ruled_box(lines) if all(map(_BORDERED.match, lines)) else None)
    return meaning_of(*found, kind or kind_in(title)) if found else None


def _take_headed(lines: list[str], name: str) -> Iterator[Entry | Problem]:
    for at, line in enumerate(lines):
        heading = walled.HEADING.fullmatch(line) if len(line) < _LONGEST_HEADING else None
        if not (heading and (drawn := walled.lines_under(heading, lines, at))):
            continue
        try:
            entry = meaning_of(*walled.headed_board(heading, drawn), heading["kind"])
            links = walled.given_links(heading, entry.puzzle.board)
            puzzle = replace(entry.puzzle, links=links, fill=not heading["loose"])
            check_clues(puzzle)
            yield replace(entry, puzzle=puzzle, file=name, line=at + 1, title=heading["title"])
        except MalformedError as error:
            below = 1 + error.line if isinstance(error, walled.OutOfLineError) else 0
            yield Problem(str(error), name, at + 1 + below)
        lines[at : at + 1 + len(drawn)] = [""] * (1 + len(drawn))
