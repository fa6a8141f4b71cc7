"""Number grids and letter grids."""

import re
from collections import Counter
from dataclasses import replace

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.rows import Row
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.reading import (
    BLANK,
    CROSS,
    HOLE,
    NUMBER,
    MalformedError,
    check_clues,
    check_size,
    number_in,
)
from puzzlebook._kinds.registry import KINDS, kind_named
from puzzlebook._messages import listed
from puzzlebook._model.board import Board, Grid
from puzzlebook.errors import InputError, Problem

KIND_NEEDED = "this grid does not say which rules it follows"
_MOST_GAP_SIZES = 3


def grid_entries(passage: list[Row], name: str, kind: str | None, grid: Grid) -> list[Entry]:
    """Blank lines may part two grids or lie within one: the reading that makes puzzles holds."""
    passage = _without_spare_fields(passage)
    gaps = sorted({row.gap for row in passage[1:]} - {0})[:_MOST_GAP_SIZES]
    cuts = [_cut(passage, gap) for gap in gaps]
    cuts = [cut for cut in cuts if all(len(rows) > 1 for rows in cut)] + [[passage]]
    readings = [[_attempt(rows, name, kind, grid) for rows in cut] for cut in cuts]
    sound = [
        entries
        for reading in readings
        if len(entries := [one for one in reading if isinstance(one, Entry)]) == len(reading)
    ]
    if not sound:
        likely = next(i for i, cut in enumerate(cuts) if len(cut) == 1 or all(map(_is_whole, cut)))
        raise InputError(*[one for one in readings[likely] if isinstance(one, Problem)])
    square = [r for r in sound if all(e.puzzle.board.rows == e.puzzle.board.cols for e in r)]
    if len(sound) > 1 and not square:
        cause = "this could start a new grid or go on with the last; remove the gap, or add a title"
        raise InputError(sound[0][1].problem(cause))
    return (square or sound)[0]


def _is_whole(rows: list[Row]) -> bool:
    return len(rows) >= min(len(rows[0].marks), 5)


def _cut(passage: list[Row], gap: int) -> list[list[Row]]:
    grids: list[list[Row]] = []
    for row in passage:
        if not grids or row.gap >= gap:
            grids.append([])
        grids[-1].append(row)
    return grids


def _without_spare_fields(passage: list[Row]) -> list[Row]:
    """Where blanks have a mark of their own, empty fields around the grid are only padding."""
    filled = [row for row in passage if any(row.marks)]
    if not any(mark and BLANK.fullmatch(mark) for row in filled for mark in row.marks):
        return passage
    trimmed = {row.line: "\0".join(row.marks).strip("\0").split("\0") for row in filled}
    widths = {len(marks) for marks in trimmed.values()}
    if not all(map(all, trimmed.values())) or (
        len(widths) > 1 and len({len(r.marks) for r in filled}) == 1
    ):
        return passage
    rows, gap, title = [], 0, ""
    for row in passage:
        gap, title = gap + row.gap, title or row.title
        if row.line in trimmed:
            rows.append(replace(row, marks=trimmed[row.line], gap=gap, title=title))
            gap, title = 0, ""
        else:
            gap += 1
    return rows


def _attempt(rows: list[Row], name: str, kind: str | None, grid: Grid) -> Entry | Problem:
    title = rows[0].title
    rows = _without_size_line(rows)
    try:
        _check_outline(rows)
        rows = _without_empty_edges(rows, bool(title))
        puzzle, letters = _puzzle(rows, kind or _kind_in(title), grid)
    except MalformedError as error:
        return Problem(str(error), name, rows[error.row or 0].line)
    return Entry(puzzle, name, rows[0].line, title, letters)


def _without_size_line(rows: list[Row]) -> list[Row]:
    """Many solvers' files begin with the width and height."""
    if len(rows) < 3 or len(rows[0].marks) == len(rows[1].marks):
        return rows
    size = {str(len(rows) - 1), str(len(rows[1].marks))}
    return rows[1:] if set(re.split(r"[\s,;x×]+", rows[0].text.strip())) == size else rows


def _check_outline(rows: list[Row]) -> None:
    check_size(len(rows), max(len(row.marks) for row in rows))
    width = Counter(len(row.marks) for row in rows).most_common(1)[0][0]
    for index, row in enumerate(rows):
        if len(row.marks) != width:
            cause = f"ragged rows: this row has {len(row.marks)} cells, and others have {width}"
            raise MalformedError(cause, index)


def _without_empty_edges(rows: list[Row], titled: bool) -> list[Row]:
    """Empty rows and columns around a grid are cells, unless the grid shows that they are not."""
    used_rows = [i for i, row in enumerate(rows) if any(row.marks)]
    used_cols = [i for row in rows for i, mark in enumerate(row.marks) if mark]
    if not used_rows or len(rows) == len(rows[0].marks):
        return rows
    inner = [
        replace(row, marks=row.marks[min(used_cols) : max(used_cols) + 1])
        for row in rows[used_rows[0] : used_rows[-1] + 1]
    ]
    marks = [mark for row in inner for mark in row.marks]
    cells = sum(not (HOLE.fullmatch(mark) or CROSS.fullmatch(mark)) for mark in marks)
    if max((number_in(mark) for mark in marks if NUMBER.fullmatch(mark)), default=0) == cells:
        return inner
    under_title = titled and used_rows[0] > 0 and len(rows) == len(rows[0].marks) + 1
    return rows[1:] if under_title else rows


def _kind_in(title: str) -> str | None:
    words = set(re.findall(r"[a-z]+", title.casefold()))
    named = [name for name, kind in KINDS.items() if words & {name, *kind.aliases}]
    return named[0] if len(named) == 1 else None


def _puzzle(rows: list[Row], name: str | None, grid: Grid) -> tuple[Puzzle, tuple[str, ...]]:
    """Without a kind's name, the one kind that both claims the marks and can read them."""
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row.marks)}
    holes = frozenset(cell for cell, mark in marks.items() if HOLE.fullmatch(mark))
    marks = {cell: m for cell, m in marks.items() if cell not in holes and not BLANK.fullmatch(m)}
    claiming = [kind for kind in KINDS.values() if kind.claims(list(marks.values()))]
    found, faults = [], []
    for kind in [kind_named(name)] if name else claiming:
        try:
            reading = kind.read_marks(marks)
            size = len(rows), len(rows[0].marks)
            board = Board(*size, grid, reading.holes | holes, diagonals=kind.diagonals)
            puzzle = Puzzle(kind=kind.name, board=board, clues=reading.clues)
            check_clues(puzzle, reading.names)
            found.append((puzzle, reading.names))
        except MalformedError as error:
            faults.append(error)
    if len(found) == 1:
        return found[0]
    if faults and not found:
        raise faults[0]
    numbered = [name for name, kind in KINDS.items() if kind.covers == "one line"]
    choices = listed([puzzle.kind for puzzle, _ in found] or numbered)
    raise MalformedError(
        f"{KIND_NEEDED}; give its kind ({choices}) with --kind, or with `kind` in the section"
    )
