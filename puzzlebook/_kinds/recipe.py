"""All that shapes a candidate. Filters, counts, titles and order are never part of it."""

from dataclasses import astuple, dataclass, replace
from functools import cached_property, lru_cache
from hashlib import blake2b
from typing import Literal

from puzzlebook._engine.rng import Rng
from puzzlebook._model.board import Board, Cell, Grid
from puzzlebook._model.names import Kind, Level

Effort = Literal["quick", "normal", "thorough"]
SymmetryChoice = Literal["auto", "none", "rotate", "mirror", "diagonal"]
Range = tuple[int, int]


@dataclass(frozen=True, kw_only=True)
class Recipe:
    kind: Kind
    rows: int
    cols: int
    level: Level | None = None
    """None only for gated, which then takes what the walk gives."""
    grid: Grid = "square"
    shape: tuple[Cell, ...] | None = None
    """The places outside a shape, sorted; None where no shape was asked for."""
    symmetry: SymmetryChoice = "auto"
    effort: Effort = "normal"
    gate_every: Range = (5, 5)
    holes: float = 0.0
    walls: Range | None = None
    """None is `auto`."""
    pairs: Range | None = None

    @cached_property
    def key(self) -> str:
        # A gated board is what its walk gives, at any effort.
        return repr(astuple(replace(self, effort="quick") if self.kind == "gated" else self))

    @property
    def board(self) -> Board:
        """The board without walls; for a gated walk, the field."""
        return _board(self.rows, self.cols, self.grid, self.shape or (), self.kind)

    def stream(self, seed: str, candidate: int) -> Rng:
        digest = blake2b(f"{seed!r} {self.key} {candidate}".encode(), digest_size=12).digest()
        a, b, c = (int.from_bytes(digest[i : i + 4], "big") for i in (0, 4, 8))
        return Rng(a, b, c)


@lru_cache(maxsize=64)
def _board(rows: int, cols: int, grid: Grid, holes: tuple[Cell, ...], kind: Kind) -> Board:
    # Candidates share one Board, so that its tables are worked out once.
    return Board(rows, cols, grid, frozenset(holes), diagonals=kind == "hidato")
