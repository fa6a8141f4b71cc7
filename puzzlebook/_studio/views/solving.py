"""Solving a pasted puzzle, which need be no part of the book."""

from pathlib import Path
from typing import Any

from puzzlebook._formats.reader import parse_puzzles
from puzzlebook._kinds.budget import Budget
from puzzlebook._kinds.checker import puzzle_obstacle
from puzzlebook._kinds.solving import solved
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Plan
from puzzlebook._studio.views.boards import Painter
from puzzlebook.errors import InputError

_MOST_PUZZLES, _MOST_SOLUTIONS = 48, 100


def solutions(
    plan: Plan, _: Path | None, context: BuildContext, text: str, kind: str
) -> list[dict[str, Any]]:
    if len(entries := parse_puzzles(text, "The text", kind or None)) > _MOST_PUZZLES:
        raise InputError(f"Paste up to {_MOST_PUZZLES} puzzles, or drop their file on the pages.")
    found: list[dict[str, Any]] = []
    painter, budget = Painter(plan), Budget(1, lambda _: context.begin("Solving", 0))
    for entry in entries:
        context.begin("Solving", 0)
        puzzle = solved(entry.puzzle, _MOST_SOLUTIONS, budget)
        found.append(
            {
                "svg": painter.svg(puzzle, "solution" if puzzle.solution else "puzzle"),
                "measures": {"solutions": puzzle.solution_count, "exact": puzzle.count_exact},
                "level": puzzle.level,
                "obstacle": None if puzzle.solution else puzzle_obstacle(puzzle),
            }
        )
    return found
