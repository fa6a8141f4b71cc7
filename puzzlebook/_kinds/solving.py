"""Works out what a record claims, for a puzzle of any kind."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from threading import local
from typing import TypeVar

from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.checker import puzzle_obstacle
from puzzlebook._kinds.registry import solver_of
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Proof, Puzzle

_Made = TypeVar("_Made")
_BOARDS_KEPT = 16


def counted(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Puzzle:
    """With up to `limit` solutions. A solution that it already has, checked before, stays first."""
    count = solver_of(puzzle).count(puzzle, limit, budget)
    solutions = list(count.solutions)
    if puzzle.solution is not None:
        own = puzzle.answer(puzzle.solution)
        others = [found for found in solutions if puzzle.answer(found) != own]
        solutions = [puzzle.solution, *others][:limit]
    return replace(
        puzzle,
        solution=solutions[0] if solutions else None,
        other_solutions=tuple(solutions[1:]),
        solution_count=len(solutions),
        count_exact=count.exact,
    )


def graded(puzzle: Puzzle) -> Puzzle:
    """With level and score, for a puzzle that has a solution."""
    grade = solver_of(puzzle).grade(puzzle)
    return replace(puzzle, level=grade.level, score=grade.score)


def solved(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Puzzle:
    """Counted up to the limit and, if it has a solution, graded. No claim of its own is trusted.

    Where `fill` was only assumed, cells may stay empty once it is proved that they must.
    """
    posed = replace(puzzle.without(Proof), fill_assumed=False)
    # A search can spend its whole budget on a board that a simple count rules out.
    if posed.solution is None and puzzle_obstacle(posed):
        found = replace(posed, solution_count=0, count_exact=True)
    else:
        found = counted(posed, limit, budget)
    if found.solution is not None:
        return graded(found)
    if puzzle.fill_assumed and puzzle.fill and found.count_exact:
        looser = solved(replace(posed, fill=False), limit, budget)
        return found if looser.count_exact and not looser.solution else looser
    return found


def reused(make: Callable[[Board], _Made]) -> Callable[[Board], _Made]:
    """Keeps each board's solver for its next puzzle. It holds state, so each thread has its own."""
    own = local()

    def kept(board: Board) -> _Made:
        if not hasattr(own, "make"):
            own.make = lru_cache(_BOARDS_KEPT)(make)
        made: _Made = own.make(board)
        return made

    return kept
