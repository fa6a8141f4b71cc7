"""Puzzles from a file in any of the forms, or all of the file's faults at once."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import get_args

from puzzlebook import _limits as limits
from puzzlebook._formats.entry import Entry
from puzzlebook._formats.jsonl import Record, from_record
from puzzlebook._formats.records import holds_records, records
from puzzlebook._formats.text import read_text, tidy, without_fences
from puzzlebook._kinds.registry import KINDS
from puzzlebook._puzzle.board import Grid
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
        from puzzlebook._formats.typed.marks import KIND_NEEDED

        # The last guess suits any grid of numbers, and the first any other.
        raise faults[-1] if KIND_NEEDED in str(faults[0]) else faults[0]
    return ids


def parse_puzzles(
    text: str, name: str, kind: str | None = None, grid: Grid = "square", *, mixed: bool = False
) -> list[Entry]:
    """`kind` and `grid` are for text grids. A record of another kind is a fault, unless `mixed`."""
    text = without_fences(tidy(text, name))
    if holds_records(text):
        found = _from_records(text, name, kind)
    else:
        from puzzlebook._formats.typed.reader import typed_entries

        found = typed_entries(text, name, kind, grid)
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
            yield Entry(puzzle, name, line, _title(record, puzzle), record=record).checked()


def _title(record: Record, puzzle: Puzzle) -> str:
    if puzzle.number is not None:
        return f"No. {puzzle.number}"
    return str(record["id"]) if isinstance(record.get("id"), str | int) else ""
