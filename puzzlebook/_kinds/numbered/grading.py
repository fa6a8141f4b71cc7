"""The rules of deduction for Hidato and Numbrix, and the grade that they give."""

from math import fsum

from puzzlebook._engine.levels import EXPERT
from puzzlebook._kinds.family import Grade, Rule
from puzzlebook._kinds.numbered.engine.rules import level_of
from puzzlebook._kinds.numbered.engine.waves import NumberWaves
from puzzlebook._kinds.numbered.posing import Posed, posed, posed_in_standard_form
from puzzlebook._model.names import LEVELS
from puzzlebook._model.puzzle import Puzzle

# In the engine's order.
_COSTS = {
    "given-link": 0.2,
    "gap-of-one": 0.2,
    "last-free-cell": 0.2,
    "taut-run": 0.3,
    "one-cell": 0.4,
    "cornered-cell": 0.5,
    "detour": 0.8,
    "one-number": 1.0,
    "both-sides": 2.0,
    "corridor": 16.0,
    "number-pair": 18.0,
    "number-what-if": 20.0,
    "number-long-what-if": 40.0,
}
_TRIVIAL_COST = 0.2
_GUESS_COST = 120.0
_CHOICE_BUDGET = 10_000_000
"""Steps in which to look for answers; guessing from the last one found gets as many again."""

RULES = tuple(
    Rule(name, LEVELS[level_of(i)], cost, trivial=cost <= _TRIVIAL_COST)
    for i, (name, cost) in enumerate(_COSTS.items())
)


def grade(puzzle: Puzzle) -> Grade:
    waves = NumberWaves(posed(puzzle).started())
    blanks = waves.rules.left
    if waves.run():
        return grade_of(waves.listed(), blanks)
    problem = posed_in_standard_form(puzzle)
    return _grade_with_choices(problem, level_with_choices(problem))


def grade_of(waves: list[tuple[int, int]], blanks: int, guesses: int = 0) -> Grade:
    """A wave costs up to twice its rule's price, by the share of cells searched in vain."""
    effort = fsum(RULES[rule].cost * (1 + idle / blanks) for rule, idle in waves)
    level = LEVELS[max((level_of(rule) for rule, _ in waves), default=0)]
    return Grade("search" if guesses else level, round(effort + guesses * _GUESS_COST, 2))


class Chooser:
    """Picks a move where the rules have stalled, within one budget for the whole solve."""

    def __init__(self, problem: Posed) -> None:
        self._problem = problem
        self._deadline = problem.solvers.tables.work + _CHOICE_BUDGET
        self._answer: list[int] = []
        self.free = True
        """Whether every choice so far was one between answers, rather than a guess."""

    def choose(self) -> tuple[int, int] | None:
        """A cell and its number, or None if there is no answer or no budget left."""
        solvers = self._problem.solvers
        written, budget = solvers.rules.written, self._deadline - solvers.tables.work
        if self.free:
            solvers.counter.count(written, self._problem.links, 2, budget)
            answers = solvers.counter.answers
            self._answer = answers[0] if answers else self._answer
            self.free = len(answers) == 2
            if self.free:
                pairs = enumerate(zip(*answers, strict=True), 1)
                return next((cell, number) for number, (cell, other) in pairs if cell != other)
        if budget < -_CHOICE_BUDGET:
            return None
        moves = ((cell, number) for number, cell in enumerate(self._answer, 1))
        return next((move for move in moves if not written[move[0]]), None)


def level_with_choices(problem: Posed) -> int:
    """The lowest level whose rules finish with free choices alone, or else the highest."""
    for level in range(EXPERT):
        rules, chooser = problem.started(), Chooser(problem)
        waves = NumberWaves(rules)
        while not waves.run(level) and (move := chooser.choose()) and chooser.free:
            rules.write(*move)
        if not rules.left:
            return level
    return EXPERT


def _grade_with_choices(problem: Posed, level: int) -> Grade:
    rules, chooser = problem.started(), Chooser(problem)
    waves = NumberWaves(rules)
    played: list[tuple[int, int]] = []
    blanks, guesses = rules.left, 0
    while not waves.run(level):
        played += waves.listed()
        move = chooser.choose()
        guesses += not chooser.free
        if move is None:
            return grade_of(played, blanks, guesses)
        rules.write(*move)
    return grade_of(played + waves.listed(), blanks, guesses)
