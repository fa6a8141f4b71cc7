"""Cuts a board into taut lines, and moves their ends until they pose a unique puzzle."""

from collections.abc import Collection
from itertools import islice

from puzzlebook._engine.arrays import filled, from_list
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.numberlink.engine.frontier import PRESSED
from puzzlebook._kinds.numberlink.engine.partition import LayoutScorer, Partition
from puzzlebook._kinds.numberlink.engine.sweep import Sweep
from puzzlebook._kinds.numberlink.posing import TURN, tables_for
from puzzlebook._kinds.solving import reused
from puzzlebook._model.board import Board

_MERGES_PER_CELL = 400
_MOVES_PER_CELL = 30
_REPAIRS = 4
_SHIFTS_IN_A_REPAIR = 10
_MOVES_PER_DOUBTED_LINE = 20
_STRIDES = 120
_MOVES_IN_A_STRIDE = 40
_SETBACK = 6
"""A stride is kept if it loses fewer open links than a random number below this."""


class PairComposer:
    """Keeps a full, taut answer through every move, so the checkerboard count always holds."""

    def __init__(self, board: Board, level: int, rng: Rng) -> None:
        self.level, self.rng = level, rng
        self.tables = tables_for(board)
        self.size = len(board.cells)
        self.lines = Partition(self.tables.graph)
        self.ends = filled(self.size, 0)
        self._kept = Partition(self.tables.graph)
        self._weights: list[int] = []

    def start(self, pairs: int, least: int, weights: list[int]) -> bool:
        """A fresh answer with lines of `least` cells or more. A shape may keep more pairs."""
        lines = self.lines
        self._weights, lines.least = weights, least
        lines.split_into_cells()
        lines.merge_down(self.rng, pairs, _MERGES_PER_CELL * self.size)
        if not lines.lengthen(self.rng, _MOVES_PER_CELL * self.size):
            return False
        self._move(range(lines.count), _MOVES_PER_CELL * self.size, weights)
        return True

    def repair(self, proof_turns: int) -> bool:
        """Whether the ends could be brought to the level, with no other routing of any sort."""
        for _ in range(_REPAIRS):
            if not self._reach_level():
                return False
            doubted = self._doubted_lines(proof_turns)
            if not doubted:
                return doubted is not None
            if not self._settle(doubted):
                return False
        return False

    def _move(self, movable: Collection[int], tries: int, weights: list[int]) -> None:
        scorer = _scorer(self.tables.board)
        scorer.improve(self.lines, self.rng, from_list(weights), from_list(sorted(movable)), tries)
        self.lines.mark_ends(self.ends)

    def _reach_level(self) -> bool:
        lines, gap = self.lines, self._level_gap()
        for _ in range(_STRIDES):
            if gap == 0:
                break
            self._kept.copy(lines)
            self._move(range(lines.count), _MOVES_IN_A_STRIDE, self._weights)
            if lines.owner == self._kept.owner:
                continue
            changed = self._level_gap()
            if changed <= gap + self.rng.below(_SETBACK):
                gap = changed
            else:
                lines.copy(self._kept)
        return gap == 0

    def _level_gap(self) -> int:
        """0 at the level. Else the links left open, or if too easy, more the sooner it falls."""
        solver = self.tables.solver
        solver.marks.reset(self.ends, True, True)
        too_easy = (self.level + 1) * self.tables.graph.link_count
        for lower in range(self.level):
            left = solver.close(lower)
            if left == 0:
                return too_easy
            too_easy -= left
        return solver.close(self.level)

    def _doubted_lines(self, turns: int) -> set[int] | None:
        """The lines that another routing changes, or None if the proof would cost too much."""
        tables, own = self.tables, self.lines.routing()
        race = tables.race(self.ends, PRESSED, tables.pieces.options(self.ends, False))
        sweep = next((sweep for sweep in islice(race, turns) if sweep.is_finished()), None)
        if sweep is None:
            return None
        rival = next((routing for routing in sweep.routings(2) if routing != own), own)
        differing = (link for link in range(len(own)) if own[link] != rival[link])
        return {self.lines.owner[tables.graph.low[link]] for link in differing}

    def _settle(self, doubted: set[int]) -> bool:
        """Shift the ends of these lines until, with the others held, they have one routing."""
        pieces, course = self.tables.pieces, self.tables.course(0, PRESSED)
        # At full strength, the weights would lead straight back to the same ends.
        weights = [weight // 2 for weight in self._weights]
        for _ in range(_SHIFTS_IN_A_REPAIR):
            self._move(doubted, _MOVES_PER_DOUBTED_LINE * len(doubted), weights)
            allowed = pieces.options(self.ends, False)
            for link in self.lines.links_except(from_list(sorted(doubted))):
                pieces.impose(allowed, link)
            sweep = Sweep(course, self.ends, allowed)
            sweep.run(TURN, True)
            if len(sweep.routings(2)) < 2:
                return True
        return False


@reused
def _scorer(board: Board) -> LayoutScorer:
    is_hex = board.grid == "hex"
    spots = [8 * board.cols * row + 2 * col + is_hex * (row % 2) for row, col in board.cells]
    # Composers keep ends off the sides, but are fond of the corners.
    rim = [int(len(around) in ((4, 5) if is_hex else (3,))) for around in board.table]
    return LayoutScorer(tables_for(board).graph, spots, rim)
