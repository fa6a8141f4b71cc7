"""Reads and writes the steps and hints of a puzzle file. Their keys are the fields of a Step."""

from typing import Annotated, Any

from pydantic import BeforeValidator

from puzzlebook._puzzle.steps import Facts, Reason, Step

_ALWAYS = ("cells", "conclusion")
_NUMBERS = ("placed", "barred")
"""A file has [row, col, number] for their (cell, number)."""


def step_record(step: Step) -> dict[str, Any]:
    """Values that `json` can write. Empty parts are left out."""
    return {key: _part(key, part) for key, part in vars(step).items() if part or key in _ALWAYS}


def _part(key: str, part: Any) -> Any:
    if isinstance(part, Facts | Reason):
        return {name: _part(name, value) for name, value in vars(part).items() if value}
    if key in _NUMBERS:
        return [[*cell, number] for cell, number in part]
    return list(map(step_record, part)) if key in ("premises", "chain") else part


def _paired(stored: Any, key: str = "") -> Any:
    if isinstance(stored, dict):
        return {name: _paired(part, name) for name, part in stored.items()}
    if key in ("", "premises", "chain") and isinstance(stored, list):
        return list(map(_paired, stored))
    if key in _NUMBERS and isinstance(stored, list):
        return [(mark[:-1], *mark[-1:]) if isinstance(mark, list) else mark for mark in stored]
    return stored


StoredSteps = Annotated[tuple[Step, ...], BeforeValidator(_paired)]
