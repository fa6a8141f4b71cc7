"""Puzzles from a file in any of the forms, or all of the file's faults at once."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path
from typing import get_args

from puzzlebook import _limits as limits
from puzzlebook._formats.addresses import (
    from_address,
    from_pzprv3,
    holds_puzzle,
    is_address,
    is_pzprv3,
)
from puzzlebook._formats.entry import Entry
from puzzlebook._formats.jsonl import Record, from_record
from puzzlebook._formats.records import holds_records, records
from puzzlebook._formats.text import read_text, tidy, without_fences
from puzzlebook._formats.typed.drawings import take_drawings
from puzzlebook._formats.typed.grids import GridReader
from puzzlebook._formats.typed.marks import KIND_NEEDED, give_its_kind
from puzzlebook._formats.typed.rows import passages
from puzzlebook._formats.typed.tables import Lines, holds_lists, unboxed, unnested
from puzzlebook._kinds.checker import broken_constraint, puzzle_obstacle
from puzzlebook._kinds.reading import MalformedError
from puzzlebook._kinds.registry import KINDS, solver_of
from puzzlebook._puzzle.board import Grid, Solution
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook.errors import InputError, Problem


def read_puzzles(
    path: Path, kind: str | None = None, grid: Grid = "square", *, mixed: bool = False
) -> list[Entry]:
    text = read_text(path, limits.PUZZLE_FILE_BYTES)
    return parse_puzzles(text, str(path), kind, grid, mixed=mixed)


def possible_ids(path: Path) -> set[str]:
    """Of a file's puzzles. Text grids do not say their kind or grid, so under every reading."""
    text = read_text(path, limits.PUZZLE_FILE_BYTES)
    # Those that take any grid of numbers come last.
    kinds = [None, *sorted(KINDS, key=lambda name: KINDS[name].written)]
    readings = [(kind, grid) for grid in get_args(Grid) for kind in kinds]
    ids: set[str] = set()
    faults = []
    for kind, grid in readings[:1] if holds_records(text) else readings:
        try:
            for entry in parse_puzzles(text, str(path), kind, grid, mixed=True):
                ids.update(entry.puzzle.ids.values())
                if entry.puzzle.fill_assumed:
                    ids.update(replace(entry.puzzle, fill=False).ids.values())
        except InputError as error:
            faults.append(error)
    if not ids:
        # The last guess suits any grid of numbers, and the first any other.
        raise faults[-1] if KIND_NEEDED in str(faults[0]) else faults[0]
    return ids


def parse_puzzles(
    text: str, name: str, kind: str | None = None, grid: Grid = "square", *, mixed: bool = False
) -> list[Entry]:
    """`kind` and `grid` are for text grids. A record of another kind is a fault, unless `mixed`."""
    text = without_fences(tidy(text, name))
    found = (
        _from_records(text, name, kind) if holds_records(text) else _typed(text, name, kind, grid)
    )
    entries: list[Entry] = []
    problems: list[Problem] = []
    for one in found:
        if isinstance(one, Problem):
            problems.append(one)
        elif not mixed and kind not in (None, one.puzzle.kind):
            problems.append(one.problem(f"this puzzle is a {one.puzzle.kind}, not a {kind}"))
        else:
            entries.append(one)
        if len(problems) == limits.REPORTED_PROBLEMS:
            raise InputError(*problems, "there may be more; mend these first")
    if problems:
        raise InputError(*sorted(problems, key=lambda problem: problem.line or 0))
    if not entries:
        cause = "there is no puzzle here: expected JSON records, a grid or a puzz.link address"
        raise InputError(Problem(cause if text.strip() else "the file is empty", name, 1))
    return sorted(entries, key=lambda entry: entry.line)


def _from_records(text: str, name: str, kind: str | None) -> Iterator[Entry | Problem]:
    for line, record in records(text, name):
        if isinstance(record, str):
            yield Problem(record, name, line)
            continue
        try:
            puzzle = from_record({"kind": kind} | record)
        except InputError as error:
            yield Problem(str(error), name, line)
        else:
            yield _checked(Entry(puzzle, name, line, _title(record, puzzle), record=record))


def _title(record: Record, puzzle: Puzzle) -> str:
    if puzzle.number is not None:
        return f"No. {puzzle.number}"
    return str(record["id"]) if isinstance(record.get("id"), str | int) else ""


def _checked(entry: Entry) -> Entry:
    puzzle = entry.puzzle
    stored = [puzzle.solution, *puzzle.other_solutions] if puzzle.solution else []
    faults = [broken_constraint(puzzle, solution) for solution in stored]
    sound = [_in_order(puzzle, one) for one, fault in zip(stored, faults, strict=True) if not fault]
    puzzle = replace(puzzle, solution=sound[0] if sound else None, other_solutions=tuple(sound[1:]))
    return replace(entry, puzzle=puzzle, fault=next(filter(None, faults), None))


def _in_order(puzzle: Puzzle, solution: Solution) -> Solution:
    return tuple(sorted(solution, key=lambda line: puzzle.clues.get(line[0], 0)))


def _typed(text: str, name: str, kind: str | None, grid: Grid) -> Iterator[Entry | Problem]:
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
        yield one if isinstance(one, Problem) else _believed(_checked(one))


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
