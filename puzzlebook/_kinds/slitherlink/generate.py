"""Generates a Slitherlink: the best of several unique ones, by their numbers, loop and pacing."""

from dataclasses import replace

from puzzlebook._kinds.generator import Effort
from puzzlebook._kinds.loop_kind import LoopGenerator
from puzzlebook._kinds.samples import EXAMPLE_SEED, unique_puzzles
from puzzlebook._kinds.slitherlink.solve import SLITHERLINK
from puzzlebook._links.loops.compose import Composed, Design
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Level

_FEWEST_CELLS: dict[Level, int] = {"easy": 0, "medium": 16, "hard": 25, "expert": 36}
_QUICK = Design(worth=(1, 2, 2, 5), cover=0.78, rounds=1, budget=10, least_share=0.42)
_DESIGNS: dict[Effort, Design] = {
    "quick": _QUICK,
    "normal": replace(_QUICK, rounds=4, budget=300, least_share=0.3),
    "thorough": replace(_QUICK, rounds=30, budget=1000, least_share=0),
}


class SlitherlinkGenerator(LoopGenerator):
    rules = SLITHERLINK
    designs = _DESIGNS
    fewest_cells = _FEWEST_CELLS
    why_squares = "a Slitherlink is made on square cells"

    def merit(self, made: Composed) -> float:
        return made.pacing - 100 * len(made.clues) / max(len(made.partners), 100)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        puzzles = unique_puzzles(self.small_recipe(kind, 4, "easy"), EXAMPLE_SEED)
        return next(p for p in puzzles if len(set(p.clues.values())) == 4)
