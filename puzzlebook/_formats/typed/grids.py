"""Reads free-form grids of numbers, letters or symbols.

Where a blank line, a word on top or an empty edge could be read in two ways, the reading that
makes well-formed puzzles holds. If both do, that with square boards holds, or the file is refused.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.typed.marks import SEVERAL_KINDS, Marks, kind_in, meaning_of
from puzzlebook._formats.typed.rows import Row
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.reading import (
    BLANK,
    CROSS,
    HOLE,
    NUMBER,
    MalformedError,
    check_size,
    number_in,
)
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Board, Grid
from puzzlebook.errors import InputError, Problem

_MOST_GAP_SIZES = 3
_ANSWER_TITLE = re.compile(r"(?i)\b(?:solution|solved|answer|l[öo]sung|soluci[óo]n)")
_SIZE_IN_A_TITLE = re.compile(r"\b([0-9]{1,2}) ?[xX×] ?([0-9]{1,2})\b")


@dataclass(frozen=True)
class GridReader:
    name: str
    kind: str | None
    grid: Grid

    def entries(self, passages: list[list[Row]]) -> Iterator[Entry | Problem]:
        """A grid that is the answer of the one before it becomes that one's stored solution."""
        last: list[Entry] = []
        for passage in passages:
            try:
                rows = _without_spare_fields(passage, self.kind or kind_in(passage[0].title))
                *done, final = self._sized(rows, passage[0].height, last)
            except InputError as error:
                yield from error.problems
            else:
                yield from done
                last = [final]
        yield from last

    def _sized(self, rows: list[Row], height: int, last: list[Entry]) -> list[Entry]:
        """A grid ends at its stated height. What follows must be blank, its answer or puzzles."""
        if not height:
            return self._passage(rows, last)
        entries, problems = self._reading([rows[:height]], last)
        if problems:
            raise InputError(*problems)
        rest = rows[height:]
        used = {mark for row in rest for mark in row.marks if mark}
        if not used or (rest[0].gap and len(used) == 1 and BLANK.fullmatch(min(used))):
            return entries
        if not used <= {"0", "1"} and (rest[0].gap or len(rest) % height == 0):
            return entries[:-1] + self._passage(rest, entries[-1:])
        cause = (
            f"the stated size gives the grid {height} rows, and this one comes after them; "
            "mend the size, or if these rows hold walls, use a JSON record"
        )
        raise InputError(Problem(cause, self.name, rest[0].line))

    def _passage(self, passage: list[Row], last: list[Entry]) -> list[Entry]:
        """Blank lines may part two grids or lie within one. The reading that is sound holds."""
        gaps = sorted({row.gap for row in passage[1:]} - {0})[:_MOST_GAP_SIZES]
        cuts = [_cut(passage, gap) for gap in gaps]
        cuts = [cut for cut in cuts if all(len(rows) > 1 for rows in cut)] + [[passage]]
        readings = [self._reading(cut, last) for cut in cuts]
        # Such a grid is well formed, so it must not lose to a reading that joins it to another.
        for _, problems in readings:
            if problems and all(SEVERAL_KINDS in problem.message for problem in problems):
                raise InputError(*problems)
        sound = [entries for entries, problems in readings if not problems]
        if not sound:
            likely = (i for i, cut in enumerate(cuts) if not cut[1:] or all(map(_is_whole, cut)))
            raise InputError(*readings[next(likely)][1])
        if len(sound) == 1:
            return sound[0]
        for entries in sound:
            new = entries[len(last) :]
            if all(each.puzzle.board.rows == each.puzzle.board.cols for each in new):
                doubt = "a blank line here could part two grids or lie within one; add a title"
                return entries[: len(last)] + [replace(each, doubt=doubt) for each in new]
        cause = "this could start a new grid or go on with the last; remove the gap, or add a title"
        raise InputError(Problem(cause, self.name, cuts[0][1][0].line))

    def _reading(
        self, cut: list[list[Row]], last: list[Entry]
    ) -> tuple[list[Entry], list[Problem]]:
        entries, problems = list(last), []
        for rows in cut:
            if entries and (answered := _with_answer(entries[-1], rows)):
                entries[-1] = answered
                continue
            # A word on top is the first row if the grid is sound with it, and else its title.
            tries = [self._attempt(rows)]
            if isinstance(tries[0], Problem) and rows[0].is_word and rows[2:]:
                title = rows[0].title or rows[0].text.strip()
                tries.insert(0, self._attempt([replace(rows[1], title=title), *rows[2:]]))
            if isinstance(tries[0], Entry):
                entries.append(tries[0])
            elif isinstance(tries[-1], Problem):
                problems.append(tries[-1])
        return entries, problems

    def _attempt(self, rows: list[Row]) -> Entry | Problem:
        title = rows[0].title
        try:
            _check_outline(rows)
            _check_stagger(rows, self.grid)
            rows, doubt = _without_empty_edges(rows, bool(title))
            frame = Board(len(rows), len(rows[0].marks), self.grid)
            entry = meaning_of(_marks(rows), frame, self.kind or kind_in(title))
        except MalformedError as error:
            return Problem(str(error), self.name, rows[error.row or 0].line)
        doubt = doubt or entry.doubt or _size_doubt(title, rows)
        return replace(entry, file=self.name, line=rows[0].line, title=title, doubt=doubt)


def _marks(rows: list[Row]) -> Marks:
    return {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row.marks)}


