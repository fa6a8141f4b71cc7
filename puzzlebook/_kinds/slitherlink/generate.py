"""Generates a Slitherlink: the best of several unique ones, by their numbers, loop and pacing."""

from collections.abc import Iterator
from dataclasses import replace

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import AnyRecipe, Effort
from puzzlebook._kinds.loops.design import Composed, Design, Pattern
from puzzlebook._kinds.loops.generate import FEWEST_CELLS_FOR_SYMMETRY, LoopGenerator
from puzzlebook._kinds.samples import EXAMPLE_SEED, unique_puzzles
from puzzlebook._puzzle.board import Grid, corners_of
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.symmetry import partner_tables

_TRIES_FOR_A_ZERO = 8
_QUICK = Design(
    worth=(3, 1, 1, 6),
    cover=0.78,
    rounds=1,
    budget=0,
    least_share=0.44,
    lowest_share=0.03,
    way_in=0.1,
)
_DESIGNS: dict[Effort, Design] = {
    "quick": _QUICK,
    "normal": _QUICK._replace(worth=(1, 1, 1, 3), rounds=6, budget=450, least_share=0.3),
    "thorough": _QUICK._replace(worth=(1, 1, 1, 3), rounds=30, budget=1000, least_share=0),
}


class SlitherlinkGenerator(LoopGenerator):
    designs = _DESIGNS
    fewest_cells = (0, 16, 16, 25)
    why_squares = "a Slitherlink is made on square cells"

    def generate(self, recipe: AnyRecipe, rng: Rng) -> Puzzle | None:
        """An easy one should have a 0 to start from, though a narrow shape may have none."""
        for _ in range(_TRIES_FOR_A_ZERO):
            puzzle = super().generate(recipe, rng)
            if puzzle is None or puzzle.level != "easy" or 0 in puzzle.clues.values():
                break
        return puzzle

    def patterns(self, recipe: AnyRecipe, rng: Rng) -> Iterator[Pattern]:
        """Two in three have a half-turn, as published ones do."""
        is_free = recipe.symmetry == "auto" and len(recipe.board.cells) >= FEWEST_CELLS_FOR_SYMMETRY
        if is_free and rng.below(2) and partner_tables(recipe.board, "rotate"):
            recipe = replace(recipe, symmetry="rotate")
        return super().patterns(recipe, rng)

    def merit(self, made: Composed) -> float:
        on_loop = set(made.solution[0])
        unreached = sum(on_loop.isdisjoint(corners_of(cell)) for cell in made.partners)
        zeros = sum(number == 0 for number in made.clues.values()) * (made.grade.level != "easy")
        faults = len(made.clues) + (zeros + unreached) / 2
        return made.pacing - 100 * faults / max(len(made.partners), 100)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        puzzles = unique_puzzles(self.small_recipe(kind, 4, "easy"), EXAMPLE_SEED)
        return next(p for p in puzzles if len(set(p.clues.values())) == 4)
