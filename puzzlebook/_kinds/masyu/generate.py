"""Generates a Masyu: the best of several unique ones, by their circles and their pacing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from math import isqrt

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import EXAMPLE_SEED, Generator, unique_puzzles
from puzzlebook._kinds.masyu.engine.composer import LoopComposer
from puzzlebook._kinds.masyu.kind import BLACK, NO_HEXAGONS, WHITE
from puzzlebook._kinds.masyu.posing import LoopTables, tables_for
from puzzlebook._kinds.masyu.solve import LoopWave, grade_of, waves
from puzzlebook._kinds.puzzle import Puzzle, answer_steps
from puzzlebook._kinds.recipe import Effort, Recipe, RecipeError, check_symmetry, choose_partners
from puzzlebook._model.board import Grid, edge
from puzzlebook._model.steps import DEDUCTION_LEVELS, LEVELS, Level
from puzzlebook._model.values import Keys

_LEAST_COVER = 0.7
_STARTS = 6
_ROUNDS_TO_REACH_A_LEVEL = 12
_FEWEST_CELLS = {"easy": 0, "medium": 25, "hard": 36, "expert": 49}
"""Of a plain board that readily has each level."""
_FEWEST_CELLS_FOR_SYMMETRY = 49
"""A smaller board has few symmetric puzzles, so `auto` leaves it plain."""
_CELLS_FOR_A_HARD_STEP = 16
_USUAL_MIRRORING = 0.6
_ROUNDS_TO_FOLLOW = 5
"""A longer what-if is hard to hold in mind, and to print as a hint."""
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

    def failure_cost(self, recipe: _Recipe) -> float:
        rounds = _PLANS[recipe.effort].rounds
        return self.cost(recipe) * _STARTS * (rounds + _ROUNDS_TO_REACH_A_LEVEL) / rounds

    def fewest_tries(self, recipe: _Recipe) -> int:
        return 20


def _generate(recipe: _Recipe, rng: Rng) -> Puzzle | None:
    tables, plan = tables_for(recipe.board), _PLANS[recipe.effort]
    level = recipe.level or "easy"
    for _ in range(_STARTS):
        composer = LoopComposer(tables.solver, _partners(recipe, rng), LEVELS.index(level), rng)
        if composer.start(round(_LEAST_COVER * len(tables.places) + 0.49)):
            # A small board has only a handful of puzzles without a spare circle.
            composer.fewest = isqrt(len(tables.places)) + rng.below(3)
            composer.thin()
            if rated := list(_candidates(tables, composer, plan)):
                return max(rated, key=lambda each: each[0])[1]
    return None


def _partners(recipe: _Recipe, rng: Rng) -> list[int]:
    tables = tables_for(recipe.board)
    partners = list(range(tables.position.size))
    if recipe.symmetry == "auto" and len(tables.places) < _FEWEST_CELLS_FOR_SYMMETRY:
        return partners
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
        elif not found:
            composer.fewest -= 1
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
    merit = _pacing(solve, cells) + 3 * len(set(puzzle.clues.values()))
    merit -= 10 * max(_USUAL_MIRRORING, _mirrored_share(puzzle, tables, composer))
    return merit - 100 * len(puzzle.clues) / max(cells, 100), puzzle


def _mirrored_share(puzzle: Puzzle, tables: LoopTables, composer: LoopComposer) -> float:
    """The share of the loop that the symmetry maps onto the loop, and so gives away."""
    steps = answer_steps(puzzle, puzzle.solution or ())
    images = ((tables.cell(composer.partner[tables.place(end)]) for end in step) for step in steps)
    return sum(edge(*image) in steps for image in images) / len(steps)


def _pacing(solve: Sequence[LoopWave], cells: int) -> float:
    """Higher for an easy opening, some steps of the top level but not many, and short what-ifs."""
    ranks = [LEVELS.index(wave.rule.level) for wave in solve]
    hard = [i for i, rank in enumerate(ranks) if rank >= LEVELS.index("hard")]
    links = [wave.links for wave in solve]
    opening = sum(links[: hard[0]]) / sum(links) if hard else 1.0
    excess = max(0, len(hard) * _CELLS_FOR_A_HARD_STEP / cells - 1)
    excess += max(0, max(wave.rounds for wave in solve) / _ROUNDS_TO_FOLLOW - 1)
    return 4 * min(1, opening / _OPENING) + min(ranks.count(max(ranks)), 3) - 4 * excess


@lru_cache(maxsize=64)
def _is_readily_made(recipe: _Recipe) -> bool:
    """Size says little of a narrow shape, so try it. Two of three candidates must succeed."""
    made = (_generate(recipe, recipe.stream("", candidate)) is not None for candidate in range(3))
    first, second = next(made), next(made)
    return first if first == second else next(made)
