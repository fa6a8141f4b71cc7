"""Finds a board's loops by search, assuming nothing that its rules do not say."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled
from puzzlebook._kinds.masyu.engine.position import UNBOUNDED
from puzzlebook._kinds.masyu.engine.solver import LoopSolver

_DEAD: Final = -1
_SOLVED: Final = -2
_BLAME: Final = 8


@final
class LoopSearch:
    """Tries each open link both ways, then branches on one that decides much and often fails."""

    def __init__(self, solver: LoopSolver) -> None:
        self.solver = solver
        self.position = solver.position
        size = self.position.size
        self.seen: vec[i64] = filled(size, 0)
        self.stack: vec[i64] = filled(size, 0)
        self.blame: vec[i64] = filled(size, 0)
        """How often each cell was where a branch failed."""
        self.loops: list[list[int]] = []
        """Each as the moves that turn its links on."""

    def run(self, limit: i64, budget: i64) -> bool:
        """Find up to `limit` loops from the present marks. True if there are no others.

        An early wrong choice can cost the whole budget, so it starts again with doubling shares,
        and turns first to the cells that have failed most.
        """
        position = self.position
        self.loops = []
        fill(self.blame, 0)
        position.review()
        position.settle(UNBOUNDED)
        if self._next_move() == _DEAD:
            return True
        root, stop = position.height, position.spent + budget
        share = 200 * position.size
        while len(self.loops) < limit and position.spent < stop:
            earlier, self.loops = self.loops, []
            if self._search(limit, min(stop, position.spent + share)):
                return True
            if len(earlier) > len(self.loops):
                self.loops = earlier
            position.undo(root)
            share += share // 2
        return False

    def _search(self, limit: i64, stop: i64) -> bool:
        position = self.position
        moves, heights = filled(len(position.links), 0), filled(len(position.links), 0)
        depth: i64 = 0
        while position.spent < stop:
            move = self._next_move()
            if move >= 0:
                moves[depth], heights[depth] = move, position.height
                depth += 1
            else:
                if move == _SOLVED:
                    self.loops.append(position.drawn())
                elif position.fault >= 0:
                    self.blame[position.fault] += _BLAME
                if depth == 0 or len(self.loops) == limit:
                    return depth == 0
                depth -= 1
                position.undo(heights[depth])
                move = moves[depth] ^ 1
                self.blame[move >> 3] += _BLAME
            position.make(move)
            position.settle(UNBOUNDED)
        return False

    def _next_move(self) -> i64:
        """Make every move whose opposite fails, and return the one to branch on."""
        position = self.position
        while position.fault < 0:
            if position.is_solved():
                return _SOLVED
            height = position.height
            move = self._look_ahead()
            if position.height == height and not self.solver.apply_parity():
                position.spent += position.size // 2
                return move if self._is_connected() else _DEAD
        return _DEAD

    def _look_ahead(self) -> i64:
        position = self.position
        best: i64 = _DEAD
        most: i64 = 0
        for link in position.links:
            if not position.is_open(link):
                continue
            cell = link >> 3
            other = cell + position.step[link >> 1 & 3]
            if not (self._needs_line(cell) or self._needs_line(other)):
                continue
            on = self._gain(link + 1)
            off = self._gain(link) if on else 1
            if on == 0 or off == 0:
                position.make(link + 1 if on else link)
                position.settle(UNBOUNDED)
                if position.fault >= 0:
                    break
            else:
                merit = (on + 2) * (off + 2) * (4 + self.blame[cell] + self.blame[other])
                if merit > most:
                    best, most = link + 1, merit
        return best

    def _needs_line(self, cell: i64) -> bool:
        return self.position.on(cell) != 0 or self.position.circle(cell) != 0

    def _gain(self, move: i64) -> i64:
        """How many links a move decides, or 0 if it fails."""
        before = self.position.spent
        if self.solver.refute(move, UNBOUNDED) >= 0:
            return 0
        return self.position.spent - before

    def _is_connected(self) -> bool:
        """Whether links that are not off join all circles and fragments."""
        position, seen, stack = self.position, self.seen, self.stack
        fill(seen, 0)
        parts: i64 = 0
        for first in position.cells:
            if seen[first] or not self._needs_line(first):
                continue
            parts += 1
            seen[first], stack[0] = 1, first
            height: i64 = 1
            while height > 0:
                height -= 1
                cell = stack[height]
                exits = position.on(cell) | position.open(cell)
                for way in range(4):
                    other = cell + position.step[way]
                    if exits >> way & 1 and not seen[other]:
                        seen[other], stack[height] = 1, other
                        height += 1
        return parts == 1
