"""Cuts a board into taut lines, and moves their ends until they pose a puzzle of a level.

1. Every cell starts as a line. Ends take over their neighbours' lines until few are left.
2. The ends wander towards the look of a composed board: far apart, seldom on the rim, with no
   stubs, few straight lines and few staircases.
3. They wander on until the rules of the wanted level, and no easier ones, finish the board.
4. The sweep looks for a second routing.

With a symmetry, each bout of wandering is followed by moves that bring every end opposite another.
"""

from itertools import islice
from typing import NamedTuple

from puzzlebook._engine.arrays import filled, from_list
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.numberlink.engine import partition
from puzzlebook._kinds.numberlink.engine.partition import LayoutScorer, Partition
from puzzlebook._kinds.numberlink.posing import tables_for
from puzzlebook._kinds.solving import reused
from puzzlebook._links.grading import Wave, grade_of, waves
from puzzlebook._puzzle.board import Board, Solution
from puzzlebook._puzzle.steps import Grade

_MERGES_PER_CELL = 400
_MOVES_PER_CELL = 24
_STRIDES = 120
_MOVES_IN_A_STRIDE = 140
_SETBACK = 6
"""A stride is kept if it loses fewer open links than a random number below this."""
_LOOSE_PULL = 6
_FIRM_PULL = 16
"""The weights of asymmetry while the ends wander, and while they are brought back."""
_PATIENCE = 20
"""The moves allowed to bring them back, for each move of wandering."""
_MERIT_OF_A_PAIR = 3.0


class Found(NamedTuple):
    lines: Solution
    """In the reading order of their first ends."""
    grade: Grade
    solve: list[Wave]

    def merit(self) -> float:
        """Higher for few pairs, an opening that can be found, real steps all through the solve
        and a short forced tail.
        """
        return _pacing(self.solve) - _MERIT_OF_A_PAIR * len(self.lines)


class PairComposer:
    """Keeps a full, taut answer through every move, so the checkerboard count always holds."""

    def __init__(self, board: Board, level: int, rng: Rng, partners: list[int] | None) -> None:
        """With `partners`, each cell's image under a symmetry, the ends stand symmetrically."""
        self.level, self.rng, self.size = level, rng, len(board.cells)
        self.tables, self._scorer = tables_for(board), _scorer(board)
        self.lines, self._kept = self._scorer.lines, Partition(self.tables.graph)
        self.ends = filled(self.size, 0)
        self._is_symmetric = partners is not None
        if partners:
            self._scorer.partner = from_list(partners)

    def choose_style(self, *, plain: bool) -> None:
        """Weights that give the look of published boards, varied from one puzzle to the next.

        A large board needs its ends further apart than theirs, or its proof would take seconds.
        """
        weights = {
            partition.SPAN: max(3, self.size // 28),
            partition.RIM_END: -8 - self.size // 40,
            partition.CLOSE_ENDS: self.rng.between(1, 7),
            partition.SHORT_LINE: -3,
            partition.STRAIGHT_LINE: -16,
            partition.BEND: -self.rng.between(0, 4),
        }
        for term, weight in weights.items():
            self._scorer.weights[term] = 0 if plain else weight

    def start(self, pairs: int, least: int) -> bool:
        """A fresh answer with lines of `least` cells or more. A shape may keep more pairs."""
        lines = self.lines
        lines.least = least
        lines.split_into_cells()
        lines.merge_down(self.rng, pairs, _MERGES_PER_CELL * self.size)
        return lines.lengthen(self.rng, _MOVES_PER_CELL * self.size)

    def reach_level(self) -> bool:
        """Move the ends towards a composed look, and on until just this level's rules solve it."""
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

    def is_unique(self, turns: int) -> bool:
        """Whether so many turns show that there is no other routing of any sort."""
        race = islice(self.tables.race(self.ends), turns)
        return any(sweep.is_finished() and len(sweep.routings(2)) == 1 for sweep in race)

    def found(self) -> Found:
        """The puzzle as it stands, graded as any other would be."""
        self._pose()
        solve = waves(self.tables, guided=True)
        lines = sorted(map(self.lines.cells, range(self.lines.count)))
        grade = grade_of(solve, self.tables.position, self.size)
        return Found(tuple(map(self.tables.places, lines)), grade, solve)

    def _move(self, tries: int) -> bool:
        """False if the ends could not be made symmetric again."""
        scorer = self._scorer
        scorer.weights[partition.ASYMMETRY] = -_LOOSE_PULL * self._is_symmetric
        if scorer.improve(self.rng, tries, False):
            return True
        scorer.weights[partition.ASYMMETRY] = -_FIRM_PULL
        return scorer.improve(self.rng, _PATIENCE * tries, True)

    def _pose(self) -> None:
        self.lines.mark_ends(self.ends)
        self.lines.mark_exits(self.tables.solver.answer)
        self.tables.position.pose(self.ends, True, True)

    def _level_gap(self) -> int:
        """0 at the level. Else the links left open, or if too easy, more the sooner it falls."""
        position, solver = self.tables.position, self.tables.solver
        self._pose()
        too_easy = (self.level + 1) * len(position.links)
        for lower in range(self.level):
            if solver.close(lower, True):
                return too_easy
            too_easy -= position.open_count()
        solver.close(self.level, True)
        return position.open_count()


@reused
def _scorer(board: Board) -> LayoutScorer:
    is_hex = board.grid == "hex"
    spots = [8 * board.cols * row + 2 * col + is_hex * (row % 2) for row, col in board.cells]
    # Composers keep ends off the sides, but are fond of the corners.
    rim = [int(len(around) in ((4, 5) if is_hex else (3,))) for around in board.table]
    return LayoutScorer(tables_for(board).graph, spots, rim)


def _pacing(solve: list[Wave]) -> float:
    real = [wave for wave in solve if not wave.rule.trivial]
    if not real:
        return 0.0
    links = solve[0].open_links
    top = max(wave.rank for wave in real)
    # On an easy board, the work is in finding the one place where a line can go on.
    notable = [wave for wave in real if (wave.rank >= max(1, top - 1) if top else wave.links <= 2)]
    hardest = sum(wave.rank == top for wave in notable)
    fifths = {5 * (links - wave.open_links) // links for wave in notable}
    opening = next((links - wave.open_links for wave in notable if wave.rounds), links) / links
    tail = notable[-1].open_links / links if notable else 1.0
    return len(fifths) + min(hardest, 4) / 2 + 5 * min(opening, 0.2) - 3 * tail
