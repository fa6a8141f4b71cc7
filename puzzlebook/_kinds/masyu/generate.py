"""Generates a Masyu: the best of several unique ones, by their circles and their pacing."""

from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import EXAMPLE_SEED, Generator, unique_puzzles
from puzzlebook._kinds.masyu.kind import BLACK, NO_HEXAGONS, WHITE
from puzzlebook._kinds.masyu.solve import tables_for
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.recipe import Effort, Recipe, RecipeError, check_symmetry, choose_partners
from puzzlebook._links.loops.compose import Composed, Design, compose
from puzzlebook._model.board import Cell, Grid, edge
from puzzlebook._model.steps import DEDUCTION_LEVELS, Level
from puzzlebook._model.values import Keys

_FEWEST_CELLS = {"easy": 0, "medium": 25, "hard": 36, "expert": 49}
"""Of a plain board that readily has each level."""
_FEWEST_CELLS_FOR_SYMMETRY = 49
"""A smaller board has few symmetric puzzles, so `auto` leaves it plain."""
_USUAL_MIRRORING = 0.6
_QUICK = Design(worth=(4, 12), cover=0.7, rounds=1, budget=300)
_DESIGNS: dict[Effort, Design] = {
    "quick": _QUICK,
    "normal": replace(_QUICK, rounds=8, budget=600),
    "thorough": replace(_QUICK, rounds=60, budget=1500),
}

_Recipe = Recipe[Keys]


class MasyuGenerator(Generator[Keys]):
    def checked(self, recipe: _Recipe) -> _Recipe:
        if recipe.grid != "square":
            raise RecipeError("grid", f"{NO_HEXAGONS}; use square")
        check_symmetry(recipe)
        return recipe

    def levels(self, recipe: _Recipe) -> tuple[Level, ...]:
        cells = len(recipe.board.cells)
        plain = tuple(level for level in DEDUCTION_LEVELS if cells >= _FEWEST_CELLS[level])
        if recipe.shape is None:
            return plain
        trials = (replace(recipe, level=level, effort="quick") for level in plain)
        made = zip(plain, map(_is_readily_made, trials), strict=True)
        return tuple(level for level, ready in made if ready) or plain[:1]

    def generate(self, recipe: _Recipe, rng: Rng) -> Puzzle | None:
        return _generate(recipe, rng)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        puzzles = unique_puzzles(self.small_recipe(kind, 5, "easy"), EXAMPLE_SEED)
        return next(p for p in puzzles if sorted(p.clues.values()) == [WHITE] * 3 + [BLACK] * 2)

    def cost(self, recipe: _Recipe) -> float:
        design, cells = _DESIGNS[recipe.effort], len(recipe.board.cells)
        return cells * (cells / 3000 + design.rounds * design.budget / 10_000)

    def failure_cost(self, recipe: _Recipe) -> float:
        return self.cost(recipe) * _DESIGNS[recipe.effort].tries_in_a_failure

    def fewest_tries(self, recipe: _Recipe) -> int:
        return 20


def _generate(recipe: _Recipe, rng: Rng) -> Puzzle | None:
    tables, design = tables_for(recipe.board), _DESIGNS[recipe.effort]
    found = compose(tables, design, recipe.level or "easy", rng, lambda: _partners(recipe, rng))
    if not found:
        return None
    best = max(found, key=_merit)
    return Puzzle(
        kind="masyu",
        board=recipe.board,
        clues=best.clues,
        solution=best.solution,
        solution_count=1,
        count_exact=True,
        level=best.grade.level,
        score=best.grade.score,
    )


def _partners(recipe: _Recipe, rng: Rng) -> dict[Cell, Cell]:
    cells = recipe.board.cells
    if recipe.symmetry == "auto" and len(cells) < _FEWEST_CELLS_FOR_SYMMETRY:
        return {cell: cell for cell in cells}
    return {cells[at]: cells[partner] for at, partner in enumerate(choose_partners(recipe, rng))}


def _merit(made: Composed) -> float:
    merit = made.pacing + 3 * len(set(made.clues.values()))
    merit -= 10 * max(_USUAL_MIRRORING, _mirrored_share(made))
    return merit - 100 * len(made.clues) / max(len(made.partners), 100)


def _mirrored_share(made: Composed) -> float:
    """The share of the loop that the symmetry maps onto the loop, and so gives away."""
    (loop,), partners = made.solution, made.partners
    links = {edge(a, b) for a, b in pairwise((*loop, loop[0]))}
    return sum(edge(partners[a], partners[b]) in links for a, b in links) / len(links)


@lru_cache(maxsize=64)
def _is_readily_made(recipe: _Recipe) -> bool:
    """Size says little of a narrow shape, so try it. Two of three candidates must succeed."""
    made = (_generate(recipe, recipe.stream("", candidate)) is not None for candidate in range(3))
    first, second = next(made), next(made)
    return first if first == second else next(made)
