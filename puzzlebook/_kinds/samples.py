"""Small puzzles made on the spot, for examples, lessons and covers."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from puzzlebook._kinds.generator import AnyRecipe
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.solving import counted, graded
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Level

EXAMPLE_SEED = "examples"


def small_recipe(kind: str, side: int, level: Level) -> AnyRecipe:
    return kind_named(kind).generator.small_recipe(kind, side, level)


def tried_levels(recipe: AnyRecipe, levels: tuple[Level, ...]) -> tuple[Level, ...]:
    """Those of the levels that quick candidates reach, or else the first."""
    quick = replace(recipe, effort="quick")
    made = (level for level in levels if _is_readily_made(replace(quick, level=level)))
    return tuple(made) or levels[:1]


@lru_cache(maxsize=256)
def _is_readily_made(recipe: AnyRecipe) -> bool:
    """Two of three candidates must succeed, since one may be luck."""
    made = (recipe.generate("", candidate) is not None for candidate in range(3))
    first, second = next(made), next(made)
    return first if first == second else next(made)


def unique_puzzles(recipe: AnyRecipe, seed: str, candidates: int = 150) -> Iterator[Puzzle]:
    """Those of a recipe's first candidates that have one solution."""
    for candidate in range(candidates):
        puzzle = recipe.generate(seed, candidate)
        if puzzle is not None and puzzle.solution_count is None:
            puzzle = graded(counted(puzzle, 2))
        if puzzle is not None and puzzle.solution_count == 1 and puzzle.count_exact:
            yield puzzle


def plainest(recipe: AnyRecipe) -> Puzzle:
    """The example with the fewest clues, of a few."""
    some = islice(unique_puzzles(recipe, EXAMPLE_SEED), 10)
    return min(some, key=lambda puzzle: (ends_touch(puzzle), len(puzzle.clues)))


def ends_touch(puzzle: Puzzle) -> bool:
    """True if a line ends beside its start. Two such marks read as one, and hide a wall."""
    return any(line[-1] in puzzle.board.around(line[0]) for line in puzzle.solution or ())
