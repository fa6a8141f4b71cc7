"""Cuts a board into taut lines, and moves their ends until they pose a puzzle of a level."""

from itertools import islice

from puzzlebook._engine.arrays import filled, from_list
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.numberlink.engine.frontier import REDUCED
from puzzlebook._kinds.numberlink.engine.partition import LayoutScorer, Partition
from puzzlebook._kinds.numberlink.posing import tables_for
from puzzlebook._kinds.solving import reused
from puzzlebook._puzzle.board import Board

_MERGES_PER_CELL = 400
_MOVES_PER_CELL = 24
_STRIDES = 120
_MOVES_IN_A_STRIDE = 40
_SETBACK = 6
"""A stride is kept if it loses fewer open links than a random number below this."""
_LOOSE_PULL = 6
_FIRM_PULL = 16
"""The weights of asymmetry while the ends wander, and while they are brought back."""
_PATIENCE = 20
"""The moves allowed to bring them back, for each move of wandering."""


class PairComposer:
    """Keeps a full, taut answer through every move, so the checkerboard count always holds."""

    def __init__(self, board: Board, level: int, rng: Rng, partners: list[int] | None) -> None:
        """With `partners`, each cell's image under a symmetry, the ends stand symmetrically."""
        self.level, self.rng = level, rng
        self.tables = tables_for(board)
        self.size = len(board.cells)
        self.lines = Partition(self.tables.graph)
        self.ends = filled(self.size, 0)
        self._kept = Partition(self.tables.graph)
        self._weights: list[int] = []
        self._scorer = _scorer(board)
        self._is_symmetric = partners is not None
        if partners:
            self._scorer.partner = from_list(partners)

    def start(self, pairs: int, least: int) -> bool:
        """A fresh answer with lines of `least` cells or more. A shape may keep more pairs."""
        lines = self.lines
        lines.least = least
        lines.split_into_cells()
        lines.merge_down(self.rng, pairs, _MERGES_PER_CELL * self.size)
        return lines.lengthen(self.rng, _MOVES_PER_CELL * self.size)

    def reach_level(self, weights: list[int]) -> bool:
        """Move the ends towards a composed look, and on until just this level's rules solve it."""
        self._weights = weights
        # On a large board a proof costs far more than moves, and ends set well apart shorten it.
        if not self._move(max(_MOVES_PER_CELL, self.size**2 // 500) * self.size):
            return False
        lines, gap = self.lines, self._level_gap()
        for _ in range(_STRIDES):
            if gap == 0:
                break
            self._kept.copy(lines)
            if self._move(_MOVES_IN_A_STRIDE) and lines.owner != self._kept.owner:
                changed = self._level_gap()
                if changed <= gap + self.rng.below(_SETBACK):
                    gap = changed
                    continue
            lines.copy(self._kept)
        return gap == 0

    def is_proved_unique(self, turns: int) -> bool:
        """Whether so many turns show that there is no other routing of any sort."""
        race = self.tables.race(self.ends, REDUCED, self.tables.pieces.options(self.ends, False))
        sweep = next((sweep for sweep in islice(race, turns) if sweep.is_finished()), None)
        return sweep is not None and len(sweep.routings(2)) == 1

    def _move(self, tries: int) -> bool:
        """False if the ends could not be made symmetric again."""
        lines, scorer = self.lines, self._scorer
        loose = from_list([*self._weights, -_LOOSE_PULL * self._is_symmetric])
        scorer.improve(lines, self.rng, loose, tries, False)
        if self._is_symmetric:
            firm = from_list([*self._weights, -_FIRM_PULL])
            if not scorer.improve(lines, self.rng, firm, _PATIENCE * tries, True):
                return False
        lines.mark_ends(self.ends)
        return True

    def _level_gap(self) -> int:
        """0 at the level. Else the links left open, or if too easy, more the sooner it falls."""
        position, solver = self.tables.position, self.tables.solver
        position.pose(self.ends, True, True)
        too_easy = (self.level + 1) * len(position.links)
        for lower in range(self.level):
            if solver.close(lower):
                return too_easy
            too_easy -= position.open_count()
        solver.close(self.level)
        return position.open_count()


@reused
def _scorer(board: Board) -> LayoutScorer:
    is_hex = board.grid == "hex"
    spots = [8 * board.cols * row + 2 * col + is_hex * (row % 2) for row, col in board.cells]
    # Composers keep ends off the sides, but are fond of the corners.
    rim = [int(len(around) in ((4, 5) if is_hex else (3,))) for around in board.table]
    return LayoutScorer(tables_for(board).graph, spots, rim)
