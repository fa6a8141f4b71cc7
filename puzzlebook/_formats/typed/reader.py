"""The puzzles of a file without records: drawings, grids, addresses and pzprv3."""

from collections.abc import Iterator
from itertools import pairwise

from puzzlebook import _limits as limits
from puzzlebook._formats.addresses import (
    from_address,
    from_pzprv3,
    holds_puzzle,
    is_address,
    is_pzprv3,
)
from puzzlebook._formats.entry import Entry
from puzzlebook._formats.typed.drawings import take_drawings
from puzzlebook._formats.typed.grids import GridReader
from puzzlebook._formats.typed.marks import give_its_kind
from puzzlebook._formats.typed.rows import passages
from puzzlebook._formats.typed.tables import Lines, holds_lists, unboxed, unnested
from puzzlebook._kinds.checker import puzzle_obstacle
from puzzlebook._kinds.reading import MalformedError
from puzzlebook._kinds.registry import solver_of
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError, Problem


def typed_entries(text: str, name: str, kind: str | None, grid: Grid) -> Iterator[Entry | Problem]:
    """Each named form is known by how it starts. All else is a free-form grid."""
    if len(text) > limits.GRID_FILE_CHARACTERS or text.count("\n") > limits.GRID_FILE_LINES:
        most = f"{limits.GRID_FILE_CHARACTERS:,} characters or {limits.GRID_FILE_LINES:,} lines"
        raise InputError(Problem(f"a file of text grids is over the limit of {most}", name))
    lines, reader = text.split("\n"), GridReader(name, kind, grid)
    drawn = list(take_drawings(lines, name, kind, grid))
    yield from (one if isinstance(one, Problem) else _believed(one) for one in drawn)
    starts = [index for index, line in enumerate(lines) if is_pzprv3(line)]
    try:
        if holds_lists(text):
            yield from _free_form(unnested(text), reader)
        else:
            before = lines[: min(starts, default=None)]
            yield from _free_form(
                unboxed(list(enumerate(before, 1))), reader, bool(starts or drawn)
            )
    except MalformedError as error:
        yield Problem(str(error), name, min(error.row or 0, text.count("\n")) + 1)
    for start, stop in pairwise([*starts, len(lines)]):
        is_one_line = "/" in lines[start]
        try:
            puzzle = from_pzprv3(lines[start].split("/") if is_one_line else lines[start:stop])
            yield Entry(puzzle, name, start + 1)
        except MalformedError as error:
            yield Problem(str(error), name, start + 1 + (0 if is_one_line else error.row or 0))


def _free_form(lines: Lines, reader: GridReader, more: bool = False) -> Iterator[Entry | Problem]:
    """`more` is true if the file has other puzzles beyond these lines."""
    addresses = {n: bare for n, line in lines if is_address(bare := line.strip(" \t\"'<>,;"))}
    found = passages([(n, "" if n in addresses else line) for n, line in lines])
    for line, address in addresses.items():
        try:
            if not (found or more) or holds_puzzle(address):
                yield Entry(from_address(address), reader.name, line)
        except MalformedError as error:
            yield Problem(str(error), reader.name, line)
    grids = [passage for passage in found if len(passage) > 1]
    # Beside addresses, a line on its own is a title.
    for passage in found if grids and not addresses else ():
        if len(passage) == 1:
            cause = "this row stands alone; if it belongs to a grid, remove the text between them"
            yield Problem(cause, reader.name, passage[0].line)
    for one in reader.entries(grids if grids or addresses or more else found):
        yield one if isinstance(one, Problem) else _believed(one.checked())


def _believed(entry: Entry) -> Entry | Problem:
    """A board that rests on an assumption and has no solution was probably misread."""
    puzzle = entry.puzzle
    if not (entry.doubt or entry.rivals) or _is_solvable(puzzle) is not False:
        return entry
    if entry.doubt:
        board = f"{puzzle.board.cols}×{puzzle.board.rows}"
        return entry.problem(f"read as a {board} board this has no solution, but {entry.doubt}")
    if kinds := [rival.kind for rival in entry.rivals if _is_solvable(rival)]:
        cause = f"read as a {puzzle.kind} this has no solution, but as a {kinds[0]} it has"
        return entry.problem(f"{cause} one; {give_its_kind([puzzle.kind, *kinds])}")
    return entry


def _is_solvable(puzzle: Puzzle) -> bool | None:
    """None if the budget runs out."""
    if puzzle_obstacle(puzzle):
        return False
    count = solver_of(puzzle).count(puzzle, 1)
    return bool(count.solutions) if count.solutions or count.exact else None
