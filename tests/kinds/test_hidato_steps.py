from dataclasses import replace
from functools import cache

import pytest

from puzzlebook._kinds.registry import kind_named, shipped_phrases
from puzzlebook._phrases import LANGUAGES
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, FREE_CHOICE, LEVELS, Facts
from tests.support.hidato import BOARDS, random_puzzle, typed
from tests.support.lines import drawn

NUMBERED = kind_named("hidato")


def generated():
    return [
        puzzle
        for kind, grid in BOARDS[:3]
        for level in DEDUCTION_LEVELS
        for puzzle in drawn(4, 8, kind=kind, grid=grid, level=level)
    ]


@cache
def explained():
    return [replace(puzzle, steps=NUMBERED.solver.steps(puzzle)) for puzzle in generated()]


def with_earlier_facts(puzzle):
    known = Facts()
    for step in puzzle.steps or NUMBERED.solver.steps(puzzle):
        yield step, known
        known = Facts(placed=known.placed + step.conclusion.placed)


def test_the_steps_fill_in_the_answer_and_reach_the_level():
    for puzzle in explained():
        steps = puzzle.steps
        written = {**puzzle.clues, **dict(step.conclusion.placed[0] for step in steps)}
        assert written == {cell: n for n, cell in enumerate(puzzle.solution[0], 1)}
        assert len(steps) == 64 - len(puzzle.clues)
        assert max((step.level for step in steps), key=LEVELS.index) == puzzle.level


def test_no_rule_removes_an_answer():
    used = set()
    for seed in range(500):
        puzzle = random_puzzle(seed, 6)
        count = NUMBERED.solver.count(puzzle, 300)
        lines = [line for (line,) in count.solutions]
        for step in NUMBERED.solver.steps(puzzle) if count.exact else ():
            ((cell, number),) = step.conclusion.placed
            kept = [line for line in lines if line[number - 1] == cell]
            assert 0 < len(kept) < len(lines) if step.rule == FREE_CHOICE else kept == lines, seed
            lines = kept
            used.add(step.rule)
    assert used == {FREE_CHOICE, *(rule.name for rule in NUMBERED.solver.rules)}


def test_each_step_follows_from_those_before():
    for puzzle in [*explained(), *(random_puzzle(seed) for seed in range(100))]:
        for step, known in with_earlier_facts(puzzle):
            assert NUMBERED.solver.follows(puzzle, known, step) == (step.rule != FREE_CHOICE)


def test_a_wrong_number_never_follows():
    for puzzle in explained()[::3]:
        for step, known in with_earlier_facts(puzzle):
            ((cell, number),) = step.conclusion.placed
            wrong = replace(step, conclusion=Facts(placed=((cell, number % 64 + 1),)))
            assert not NUMBERED.solver.follows(puzzle, known, wrong)


def test_a_step_needs_the_numbers_that_it_counts_from():
    puzzle = typed("numbrix", "1 . . .")
    first, second, _ = NUMBERED.solver.steps(puzzle)
    assert NUMBERED.solver.follows(puzzle, first.conclusion, second)
    assert not NUMBERED.solver.follows(puzzle, Facts(), second)


@pytest.mark.parametrize(
    ("puzzle", "rule", "move"),
    [
        (
            typed("hidato", "1 . . / . . .", links=frozenset({((0, 0), (1, 1))})),
            "given-link",
            ((1, 1), 2),
        ),
        (typed("numbrix", "1 . 3 / . . ."), "gap-of-one", ((0, 1), 2)),
        (typed("numbrix", "1 # . / . . . / . . ."), "last-free-cell", ((1, 0), 2)),
    ],
)
def test_names_the_simplest_rule(puzzle, rule, move):
    step = NUMBERED.solver.steps(puzzle)[0]
    assert (step.rule, step.conclusion.placed) == (rule, (move,))


def test_the_steps_end_on_a_board_without_an_answer():
    puzzles = [random_puzzle(seed, 6, damaged=True) for seed in range(150)]
    hopeless = [puzzle for puzzle in puzzles if not NUMBERED.solver.count(puzzle, 1).solutions]
    assert len(hopeless) > 30
    for puzzle in hopeless:
        assert len(NUMBERED.solver.steps(puzzle)) <= len(puzzle.board.cells) - len(puzzle.clues)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_its_phrases(language):
    phrases = shipped_phrases(language)
    for rule in NUMBERED.solver.rules:
        assert phrases[f"rule.{rule.name}.name"]
        assert "{number}" in phrases[f"rule.{rule.name}.why"]
