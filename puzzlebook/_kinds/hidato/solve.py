"""Counts and grades Hidato and Numbrix, in the engine's terms.

The score's costs and weights were chosen on half of 230 Hidoku by Otto Janko at janko.at, against
that site's grades: see benchmarks/calibration.py. How many moves are open at each turn, how far
the next lies from the last, and the length of the gaps between givens added nothing to them there.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import exp, fsum, log1p
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.levels import EXPERT
from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.hidato.engine.counter import Counter
from puzzlebook._kinds.hidato.engine.rules import Rules, level_of
from puzzlebook._kinds.hidato.engine.tables import NumberTables
from puzzlebook._kinds.hidato.engine.waves import NumberWaves, shortcuts
from puzzlebook._kinds.kind import Count
from puzzlebook._kinds.solving import reused
from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.puzzle import Puzzle, standard_form
from puzzlebook._puzzle.steps import LEVELS, Grade, Rule
from puzzlebook._puzzle.structure import table_in_order

_Waves = list[tuple[int, int, int]]


class Solvers:
    """The engine's objects for a board whose cells are taken in some order."""

    def __init__(self, board: Board, cells: Sequence[Cell]) -> None:
        self.cells = cells
        self.index = {cell: i for i, cell in enumerate(cells)}
        self.tables = NumberTables(Graph(table_in_order(board, cells)))

    @cached_property
    def rules(self) -> Rules:
        return Rules(self.tables)

    @cached_property
    def counter(self) -> Counter:
        return Counter(self.tables)


@reused
def solvers_for(board: Board) -> Solvers:
    return Solvers(board, board.cells)


class HidatoTables(NamedTuple):
    puzzle: Puzzle
    solvers: Solvers
    backward: bool = False
    """Whether the engine's 1 is the puzzle's last number."""

    def number(self, number: int) -> int:
        """From the puzzle's numbering to the engine's, or back."""
        return len(self.solvers.cells) + 1 - number if self.backward else number

    def givens(self, placed: Iterable[tuple[Cell, int]] = ()) -> vec[i64]:
        """The clues, with any further numbers."""
        givens = [0] * len(self.solvers.cells)
        for cell, number in (*self.puzzle.clues.items(), *placed):
            givens[self.solvers.index[cell]] = self.number(number)
        return from_list(givens)

    @property
    def links(self) -> vec[i64]:
        index, tables = self.solvers.index, self.solvers.tables
        links = [0] * len(index)
        for a, b in self.puzzle.links:
            links[index[a]] |= tables.link_bit(index[a], index[b])
            links[index[b]] |= tables.link_bit(index[b], index[a])
        return from_list(links)

    def started(self, placed: Iterable[tuple[Cell, int]] = ()) -> Rules:
        rules = self.solvers.rules
        rules.start(self.givens(placed), self.links)
        return rules


def posed(puzzle: Puzzle) -> HidatoTables:
    return HidatoTables(puzzle, solvers_for(puzzle.board))


def posed_in_standard_form(puzzle: Puzzle) -> HidatoTables:
    """Slower, but the engine's arbitrary choices come out the same for a turned copy."""
    form = standard_form(puzzle)
    backward = any(puzzle.clues[form.cells[rank]] != number for rank, number in form.marks[0])
    return HidatoTables(puzzle, Solvers(puzzle.board, form.cells), backward)


# In the engine's order.
_COSTS = {
    "given-link": 0.05,
    "gap-of-one": 0.05,
    "last-free-cell": 0.05,
    "taut-run": 0.1,
    "one-cell": 0.2,
    "cornered-cell": 0.5,
    "detour": 0.8,
    "one-number": 1.0,
    "both-sides": 3.0,
    "corridor": 16.0,
    "number-pair": 18.0,
    "number-what-if": 20.0,
    "number-long-what-if": 40.0,
}
_TRIVIAL_COST = 0.05
_CELL_COST = 0.15
"""A larger board takes longer to scan, so boards of one level come in order of size."""
_GUESS_COST = 120.0
_SHORTCUT_WEIGHT = 5.0
"""An answer that often passes up a shortcut is harder to foresee, as the wrong way looks right."""
_USUAL_SHORTCUTS = 0.4
_WORK_PER_ANSWER = 40_000_000
_CHOICE_BUDGET = 10_000_000
"""Work in which to look for answers; guessing from the last one found gets as much again."""

