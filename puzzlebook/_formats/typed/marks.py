"""What a grid's marks mean: its kind, and which cells are blanks, holes and clues."""

import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from puzzlebook._formats.entry import Entry
from puzzlebook._kinds.checker import check_clues
from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.reading import (
    BLANK,
    HOLE,
    MalformedError,
    UnclearMarkError,
    check_size,
    unpadded,
)
from puzzlebook._kinds.registry import KINDS, kind_named
from puzzlebook._messages import listed, quoted
from puzzlebook._model.grouping import grouped
from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.puzzle import Puzzle

KIND_NEEDED = "this grid does not say which rules it follows"
SEVERAL_KINDS = "these marks suit several kinds"
_HOLE_OR_BLANK = "-1"
"""Programs use it for either."""
_PLAIN_MARKS = "use one mark for blanks, and # for holes"

Marks = dict[Cell, str]


def meaning_of(marks: Marks, frame: Board, name: str | None) -> Entry:
    """Without a kind's name, the one kind that both claims the marks and can read them.

    The frame is the board before its holes are known.
    """
    if name:
        return _as_kind(kind_named(name), marks, frame)
    claiming = [n for n, kind in KINDS.items() if kind.claims([*_clue_marks(kind, marks).values()])]
    read, faults = {}, {}
    for name, kind in KINDS.items():
        try:
            read[name] = _as_kind(kind, marks, frame)
        except MalformedError as error:
            faults[name] = error
    suited = [n for n in claiming if n in read or isinstance(faults[n], UnclearMarkError)]
    if suited[1:]:
        raise MalformedError(f"{SEVERAL_KINDS}; {give_its_kind(suited)}")
    rivals = {name: entry.puzzle for name, entry in read.items() if name not in claiming}
    if suited and suited[0] in read:
        return replace(read[suited[0]], rivals=tuple(rivals.values()))
    if claiming:
        fault = faults[claiming[0]]
        advice = f"; or if this is no {claiming[0]}, {give_its_kind(rivals)}" if rivals else ""
        raise MalformedError(f"{fault}{advice}", fault.row)
    numbered = [name for name, kind in KINDS.items() if kind.covers == "one line"]
    numbered += [name for name, rival in rivals.items() if 0 in rival.clues.values()]
    raise MalformedError(f"{KIND_NEEDED}; {give_its_kind(numbered)}")


def give_its_kind(choices: Iterable[str]) -> str:
    return f"give its kind ({listed(choices)}) with --kind, or with `kind` in the section"


def _as_kind(kind: Kind, marks: Marks, frame: Board) -> Entry:
    """Of two sorts of blank, one may stand for holes. The highest number can tell which."""
    check_size(frame.rows, frame.cols, kind.largest_read)
    clues = _clue_marks(kind, marks)
    holes = {cell for cell, mark in marks.items() if HOLE.fullmatch(mark)}
    empty = [cell for cell in marks if cell not in clues and cell not in holes]
    blanks = grouped(empty, lambda cell: unpadded(marks[cell]))

    def read(holes: set[Cell], doubt: str = "") -> Entry:
        reading = kind.read_marks(clues)
        gone = reading.holes | holes
        walls = frozenset(filter(gone.isdisjoint, frame.walls))
        board = replace(frame, holes=gone, walls=walls, diagonals=kind.diagonals)
        puzzle = Puzzle(kind=kind.name, board=board, clues=reading.clues)
        check_clues(puzzle, reading.names)
        if board.holes and len(board.cells) == len(puzzle.clues) and not _ends_at_its_size(puzzle):
            doubt = _taken_for_a_hole(marks[min(board.holes)])
        return Entry(puzzle, pair_names=reading.names, doubt=doubt or reading.doubt)

    either = {cell for cell in holes if marks[cell] == _HOLE_OR_BLANK}
    if either and not blanks:
        # A puzzle has blanks, unless it is given with every number filled in.
        with suppress(MalformedError):
            if _ends_at_its_size((full := read(holes)).puzzle):
                return full
        return read(holes - either)
    found = [read(holes, _taken_for_a_hole(_HOLE_OR_BLANK) if either else "")]
    for cells in blanks.values() if len(blanks) > 1 else ():
        with suppress(MalformedError):
            found.append(read(holes.union(cells), _taken_for_a_hole(marks[cells[0]])))
    likely = [each for each in found if _ends_at_its_size(each.puzzle)] or found
    if len(likely) == 1:
        return likely[0]
    both = listed((_named(marks[cells[0]]) for cells in blanks.values()), "and")
    raise MalformedError(f"{both} could each be a blank or a hole; {_PLAIN_MARKS}")


def _clue_marks(kind: Kind, marks: Marks) -> Marks:
    used = set(marks.values())
    plain = {mark for mark in used if HOLE.fullmatch(mark) or BLANK.fullmatch(mark)}
    plain -= kind.clues_like_blanks(used)
    return {cell: mark for cell, mark in marks.items() if mark not in plain}


def _ends_at_its_size(puzzle: Puzzle) -> bool:
    highest = max(puzzle.clues.values(), default=0)
    return puzzle.traits.written and highest == len(puzzle.board.cells)


def _taken_for_a_hole(mark: str) -> str:
    return f"{_named(mark)} was taken for a hole; {_PLAIN_MARKS}"


def _named(mark: str) -> str:
    return quoted(mark) if mark else "an empty field"


def kind_in(title: str) -> str | None:
    words = set(re.findall(r"[a-z]+", title.casefold()))
    named = [name for name, kind in KINDS.items() if words & {name, *kind.aliases}]
    return named[0] if len(named) == 1 else None
