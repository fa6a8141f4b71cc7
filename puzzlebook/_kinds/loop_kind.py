"""The solver and the generator of any kind whose answer is one loop on the link engine."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from typing import ClassVar

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.generator import Effort, Generator, Recipe, RecipeError
from puzzlebook._kinds.kind import Count, Solver
from puzzlebook._kinds.partners import check_symmetry, choose_partners
from puzzlebook._kinds.samples import tried_levels
from puzzlebook._kinds.solving import reused
from puzzlebook._links.engine.loop import LoopPosition
from puzzlebook._links.loops.compose import STARTS, Composed, Design, Pattern, compose
from puzzlebook._links.loops.explain import LoopExplainer
from puzzlebook._links.loops.tables import LoopTables
from puzzlebook._model.values import Keys
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Level, Rule

FEWEST_CELLS_FOR_SYMMETRY = 49
"""A smaller board has few symmetric puzzles, so `auto` leaves it plain."""

_Recipe = Recipe[Keys]


class LoopRules:
    """A kind's position and its rules of deduction, cheapest first, by the position's numbers."""

    def __init__(
        self, position: Callable[[int, list[int]], LoopPosition], rules: Mapping[int, Rule]
    ) -> None:
        self.rules = rules
        self.tables_for = reused(lambda graph: LoopTables(graph, position, rules))

    def posed(self, puzzle: Puzzle) -> LoopTables:
        return self.tables_for(puzzle.graph).pose(puzzle.clues, puzzle.links)

    def solver(self, explainer: type[LoopExplainer]) -> Solver:
        def count(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Count:
            return Count(*self.posed(puzzle).count(limit, budget.times))

        return Solver(
            rules=tuple(self.rules.values()),
            count=count,
            grade=lambda puzzle: self.posed(puzzle).grade(),
            steps=lambda puzzle: tuple(explainer(self.posed(puzzle)).steps()),
            follows=lambda puzzle, known, step: explainer(self.posed(puzzle)).follows(known, step),
        )


class LoopGenerator(Generator[Keys]):
    """Makes several unique puzzles at the level, and keeps the one of most merit."""

    rules: ClassVar[LoopRules]
    designs: ClassVar[Mapping[Effort, Design]]
    fewest_cells: ClassVar[Mapping[Level, int]]
    """Of a plain board that readily has each level."""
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
        plain = tuple(level for level in DEDUCTION_LEVELS if cells >= self.fewest_cells[level])
        # Size says little of a narrow shape.
        return plain if recipe.shape is None else tried_levels(recipe, plain)

    def generate(self, recipe: _Recipe, rng: Rng) -> Puzzle | None:
        blank = Puzzle(kind=recipe.kind, board=recipe.board, clues={})
        tables, design = self.rules.tables_for(blank.graph), self.designs[recipe.effort]
        level = recipe.level or "easy"
        found = compose(tables, design, level, rng, self.patterns(recipe, rng))
        if not found:
            return None
        best = max(found, key=self.merit) if found[1:] else found[0]
        proved = replace(blank, solution=best.solution, solution_count=1, count_exact=True)
        return replace(proved, clues=best.clues, level=best.grade.level, score=best.grade.score)

    def cost(self, recipe: _Recipe) -> float:
        design, cells = self.designs[recipe.effort], len(recipe.board.cells)
        return cells * (cells / 3000 + design.rounds * design.budget / 10_000)

    def failure_cost(self, recipe: _Recipe) -> float:
        return self.cost(recipe) * self.designs[recipe.effort].tries_in_a_failure

    def fewest_tries(self, recipe: _Recipe) -> int:
        return 20


def _partners(recipe: _Recipe, rng: Rng) -> dict[Cell, Cell]:
    cells = recipe.board.cells
    if recipe.symmetry == "auto" and len(cells) < FEWEST_CELLS_FOR_SYMMETRY:
        return {cell: cell for cell in cells}
    return {cells[at]: cells[partner] for at, partner in enumerate(choose_partners(recipe, rng))}
