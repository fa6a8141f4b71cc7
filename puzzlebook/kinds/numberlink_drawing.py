"""Composes a Numberlink: cut the board into taut lines, then move their ends until it is sound."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from puzzlebook.engine.arrays import filled, from_list
from puzzlebook.engine.numberlink.course import PRESSED
from puzzlebook.engine.numberlink.partition import Partition
from puzzlebook.engine.numberlink.solver import MEDIUM
from puzzlebook.engine.numberlink.stylist import Stylist
from puzzlebook.engine.rng import Rng
from puzzlebook.kinds.numberlink_grading import deductions, grade_of, pacing
from puzzlebook.kinds.numberlink_limits import least_length, pair_range, usual_pairs
from puzzlebook.kinds.numberlink_posing import TURN, lines_of, tables_for
from puzzlebook.kinds.recipe import Effort, Recipe
from puzzlebook.model.board import Board
from puzzlebook.model.names import LEVELS
from puzzlebook.model.puzzle import Puzzle

# In the order of the stylist's terms: span, bend, rim end, close ends, stub, ruler.
_TASTE = [6, 4, -12, -6, -3, -20]
_REPAIRS = 60
_MERIT_OF_A_PAIR = 3.0


@dataclass(frozen=True)
class _Plan:
    starts: int
    """Fresh partitions to try."""
    finds: int
    """Sound puzzles to choose among."""
    saving: int
    """How many pairs fewer than usual to try for."""
    proof_turns: int


_PLANS: dict[Effort, _Plan] = {
    "quick": _Plan(starts=8, finds=1, saving=0, proof_turns=80),
    "normal": _Plan(starts=10, finds=4, saving=1, proof_turns=120),
    "thorough": _Plan(starts=50, finds=24, saving=2, proof_turns=200),
}


def draw(recipe: Recipe, rng: Rng) -> Puzzle | None:
    plan, composer = _PLANS[recipe.effort], _Composer(recipe, rng)
    pairs = rng.between(*recipe.pairs) if recipe.pairs else usual_pairs(recipe)
    fewest = pairs if recipe.pairs else max(pairs - plan.saving, pair_range(recipe)[0])
    found: list[tuple[float, Puzzle]] = []
    for _ in range(plan.starts):
        if composer.start(pairs) and composer.repair() and (rated := composer.finish()):
            found.append(rated)
            pairs = max(pairs - 1, fewest)
            if len(found) == plan.finds:
                break
        elif not found and recipe.pairs:
            pairs = min(pairs + 1, recipe.pairs[1])
    return max(found, key=lambda rated: rated[0])[1] if found else None


class _Composer:
    def __init__(self, recipe: Recipe, rng: Rng) -> None:
        self.recipe, self.rng = recipe, rng
        self.level = LEVELS.index(recipe.level or "easy")
        self.tables = tables_for(recipe.board)
        self.stylist = _stylist(recipe.board)
        self.size = self.tables.graph.size
        self.lines, self.kept = Partition(self.tables.graph), Partition(self.tables.graph)
        self.lines.least = least_length(recipe)
        self.ends = filled(self.size, 0)
        self.taste = from_list(_TASTE)

    def start(self, pairs: int) -> bool:
        lines = self.lines
        lines.shatter()
        lines.merge_down(self.rng, pairs, 400 * self.size)
        if lines.count > pair_range(self.recipe)[1] or not lines.lengthen(self.rng, 30 * self.size):
            return False
        self._move(range(lines.count), 30 * self.size)
        return True

    def repair(self) -> bool:
        """Move ends until the board is at its level and has no other routing."""
        for _ in range(_REPAIRS):
            if not self._reach_level():
                return False
            doubts = self._doubts()
            if not doubts:
                return doubts is not None
            self._move({self.lines.owner[cell] for cell in doubts}, 10 * len(doubts))
        return False

    def finish(self) -> tuple[float, Puzzle] | None:
        board, solver = self.recipe.board, self.tables.solver
        solver.marks.reset(self.ends, True, True)
        solve = list(deductions(solver))
        grade = grade_of(solve, solver.marks.open_count())
        if grade.level != LEVELS[self.level]:
            return None
        names: dict[int, int] = {}
        clues = {
            cell: names.setdefault(pair, len(names) + 1)
            for cell, pair in zip(board.cells, self.ends, strict=True)
            if pair
        }
        puzzle = Puzzle(kind="numberlink", board=board, clues=clues)
        return pacing(solve) - _MERIT_OF_A_PAIR * len(names), replace(
            puzzle,
            solution=lines_of(puzzle, self.tables.steps_of(self.lines.routing())),
            solution_count=1,
            count_exact=True,
            level=grade.level,
            score=grade.score,
        )

    def _move(self, movable, tries: int) -> None:
        self.stylist.restyle(self.lines, self.rng, self.taste, from_list(sorted(movable)), tries)

    def _reach_level(self) -> bool:
        gap = self._level_gap()
        self.kept.copy(self.lines)
        for _ in range(150):
            if gap == 0:
                return True
            self._move(range(self.lines.count), 40)
            changed = self._level_gap()
            if changed <= gap + self.rng.below(6):
                gap = changed
                self.kept.copy(self.lines)
            else:
                self.lines.copy(self.kept)
        return False

    def _level_gap(self) -> int:
        """0 at the wanted level; otherwise the smaller, the nearer."""
        solver, links = self.tables.solver, self.tables.graph.link_count
        self.lines.mark_ends(self.ends)
        solver.marks.reset(self.ends, True, True)
        resistance = 0
        for level in range(min(self.level - 1, MEDIUM) if self.level else 0, self.level):
            left = solver.close(level)
            if left == 0:
                return 2 * links - resistance
            resistance = left
        return solver.close(self.level)

    def _doubts(self) -> list[int] | None:
        """The cells where another routing differs, or None if a proof would cost too much."""
        tables, own = self.tables, self.lines.routing()
        race = tables.race(self.ends, PRESSED, tables.pieces.options(self.ends, False))
        for _, sweep in zip(range(_PLANS[self.recipe.effort].proof_turns), race, strict=False):
            if sweep.is_finished():
                rivals = [routing for routing in sweep.routings(2) if routing != own]
                return [
                    tables.graph.low[link]
                    for rival in rivals[:1]
                    for link in range(len(own))
                    if own[link] != rival[link]
                ]
        return None


@lru_cache(maxsize=16)
def _stylist(board: Board) -> Stylist:
    lean = board.grid == "hex"
    spots = [8 * board.cols * row + 2 * col + lean * (row % 2) for row, col in board.cells]
    rim = [int(len(around) < (6 if lean else 4)) for around in board.table]
    return Stylist(tables_for(board).graph, spots, rim)
