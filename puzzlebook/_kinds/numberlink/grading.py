"""A Numberlink's solve as waves of deductions, and the grade that they add up to."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise

from puzzlebook._kinds.numberlink.counting import count, count_within
from puzzlebook._kinds.numberlink.engine import local
from puzzlebook._kinds.numberlink.engine.solver import PairSolver
from puzzlebook._kinds.numberlink.kind import is_taut
from puzzlebook._kinds.numberlink.posing import tables_for, turned
from puzzlebook._kinds.puzzle import Puzzle, standard_form
from puzzlebook._model.board import edge
from puzzlebook._model.steps import LEVELS, Grade, Rule
from puzzlebook._model.symmetry import orientations

RULES = {
    local.NO_BRANCH: Rule("no-branch", "easy", 0.0, trivial=True),
    local.WRONG_JOIN: Rule("wrong-join", "easy", 0.0, trivial=True),
    local.FORCED_EXIT: Rule("forced-exit", "easy", 0.1),
    local.NO_LOOP: Rule("no-ring", "easy", 0.4),
    local.ENDS_MEET: Rule("ends-meet", "medium", 0.5),
    local.NO_U_TURN: Rule("no-u-turn", "medium", 0.6),
    local.CORNER_DIAGONAL: Rule("corner-diagonal", "medium", 1.5),
    local.SHORT_WHAT_IF: Rule("short-test", "hard", 3.0),
    local.BLOCKED_DIAGONAL: Rule("blocked-diagonal", "expert", 6.0),
    local.LONG_WHAT_IF: Rule("long-test", "expert", 10.0),
}
NUMBERS = {rule.name: number for number, rule in RULES.items()}


CHOICE = 0
"""In place of a rule's number: a free choice among several solutions."""
_COST_OF_A_CELL = 0.2
_COST_OF_A_ROUND = 0.5
_COST_OF_AN_OPEN_LINK = 1.0
_TURNS_FOR_A_CHOICE = 40


@dataclass(frozen=True)
class PairWave:
    rule: int
    moves: int
    """How many links the rule could decide at this point."""
    rounds: int
    open_links: int
    """Before the wave."""

    @property
    def cost(self) -> float:
        """A step costs up to twice as much where few like it are open."""
        if self.rule == CHOICE:
            return 0.0
        return (RULES[self.rule].cost + _COST_OF_A_ROUND * self.rounds) * (1 + 1 / self.moves)


def grade(puzzle: Puzzle) -> Grade:
    solver = tables_for(puzzle.board).solver
    solve = list(waves(puzzle, solver))
    return grade_of(solve, solver)


def grade_of(solve: Iterable[PairWave], solver: PairSolver) -> Grade:
    """The score estimates effort: the cells to fill, plus the deductions."""
    left_open = int(solver.marks.open_count())
    solve = [wave for wave in solve if wave.rule != CHOICE]
    score = _COST_OF_A_CELL * int(solver.marks.graph.size) + sum(wave.cost for wave in solve)
    score += _COST_OF_AN_OPEN_LINK * left_open
    level = LEVELS[max((LEVELS.index(RULES[wave.rule].level) for wave in solve), default=0)]
    return Grade("search" if left_open else level, round(score, 1))


def waves(puzzle: Puzzle, solver: PairSolver) -> Iterator[PairWave]:
    """The whole solve. Each wave is yielded while the solver holds it, before it is made."""
    pose(puzzle, solver)
    yield from deductions(solver)
    while (left := solver.marks.open_count()) and (move := _free_choice(puzzle, solver)) >= 0:
        solver.wave[0], solver.wave_size = move, 1
        yield PairWave(CHOICE, 1, 0, left)
        solver.marks.make(move)
        yield from deductions(solver)


def deductions(solver: PairSolver) -> Iterator[PairWave]:
    left = solver.marks.open_count()
    while left > 0 and (rule := solver.next_wave()):
        yield PairWave(rule, solver.wave_size, solver.rounds, left)
        left -= solver.wave_size
        solver.make_wave()


def pose(puzzle: Puzzle, solver: PairSolver) -> None:
    tables = tables_for(puzzle.board)
    solver.marks.reset(tables.ends(puzzle), puzzle.fill, _has_taut_answer(puzzle))
    for link in puzzle.links:
        solver.marks.make(2 * tables.link_of[link] + 1)


@lru_cache(maxsize=8)
def _has_taut_answer(puzzle: Puzzle) -> bool:
    found = count(puzzle, 2)
    return len(found.solutions) == 1 and all(
        is_taut(puzzle.board, line) for line in found.solutions[0]
    )


def _free_choice(puzzle: Puzzle, solver: PairSolver) -> int:
    """A move that one remaining solution makes and another does not, or -1.

    It is sought on the puzzle's standard copy, so that a turned copy makes the same choice.
    """
    tables = tables_for(puzzle.board)
    on = frozenset(step for link, step in enumerate(tables.edges) if solver.marks.is_on(link))
    order = standard_form(puzzle).cells
    motion = next(
        moved
        for moved in orientations(puzzle.board.cells, puzzle.board.grid)
        if sorted(moved, key=moved.__getitem__) == order
    )
    found = count_within(turned(replace(puzzle, links=on), motion), 2, _TURNS_FOR_A_CHOICE)
    if len(found.solutions) < 2:
        return -1
    first, second = (
        {edge(*step) for line in lines for step in pairwise(line)} for lines in found.solutions
    )
    back = {place: cell for cell, place in motion.items()}
    a, b = min(first ^ second)
    return 2 * tables.link_of[edge(back[a], back[b])] + 1


def pacing(solve: list[PairWave]) -> float:
    """Higher for an opening that can be found, real steps all through, and a short forced tail."""
    real = [wave for wave in solve if not RULES[wave.rule].trivial]
    if not real:
        return 0.0
    links = solve[0].open_links
    top = max(LEVELS.index(RULES[wave.rule].level) for wave in real)
    # On an easy board, the work is in finding the one place where a line can go on.
    notable = [
        wave
        for wave in real
        if (LEVELS.index(RULES[wave.rule].level) >= max(1, top - 1) if top else wave.moves <= 2)
    ]
    hardest = sum(RULES[wave.rule].level == LEVELS[top] for wave in notable)
    fifths = {5 * (links - wave.open_links) // links for wave in notable}
    opening = next((links - wave.open_links for wave in notable if wave.rounds), links) / links
    tail = notable[-1].open_links / links if notable else 1.0
    return len(fifths) + min(hardest, 4) / 2 + 5 * min(opening, 0.2) - 3 * tail