def _size_doubt(title: str, rows: list[Row]) -> str:
    first = rows[0].marks
    stated = _SIZE_IN_A_TITLE.search(title)
    if stated and sorted(map(int, stated.groups())) != sorted((len(rows), len(first))):
        return f"its title gives the size {stated[0]}"
    # A spreadsheet pads a size with empty fields, so that it looks like a row.
    if sorted(first[:2]) == sorted(map(str, (len(rows) - 1, len(first)))) and not any(first[2:]):
        return "its first row may be its size; if so, remove that row"
    return ""


def _with_answer(entry: Entry, rows: list[Row]) -> Entry | None:
    """The entry with its answer, if the rows fill its board and either agree with it or say so."""
    puzzle, marks = entry.puzzle, _marks(rows)
    board = puzzle.board
    if (len(rows), len(marks)) != (board.rows, board.rows * board.cols):
        return None
    filled = {cell: marks.get(cell, "") for cell in board.cells}
    if any(map(BLANK.fullmatch, filled.values())) or len(puzzle.clues) == len(filled):
        return None
    is_titled = _ANSWER_TITLE.search(rows[0].title) is not None
    order = {number_in(mark): cell for cell, mark in filled.items() if NUMBER.fullmatch(mark)}
    if sorted(order) == list(range(1, len(filled) + 1)):
        answer = (tuple(order[number] for number in sorted(order)),)
        is_answer = is_titled or broken_constraint(puzzle, answer) is None
        return replace(entry, puzzle=replace(puzzle, solution=answer)) if is_answer else None
    # Cells marked with their line's name do not say in what order the line takes them.
    names = dict(enumerate(entry.pair_names, 1))
    agrees = all(
        filled[c].casefold() == names.get(n, str(n)).casefold() for c, n in puzzle.clues.items()
    )
    return entry if is_titled or (agrees and puzzle.traits.covers == "lines") else None


def _check_stagger(rows: list[Row], grid: Grid) -> None:
    """Rows that step in and out in turn are a picture of hexagons."""
    starts = [len(row.text) - len(row.text.lstrip(" ")) for row in rows]
    spans = [(start, start + len(row.marks[0])) for start, row in zip(starts, rows, strict=True)]
    steps = [(c > a and d > b) - (c < a and d < b) for (a, b), (c, d) in pairwise(spans)]
    if len(steps) < 2 or not all(a * b < 0 for a, b in pairwise(steps)):
        return
    if steps[0] < 0:
        raise MalformedError("on hexagons the second row is the indented one; add a row of # above")
    if grid != "hex":
        raise MalformedError("every second row is indented; read it with --grid hex, or line it up")


def _without_empty_edges(rows: list[Row], titled: bool) -> tuple[list[Row], str]:
    """Empty rows and columns around a grid are cells, unless the grid shows that they are not.

    Also returns why the reading is in doubt, if it is.
    """
    used_rows = [i for i, row in enumerate(rows) if any(row.marks)]
    used_cols = [i for row in rows for i, mark in enumerate(row.marks) if mark]
    if not used_rows:
        return rows, ""
    inner = [
        replace(row, marks=row.marks[min(used_cols) : max(used_cols) + 1])
        for row in rows[used_rows[0] : used_rows[-1] + 1]
    ]
    marks = _marks(inner).values()
    if len(marks) == len(rows) * len(rows[0].marks):
        return rows, ""
    doubt = "its empty outer rows or columns may or may not be cells; mark blank cells with ."
    cells = sum(not (HOLE.fullmatch(mark) or CROSS.fullmatch(mark)) for mark in marks)
    highest = max((number_in(mark) for mark in marks if NUMBER.fullmatch(mark)), default=0)
    if highest == cells and len(rows) == len(rows[0].marks) and not titled:
        raise MalformedError(f"this could be a square board or a smaller one: {doubt}")
    if highest == cells:
        return inner, doubt
    under_title = titled and used_rows[0] > 0 and len(rows) == len(rows[0].marks) + 1
    return rows[under_title:], "" if highest == cells + len(_marks(rows)) - len(marks) else doubt


def _is_whole(rows: list[Row]) -> bool:
    return len(rows) >= min(len(rows[0].marks), 5)


def _cut(passage: list[Row], gap: int) -> list[list[Row]]:
    grids: list[list[Row]] = []
    for row in passage:
        if not grids or row.gap >= gap:
            grids.append([])
        grids[-1].append(row)
    return grids


def _without_spare_fields(passage: list[Row], kind: str | None) -> list[Row]:
    """Where blanks have a mark of their own, empty fields around the grid are only padding."""
    filled = [row for row in passage if any(row.marks)]
    used = {mark for row in filled for mark in row.marks if mark}
    used -= kind_named(kind).clues_like_blanks(used) if kind else set()
    if not any(map(BLANK.fullmatch, used)):
        return passage
    trimmed = ["\0".join(row.marks).strip("\0").split("\0") for row in filled]
    widths = {len(marks) for marks in trimmed}
    if not all(map(all, trimmed)) or (len(widths) > 1 and len({len(r.marks) for r in filled}) == 1):
        return passage
    rows: list[Row] = []
    gap, title = 0, ""
    for row in passage:
        gap, title = gap + row.gap, title or row.title
        if any(row.marks):
            rows.append(replace(row, marks=trimmed[len(rows)], gap=gap, title=title))
            gap, title = 0, ""
        else:
            gap += 1
    return rows


def _check_outline(rows: list[Row]) -> None:
    for index, row in enumerate(rows):
        if row.has_text:
            raise MalformedError("this row has text beside it; put # before a comment", index)
    check_size(len(rows), max(len(row.marks) for row in rows))
    width = Counter(len(row.marks) for row in rows).most_common(1)[0][0]
    for index, row in enumerate(rows):
        if len(row.marks) != width:
            cause = f"ragged rows: this row has {len(row.marks)} cells, and others have {width}"
            raise MalformedError(cause, index)
