"""Makes a candidate and measures it, cheapest measure first, until a filter rejects it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import inf
from time import process_time_ns
from typing import NamedTuple

from puzzlebook._engine.graph import chain_lengths
from puzzlebook._generate.packing import pack
from puzzlebook._kinds.generator import AnyRecipe
from puzzlebook._kinds.solving import counted, graded
from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Level

OUTLINE_FILTERS = (
    "min_cells",
    "max_cells",
    "min_fill",
    "max_aspect",
    "max_holes",
    "max_chain_length",
    "max_chains_per_cell",
)
_SOLVING_FILTERS = ("max_solutions", "min_solutions", "min_score", "max_score")
FILTERS = (*OUTLINE_FILTERS, "min_clues", "max_clues", *_SOLVING_FILTERS)
"""In the order in which they run. Each is `min_` or `max_` and a field of Candidate."""
NO_PUZZLE = "no_puzzle"
UNPROVED = "unproved_count"
LEVEL = "level"
AFTER_COUNTING = (None, *_SOLVING_FILTERS, UNPROVED, LEVEL)
"""The verdicts that only a count of solutions can reach."""
_UNMEASURED = "unmeasured"

_MOST_SOLUTIONS = 1000
"""How far to count where no filter says."""
_SAMPLED_SOLUTIONS = 200


class Candidate(NamedTuple):
    """One try's measures, as JSON values. It holds no verdict, so it serves under any filters.

    None stands for a measure that no filter has needed yet.
    """

    cells: int = 0
    """0 where the try gave not even an outline."""
    fill: float | None = None
    aspect: float | None = None
    holes: int | None = None
    chain_length: int | None = None
    chains_per_cell: float | None = None
    clues: int | None = None
    """0 where the try gave no puzzle on its outline."""
    solutions: int | None = None
    """A lower bound, unless `exact`."""
    exact: bool = False
    counted_to: int = 0
    level: Level | None = None
    score: float | None = None
    record: str | None = None
    """The packed puzzle, unless it was rejected and is quick to make again."""
    make_microseconds: int = 0
    solve_microseconds: int = 0
    """CPU times guide scheduling and estimates, and never the choice of a puzzle."""

    def value(self, key: str) -> float:
        """The measure that a filter limits, or 0 if it was not taken."""
        return getattr(self, measure_of(key)) or 0


def measure_of(key: str) -> str:
    return key[4:]


def is_upper(key: str) -> bool:
    return key.startswith("max_")


@dataclass(frozen=True)
class Judge:
    """Applies all the tests that a candidate must pass alone, for `build` and `tune` alike."""

    limits: Mapping[str, float]
    """The value of each filter in force, by its key."""
    levels: tuple[Level, ...] = DEDUCTION_LEVELS
    sampling: bool = False
    """True to take every measure, even of a candidate that has already failed."""

    def __hash__(self) -> int:
        return hash(tuple(self.filters))

    @cached_property
    def filters(self) -> list[tuple[str, float]]:
        return [(key, self.limits[key]) for key in FILTERS if key in self.limits]

    @cached_property
    def _outline_bounds(self) -> list[tuple[str, str, float, float]]:
        """Each outline filter, with its measure and the range that it allows."""
        return [
            (key, measure_of(key), *((-inf, limit) if is_upper(key) else (limit, inf)))
            for key, limit in self.filters
            if key in OUTLINE_FILTERS
        ]

    @cached_property
    def count_to(self) -> int:
        """One more solution than any that matters."""
        unbounded = max(_MOST_SOLUTIONS, 2 * self.limits.get("min_solutions", 0))
        most = int(self.limits.get("max_solutions", unbounded))
        return 1 + (max(_SAMPLED_SOLUTIONS, 2 * most) if self.sampling else most)

    def failures(self, candidate: Candidate) -> Iterator[str]:
        """The tests that it fails, in order, as far as it has been measured."""
        if not candidate.cells:
            yield NO_PUZZLE
            return
        for key, measure, low, high in self._outline_bounds:
            if (value := getattr(candidate, measure)) is None:
                yield _UNMEASURED
            elif not low <= value <= high:
                yield key
        if not candidate.clues:
            yield _UNMEASURED if candidate.clues is None else NO_PUZZLE
            return
        is_counted = self._is_counted(candidate)
        for key, limit in self.filters[len(self._outline_bounds) :]:
            value = getattr(candidate, measure_of(key))
            if key in _SOLVING_FILTERS and not is_counted:
                yield _UNMEASURED
            elif value is None:
                # A puzzle has no score until its count is proved, and that test comes below.
                yield from [_UNMEASURED] * candidate.exact
            elif value > limit if is_upper(key) else value < limit:
                yield key
        found = candidate.solutions or 0
        if not is_counted:
            yield _UNMEASURED
            return
        is_proved = candidate.exact and found < self.count_to
        if not is_proved and found <= self.limits.get("max_solutions", found):
            yield UNPROVED
        elif candidate.exact and candidate.level not in self.levels:
            yield LEVEL if candidate.level else _UNMEASURED

    def rejection(self, candidate: Candidate) -> str | None:
        """The first test that it fails, or cannot yet be shown to pass."""
        return next(self.failures(candidate), None)

    def can_decide(self, candidate: Candidate) -> bool:
        """True if enough is known of it that it need not be made again."""
        if self.sampling:
            is_graded = candidate.level is not None or not candidate.exact
            is_void = not candidate.cells or candidate.clues == 0
            return is_void or (self._is_counted(candidate) and is_graded)
        rejection = self.rejection(candidate)
        return candidate.record is not None if rejection is None else rejection != _UNMEASURED

    def wants(self, candidate: Candidate) -> bool:
        return bool(candidate.clues) if self.sampling else self.rejection(candidate) is None

    def examine(self, recipe: AnyRecipe, seed: str, number: int) -> Candidate:
        """Make a recipe's candidate, and take the measures that decide it."""
        start = process_time_ns()
        outlines: list[Candidate] = []

        def wanted(board: Board) -> bool:
            outlines.append(self._outline(board))
            return not self._has_failed(outlines[-1])

        puzzle = recipe.generate(seed, number, wanted)
        if outlines and self._has_failed(outlines[-1]):
            # The kind left it unfinished, so nothing but its outline may be remembered.
            return outlines[-1]._replace(make_microseconds=_since(start))
        if puzzle is None:
            failed = outlines[-1] if outlines else Candidate()
            return failed._replace(clues=0, make_microseconds=_since(start))
        if puzzle.level is not None:
            return measured(puzzle)._replace(make_microseconds=_since(start))
        candidate = outlines[-1] if outlines else self._outline(puzzle.board)
        candidate = candidate._replace(clues=len(puzzle.clues), make_microseconds=_since(start))
        return candidate if self._has_failed(candidate) else self._solved(candidate, puzzle)

    def _outline(self, board: Board) -> Candidate:
        candidate = Candidate(board.rows * board.cols - len(board.holes))
        for measure in (_with_box, _with_structure):
            if self._has_failed(candidate):
                break
            candidate = measure(candidate, board)
        return candidate

    def _solved(self, candidate: Candidate, puzzle: Puzzle) -> Candidate:
        start = process_time_ns()
        puzzle = counted(puzzle, self.count_to)
        candidate = candidate._replace(
            solutions=puzzle.solution_count, exact=puzzle.count_exact, counted_to=self.count_to
        )
        if candidate.exact and not self._has_failed(candidate):
            puzzle = graded(puzzle)
            candidate = candidate._replace(level=puzzle.level, score=puzzle.score)
        record = None if self.rejection(candidate) else pack(puzzle)
        return candidate._replace(record=record, solve_microseconds=_since(start))

    def _has_failed(self, candidate: Candidate) -> bool:
        return not self.sampling and self.rejection(candidate) not in (None, _UNMEASURED)

    def _is_counted(self, candidate: Candidate) -> bool:
        """True if the count is final: exact, at the limit, or stopped by its budget."""
        found = candidate.solutions
        return found is not None and (
            candidate.exact or found >= self.count_to or found < candidate.counted_to
        )


