"""The boards on which books teach each kind, kept in its folder as a puzzle file.

They are the same for every book, and finding clear ones takes far longer than explaining them.
No steps are kept: they are worked out as for any other puzzle.
`python -m puzzlebook._build.teaching_boards [KIND...]` chooses them again, after a rule changes.
"""

import json
import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from puzzlebook._formats.jsonl import dumps, from_record
from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.registry import KINDS, kind_named
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._teach.examples import plainest_use
from puzzlebook._teach.walkthroughs import walkthroughs

_WALKTHROUGHS = 8
"""Enough for one to be unlike all of a book's own puzzles."""
_LESSON_TRIES = 60


def kept_boards(kind: str, shows: str) -> list[Puzzle]:
    """Those that show a rule, or that serve as walkthroughs on a grid."""
    path = _path(kind_named(kind))
    records = map(json.loads, path.read_text("utf-8").splitlines() if path.exists() else [])
    return [from_record(record) for record in records if record["shows"] == shows]


def _path(kind: Kind) -> Path:
    return kind.folder / f"teaching-{kind.name}.jsonl"


def _chosen(kind: Kind) -> Iterator[tuple[str, Puzzle]]:
    grids: tuple[Grid, ...] = ("square",) if kind.closed else ("square", "hex")
    for grid in grids:
        yield from ((grid, board) for board in walkthroughs(kind.name, grid, True)[:_WALKTHROUGHS])
    # A kind with a walkthrough of its own has no lessons.
    rules = () if kind.solver.walkthrough else kind.solver.rules
    for name in (rule.name for rule in rules if rule.level != "easy"):
        if board := plainest_use(kind.name, name, (), _LESSON_TRIES):
            yield name, board


def _choose_again(kind: Kind) -> None:
    records = (
        dumps([replace(board, steps=(), hints=(), score=None)], shows=shows)
        for shows, board in _chosen(kind)
    )
    _path(kind).write_text("".join(records), "utf-8", newline="\n")


if __name__ == "__main__":
    for name in sys.argv[1:] or KINDS:
        _choose_again(kind_named(name))
