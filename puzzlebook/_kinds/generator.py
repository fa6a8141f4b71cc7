"""A recipe, which is all that shapes a candidate, and the generator that follows it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Any, Generic, Literal, TypeVar, cast

from puzzlebook._engine.rng import Rng
from puzzlebook._model.values import Keys
from puzzlebook._puzzle.board import Board, Cell, Grid, Solution
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Grade, Level
from puzzlebook._puzzle.traits import Traits, traits_of

Effort = Literal["quick", "normal", "thorough"]
SymmetryChoice = Literal["auto", "none", "rotate", "mirror", "diagonal"]
Options = TypeVar("Options", bound=Keys)
_FEWEST_INNER_CELLS = {"medium": 6, "hard": 14, "expert": 36}
_SEARCH_COST_A_CELL = {"quick": 0, "normal": 5, "thorough": 40}


class RecipeError(Exception):
    """A section asks for what its kind or board cannot have. `key` is the spec key at fault."""

    def __init__(self, key: str, reason: str) -> None:
        super().__init__(key, reason)
        self.key, self.reason = key, reason


@dataclass(frozen=True, kw_only=True)
class Recipe(Generic[Options]):
    """Filters, counts, titles and order are never part of it."""

    kind: str
    rows: int
    cols: int
    options: Options
    """The kind's own keys."""
    level: Level | None = None
    """None takes whatever level a candidate turns out to have."""
    grid: Grid = "square"
    shape: tuple[Cell, ...] | None = None
    """The places outside a shape, sorted; None where no shape was asked for."""
    symmetry: SymmetryChoice = "auto"
    effort: Effort = "normal"

    @cached_property
    def key(self) -> str:
        """What seeds a candidate: only keys that its kind reads, and not at their defaults.

        So a new key leaves the books that do not use it alone.
        """
        unread = {"options", *(() if self.composed else ("effort", "symmetry"))}
        unread.update(self.traits.finishing_keys)
        defaults = {each.name: each.default for each in fields(self)} | dict(type(self.options)())
        values = {each.name: getattr(self, each.name) for each in fields(self)} | dict(self.options)
        kept = (name for name in sorted(values.keys() - unread) if values[name] != defaults[name])
        return " ".join(f"{name}={values[name]!r}" for name in kept)

    @property
    def board(self) -> Board:
        """The board without walls; for a walk, the field."""
        return _board(self.rows, self.cols, self.grid, self.shape or (), self.kind)

    @property
    def traits(self) -> Traits:
        return traits_of(self.kind)

    @property
    def generator(self) -> "Generator[Any]":
        return cast(Generated, self.traits).generator

    @property
    def composed(self) -> bool:
        return self.generator.composes(self)

    @property
    def cost(self) -> float:
        return self.generator.cost(self)

    def generate(
        self, seed: str, candidate: int, wanted: Callable[[Board], bool] | None = None
    ) -> Puzzle | None:
        """The same for the same seed and number, on any machine."""
        return self.generator.candidate(self, seed, candidate, wanted)

    def proved(
        self,
        clues: Mapping[Cell, int],
        solution: Solution,
        grade: Grade,
        board: Board | None = None,
    ) -> Puzzle:
        """A candidate that is known to be unique, on this board or else on the recipe's own."""
        return Puzzle(
            kind=self.kind,
            board=board or self.board,
            clues=clues,
            solution=solution,
            solution_count=1,
            count_exact=True,
            level=grade.level,
            score=grade.score,
        )

    def with_options(self, **changes: object) -> "Recipe[Options]":
        return replace(self, options=self.options.model_copy(update=changes))

    def stream(self, seed: str, candidate: int) -> Rng:
        digest = blake2b(f"{seed!r} {self.key} {candidate}".encode(), digest_size=12).digest()
        a, b, c = (int.from_bytes(digest[i : i + 4], "big") for i in (0, 4, 8))
        return Rng(a, b, c)


AnyRecipe = Recipe[Any]


@lru_cache(maxsize=64)
def _board(rows: int, cols: int, grid: Grid, holes: tuple[Cell, ...], kind: str) -> Board:
    # Candidates share one Board, so that its tables are worked out once.
    return Board(rows, cols, grid, frozenset(holes), diagonals=traits_of(kind).diagonals)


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

    def figure(self, recipe: Recipe[Options], puzzle: Puzzle) -> str | None:
        """The name of the figure that it was dealt, which its neighbours should not have."""
        return None

    def set_apart(self, puzzle: Puzzle, neighbours: Sequence[Puzzle]) -> Puzzle:
        """The same puzzle, with the same id and grade, in a form that opens unlike these."""
        return puzzle

    def opens_like(self, puzzle: Puzzle, neighbours: Sequence[Puzzle]) -> bool:
        """True if `set_apart` cannot keep it from opening as one of these does."""
        return False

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


class Generated(Traits, ABC):
    """As much of a kind as a recipe knows."""

    @property
    @abstractmethod
    def generator(self) -> Generator[Any]:
        """Planning asks for it too, so it should import its engine only to make a puzzle."""
