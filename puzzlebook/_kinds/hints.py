"""Hints: two deductions of a solve, each cut down to the marks that it needs."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from itertools import takewhile
from typing import Any, TypeVar

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.board import Cell
from puzzlebook._model.steps import FREE_CHOICE, Facts, Step

_Item = TypeVar("_Item")
_Mark = tuple[str, Any]
"""A field of Facts, and one of its items."""
_FIELDS = tuple(field.name for field in fields(Facts))


def with_hints(puzzle: Puzzle) -> Puzzle:
    """With the first real deduction and the hardest. Both are true of every solution."""
    steps = _shared_steps(puzzle)
    rules = {rule.name: rule for rule in kind_named(puzzle.kind).solver.rules}
    real = [i for i, step in enumerate(steps) if not rules[step.rule].trivial]
    if not real:
        return replace(puzzle, hints=())
    first = next((i for i in real if steps[i].conclusion.on or steps[i].conclusion.placed), real[0])
    top_cost = max(rules[steps[i].rule].cost for i in real)
    hardest = [i for i in real if rules[steps[i].rule].cost == top_cost and i != first]
    chosen = [first]
    if hardest:
        # A solver sticks at the first hard step. An easy puzzle has none, so help comes halfway.
        easy = steps[hardest[0]].level == "easy"
        chosen.append(hardest[len(hardest) // 2 if easy else 0])
    return replace(puzzle, hints=tuple(as_hint(puzzle, steps, i) for i in chosen))


def rules_needed(puzzle: Puzzle) -> set[str]:
    """The rules worth teaching that its solve uses."""
    solver = kind_named(puzzle.kind).solver
    used = {step.rule for step in solver.steps(puzzle)}
    return {rule.name for rule in solver.rules if rule.name in used and not rule.trivial}


def _shared_steps(puzzle: Puzzle) -> list[Step]:
    """The solve as far as all solutions agree."""
    return list(
        takewhile(
            lambda step: step.rule != FREE_CHOICE, kind_named(puzzle.kind).solver.steps(puzzle)
        )
    )


def as_hint(puzzle: Puzzle, steps: Sequence[Step], at: int) -> Step:
    """One step, with as few of the marks made before it as its rule can do with."""
    step = steps[at]
    follows = kind_named(puzzle.kind).solver.follows
    marks = [mark for earlier in steps[:at] for mark in _marks(earlier.conclusion)]
    focus = _cell_of(_marks(step.conclusion)[0])
    marks.sort(key=lambda mark: -_distance(_cell_of(mark), focus))
    # The far marks go first, and in batches while that works.
    batch = len(marks)
    while batch:
        before, start = len(marks), 0
        while start < len(marks):
            fewer = marks[:start] + marks[start + batch :]
            if follows(puzzle, _facts(fewer), step):
                marks = fewer
            else:
                start += batch
        if batch > 1 or len(marks) == before:
            batch //= 2
    return replace(step, known=_facts(marks))


def fewest(items: Sequence[_Item], works: Callable[[list[_Item]], bool]) -> list[_Item]:
    """A sublist that works, and from which no item can go. The earliest are dropped first."""
    kept, batch = list(items), len(items)
    while batch:
        before, start = len(kept), 0
        while start < len(kept):
            fewer = kept[:start] + kept[start + batch :]
            if works(fewer):
                kept = fewer
            else:
                start += batch
        if batch > 1 or len(kept) == before:
            batch //= 2
    return kept


def _marks(facts: Facts) -> list[_Mark]:
    return [(name, item) for name in _FIELDS for item in getattr(facts, name)]


def _facts(marks: Sequence[_Mark]) -> Facts:
    return Facts(*(tuple([item for field, item in marks if field == name]) for name in _FIELDS))


def _cell_of(mark: _Mark) -> Cell:
    cell: Cell = mark[1][0]
    return cell


def _distance(a: Cell, b: Cell) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
