from dataclasses import replace

from puzzlebook._kinds.registry import solver_of
from puzzlebook._teach.hints import hints_from


def with_hints(puzzle):
    return replace(puzzle, hints=hints_from(puzzle, solver_of(puzzle).steps(puzzle)))
