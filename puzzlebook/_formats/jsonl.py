"""The puzzle file: one JSON record a line. Writes it, and checks a record as it is read."""

import json
import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from puzzlebook._formats.step_records import StepRecord, step_record
from puzzlebook._kinds.checker import check_clues
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.reading import MalformedError, check_size
from puzzlebook._kinds.registry import kind_named
from puzzlebook._messages import quoted
from puzzlebook._model.board import Board, Cell, Edge, Grid, Solution, edge
from puzzlebook._model.complaints import complaint
from puzzlebook._model.steps import Level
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
    board = puzzle.board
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
        "other_solutions": puzzle.other_solutions or None,
        "solution_count": puzzle.solution_count,
        "count_exact": None if puzzle.solution_count is None else puzzle.count_exact,
        "level": puzzle.level,
        "score": puzzle.score,
        "number": puzzle.number,
        "section": puzzle.section,
        "variant": puzzle.variant,
        "name": puzzle.name,
        "pupil": puzzle.pupil,
        "group": puzzle.group,
        "message": puzzle.message,
        "letters": puzzle.letters or None,
        "labels": puzzle.labels or None,
        "upright": puzzle.upright or None,
        "settings": dict(puzzle.settings) or None,
        "fill_assumed": puzzle.fill_assumed or None,
        "hints": [step_record(step) for step in puzzle.hints] or None,
        "steps": [step_record(step) for step in puzzle.steps] or None,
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


_Folded = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)


class _Record(BaseModel, coerce_numbers_to_str=True):
    format: int = FORMAT
    id: Any = None
    kind: Annotated[str, BeforeValidator(lambda name: kind_named(str(name)).name)]
    grid: Annotated[Grid, _Folded] = "square"
    rows: int
    cols: int
    holes: frozenset[Cell] = frozenset()
    walls: tuple[Edge, ...] = ()
    links: tuple[Edge, ...] = ()
    clues: tuple[tuple[int, int, Annotated[int | str, Field(union_mode="left_to_right")]], ...]
    fill: bool = True
    solution: Solution = ()
    other_solutions: tuple[Solution, ...] = ()
    solution_count: Annotated[int, Field(ge=0)] | None = None
    count_exact: bool = False
    level: Annotated[Level, _Folded] | None = None
    score: Annotated[float, Field(allow_inf_nan=False)] | None = None
    number: int | None = None
    section: str | None = None
    variant: Annotated[int, Field(ge=1)] | None = None
    name: str | None = None
    pupil: str | None = None
    group: str | None = None
    message: str | None = None
    letters: tuple[tuple[int, int, Annotated[str, Field(min_length=1)]], ...] = ()
    labels: tuple[str, ...] = ()
    upright: bool = False
    settings: dict[str, Any] = Field(default_factory=dict)
    fill_assumed: bool = False
    hints: tuple[StepRecord, ...] = ()
    steps: tuple[StepRecord, ...] = ()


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
        return _Record.model_validate(given)
    except ValidationError as error:
        first = error.errors()[0]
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
    puzzle = Puzzle(
        kind=record.kind,
        board=board,
        clues=clues,
        links=links,
        fill=record.fill or kind_named(record.kind).covers != "lines",
        solution=record.solution or None,
        other_solutions=record.other_solutions,
        solution_count=record.solution_count,
        count_exact=record.count_exact,
        level=record.level,
        score=record.score,
        steps=tuple(step.step() for step in record.steps),
        hints=tuple(hint.step() for hint in record.hints),
        number=record.number,
        section=record.section,
        variant=record.variant,
        name=record.name,
        pupil=record.pupil,
        group=record.group,
        message=record.message,
        letters=record.letters,
        labels=record.labels,
        upright=record.upright,
        settings=record.settings,
        keeps_first_id=_has_first_id(record),
        fill_assumed=record.fill_assumed and kind_named(record.kind).covers == "lines",
    )
    _check_texts(puzzle)
    check_clues(puzzle, names)
    return puzzle


def _has_first_id(record: _Record) -> bool:
    """True if its id is from before its kind shared another's."""
    shares = kind_named(record.kind).plays_like(record.grid) != record.kind
    return shares and bool(re.fullmatch(f"{record.kind[0]}[0-9a-f]{{10}}", str(record.id)))


def _check_texts(puzzle: Puzzle) -> None:
    cells = len(puzzle.board.cells)
    if 0 < len(puzzle.labels) < cells:
        raise MalformedError(f"'labels' has {len(puzzle.labels)} texts, for {cells} cells")
    for row, col, _ in puzzle.letters:
        if (row, col) not in puzzle.board.index:
            raise MalformedError(f"the letter at [{row}, {col}] is not on a cell")


def _board(record: _Record) -> Board:
    rows, cols = record.rows, record.cols
    check_size(rows, cols)
    walls = frozenset(edge(a, b) for a, b in record.walls)
    diagonals = kind_named(record.kind).diagonals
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
