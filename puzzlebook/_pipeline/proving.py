"""Solving a puzzle from elsewhere, with no trust in what its record claims."""

from dataclasses import replace

from puzzlebook._kinds.solving import counted, graded
from puzzlebook._model.obstacles import puzzle_obstacle
from puzzlebook._model.puzzle import Puzzle


def as_posed(puzzle: Puzzle) -> Puzzle:
    """Without anything that a record claims, but for its solution."""
    return Puzzle(
        kind=puzzle.kind,
        board=puzzle.board,
        clues=puzzle.clues,
        links=puzzle.links,
        fill=puzzle.fill,
        solution=puzzle.solution,
    )


def solved(puzzle: Puzzle, limit: int) -> Puzzle:
    """Counted up to the limit and, if it has a solution, graded. It keeps its place in a book."""
    posed = replace(
        as_posed(puzzle), number=puzzle.number, section=puzzle.section, variant=puzzle.variant
    )
    # A search can spend its whole budget on a board that a simple count rules out.
    if posed.solution is None and puzzle_obstacle(posed):
        return replace(posed, solution_count=0, count_exact=True)
    found = counted(posed, limit)
    return found if found.solution is None else graded(found)
