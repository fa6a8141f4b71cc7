"""The puzzle file: one JSON record a line. Writes it, and checks a record as it is read."""

import datetime
import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BeforeValidator, ConfigDict, Field, TypeAdapter, ValidationError, with_config

from puzzlebook._formats.step_records import StoredSteps, step_record
from puzzlebook._kinds.checker import check_clues
from puzzlebook._kinds.reading import MalformedError, check_size
from puzzlebook._kinds.registry import kind_named
from puzzlebook._messages import quoted
from puzzlebook._model.complaints import complaint
from puzzlebook._model.values import ANY_CASE
from puzzlebook._puzzle.board import Board, Cell, Edge, Grid, Solution, edge
from puzzlebook._puzzle.pictures import pictured_values
from puzzlebook._puzzle.puzzle import Dress, Placing, Proof, Puzzle, values_of
from puzzlebook._puzzle.traits import traits_of
from puzzlebook.errors import InputError

FORMAT = 1
Record = dict[str, Any]


def dumps(puzzles: Iterable[Puzzle], **extra: object) -> str:
    """Each record also gets the `extra` keys."""
    return "".join(
        json.dumps(to_record(puzzle) | extra, ensure_ascii=False, separators=(",", ":")) + "\n"
        for puzzle in puzzles
    )


def to_record(puzzle: Puzzle) -> Record:
    """Values that `json` can write. What has not been worked out is left out."""
    board, plain = puzzle.board, values_of(puzzle, Proof, Placing, Dress)
    solving = {key: plain.pop(key) for key in ("hints", "steps")}
    plain |= {"settings": dict(puzzle.settings) or None, "upright": puzzle.upright or None}
    plain["date"] = puzzle.date and puzzle.date.isoformat()
    if puzzle.solution_count is None:
        del plain["count_exact"]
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
        "clues": _marks(sorted(puzzle.clues.items(), key=lambda clue: (clue[1], clue[0]))),
        "fill": None if puzzle.fill else False,
        "solution": puzzle.solution,
        **{key: value for key, value in plain.items() if value != ()},
        "fill_assumed": puzzle.fill_assumed or None,
        **{key: list(map(step_record, steps)) or None for key, steps in solving.items()},
    }
    return {key: value for key, value in record.items() if value is not None}


def _marks(marks: Iterable[tuple[Cell, int]]) -> list[list[int]]:
    return [[row, col, value] for (row, col), value in marks]


def from_record(record: Mapping[str, Any]) -> Puzzle:
    """A well-formed puzzle, or InputError. Its solution, count and grade are not yet checked."""
    try:
        return _puzzle(_parsed(record))
    except MalformedError as error:
        raise InputError(str(error)) from None


@dataclass(frozen=True, kw_only=True)
class _Givens:
    """A puzzle's givens and solution, as a record spells them."""

    format: int = FORMAT
    id: Any = None
    kind: Annotated[str, BeforeValidator(lambda name: kind_named(str(name)).name)]
    grid: Annotated[Grid, ANY_CASE] = "square"
    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()
    walls: tuple[Edge, ...] = ()
    links: tuple[Edge, ...] = ()
    clues: tuple[tuple[int, int, Annotated[int | str, Field(union_mode="left_to_right")]], ...]
    fill: bool = True
    solution: Solution = ()
    fill_assumed: bool = False


def _day(value: object) -> datetime.date | None:
    """Other programs' files have a `date` in forms of their own, which means nothing here."""
    with suppress(ValueError):
        return datetime.date.fromisoformat(str(value))
    return None


@with_config(ConfigDict(coerce_numbers_to_str=True))
@dataclass(frozen=True, kw_only=True)
class _Record(Dress, Placing, Proof, _Givens):
    hints: StoredSteps = ()
    steps: StoredSteps = ()
    date: Annotated[datetime.date | None, BeforeValidator(_day)] = None


_RECORD = TypeAdapter(_Record)
_FORMS = {
    "holes": "a list of [row, col]",
    "walls": "a list of [[row, col], [row, col]]",
    "links": "a list of [[row, col], [row, col]]",
    "clues": "a list of [row, col, value]",
    "letters": "a list of [row, col, letter]",
    "solution": "a list of paths, each a list of [row, col]",
}


def _parsed(record: Mapping[str, Any]) -> _Record:
    given = {key: value for key, value in record.items() if value is not None and value != ""}
    try:
        return _RECORD.validate_python(given)
    except ValidationError as error:
        first = error.errors()[0]
    except RecursionError:
        raise MalformedError("the record is nested too deeply") from None
    key = str(first["loc"][0]) if first["loc"] else "record"
    if first["type"] == "value_error":
        raise MalformedError(str(first["ctx"]["error"]))
    if key not in given:
        raise MalformedError(f"the record has no '{key}'")
    if key in _FORMS:
        raise MalformedError(f"'{key}' must be {_FORMS[key]}, in whole numbers")
    raise MalformedError(f"'{key}' has {quoted(first['input'])}, which {complaint(first)}")


def _puzzle(record: _Record) -> Puzzle:
    if record.format > FORMAT:
        raise MalformedError(f"format {record.format} needs a newer version of puzzlebook")
    board = _board(record)
    links = frozenset(edge(a, b) for a, b in record.links)
    for a, b in sorted(links):
        if a not in board.index or b not in board.neighbours(a):
            fault = (
                "crosses a wall" if (a, b) in board.walls else "joins cells that are not neighbours"
            )
            raise MalformedError(f"the link {[list(a), list(b)]} {fault}")
    clues, names = _clues(record, board)
    may_leave_cells = traits_of(record.kind).covers == "lines"
    puzzle = Puzzle(
        kind=record.kind,
        board=board,
        clues=clues,
        links=links,
        fill=record.fill or not may_leave_cells,
        solution=record.solution or None,
        keeps_first_id=_has_first_id(record),
        fill_assumed=record.fill_assumed and may_leave_cells,
        **values_of(record, Proof, Placing, Dress),
    )
    _check_texts(puzzle)
    check_clues(puzzle, names)
    _check_pictures(puzzle)
    return puzzle


def _has_first_id(record: _Record) -> bool:
    """True if its id is from before its kind shared another's."""
    shares = traits_of(record.kind).plays_like(record.grid) != record.kind
    return shares and bool(re.fullmatch(f"{record.kind[0]}[0-9a-f]{{10}}", str(record.id)))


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


def _board(record: _Record) -> Board:
    rows, cols = record.rows, record.cols
    check_size(rows, cols)
    walls = frozenset(edge(a, b) for a, b in record.walls)
    diagonals = traits_of(record.kind).diagonals
    board = _shared(Board(rows, cols, record.grid, record.holes, walls, diagonals))
    for name, cells in (("hole", record.holes), ("wall", [c for wall in walls for c in wall])):
        for row, col in cells:
            if not (0 <= row < rows and 0 <= col < cols):
                raise MalformedError(f"the {name} at [{row}, {col}] is off the {cols}×{rows} board")
    for a, b in walls:
        if b not in board.around(a):
            raise MalformedError(
                f"the wall {[list(a), list(b)]} is between cells that do not touch"
            )
    return board


@lru_cache(maxsize=64)
def _shared(board: Board) -> Board:
    """The first of equal boards, so that a book's puzzles work its tables out once."""
    return board


def _clues(record: _Record, board: Board) -> tuple[dict[Cell, int], list[str]]:
    """The clues, and the names of those that had to be numbered."""
    renumbered = kind_named(record.kind).read_values([value for _, _, value in record.clues])
    clues: dict[Cell, int] = {}
    for row, col, value in record.clues:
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
