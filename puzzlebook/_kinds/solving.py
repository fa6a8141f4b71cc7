"""Work out what a record claims, for a puzzle of any kind."""

from dataclasses import replace

from puzzlebook._kinds import family
from puzzlebook._model.puzzle import Puzzle


def counted(puzzle: Puzzle, limit: int) -> Puzzle:
    """With up to `limit` solutions. A solution that it already has, checked before, stays first."""
    count = family(puzzle.kind).count(puzzle, limit)
    solutions = list(count.solutions)
    if puzzle.solution is not None:
        own = {frozenset((line, line[::-1])) for line in puzzle.solution}
        reversible = puzzle.kind == "numberlink"
        others = [
            found
            for found in solutions
            if found != puzzle.solution
            and not (reversible and {frozenset((line, line[::-1])) for line in found} == own)
        ]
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
    grade = family(puzzle.kind).grade(puzzle)
    return replace(puzzle, level=grade.level, score=grade.score)
