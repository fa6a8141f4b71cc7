"""Draw a candidate and measure it, cheapest measure first, until a filter rejects it."""

from collections.abc import Sequence
from dataclasses import replace
from time import process_time_ns

from puzzlebook._engine.graph import chain_lengths
from puzzlebook._generate.candidate import Candidate, pack
from puzzlebook._generate.sieve import Sieve
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.recipe import AnyRecipe
from puzzlebook._kinds.solving import counted, graded


def examine_all(
    seed: str, recipe: AnyRecipe, sieve: Sieve, numbers: Sequence[int]
) -> list[Candidate]:
    return [examine(seed, recipe, sieve, number) for number in numbers]


def examine(seed: str, recipe: AnyRecipe, sieve: Sieve, number: int) -> Candidate:
    start = process_time_ns()
    puzzle = recipe.generate(seed, number)
    if puzzle is None:
        return Candidate(draw_microseconds=_since(start))
    if puzzle.level is not None:
        return measured(puzzle)._replace(record=pack(puzzle), draw_microseconds=_since(start))
    candidate = _sized(puzzle)
    if not sieve.has_failed(candidate):
        candidate = _with_chains(candidate, puzzle)
    candidate = candidate._replace(draw_microseconds=_since(start))
    return candidate if sieve.has_failed(candidate) else _solved(candidate, puzzle, sieve)


def measured(puzzle: Puzzle) -> Candidate:
    """Every measure of a puzzle that is already counted and graded."""
    return _with_chains(_sized(puzzle), puzzle)._replace(
        solutions=puzzle.solution_count,
        exact=puzzle.count_exact,
        counted_to=(puzzle.solution_count or 0) + 1,
        level=puzzle.level,
        score=puzzle.score,
    )


def _sized(puzzle: Puzzle) -> Candidate:
    board = puzzle.board
    return Candidate(board.rows * board.cols - len(board.holes), len(puzzle.clues))


def _with_chains(candidate: Candidate, puzzle: Puzzle) -> Candidate:
    lengths = chain_lengths(puzzle.board.table)
    return candidate._replace(
        longest_chain=max(lengths, default=0), chains=len(lengths) - lengths.count(1)
    )


def _solved(candidate: Candidate, puzzle: Puzzle, sieve: Sieve) -> Candidate:
    start = process_time_ns()
    puzzle = counted(puzzle, sieve.count_to)
    candidate = candidate._replace(
        solutions=puzzle.solution_count, exact=puzzle.count_exact, counted_to=sieve.count_to
    )
    if candidate.exact and not sieve.has_failed(candidate):
        puzzle = graded(puzzle)
        candidate = candidate._replace(level=puzzle.level, score=puzzle.score)
    if sieve.rejection(candidate) is None:
        # Sorted, so that the record does not depend on how far the count was allowed to go.
        puzzle = replace(puzzle, other_solutions=tuple(sorted(puzzle.other_solutions)))
        candidate = candidate._replace(record=pack(puzzle))
    return candidate._replace(solve_microseconds=_since(start))


def _since(start: int) -> int:
    return (process_time_ns() - start) // 1000
