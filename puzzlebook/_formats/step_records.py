"""Reads and writes the steps and hints of a puzzle file."""

from typing import Any

from pydantic import BaseModel

from puzzlebook._model.board import Cell, Edge
from puzzlebook._model.steps import Facts, Level, Reason, Step


def step_record(step: Step) -> dict[str, Any]:
    """Values that `json` can write. Empty parts are left out."""
    optional = {
        "supposed": _facts_record(step.supposed),
        "known": _facts_record(step.known),
        "reason": step.reason and _filled(vars(step.reason)),
        "premises": [step_record(inner) for inner in step.premises],
        "chain": [step_record(inner) for inner in step.chain],
        "marked": step.marked,
        "pointer": step.pointer,
        "squares": step.squares,
    }
    record = {"rule": step.rule, "level": step.level, "cells": step.cells}
    return record | {"conclusion": _facts_record(step.conclusion)} | _filled(optional)


def _facts_record(facts: Facts) -> dict[str, Any]:
    placed, barred = ([[*cell, n] for cell, n in marks] for marks in (facts.placed, facts.barred))
    return _filled({"on": facts.on, "off": facts.off, "placed": placed, "barred": barred})


def _filled(record: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in record.items() if value}


class _FactsRecord(BaseModel):
    on: tuple[Edge, ...] = ()
    off: tuple[Edge, ...] = ()
    placed: tuple[tuple[int, int, int], ...] = ()
    barred: tuple[tuple[int, int, int], ...] = ()

    def facts(self) -> Facts:
        placed, barred = (
            tuple(((row, col), value) for row, col, value in marks)
            for marks in (self.placed, self.barred)
        )
        return Facts(self.on, self.off, placed, barred)


class StepRecord(BaseModel):
    rule: str
    level: Level
    cells: tuple[Cell, ...]
    conclusion: _FactsRecord
    supposed: _FactsRecord = _FactsRecord()
    known: _FactsRecord = _FactsRecord()
    reason: Reason | None = None
    premises: tuple["StepRecord", ...] = ()
    chain: tuple["StepRecord", ...] = ()
    marked: tuple[Cell, ...] = ()
    pointer: bool = False
    squares: tuple[Cell, ...] = ()

    def step(self) -> Step:
        conclusion, supposed, known = (
            part.facts() for part in (self.conclusion, self.supposed, self.known)
        )
        return Step(
            self.rule,
            self.level,
            self.cells,
            conclusion,
            supposed,
            known,
            self.reason,
            tuple(inner.step() for inner in self.premises),
            tuple(inner.step() for inner in self.chain),
            self.marked,
            self.pointer,
            self.squares,
        )
