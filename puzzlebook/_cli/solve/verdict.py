"""Solves a puzzle that was read, and words the result."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzlebook._formats.entry import Entry
from puzzlebook._kinds.budget import Budget
from puzzlebook._kinds.checker import puzzle_obstacle
from puzzlebook._kinds.registry import solver_of
from puzzlebook._kinds.solving import solved
from puzzlebook._messages import several
from puzzlebook._puzzle.puzzle import Puzzle

_OTHER_SOLUTIONS_KEPT = 100
_SPENT = "the search budget ran out; --budget searches longer"


class Verdict(NamedTuple):
    entry: Entry
    limit: int
    puzzle: Puzzle
    """Counted and graded afresh."""

    def result(self) -> str:
        puzzle, found = self.puzzle, self.puzzle.solution_count
        if not found and puzzle.count_exact:
            return f"No solution: {puzzle_obstacle(puzzle) or 'the search ruled out every way'}."
        if not found:
            return f"Unknown: no answer was found or ruled out before {_SPENT}."
        count = several(found, "solution")
        if not puzzle.count_exact:
            why = "--limit counts further" if found >= self.limit else _SPENT
            count = f"At least {count} ({why})"
        note = " (beyond the rules of deduction)" if puzzle.level == "search" else ""
        return f"{count}, level {puzzle.level}{note}, score {puzzle.score}"

    def notices(self) -> Iterator[str]:
        """Warnings about stored claims that the solve contradicts."""
        stored, puzzle = self.entry.puzzle, self.puzzle
        if self.entry.fault:
            yield f"the stored solution {self.entry.fault}, and was passed over"
        claimed, found = stored.solution_count, puzzle.solution_count or 0
        if claimed is not None and (
            (stored.count_exact and found > claimed) or (puzzle.count_exact and found < claimed)
        ):
            bound = "" if puzzle.count_exact else "at least "
            yield f"the stored solution_count is {claimed}, but the count is {bound}{found}"
        if stored.fill and not puzzle.fill:
            yield "no answer uses every cell, so cells may stay empty, as they may on puzz.link"


def verdict(entry: Entry, limit: int, budget: Budget, fill: bool, explain: bool) -> Verdict:
    if not fill and entry.puzzle.traits.covers == "lines":
        entry = replace(entry, puzzle=replace(entry.puzzle, fill=False, solution_count=None))
    puzzle = solved(entry.puzzle, limit, budget)
    puzzle = replace(
        puzzle,
        other_solutions=puzzle.other_solutions[:_OTHER_SOLUTIONS_KEPT],
        steps=solver_of(puzzle).steps(puzzle) if explain and puzzle.solution else (),
    )
    return Verdict(entry, limit, puzzle)


def heading(entry: Entry, puzzle: Puzzle) -> str:
    """With all that the board below cannot show, so that the two can be read again."""
    board, title = puzzle.board, "".join(filter(str.isprintable, entry.title[:100]))
    facts = [f"{puzzle.kind} {board.cols}×{board.rows}{' hex' * (board.grid == 'hex')}"]
    facts += [] if puzzle.fill else ["cells may stay empty"]
    facts += ["with labels"] if puzzle.labels else []
    is_diagonal = (a[0] != b[0] and a[1] != b[1] for a, b in board.walls)
    facts += ["with diagonal walls"] if board.grid == "square" and any(is_diagonal) else []
    links = ("-".join(f"r{r + 1}c{c + 1}" for r, c in link) for link in sorted(puzzle.links))
    facts += [f"given links {' '.join(links)}"] if puzzle.links else []
    return f"{title or f'Line {entry.line}'}: {', '.join(facts)}"
