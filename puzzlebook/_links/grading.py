"""A solve as waves of deductions, and the grade that they add up to.

The level is that of the hardest rule used. The costs are judged, and not fitted to people's times.
"""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlebook._links.engine.position import Position
from puzzlebook._links.tables import LinkTables
from puzzlebook._puzzle.steps import LEVELS, Grade, Rule

_COST_OF_A_NODE = 0.2
_COST_OF_A_ROUND = 0.5
_COST_OF_AN_OPEN_LINK = 1.0


class Wave(NamedTuple):
    rule: Rule
    rank: int
    """Its level, from 0."""
    links: int
    """How many it decided."""
    rounds: int
    """How far its what-ifs had to be followed."""
    open_links: int
    """Before the wave."""

    @property
    def cost(self) -> float:
        """A step costs up to twice as much where few like it are open."""
        return (self.rule.cost + _COST_OF_A_ROUND * self.rounds) * (1 + 1 / self.links)


def waves(tables: LinkTables[Position], *, guided: bool = False) -> list[Wave]:
    """Solve from the present marks, as far as the rules reach. See `LinkSolver.answer`."""
    solve, left = [], int(tables.position.open_count())
    for rule, links, rounds in tables.solver.solve(guided):
        solve.append(Wave(tables.rules[rule], tables.levels[rule], links or 1, rounds, left))
        left -= links
    return solve


def grade_of(solve: Sequence[Wave], position: Position, nodes: int) -> Grade:
    """The score estimates effort: the nodes to draw through, plus the deductions."""
    left_open = int(position.open_count())
    score = _COST_OF_A_NODE * nodes + sum(wave.cost for wave in solve)
    level = "search" if left_open else LEVELS[max((wave.rank for wave in solve), default=0)]
    return Grade(level, round(score + _COST_OF_AN_OPEN_LINK * left_open, 1))
