"""Counts a Masyu's loops, and grades its solve."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.kind import Count
from puzzlebook._kinds.masyu.engine import position
from puzzlebook._kinds.masyu.engine.search import LoopSearch
from puzzlebook._kinds.masyu.engine.solver import LoopSolver
from puzzlebook._kinds.masyu.posing import posed
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.steps import LEVELS, Grade, Rule

RULES = {
    position.CLOSED: Rule("loop-closed", "easy", 0.0, trivial=True),
    position.NO_BRANCH: Rule("loop-no-branch", "easy", 0.0, trivial=True),
    position.DEAD_END: Rule("loop-dead-end", "easy", 0.0, trivial=True),
    position.GO_ON: Rule("loop-goes-on", "easy", 0.1),
    position.WHITE_THROUGH: Rule("white-through", "easy", 0.1),
    position.BLACK_LEG: Rule("black-leg", "easy", 0.1),
    position.WHITE_BLOCKED: Rule("white-blocked", "easy", 0.2),
    position.BLACK_BLOCKED: Rule("black-blocked", "easy", 0.3),
    position.BLACK_PAIR: Rule("black-pair", "easy", 0.4),
    position.WHITE_TURN: Rule("white-turn", "easy", 0.5),
    position.EARLY_LOOP: Rule("early-loop", "medium", 1.0),
    position.WHITE_ROW: Rule("white-row", "medium", 1.5),
    position.PARITY: Rule("loop-parity", "hard", 3.0),
    position.SHORT_WHAT_IF: Rule("loop-short-what-if", "hard", 3.5),
    position.LONG_WHAT_IF: Rule("loop-long-what-if", "expert", 10.0),
}

_SEARCH_STEPS = 60_000_000
_COST_OF_A_CELL = 0.2
_COST_OF_A_ROUND = 0.5
_COST_OF_AN_OPEN_LINK = 1.0


class LoopWave(NamedTuple):
    rule: Rule
    links: int
    """How many it decided."""
    rounds: int

    @property
    def cost(self) -> float:
        """A step costs up to twice as much where few like it are open."""
        return (self.rule.cost + _COST_OF_A_ROUND * self.rounds) * (1 + 1 / self.links)


def count(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Count:
    tables = posed(puzzle)
    search = LoopSearch(tables.solver)
    exact = search.run(limit, budget.times * _SEARCH_STEPS)
    return Count(tuple(map(tables.loop, search.loops)), exact)


def grade(puzzle: Puzzle) -> Grade:
    solver = posed(puzzle).solver
    return grade_of(list(waves(solver)), solver)


def waves(solver: LoopSolver) -> Iterator[LoopWave]:
    """Solve from the present marks, as far as the rules reach."""
    while (rule := solver.next_wave()) >= 0:
        yield LoopWave(RULES[rule], max(1, solver.make_wave()), solver.rounds)


def grade_of(solve: Sequence[LoopWave], solver: LoopSolver) -> Grade:
    """The score estimates effort: the cells to draw through, plus the deductions."""
    left_open = int(solver.position.open_count())
    score = _COST_OF_A_CELL * int(solver.position.drawn_count()) + sum(wave.cost for wave in solve)
    level = LEVELS[max((LEVELS.index(wave.rule.level) for wave in solve), default=0)]
    return Grade(
        "search" if left_open else level, round(score + _COST_OF_AN_OPEN_LINK * left_open, 1)
    )
