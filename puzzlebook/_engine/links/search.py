"""Finds and counts solutions by trying both values of a link."""

from typing import Final, final

from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.levels import EASY, EXPERT
from puzzlebook._engine.links.position import OPEN, Position
from puzzlebook._engine.links.rules import CHOICE
from puzzlebook._engine.links.solver import Solver

_PLAIN_STEPS: Final = 3_000
_THOROUGH_STEPS: Final = 12_000_000
_STEPS_PER_SOLUTION: Final = 300


@final
class Search:
    """Searches on from the solver's position, and leaves that as it was."""

    def __init__(self, solver: Solver, limit: i64) -> None:
        self.solver: Final = solver
        self.limit: Final = limit
        self.lines: list[list[int]] = []
        self.exact = False
        """Whether it is proved that there are no more lines."""

    def run(self) -> None:
        # Most boards fall at once to the easy rules; the rest repay every rule at every branch.
        self.run_plain()
        if not self.exact and len(self.lines) < self.limit:
            plain = self.lines
            self._explore(EXPERT, _THOROUGH_STEPS)
            if len(plain) > len(self.lines):
                self.lines = plain

    def run_plain(self) -> None:
        self._explore(EASY, _PLAIN_STEPS)

    def _explore(self, level: i64, steps: i64) -> None:
        solver, position = self.solver, self.solver.position
        self.lines = []
        if not solver.deduce(EASY):
            self.exact = True
            return
        root = position.decided
        untried = filled(solver.graph.link_count + 1, 0)
        depth: i64 = 0
        began = solver.work
        while solver.work - began < steps + _STEPS_PER_SOLUTION * len(self.lines):
            solver.work += 1
            alive = solver.deduce(level)
            if alive and position.undrawn > 0:
                untried[depth] = position.decided
                depth += 1
                position.draw(_tightest_link(position), CHOICE)
                continue
            if alive:
                self.lines.append(position.line())
            self.exact = depth == 0
            if self.exact or len(self.lines) >= self.limit:
                break
            depth -= 1
            link = position.trail[untried[depth]]
            position.undo(untried[depth])
            position.cut(link, CHOICE)
        position.undo(root)


def _tightest_link(position: Position) -> i64:
    """An open link at the loose end with the fewest ways on, preferring one with a clue."""
    best: i64 = -1
    best_key: i64 = 1 << 30
    for cell in range(len(position.need)):
        need = position.need[cell]
        if need > 0:
            key = 2 * position.spare[cell] + 3 * need + (2 if position.near[cell] == 0 else 0)
            if key < best_key:
                best, best_key = cell, key
    slot = best * SLOTS
    while position.value[position.link[slot]] != OPEN:
        slot += 1
    return position.link[slot]
