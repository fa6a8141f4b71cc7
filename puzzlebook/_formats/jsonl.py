"""Writing the puzzle file: one JSON record a line."""

import json
from collections.abc import Iterable
from typing import Any

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.board import Cell
from puzzlebook._model.steps import Facts, Step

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
        "hints": [_step_record(step) for step in puzzle.hints] or None,
        "steps": [_step_record(step) for step in puzzle.steps] or None,
    }
    return {key: value for key, value in record.items() if value is not None}


def _marks(marks: Iterable[tuple[Cell, int]]) -> list[list[int]]:
    return [[row, col, value] for (row, col), value in marks]


def _step_record(step: Step) -> Record:
    record: Record = {"rule": step.rule, "level": step.level, "cells": step.cells}
    record["conclusion"] = _facts_record(step.conclusion)
    for key, facts in (("supposed", step.supposed), ("known", step.known)):
        if facts:
            record[key] = _facts_record(facts)
    return record


def _facts_record(facts: Facts) -> Record:
    record: Record = {"on": facts.on, "off": facts.off}
    record |= {"placed": _marks(facts.placed), "barred": _marks(facts.barred)}
    return {key: marks for key, marks in record.items() if marks}
