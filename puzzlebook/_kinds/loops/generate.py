"""The generator of any kind whose answer is one loop."""

from abc import abstractmethod
from bisect import bisect
from collections.abc import Iterator, Mapping
from typing import ClassVar, cast

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import Effort, Generator, Recipe, RecipeError
from puzzlebook._kinds.loops.design import (
    ROUNDS_TO_REACH_A_LEVEL,
    STARTS,
    Composed,
    Design,
    Pattern,
)
from puzzlebook._kinds.partners import check_symmetry, choose_partners
from puzzlebook._kinds.registry import solver_of
from puzzlebook._kinds.samples import tried_levels
from puzzlebook._model.values import Keys
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Level

FEWEST_CELLS_FOR_SYMMETRY = 49
"""A smaller board has few symmetric puzzles, so `auto` leaves it plain."""

_Recipe = Recipe[Keys]


class LoopGenerator(Generator[Keys]):
    """Makes several unique puzzles at the level, and keeps the one of most merit."""

    designs: ClassVar[Mapping[Effort, Design]]
    fewest_cells: ClassVar[tuple[int, int, int, int]]
    """Of a plain board that readily has each level, from easy."""
    why_squares: ClassVar[str]

    @abstractmethod
    def merit(self, made: Composed) -> float: ...

    def patterns(self, recipe: _Recipe, rng: Rng) -> Iterator[Pattern]:
        """Those to try in turn for one puzzle. By default they only keep a symmetry."""
        return (Pattern(_partners(recipe, rng)) for _ in range(STARTS))

    def checked(self, recipe: _Recipe) -> _Recipe:
        if recipe.grid != "square":
            raise RecipeError("grid", f"{self.why_squares}; use square")
        check_symmetry(recipe)
        return recipe

    def levels(self, recipe: _Recipe) -> tuple[Level, ...]:
        cells = len(recipe.board.cells)
        plain = DEDUCTION_LEVELS[: bisect(self.fewest_cells, cells)]
        # Size says little of a narrow shape.
        return plain if recipe.shape is None else tried_levels(recipe, plain)

    def generate(self, recipe: _Recipe, rng: Rng) -> Puzzle | None:
        from puzzlebook._kinds.loops.compose import compose
        from puzzlebook._kinds.loops.solve import LoopSolver

        blank = Puzzle(kind=recipe.kind, board=recipe.board, clues={})
        tables = cast(LoopSolver, solver_of(blank)).posed(blank)
        design, level = self.designs[recipe.effort], recipe.level or "easy"
        found = compose(tables, design, level, rng, self.patterns(recipe, rng))
        if not found:
            return None
        best = max(found, key=self.merit) if found[1:] else found[0]
        return recipe.proved(best.clues, best.solution, best.grade)

    def cost(self, recipe: _Recipe) -> float:
        design, cells = self.designs[recipe.effort], len(recipe.board.cells)
        return cells * (cells / 3000 + design.rounds * design.budget / 7_000)

    def failure_cost(self, recipe: _Recipe) -> float:
        rounds = self.designs[recipe.effort].rounds
        return self.cost(recipe) * STARTS * (rounds + ROUNDS_TO_REACH_A_LEVEL) / rounds

    def fewest_tries(self, recipe: _Recipe) -> int:
        return 20


def _partners(recipe: _Recipe, rng: Rng) -> dict[Cell, Cell]:
    cells = recipe.board.cells
    if recipe.symmetry == "auto" and len(cells) < FEWEST_CELLS_FOR_SYMMETRY:
        return {cell: cell for cell in cells}
    return {cells[at]: cells[partner] for at, partner in enumerate(choose_partners(recipe, rng))}
