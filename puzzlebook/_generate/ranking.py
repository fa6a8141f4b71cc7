"""The order of a section's puzzles."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence

from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.steps import LEVELS

_RANKS: dict[str, Callable[[Puzzle], tuple[float, ...]]] = {
    "difficulty": lambda puzzle: (LEVELS.index(puzzle.level or "search"), puzzle.score or 0),
    "solutions": lambda puzzle: (len(puzzle.board.cells) / (puzzle.solution_count or 1),),
    "none": lambda puzzle: (),
}


def ranked(puzzles: Sequence[Puzzle], order: str) -> list[Puzzle]:
    return sorted(puzzles, key=_RANKS[order])


def ranked_alike(
    copies: Sequence[Sequence[Puzzle]], sorts: Sequence[Hashable], order: str
) -> list[list[Puzzle]]:
    """Rank the first copy, and give the others the same sort of puzzle in each place.

    Puzzle i of every copy is of sort i. Within one sort, each copy is ranked on its own.
    """
    rank = _RANKS[order]

    def by_rank(copy: Sequence[Puzzle]) -> list[int]:
        return sorted(range(len(copy)), key=lambda i: rank(copy[i]))

    places = [sorts[i] for i in by_rank(copies[0])]
    result = []
    for copy in copies:
        waiting: dict[Hashable, list[Puzzle]] = defaultdict(list)
        for i in reversed(by_rank(copy)):
            waiting[sorts[i]].append(copy[i])
        result.append([waiting[sort].pop() for sort in places])
    return result
