"""The public functions. Bad input raises InputError, and work that cannot be done BuildError."""

import warnings
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from puzzlebook import _limits as limits
from puzzlebook._build.sections import make_puzzles
from puzzlebook._formats import reader
from puzzlebook._formats.jsonl import dumps, from_record, to_record
from puzzlebook._kinds.budget import Budget
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.solving import solved
from puzzlebook._open_book import OpenBook
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Proof, Puzzle
from puzzlebook._runtime.context import Run
from puzzlebook._runtime.files import write_files
from puzzlebook._spec.loading import section_plan
from puzzlebook.errors import InputError

if TYPE_CHECKING:
    from puzzlebook._build.building import Built


def build(
    spec: str | PathLike[str] = "book.yaml",
    output: str | PathLike[str] | None = None,
    *,
    layouts: Sequence[str | PathLike[str]] = (),
    seed: int | str | None = None,
    jobs: int | None = None,
    cache: bool = True,
    progress: Callable[[str, int, int], None] | None = None,
) -> "Built":
    """Write a spec's puzzle file and PDFs to `output`, or to `output/` beside the spec.

    `layouts` and `seed` stand in for the spec's own. `jobs` is the most worker processes, by
    default one for each core. `progress` is called with a stage, how many are done, and of how
    many. What the command would print as a notice is a `UserWarning`.
    """
    chosen = [layouts] if isinstance(layouts, str | PathLike) else layouts
    names = [fspath(each) for each in chosen]
    run = _run(jobs, cache, progress)
    with OpenBook(Path(spec), run, seed=_text(seed), layouts=names) as book:
        return book.build(None if output is None else Path(output))


def generate(
    kind: str,
    *,
    size: int | str | Sequence[int | str] | None = None,
    level: str | Sequence[str] | None = None,
    count: int = 12,
    seed: int | str = 1,
    jobs: int | None = None,
    **keys: object,
) -> list[Puzzle]:
    """New puzzles, solved and graded. `keys` are any other keys of a section, as in a spec."""
    section = {"kind": kind, "size": size, "level": level, "count": count, **keys}
    return make_puzzles(section_plan(section, seed=_text(seed)), _run(jobs, cache=False))


def solve(puzzle: Puzzle, *, limit: int = 2, budget: int = 1) -> Puzzle:
    """The puzzle with up to `limit` solutions, their count and, if it has one, level and score.

    Nothing that the puzzle already claims is trusted. It has no solution only if `solution_count`
    is 0 and `count_exact` is true. `budget` lets the search do so many times its usual work.
    """
    if not 1 <= limit <= limits.SOLUTIONS:
        raise InputError(f"limit should be from 1 to {limits.SOLUTIONS:,}, not {limit}")
    if not 1 <= budget <= limits.BUDGET:
        raise InputError(f"budget should be from 1 to {limits.BUDGET:,}, not {budget}")
    # A record's checks refuse a puzzle that was put together wrongly.
    posed = from_record(to_record(puzzle.without(Proof)))
    if posed.solution and broken_constraint(posed, posed.solution):
        posed = replace(posed, solution=None)
    return solved(posed, limit, Budget(budget))


def read_puzzles(
    path: str | PathLike[str], *, kind: str | None = None, grid: Grid = "square"
) -> list[Puzzle]:
    """The puzzles of a file, in any form that the `solve` command reads.

    `kind` and `grid` are for text grids, which do not say their own.
    """
    return [entry.puzzle for entry in reader.read_puzzles(Path(path), _kind(kind), _grid(grid))]


def parse_puzzles(text: str, *, kind: str | None = None, grid: Grid = "square") -> list[Puzzle]:
    """As `read_puzzles`, from records, typed grids or a puzz.link URL."""
    entries = reader.parse_puzzles(text, "<text>", _kind(kind), _grid(grid))
    return [entry.puzzle for entry in entries]


def write_puzzles(puzzles: Iterable[Puzzle], path: str | PathLike[str]) -> None:
    """Save puzzles as JSON Lines. If that fails, an existing file is left whole."""
    write_files({Path(path): dumps(puzzles).encode()})


def _run(
    jobs: int | None, cache: bool, progress: Callable[[str, int, int], None] | None = None
) -> Run:
    if jobs is not None and jobs < 1:
        raise InputError(f"jobs should be at least 1, not {jobs}")
    run = Run(
        jobs=jobs, cache=cache, notify=lambda notice: warnings.warn(str(notice), stacklevel=1)
    )
    return run if progress is None else replace(run, progress=progress)


def _text(seed: int | str | None) -> str | None:
    return None if seed is None else str(seed)


def _grid(name: Grid) -> Grid:
    if name not in get_args(Grid):
        raise InputError(f"grid should be square or hex, not {name!r}")
    return name


def _kind(name: str | None) -> str | None:
    return None if name is None else kind_named(name).name
