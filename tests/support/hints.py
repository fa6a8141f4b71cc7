from dataclasses import replace

from puzzlebook._kinds.hints import hints_from
from puzzlebook._kinds.registry import solver_of


def with_hints(puzzle):
    return replace(puzzle, hints=hints_from(puzzle, solver_of(puzzle).steps(puzzle)))
