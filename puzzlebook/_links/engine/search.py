"""Finds a board's answers by search, assuming nothing that its rules do not say."""

from typing import Final, final

from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled
from puzzlebook._engine.levels import EXPERT
from puzzlebook._links.engine.position import UNBOUNDED
from puzzlebook._links.engine.solver import LinkSolver

_DEAD: Final = -1
_SOLVED: Final = -2
_BLAME: Final = 8


@final
class LinkSearch:
    """Tries each open link both ways, then branches on one that decides much and often fails."""

    def __init__(self, solver: LinkSolver) -> None:
        self.solver: Final = solver
        self.position: Final = solver.position
        self.blame: Final = filled(self.position.size, 0)
        """How often each node was where a branch failed."""
        self.answers: list[list[int]] = []
        """Each as the moves that turn its links on."""

    def run(self, limit: i64, budget: i64) -> bool:
        """Find up to `limit` answers from the present marks. True if there are no others.

        An early wrong choice can cost the whole budget, so it starts again with doubling shares,
        and turns first to the nodes that have failed most.
        """
        position = self.position
        self.answers = []
        fill(self.blame, 0)
        position.wake_all()
        position.settle(self.solver.local_rules, UNBOUNDED)
        if self._next_move() == _DEAD:
            return True
        root, stop = position.height, position.spent + budget
        share = 200 * position.size
        while len(self.answers) < limit and position.spent < stop:
            earlier, self.answers = self.answers, []
            if self._search(limit, min(stop, position.spent + share)):
                return True
            if len(earlier) > len(self.answers):
                self.answers = earlier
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
                    self.answers.append(position.drawn())
                elif position.fault >= 0:
                    self.blame[position.fault] += _BLAME
                if depth == 0 or len(self.answers) == limit:
                    return depth == 0
                depth -= 1
                position.undo(heights[depth])
                move = moves[depth] ^ 1
                self.blame[move >> 4] += _BLAME
            position.make(move)
            position.settle(self.solver.local_rules, UNBOUNDED)
        return False

    def _next_move(self) -> i64:
        """Make every move whose opposite fails, and return the one to branch on."""
        position, solver = self.position, self.solver
        while position.fault < 0:
            if position.is_solved():
                return _SOLVED
            height = position.height
            move = self._look_ahead()
            if position.height == height and not solver.apply_area_rule(solver.up_to[EXPERT]):
                position.spent += position.size // 2
                return move if position.can_be_finished() else _DEAD
        return _DEAD

    def _look_ahead(self) -> i64:
        position = self.position
        best: i64 = _DEAD
        most: i64 = 0
        for link in position.links:
            if not (position.is_open(link) and position.is_worth_trying(link)):
                continue
            on = self.solver.gain(link + 1)
            off = self.solver.gain(link) if on else 1
            if on == 0 or off == 0:
                position.make(link + 1 if on else link)
                position.settle(self.solver.local_rules, UNBOUNDED)
                if position.fault >= 0:
                    break
            else:
                blame = self.blame[link >> 4] + self.blame[position.neighbour[link >> 1]]
                merit = (on + 2) * (off + 2) * (4 + blame)
                if merit > most:
                    best, most = link + 1, merit
        return best
