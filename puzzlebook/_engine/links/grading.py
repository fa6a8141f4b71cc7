"""The level of a puzzle, and the course of its solve."""

from typing import Final, final

from mypy_extensions import i64

from puzzlebook._engine.levels import EXPERT, SEARCH
from puzzlebook._engine.links.position import ON
from puzzlebook._engine.links.rules import CHOICE, DEAD_END, TWO_EXITS, last_rule
from puzzlebook._engine.links.search import Search
from puzzlebook._engine.links.solver import Solver


@final
class Wave:
    """All the moves that the cheapest rule offered at one moment."""

    def __init__(self, rule: i64, moves: i64, undrawn: i64) -> None:
        self.rule: Final = rule
        self.moves: Final = moves
        self.undrawn: Final = undrawn
        """The links of the line that were still to be drawn."""


def level_of(solver: Solver, unique: bool) -> i64:
    """The lowest level whose rules finish, with a free choice wherever solutions differ."""
    position = solver.position
    for level in range(EXPERT + 1):
        solver.restart()
        while solver.deduce(level):
            if position.undrawn == 0:
                return level
            choice = -1 if unique else free_choice(solver)
            if choice < 0:
                break
            position.play(choice, CHOICE)
    return SEARCH


def free_choice(solver: Solver) -> i64:
    """The move where the first solution parts from the second, or -1 if only one is found."""
    search = Search(solver, 2)
    search.run()
    if len(search.lines) < 2:
        return -1
    first, second = search.lines
    fork = 1
    while first[fork] == second[fork]:
        fork += 1
    return 2 * solver.graph.link_between(first[fork - 1], first[fork]) + ON


def cheapest_rule(solver: Solver, level: i64) -> i64:
    """The first rule above easy that fires, with its moves in `solver.found`, or -1."""
    for rule in range(DEAD_END, last_rule(level) + 1):
        if solver.find(rule) and solver.found.count > 0:
            return rule
    return -1


def waves_of(solver: Solver, level: i64, unique: bool) -> list[Wave]:
    """The solve, as far as a level's rules reach."""
    position = solver.position
    solver.restart()
    waves: list[Wave] = []
    while position.undrawn > 0 and position.starved < 0:
        undrawn = position.undrawn
        if position.forced_done < position.forced_count:
            position.advance(1)
            if position.undrawn < undrawn:
                waves.append(Wave(TWO_EXITS, undrawn - position.undrawn, undrawn))
            continue
        rule = cheapest_rule(solver, level)
        if rule >= 0:
            waves.append(Wave(rule, solver.found.count, undrawn))
            solver.play_found(rule)
            continue
        choice = -1 if unique else free_choice(solver)
        if choice < 0:
            break
        waves.append(Wave(CHOICE, 1, undrawn))
        position.play(choice, CHOICE)
    return waves
