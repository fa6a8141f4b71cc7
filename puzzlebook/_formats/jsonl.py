"""The puzzle file: one JSON record a line. Writes it, and checks a record as it is read."""

import datetime
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import fields
from functools import cache, lru_cache
from itertools import chain
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError

from puzzlebook._formats.step_records import StoredSteps, step_record
from puzzlebook._kinds.checker import check_clues
from puzzlebook._kinds.reading import MalformedError, check_size
from puzzlebook._kinds.registry import kind_named
from puzzlebook._messages import quoted
from puzzlebook._model.complaints import complaint
from puzzlebook._model.values import ANY_CASE
from puzzlebook._puzzle.board import Board, Cell, Edge, Grid, Solution, edge
from puzzlebook._puzzle.pictures import pictured_values
from puzzlebook._puzzle.puzzle import Dress, Placing, Proof, Puzzle
from puzzlebook.errors import InputError

FORMAT = 1
Record = dict[str, Any]


def _day(value: object) -> datetime.date | None:
    """Other programs' files have a `date` in forms of their own, which means nothing here."""
    with suppress(ValueError):
        return datetime.date.fromisoformat(str(value))
    return None


_PARTS = {each.name: each.type for part in (Proof, Placing, Dress) for each in fields(part)}
"""The keys that a record has just as a puzzle does."""
_SOLVING = ("hints", "steps")
_TYPES: dict[str, Any] = {
    "format": int,
    "kind": Annotated[str, BeforeValidator(lambda name: kind_named(str(name)).name)],
    "grid": Annotated[Grid, ANY_CASE],
    "rows": int,
    "cols": int,
    "holes": frozenset[Cell],
    "walls": tuple[Edge, ...],
    "links": tuple[Edge, ...],
    "clues": tuple[tuple[int, int, Annotated[int | str, Field(union_mode="left_to_right")]], ...],
    "fill": bool,
    "solution": Solution,
    "fill_assumed": bool,
    **_PARTS,
    **dict.fromkeys(_SOLVING, StoredSteps),
    "date": Annotated[datetime.date | None, BeforeValidator(_day)],
}
_NEEDED = ("kind", "rows", "cols", "clues")
_FORMS = {
    "holes": "a list of [row, col]",
    "walls": "a list of [[row, col], [row, col]]",
    "links": "a list of [[row, col], [row, col]]",
    "clues": "a list of [row, col, value]",
    "letters": "a list of [row, col, letter]",
    "solution": "a list of paths, each a list of [row, col]",
}
_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))


def dumps(puzzles: Iterable[Puzzle], **extra: object) -> str:
    """Each record also gets the `extra` keys."""
    return "".join(_ENCODER.encode(to_record(puzzle) | extra) + "\n" for puzzle in puzzles)


def to_record(puzzle: Puzzle) -> Record:
    """Values that `json` can write. What has not been worked out is left out."""
    board, held = puzzle.board, vars(puzzle)
    clues = sorted([(value, cell) for cell, value in puzzle.clues.items()])
    record = {
        "format": FORMAT,
        "id": puzzle.id,
        "kind": puzzle.kind,
        "grid": board.grid,
        "rows": board.rows,
        "cols": board.cols,
        "holes": sorted(board.holes),
        "walls": sorted(board.walls),
        "links": sorted(puzzle.links),
        "clues": [[row, col, value] for value, (row, col) in clues],
        "fill": None if puzzle.fill else False,
        "solution": puzzle.solution,
        **{key: held[key] for key in _PARTS if key not in _SOLVING},
        "count_exact": None if puzzle.solution_count is None else puzzle.count_exact,
        "date": puzzle.date and puzzle.date.isoformat(),
        "upright": puzzle.upright or None,
        "settings": dict(puzzle.settings) or None,
        "fill_assumed": puzzle.fill_assumed or None,
        **{key: list(map(step_record, held[key])) or None for key in _SOLVING},
    }
    return {key: value for key, value in record.items() if value is not None and value != ()}


def from_record(record: Mapping[str, Any]) -> Puzzle:
    """A well-formed puzzle, or InputError. Its solution, count and grade are not yet checked."""
    try:
        return _puzzle(_parsed(record), record.get("id"))
    except MalformedError as error:
        raise InputError(str(error)) from None


@cache
def _validator(key: str) -> Any:
    """One for each key, as most files use few of them, and that of steps is slow to build."""
    return TypeAdapter(_TYPES[key], config=ConfigDict(coerce_numbers_to_str=True)).validator


