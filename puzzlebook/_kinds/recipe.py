"""All that shapes a candidate. Filters, counts, titles and order are never part of it."""

from collections.abc import Callable
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.board import Board, Cell, Grid
from puzzlebook._model.steps import Level
from puzzlebook._model.symmetry import SYMMETRIES, partner_tables
from puzzlebook._model.values import Keys
from puzzlebook._puzzle.traits import Traits, traits_of

if TYPE_CHECKING:
    from puzzlebook._kinds.generator import Generator

Effort = Literal["quick", "normal", "thorough"]
SymmetryChoice = Literal["auto", "none", "rotate", "mirror", "diagonal"]
Options = TypeVar("Options", bound=Keys)


class RecipeError(Exception):
    """A section asks for what its kind or board cannot have. `key` is the spec key at fault."""

    def __init__(self, key: str, reason: str) -> None:
        super().__init__(key, reason)
        self.key, self.reason = key, reason


@dataclass(frozen=True, kw_only=True)
class Recipe(Generic[Options]):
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
        return kind_named(self.kind).generator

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


def check_symmetry(recipe: AnyRecipe) -> None:
    """Refuse a symmetry that the board's outline lacks."""
    wanted = recipe.symmetry
    if wanted == "auto" or wanted == "none" or partner_tables(recipe.board, wanted):
        return
    possible = [name for name in SYMMETRIES if partner_tables(recipe.board, name)]
    raise RecipeError(
        "symmetry",
        f"this {recipe.cols}×{recipe.rows} {recipe.grid} board has no {wanted} symmetry; "
        f"use {' or '.join([*possible, 'none'])}",
    )


def partner_choices(recipe: AnyRecipe) -> list[list[list[int]]]:
    """For each symmetry on offer and each of its axes, each cell's partner by index.

    Without a symmetry, a cell is its own partner.
    """
    board = recipe.board
    choices = [
        tables
        for name in SYMMETRIES
        if recipe.symmetry in ("auto", name) and (tables := partner_tables(board, name))
    ]
    return choices or [[list(range(len(board.cells)))]]


def choose_partners(recipe: AnyRecipe, rng: Rng) -> list[int]:
    choices = partner_choices(recipe)
    tables = choices[rng.below(len(choices))]
    return tables[rng.below(len(tables))]
