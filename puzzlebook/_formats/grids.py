"""Number grids and letter grids."""

import re
from collections import Counter
from dataclasses import replace

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.rows import BLANK, CROSS, HOLE, NUMBER, Row
from puzzlebook._formats.wellformed import MalformedError, check_clues, check_size
from puzzlebook._messages import quoted
from puzzlebook._model.board import Board, Cell, Grid
from puzzlebook._model.names import KIND_ALIASES, KINDS, Kind
from puzzlebook._model.puzzle import Puzzle
from puzzlebook.errors import InputError, Problem

KIND_NEEDED = "a grid of numbers does not say which rules it follows"
_MOST_GAP_SIZES = 3


def grid_entries(passage: list[Row], name: str, kind: Kind | None, grid: Grid) -> list[Entry]:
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


def _attempt(rows: list[Row], name: str, kind: Kind | None, grid: Grid) -> Entry | Problem:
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
    if max((_number(mark) for mark in marks if NUMBER.fullmatch(mark)), default=0) == cells:
        return inner
    under_title = titled and used_rows[0] > 0 and len(rows) == len(rows[0].marks) + 1
    return rows[1:] if under_title else rows


def _number(mark: str) -> int:
    return int(mark.partition(".")[0])


def _kind_in(title: str) -> Kind | None:
    words = re.findall(r"[a-z]+", title.casefold())
    named = [kind for kind in KINDS if any(KIND_ALIASES.get(word, word) == kind for word in words)]
    return named[0] if len(named) == 1 else None


def _puzzle(rows: list[Row], kind: Kind | None, grid: Grid) -> tuple[Puzzle, tuple[str, ...]]:
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row.marks)}
    marks = {cell: mark for cell, mark in marks.items() if not BLANK.fullmatch(mark)}
    holes = {cell for cell, mark in marks.items() if HOLE.fullmatch(mark)}
    others = [mark for cell, mark in marks.items() if cell not in holes]
    kind = kind or _only_possible_kind(others)
    lettered = kind == "numberlink" and _is_lettered(others)
    if not lettered:
        holes |= {cell for cell, mark in marks.items() if CROSS.fullmatch(mark)}
    marks = {cell: mark for cell, mark in marks.items() if cell not in holes}
    letters = tuple(dict.fromkeys(marks.values())) if lettered else ()
    clues = _lettered_clues(marks, letters) if lettered else _numbered_clues(marks, kind)
    board = Board(len(rows), len(rows[0].marks), grid, frozenset(holes), diagonals=kind == "hidato")
    puzzle = Puzzle(kind=kind, board=board, clues=clues)
    check_clues(puzzle, {pair: quoted(letter) for pair, letter in enumerate(letters, 1)})
    return puzzle, letters


def _is_lettered(marks: list[str]) -> bool:
    letters = [mark for mark in marks if len(mark) == 1 and mark.isalpha()]
    numbered = any(map(NUMBER.fullmatch, marks))
    return bool(letters) and not (numbered and all(map(CROSS.fullmatch, letters)))


def _only_possible_kind(marks: list[str]) -> Kind:
    numbers = Counter(_number(mark) for mark in marks if NUMBER.fullmatch(mark))
    letters = [mark.upper() for mark in marks if mark.isalpha() and not CROSS.fullmatch(mark)]
    if sorted(letters) == ["E", "S"] and set(numbers.values()) <= {1}:
        return "gated"
    paired = sum(uses > 1 for uses in numbers.values())
    if (_is_lettered(marks) and len(letters) >= numbers.total()) or 2 * paired > len(numbers):
        return "numberlink"
    raise MalformedError(
        f"{KIND_NEEDED}; give its kind "
        "(hidato, numbrix, zip or gated) with --kind, or with `kind` in the section"
    )


def _lettered_clues(marks: dict[Cell, str], letters: tuple[str, ...]) -> dict[Cell, int]:
    for cell, mark in marks.items():
        if not (len(mark) == 1 and mark.isalpha()) and not NUMBER.fullmatch(mark):
            raise _unknown(mark, cell, "a letter, a blank (. _ 0) or a hole (#)")
    return {cell: letters.index(mark) + 1 for cell, mark in marks.items()}


def _numbered_clues(marks: dict[Cell, str], kind: Kind) -> dict[Cell, int]:
    ends = {cell: mark.upper() for cell, mark in marks.items() if mark in ("S", "s", "E", "e")}
    if kind not in ("gated", "zip"):
        ends = {}
    for cell, mark in marks.items():
        if cell not in ends and not NUMBER.fullmatch(mark):
            raise _unknown(mark, cell, "a number, a blank (. _ 0) or a hole (# x)")
    numbers = {cell: _number(mark) for cell, mark in marks.items() if cell not in ends}
    return _with_start_and_end(numbers, ends) if ends else numbers


def _with_start_and_end(gates: dict[Cell, int], ends: dict[Cell, str]) -> dict[Cell, int]:
    """As a gated board is printed: S, then gates from 1, then E."""
    if sorted(ends.values()) != ["E", "S"]:
        raise MalformedError("a grid needs one S and one E, or neither", max(ends)[0])
    for due, (gate, cell) in enumerate(sorted((gate, cell) for cell, gate in gates.items()), 1):
        if gate != due:
            fault = "is repeated" if 0 < gate < due else f"is out of range: there is no {due}"
            raise MalformedError(f"the gate {gate} {fault}", cell[0])
    clues = {cell: gate + 1 for cell, gate in gates.items()}
    return clues | {cell: 1 if end == "S" else len(gates) + 2 for cell, end in ends.items()}


def _unknown(mark: str, cell: Cell, expected: str) -> MalformedError:
    return MalformedError(f"{quoted(mark)} in column {cell[1] + 1} is not {expected}", cell[0])