def measured(puzzle: Puzzle) -> Candidate:
    """Every measure of a puzzle that is already counted and graded."""
    board = puzzle.board
    return _with_structure(_with_box(Candidate(len(board.cells)), board), board)._replace(
        clues=len(puzzle.clues),
        solutions=puzzle.solution_count,
        exact=puzzle.count_exact,
        counted_to=(puzzle.solution_count or 0) + 1,
        level=puzzle.level,
        score=puzzle.score,
        record=pack(puzzle),
    )


def enclosed_holes(board: Board) -> set[Cell]:
    """The missing cells from which no run of missing cells leads off the board."""
    rim = (0, board.rows - 1), (0, board.cols - 1)
    reached = [cell for cell in board.holes if cell[0] in rim[0] or cell[1] in rim[1]]
    enclosed = set(board.holes).difference(reached)
    sides = replace(board, diagonals=False) if board.diagonals else board
    while reached and enclosed:
        beside = enclosed.intersection(sides.around(reached.pop()))
        enclosed -= beside
        reached += beside
    return enclosed


def _with_box(candidate: Candidate, board: Board) -> Candidate:
    """Measured around the cells, as a shape may leave its board's edge rows empty."""
    rows, cols = zip(*board.cells, strict=True)
    short, long = sorted((rows[-1] - rows[0] + 1, max(cols) - min(cols) + 1))
    return candidate._replace(fill=candidate.cells / (short * long), aspect=long / short)


def _with_structure(candidate: Candidate, board: Board) -> Candidate:
    lengths = chain_lengths(board.table)
    return candidate._replace(
        holes=len(enclosed_holes(board)),
        chain_length=max(lengths, default=0),
        chains_per_cell=(len(lengths) - lengths.count(1)) / candidate.cells,
    )


def _since(start: int) -> int:
    return (process_time_ns() - start) // 1000
