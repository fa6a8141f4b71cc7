"""The level of a puzzle and its solve in waves, with a search for where the rules stall."""

from typing import Final, final

from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.levels import EASY, EXPERT, SEARCH
from puzzlebook._kinds.zip.engine.position import ON, OPEN, Position
from puzzlebook._kinds.zip.engine.rules import CHOICE, DEAD_END, TWO_EXITS, last_rule
from puzzlebook._kinds.zip.engine.solver import LineSolver

_PLAIN_STEPS: Final = 3_000
_THOROUGH_STEPS: Final = 12_000_000
_STEPS_PER_SOLUTION: Final = 300


@final
class Search:
    """Counts solutions from the solver's position, by trying both values of a link."""

    def __init__(self, solver: LineSolver, limit: i64) -> None:
        self.solver: Final = solver
        self.limit: Final = limit
        self.lines: list[list[int]] = []
        self.exact = False
        """Whether it is proved that there are no more lines."""

    def run(self, times: i64 = 1) -> None:
        """`times` multiplies the budget of steps."""
        # Most boards fall at once to the easy rules; the rest repay every rule at every branch.
        self.run_plain()
        if not self.exact and len(self.lines) < self.limit:
            plain = self.lines
            self._explore(EXPERT, times * _THOROUGH_STEPS)
            if len(plain) > len(self.lines):
                self.lines = plain

    def run_plain(self) -> None:
        self._explore(EASY, _PLAIN_STEPS)

    def _explore(self, level: i64, budget: i64) -> None:
        solver, position = self.solver, self.solver.position
        self.lines = []
        if not solver.deduce(EASY):
            self.exact = True
            return
        root = position.decided
        untried = filled(solver.graph.link_count + 1, 0)
        depth: i64 = 0
        began = solver.work
        while solver.work - began < budget + _STEPS_PER_SOLUTION * len(self.lines):
            solver.work += 1
            alive = solver.deduce(level)
            if alive and position.missing > 0:
                untried[depth] = position.decided
                depth += 1
                position.join(_tightest_link(position), CHOICE)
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


@final
class LineWave:
    """All the moves that the cheapest rule offered at one moment."""

    def __init__(self, rule: i64, moves: i64, missing: i64) -> None:
        self.rule: Final = rule
        self.moves: Final = moves
        self.missing: Final = missing
        """The links of the line that were still to be drawn."""


def level_of(solver: LineSolver, unique: bool) -> i64:
    """The lowest level whose rules finish, with a free choice wherever solutions differ."""
    position = solver.position
    for level in range(EXPERT + 1):
        solver.restart()
        while solver.deduce(level):
            if position.missing == 0:
                return level
            choice = -1 if unique else free_choice(solver)
            if choice < 0:
                break
            position.play(choice, CHOICE)
    return SEARCH


def free_choice(solver: LineSolver) -> i64:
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


def cheapest_rule(solver: LineSolver, level: i64) -> i64:
    """The first rule above easy that fires, with its moves in `solver.found`, or -1."""
    for rule in range(DEAD_END, last_rule(level) + 1):
        if solver.find(rule) and solver.found.count > 0:
            return rule
    return -1


def waves_of(solver: LineSolver, level: i64, unique: bool) -> list[LineWave]:
    """The solve, as far as a level's rules reach."""
    position = solver.position
    solver.restart()
    waves: list[LineWave] = []
    while position.missing > 0 and position.stuck < 0:
        missing = position.missing
        if position.forced_done < position.forced_count:
            position.advance(1)
            if position.missing < missing:
                waves.append(LineWave(TWO_EXITS, missing - position.missing, missing))
            continue
        rule = cheapest_rule(solver, level)
        if rule >= 0:
            waves.append(LineWave(rule, solver.found.count, missing))
            solver.play_found(rule)
            continue
        choice = -1 if unique else free_choice(solver)
        if choice < 0:
            break
        waves.append(LineWave(CHOICE, 1, missing))
        position.play(choice, CHOICE)
    return waves
