"""The interface of a kind's generator: what it can make, how, and how long to keep trying."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import Any, Generic

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.recipe import AnyRecipe, Options, Recipe, RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.solving import counted, graded
from puzzlebook._model.board import Board, Grid
from puzzlebook._model.steps import Level
from puzzlebook._puzzle.traits import traits_of

EXAMPLE_SEED = "examples"
_FEWEST_INNER_CELLS = {"medium": 6, "hard": 14, "expert": 36}
_SEARCH_COST_A_CELL = {"quick": 0, "normal": 5, "thorough": 40}


class Generator(ABC, Generic[Options]):
    """The defaults suit a generator that composes a unique puzzle at the level asked for."""

    @abstractmethod
    def checked(self, recipe: Recipe[Options]) -> Recipe[Options]:
        """The recipe with any defaults that depend on its board, or RecipeError."""

    @abstractmethod
    def levels(self, recipe: Recipe[Options]) -> tuple[Level, ...]:
        """The levels that are readily made on the recipe's board, whatever its own level."""

    @abstractmethod
    def generate(self, recipe: Recipe[Options], rng: Rng) -> Puzzle | None:
        """A candidate with its solution, or None if this one's budget ran out."""

    @abstractmethod
    def example(self, kind: str, grid: Grid) -> Puzzle:
        """A small, unique, easy puzzle that shows what the kind is about."""

    def candidate(
        self,
        recipe: Recipe[Options],
        seed: str,
        number: int,
        wanted: Callable[[Board], bool] | None,
    ) -> Puzzle | None:
        """As `generate`, for a kind that varies its puzzles by their number.

        `wanted` says whether the filters pass an outline. One that fails needs no more work.
        """
        return self.generate(recipe, recipe.stream(seed, number))

    def finish(self, puzzle: Puzzle, options: Options, place: int) -> Puzzle:
        """A chosen puzzle with what the kind's `finishing_keys` add, or RecipeError.

        `place` counts from 0 in its section's printed order.
        """
        return puzzle

    def labels(self, recipe: Recipe[Options]) -> tuple[str, ...]:
        """Those that `finish` will give its puzzles, which need room on the page."""
        return ()

    def remedies(self, recipe: Recipe[Options]) -> list[dict[str, object]]:
        """Changes to a section's keys for `tune` to try where few candidates pass."""
        return []

    def composes(self, recipe: Recipe[Options]) -> bool:
        """True if candidates come unique and graded, and improve with `effort`.

        Others come quickly and unsolved, so that cheap filters can run before they are counted.
        """
        return True

    def check_size(self, recipe: Recipe[Options], *, shaped: bool) -> None:
        """Raise RecipeError before a shape is fitted to a board that is too large or small."""
        least, most = recipe.traits.smallest_side, recipe.traits.largest_side
        if min(recipe.rows, recipe.cols) < least:
            cause = f"{recipe.kind} boards start at {least}×{least}"
            raise RecipeError("size", f"{recipe.cols}×{recipe.rows} is too small: {cause}")
        if max(recipe.rows, recipe.cols) > most:
            cause = f"boards are made up to {most}×{most}"
            raise RecipeError("size", f"{recipe.cols}×{recipe.rows} is too large: {cause}")

    def default_levels(self, recipe: Recipe[Options]) -> tuple[Level | None, ...]:
        """The levels of a section that names none."""
        easy = self.checked(replace(recipe, level="easy"))
        levels = self.levels(easy) or ("easy",)
        if recipe.shape is None or recipe.grid == "hex" or recipe.board.diagonals:
            return levels
        # A shape is largely rim, where a line has little choice and so there is little to deduce.
        inner = sum(len(around) == 4 for around in recipe.board.table)
        return tuple(each for each in levels if inner >= _FEWEST_INNER_CELLS.get(each, 0)) or levels

    def default_filters(self, recipe: Recipe[Options], stated: Mapping[str, Any]) -> dict[str, Any]:
        """Limits that hold unless the spec sets them. They give way to the `stated` ones."""
        return {}

    def needed_filters(self, recipe: Recipe[Options]) -> dict[str, Any]:
        """Limits that hold whatever the spec says, unless it is stricter."""
        return {}

    def plainer(self, recipe: Recipe[Options]) -> Recipe[Options]:
        """The recipe without the symmetry that it chose itself, for a board with few puzzles."""
        return replace(recipe, symmetry="none") if recipe.symmetry == "auto" else recipe

    def cost(self, recipe: Recipe[Options]) -> float:
        """The work of one candidate, in about milliseconds. No budget is read from a clock."""
        cells = len(recipe.board.cells)
        return 0.5 + cells * (cells / 400 + _SEARCH_COST_A_CELL[recipe.effort] * min(1, cells / 64))

    def failure_cost(self, recipe: Recipe[Options]) -> float:
        """The work of a try that gives no puzzle, which has first used up its whole budget."""
        return self.cost(recipe) + 20 + 2 * len(recipe.board.cells)

    def fewest_tries(self, recipe: Recipe[Options]) -> int:
        """How many failures in a row show that even one of its ready levels cannot be had."""
        return 150

    def small_recipe(self, kind: str, side: int, level: Level) -> Recipe[Options]:
        """A plain board for an example or a lesson."""
        options: Any = traits_of(kind).options()
        return Recipe(
            kind=kind,
            rows=side,
            cols=side,
            options=options,
            level=level,
            effort="quick",
            symmetry="none",
        )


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
