"""Solving a pasted puzzle, which need be no part of the book, and completing a file's drafts."""

from pathlib import Path
from typing import Any

from puzzlebook._formats.jsonl import dumps
from puzzlebook._formats.reader import parse_puzzles, read_puzzles
from puzzlebook._generate.completing import completed
from puzzlebook._kinds.budget import Budget
from puzzlebook._kinds.checker import puzzle_obstacle
from puzzlebook._kinds.solving import counted, solved
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Plan
from puzzlebook._studio.views.boards import Painter
from puzzlebook.errors import BuildError, InputError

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


def completions(
    plan: Plan, _: Path | None, context: BuildContext, place: list[str | int]
) -> tuple[str, str, str]:
    """A name and a text for a copy of the file that the part there reads, and what was added."""
    part = next((each for each in plan.parts if list(each.own_place) == place), None)
    if part is None or part.source is None:
        raise InputError("That section no longer reads a file of puzzles.")
    puzzles, told = [], list[str]()
    budget = Budget(1, lambda _: context.begin("Completing", 0))
    for entry in read_puzzles(part.source, part.kind, part.grid, mixed=True):
        puzzle = entry.puzzle
        limits = part.limits[puzzle.kind]
        is_allowed = puzzle.traits.several_solutions or "max_solutions" in limits
        if not is_allowed and counted(puzzle, 2, budget).other_solutions:
            level = part.levels[len(told) % len(part.levels)] if part.levels else None
            try:
                found = completed(puzzle, level, budget)
            except BuildError as error:
                raise InputError(entry.problem(str(error))) from None
            puzzle = found.puzzle
            told.append(f"Line {entry.line}: {' '.join(found.sentences())}")
        puzzles.append(puzzle)
    words = " ".join(told) if len(told) < 3 else f"Completed {len(told)} drafts."
    return f"{part.source.stem}-completed.jsonl", dumps(puzzles), words