RULES = tuple(
    Rule(name, LEVELS[level_of(i)], cost, trivial=cost <= _TRIVIAL_COST)
    for i, (name, cost) in enumerate(_COSTS.items())
)


def count(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Count:
    tables = posed(puzzle)
    counter, cells = tables.solvers.counter, puzzle.board.cells
    work = int(_WORK_PER_ANSWER * budget.times)
    exact = counter.count(tables.givens(), tables.links, limit, work)
    return Count(tuple((tuple([cells[i] for i in path]),) for path in counter.answers), exact)


def grade(puzzle: Puzzle) -> Grade:
    return grade_of(*_played(puzzle))


def rules_used(puzzle: Puzzle) -> set[str]:
    return {RULES[rule].name for rule, _, _ in _played(puzzle)[1]}


def grade_of(rules: Rules, waves: _Waves, blanks: int, guesses: int = 0) -> Grade:
    """Each number costs its rule's price, and up to twice that by the share searched in vain.

    The answer's shortcuts scale that effort, so the terms are those of its logarithm.
    """
    effort = fsum(RULES[rule].cost * moves * (1 + idle / blanks) for rule, moves, idle in waves)
    effort += guesses * _GUESS_COST
    # Where cells are coloured like a checkerboard, as in Numbrix, there can be no shortcut.
    passed, known = (0, 0) if rules.tables.graph.two_coloured else shortcuts(rules)
    winding = _SHORTCUT_WEIGHT * (passed / known - _USUAL_SHORTCUTS) if known else 0.0
    level = LEVELS[max((level_of(rule) for rule, _, _ in waves), default=0)]
    return Grade(
        "search" if guesses else level,
        round(effort * exp(winding) + _CELL_COST * int(rules.tables.size), 2),
        {"deductions": log1p(effort), "shortcuts": winding},
    )


class Chooser:
    """Picks a move where the rules have stalled, within one budget for the whole solve."""

    def __init__(self, tables: HidatoTables) -> None:
        self._tables = tables
        self._deadline = tables.solvers.tables.work + _CHOICE_BUDGET
        self._answer: Sequence[int] = ()
        self.free = True
        """Whether every choice so far was one between answers, rather than a guess."""

    def choose(self) -> tuple[int, int] | None:
        """A cell and its number, or None if there is no answer or no budget left."""
        solvers = self._tables.solvers
        written, budget = solvers.rules.written, self._deadline - solvers.tables.work
        if self.free:
            solvers.counter.count(written, self._tables.links, 2, budget)
            answers = list(solvers.counter.answers)
            self._answer = answers[0] if answers else self._answer
            self.free = len(answers) == 2
            if self.free:
                pairs = enumerate(zip(*answers, strict=True), 1)
                return next((cell, number) for number, (cell, other) in pairs if cell != other)
        if budget < -_CHOICE_BUDGET:
            return None
        moves = ((cell, number) for number, cell in enumerate(self._answer, 1))
        return next((move for move in moves if not written[move[0]]), None)


def level_with_choices(tables: HidatoTables) -> int:
    """The lowest level whose rules finish with free choices alone, or else the highest."""
    for level in range(EXPERT):
        rules, chooser = tables.started(), Chooser(tables)
        waves = NumberWaves(rules)
        while not waves.run(level) and (move := chooser.choose()) and chooser.free:
            rules.write(*move)
        if not rules.left:
            return level
    return EXPERT


def _played(puzzle: Puzzle) -> tuple[Rules, _Waves, int, int]:
    """The board at the end of a solve, its waves, its blank cells, and the guesses that it took."""
    waves = NumberWaves(posed(puzzle).started())
    blanks, guesses = waves.rules.left, 0
    if waves.run():
        return waves.rules, waves.listed(), blanks, guesses
    tables = posed_in_standard_form(puzzle)
    level = level_with_choices(tables)
    waves, chooser = NumberWaves(tables.started()), Chooser(tables)
    played: _Waves = []
    while True:
        is_full = waves.run(level)
        played += waves.listed()
        move = None if is_full else chooser.choose()
        guesses += not (is_full or chooser.free)
        if move is None:
            return waves.rules, played, blanks, guesses
        waves.rules.write(*move)
