"""Solving a pasted puzzle, which need be no part of the book, and completing a file's drafts."""

from puzzlebook._formats.jsonl import dumps
from puzzlebook._formats.reader import parse_puzzles, read_puzzles
from puzzlebook._generate.completing import completed
from puzzlebook._kinds.budget import Budget
from puzzlebook._kinds.checker import puzzle_obstacle
from puzzlebook._kinds.registry import KINDS
from puzzlebook._kinds.solving import counted, solved
from puzzlebook._studio.calls import job, query
from puzzlebook._studio.pictures import Painter
from puzzlebook._studio.session import Session
from puzzlebook.errors import BuildError, InputError

_MOST_PUZZLES, _MOST_SOLUTIONS = 48, 100


@query
def finishing_kinds(_: Session) -> object:
    return [(kind, kind.capitalize()) for kind in KINDS]


@job
def finishing_solve(session: Session, text: str, kind: str) -> object:
    if len(entries := parse_puzzles(text, "The text", kind or None)) > _MOST_PUZZLES:
        raise InputError(f"Paste up to {_MOST_PUZZLES} puzzles, or drop their file on the pages.")
    found: list[object] = []
    with session.book.working() as context:
        painter = Painter(session.book.plan)
        budget = Budget(1, lambda _: context.begin("Solving", 0))
        for entry in entries:
            context.begin("Solving", 0)
            puzzle = solved(entry.puzzle, _MOST_SOLUTIONS, budget)
            told = {
                "svg": painter.svg(puzzle, "solution" if puzzle.solution else "puzzle"),
                "measures": {"solutions": puzzle.solution_count, "exact": puzzle.count_exact},
                "level": puzzle.level,
                "obstacle": None if puzzle.solution else puzzle_obstacle(puzzle),
            }
            found.append(told)
    return found


@job
def finishing_complete(session: Session, place: list[str | int]) -> object:
    """Save a copy of the file that the part there reads, and tell what was added."""
    part = next((each for each in session.book.plan.parts if list(each.own_place) == place), None)
    if part is None or part.source is None:
        raise InputError("That section no longer reads a file of puzzles.")
    puzzles, told = [], list[str]()
    with session.book.working() as context:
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
    name = session.folder.add(f"{part.source.stem}-completed.jsonl", dumps(puzzles).encode())
    return {"name": name, "words": f"{words} Saved as {name}."}
