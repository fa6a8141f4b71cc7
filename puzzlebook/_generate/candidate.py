"""What is known of one candidate. It holds no verdict, so it serves under any filters."""

import json
from typing import NamedTuple

from puzzlebook._formats.jsonl import dumps
from puzzlebook._formats.parsing import from_record
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.steps import Level


class Candidate(NamedTuple):
    """Plain JSON values. None stands for a measure that no filter has needed yet."""

    cells: int = 0
    """0 where the draw gave no puzzle."""
    clues: int = 0
    longest_chain: int | None = None
    chains: int | None = None
    """Those of two or more cells."""
    solutions: int | None = None
    exact: bool = False
    counted_to: int = 0
    level: Level | None = None
    score: float | None = None
    record: str | None = None
    """The packed puzzle, unless it is quick to draw again and was rejected."""
    draw_microseconds: int = 0
    solve_microseconds: int = 0
    """CPU times guide scheduling and estimates, and never the choice of a puzzle."""


def pack(puzzle: Puzzle) -> str:
    """Puzzles reach a book only in this form, so a worker's and the cache's are the same."""
    return dumps([puzzle])


def unpack(record: str) -> Puzzle:
    return from_record(json.loads(record))
