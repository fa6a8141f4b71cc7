"""Finds the puzzles that are drawn with their walls."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.typed.marks import kind_in, meaning_of
from puzzlebook._formats.typed.walled import (
    HEADING,
    OutOfLineError,
    Walled,
    framed_board,
    given_links,
    has_two_strokes,
    headed_board,
    lines_under,
    ruled_box,
)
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
    for run in [
        list(run) for drawn, run in groupby(range(len(lines)), is_drawn.__getitem__) if drawn
    ]:
        # A short title, such as `No. 3`, may stand right above.
        first, stop = run[0], run[-1] + 1
        first += bool(run[1:]) and not _BORDERED.match(lines[first]) and "+" in lines[first + 1]
        title = "".join(lines[max(0, first - 1) : first]).strip("#/ \t")
        try:
            if (entry := _drawn(lines[first:stop], name, first + 1, title, kind)) is None:
                continue
            yield entry
        except OutOfLineError as error:
            yield Problem(str(error), name, first + 1 + error.line)
        except MalformedError as error:
            yield Problem(str(error), name, first + 1)
        lines[first:stop] = [""] * (stop - first)


def _drawn(
    lines: Sequence[str], name: str, line: int, title: str, kind: str | None
) -> Entry | None:
    walled = framed_board(lines)
    # Walls and gaps alone are how some kinds are drawn, which each reads for itself.
    if walled is None and not has_two_strokes(lines):
        for each in [kind_named(kind)] if kind else KINDS.values():
            if puzzle := each.read_drawing(lines, named=bool(kind)):
                check_clues(puzzle)
                return Entry(puzzle, name, line, title)
    walled = walled or (ruled_box(lines) if all(map(_BORDERED.match, lines)) else None)
    return _entry(walled, name, line, title, kind or kind_in(title)) if walled else None


def _take_headed(lines: list[str], name: str) -> Iterator[Entry | Problem]:
    for at, line in enumerate(lines):
        heading = HEADING.fullmatch(line) if len(line) < _LONGEST_HEADING else None
        if not (
            heading and heading["kind"] in KINDS and (drawn := lines_under(heading, lines, at))
        ):
            continue
        try:
            walled = headed_board(heading, drawn)
            entry = _entry(walled, name, at + 1, heading["title"], heading["kind"])
            puzzle = replace(entry.puzzle, links=given_links(heading), fill=not heading["loose"])
            cells = puzzle.board.index
            if any(a not in cells or b not in puzzle.board.neighbours(a) for a, b in puzzle.links):
                raise MalformedError("a given link here joins no two neighbours")
            check_clues(puzzle)
            yield replace(entry, puzzle=puzzle)
        except OutOfLineError as error:
            yield Problem(str(error), name, at + 2 + error.line)
        except MalformedError as error:
            yield Problem(str(error), name, at + 1)
        lines[at : at + 1 + len(drawn)] = [""] * (1 + len(drawn))


def _entry(walled: Walled, name: str, line: int, title: str, kind: str | None) -> Entry:
    meant = meaning_of(walled.marks, walled.size, kind, walled.grid, walled.walls)
    return Entry(meant.puzzle, name, line, title, meant.names, None, meant.doubt, meant.rivals)
