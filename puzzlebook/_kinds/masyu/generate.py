"""Generates a Masyu: the best of several unique ones, by their circles and their pacing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import EXAMPLE_SEED, Generator, unique_puzzles
from puzzlebook._kinds.masyu.engine.composer import LoopComposer
from puzzlebook._kinds.masyu.kind import BLACK, NO_HEXAGONS, WHITE
from puzzlebook._kinds.masyu.posing import LoopTables, tables_for
from puzzlebook._kinds.masyu.solve import LoopWave, grade_of, waves
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._kinds.recipe import Effort, Recipe, RecipeError, check_symmetry, choose_partners
from puzzlebook._model.board import Grid
from puzzlebook._model.steps import DEDUCTION_LEVELS, LEVELS, Level
from puzzlebook._model.values import Keys

_SIDES = range(5, 21)
_LEAST_COVER = 0.7
_STARTS = 8
_ROUNDS_TO_REACH_A_LEVEL = 12
_FEWEST_CELLS = {"easy": 0, "medium": 25, "hard": 25, "expert": 36}
"""Of a plain board that readily has each level."""
_CELLS_FOR_A_HARD_STEP = 16
_OPENING = 0.25
"""The share of the links that should fall before the first hard step."""

_Recipe = Recipe[Keys]


@dataclass(frozen=True)
class _Plan:
    rounds: int
    """Puzzles to choose among. Circles are swapped between one and the next."""
    steps: int
    """The budget of a round's swaps, for each cell."""


_PLANS: dict[Effort, _Plan] = {
    "quick": _Plan(rounds=1, steps=300),
    "normal": _Plan(rounds=8, steps=600),
    "thorough": _Plan(rounds=60, steps=1500),
}


class MasyuGenerator(Generator[Keys]):
    def checked(self, recipe: _Recipe) -> _Recipe:
        if recipe.grid != "square":
            raise RecipeError("grid", f"{NO_HEXAGONS}; use square")
        size = f"{recipe.cols}×{recipe.rows}"
        short, long = sorted((recipe.rows, recipe.cols))
        if long not in _SIDES or (short not in _SIDES and recipe.shape is None):
            key = "size" if recipe.shape is None else "shape"
            raise RecipeError(key, f"a masyu board is 5×5 to 20×20, not {size}")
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
        plan, cells = _PLANS[recipe.effort], len(recipe.board.cells)
        return cells * (cells / 3000 + plan.rounds * plan.steps / 10_000)


def _generate(recipe: _Recipe, rng: Rng) -> Puzzle | None:
    tables, plan = tables_for(recipe.board), _PLANS[recipe.effort]
    level = recipe.level or "easy"
    for _ in range(_STARTS):
        composer = LoopComposer(tables.solver, _partners(recipe, rng), LEVELS.index(level), rng)
        if composer.start(round(_LEAST_COVER * len(tables.places) + 0.49)):
            composer.thin()
            if rated := list(_candidates(tables, composer, plan)):
                return max(rated, key=lambda each: each[0])[1]
    return None


def _partners(recipe: _Recipe, rng: Rng) -> list[int]:
    tables = tables_for(recipe.board)
    partners = list(range(tables.position.size))
    for place, partner in zip(tables.places, choose_partners(recipe, rng), strict=True):
        partners[place] = tables.places[partner]
    return partners


def _candidates(
    tables: LoopTables, composer: LoopComposer, plan: _Plan
) -> Iterator[tuple[float, Puzzle]]:
    """Those of the composer's puzzles that are at its level, each with its merit."""
    found = False
    for done in range(1, plan.rounds + _ROUNDS_TO_REACH_A_LEVEL):
        composer.swap_circles(plan.steps * len(tables.places))
        if not composer.is_too_easy():
            found = True
            yield _rated(tables, composer)
        if found and done >= plan.rounds:
            return


def _rated(tables: LoopTables, composer: LoopComposer) -> tuple[float, Puzzle]:
    composer.pose()
    solve = list(waves(tables.solver))
    grade = grade_of(solve, tables.solver)
    circles = zip(tables.board.cells, (composer.circles[at] for at in tables.places), strict=True)
    puzzle = Puzzle(
        kind="masyu",
        board=tables.board,
        clues={cell: circle for cell, circle in circles if circle},
        solution=tables.loop(tables.position.drawn()),
        solution_count=1,
        count_exact=True,
        level=grade.level,
        score=grade.score,
    )
    cells = len(tables.places)
    return _pacing(solve, cells) - 100 * len(puzzle.clues) / cells, puzzle


def _pacing(solve: Sequence[LoopWave], cells: int) -> float:
    """Higher for an opening without what-ifs, and for some steps of the top level but not many."""
    ranks = [LEVELS.index(wave.rule.level) for wave in solve]
    hard = [i for i, rank in enumerate(ranks) if rank >= LEVELS.index("hard")]
    links = [wave.links for wave in solve]
    opening = sum(links[: hard[0]]) / sum(links) if hard else 1.0
    excess = max(0, len(hard) * _CELLS_FOR_A_HARD_STEP / cells - 1)
    return 4 * min(1, opening / _OPENING) + min(ranks.count(max(ranks)), 3) - 4 * excess


@lru_cache(maxsize=64)
def _is_readily_made(recipe: _Recipe) -> bool:
    """Size says little of a narrow shape, so try it. Two of three candidates must succeed."""
    made = (_generate(recipe, recipe.stream("", candidate)) is not None for candidate in range(3))
    first, second = next(made), next(made)
    return first if first == second else next(made)
