"""Generates a Masyu: the best of several unique ones, by their circles and their pacing."""

from collections.abc import Iterator
from itertools import pairwise

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import AnyRecipe, Effort
from puzzlebook._kinds.loops.design import Composed, Design, Pattern
from puzzlebook._kinds.loops.generate import LoopGenerator
from puzzlebook._kinds.masyu.kind import BLACK, NO_HEXAGONS, WHITE
from puzzlebook._kinds.masyu.themes import themed
from puzzlebook._kinds.samples import EXAMPLE_SEED, unique_puzzles
from puzzlebook._puzzle.board import Grid, edge
from puzzlebook._puzzle.puzzle import Puzzle

_FEWEST_CELLS_THEMED = 36
"""A smaller board has too few circles to show a theme, and too few puzzles with one."""
_ONE_PLAIN_IN = 10
_USUAL_MIRRORING = 0.6
_QUICK = Design(worth=(4, 12), cover=0.7, rounds=1, budget=200)
_DESIGNS: dict[Effort, Design] = {
    "quick": _QUICK,
    "normal": _QUICK._replace(rounds=8, budget=350),
    "thorough": _QUICK._replace(rounds=60, budget=1000),
}


class MasyuGenerator(LoopGenerator):
    designs = _DESIGNS
    fewest_cells = (0, 25, 36, 49)
    why_squares = NO_HEXAGONS

    def patterns(self, recipe: AnyRecipe, rng: Rng) -> Iterator[Pattern]:
        is_free = recipe.effort != "quick" and recipe.symmetry == "auto"
        if is_free and len(recipe.board.cells) >= _FEWEST_CELLS_THEMED and rng.below(_ONE_PLAIN_IN):
            yield from themed(recipe.board, rng)
        yield from super().patterns(recipe, rng)

    def merit(self, made: Composed) -> float:
        merit = made.pacing + 3 * len(set(made.clues.values()))
        merit -= 10 * max(_USUAL_MIRRORING, _mirrored_share(made))
        return merit - 100 * len(made.clues) / max(len(made.partners), 100)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        puzzles = unique_puzzles(self.small_recipe(kind, 5, "easy"), EXAMPLE_SEED)
        return next(p for p in puzzles if sorted(p.clues.values()) == [WHITE] * 3 + [BLACK] * 2)


def _mirrored_share(made: Composed) -> float:
    """The share of the loop that the symmetry maps onto the loop, and so gives away."""
    (loop,), partners = made.solution, made.partners
    links = {edge(a, b) for a, b in pairwise((*loop, loop[0]))}
    return sum(edge(partners[a], partners[b]) in links for a, b in links) / len(links)