def _parsed(record: Mapping[str, Any]) -> Record:
    """The known keys that have a value, in their types."""
    parsed = {}
    try:
        for key in _TYPES:
            if (value := record.get(key)) is not None and value != "":
                parsed[key] = _validator(key).validate_python(value)
            elif key in _NEEDED:
                raise MalformedError(f"the record has no '{key}'")
        return parsed
    except ValidationError as error:
        first = error.errors()[0]
    except RecursionError:
        raise MalformedError("the record is nested too deeply") from None
    if first["type"] == "value_error":
        raise MalformedError(complaint(first))
    if key in _FORMS:
        raise MalformedError(f"'{key}' must be {_FORMS[key]}, in whole numbers")
    raise MalformedError(f"'{key}' has {quoted(first['input'])}, which {complaint(first)}")


def _puzzle(record: Record, stored_id: object) -> Puzzle:
    if record.get("format", FORMAT) > FORMAT:
        raise MalformedError(f"format {record['format']} needs a newer version of puzzlebook")
    kind, board = kind_named(record["kind"]), _board(record)
    links = frozenset(edge(a, b) for a, b in record.get("links", ()))
    for a, b in sorted(links):
        if a not in board.index or b not in board.neighbours(a):
            fault = (
                "crosses a wall" if (a, b) in board.walls else "joins cells that are not neighbours"
            )
            raise MalformedError(f"the link {[list(a), list(b)]} {fault}")
    clues, names = _clues(record, board)
    may_leave_cells = kind.covers == "lines"
    # An id with its own kind's letter is from before that kind shared another's.
    shares = kind.plays_like(board.grid) != kind.name
    is_first = shares and bool(re.fullmatch(f"{kind.name[0]}[0-9a-f]{{10}}", str(stored_id)))
    puzzle = Puzzle(
        kind=kind.name,
        board=board,
        clues=clues,
        links=links,
        fill=record.get("fill", True) or not may_leave_cells,
        solution=record.get("solution") or None,
        keeps_first_id=is_first,
        fill_assumed=record.get("fill_assumed", False) and may_leave_cells,
        **{key: value for key, value in record.items() if key in _PARTS},
    )
    _check_texts(puzzle)
    check_clues(puzzle, names)
    _check_pictures(puzzle)
    return puzzle


def _check_texts(puzzle: Puzzle) -> None:
    cells = len(puzzle.board.cells)
    if 0 < len(puzzle.labels) < cells:
        raise MalformedError(f"'labels' has {len(puzzle.labels)} texts, for {cells} cells")
    for row, col, _ in puzzle.letters:
        if (row, col) not in puzzle.board.index:
            raise MalformedError(f"the letter at [{row}, {col}] is not on a cell")


def _check_pictures(puzzle: Puzzle) -> None:
    if not puzzle.pictures:
        return
    from puzzlebook._formats.artwork import check_picture
    from puzzlebook._formats.pictures import PictureError

    needed = len(pictured_values(puzzle))
    if not len(puzzle.pictures) == len(set(puzzle.pictures)) == needed:
        raise MalformedError(f"'pictures' should have {needed} different ones for this puzzle")
    for picture in puzzle.pictures:
        try:
            check_picture(picture)
        except (PictureError, ValueError) as error:
            raise MalformedError(f"'pictures' has {quoted(picture)}, which {error}") from None


def _board(record: Record) -> Board:
    check_size(record["rows"], record["cols"])
    holes = record.get("holes", frozenset())
    walls = frozenset(edge(a, b) for a, b in record.get("walls", ()))
    grid, diagonals = record.get("grid", "square"), kind_named(record["kind"]).diagonals
    return _checked(Board(record["rows"], record["cols"], grid, holes, walls, diagonals))


@lru_cache(maxsize=64)
def _checked(board: Board) -> Board:
    """The first of equal boards, so that a book's puzzles work its tables out once."""
    rows, cols = board.rows, board.cols
    for name, cells in (("hole", board.holes), ("wall", chain(*board.walls))):
        for row, col in cells:
            if not (0 <= row < rows and 0 <= col < cols):
                raise MalformedError(f"the {name} at [{row}, {col}] is off the {cols}×{rows} board")
    for a, b in board.walls:
        if b not in board.around(a):
            cause = "is between cells that do not touch"
            raise MalformedError(f"the wall {[list(a), list(b)]} {cause}")
    return board


def _clues(record: Record, board: Board) -> tuple[dict[Cell, int], list[str]]:
    """The clues, and the names of those that had to be numbered."""
    renumbered = kind_named(record["kind"]).read_values([value for _, _, value in record["clues"]])
    clues: dict[Cell, int] = {}
    for row, col, value in record["clues"]:
        number = renumbered.get(value, value)
        if isinstance(number, str):
            raise MalformedError(f"the clue {quoted(value)} at [{row}, {col}] is not a number")
        if (row, col) not in board.index:
            where = "in a hole" if (row, col) in board.holes else "off the board"
            raise MalformedError(f"the clue at [{row}, {col}] is {where}")
        if (row, col) in clues:
            raise MalformedError(f"the cell [{row}, {col}] has two clues")
        clues[row, col] = number
    return clues, list(map(str, renumbered))
