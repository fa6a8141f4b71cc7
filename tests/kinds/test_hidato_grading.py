from dataclasses import replace
from statistics import median

import pytest

from puzzlebook._kinds.hidato import solve
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Grade
from tests.support.hidato import random_puzzle, typed
from tests.support.lines import drawn, reversed_copy, turned_copies

NUMBERED = kind_named("hidato")


def beyond_the_rules():
    """A puzzle that stays unique when it loses a clue that the expert rules need."""
    for puzzle in drawn(30, 7, kind="hidato", level="expert", symmetry="none"):
        for cell in puzzle.clues:
            fewer = replace(puzzle, clues={c: n for c, n in puzzle.clues.items() if c != cell})
            unique = len(NUMBERED.solver.count(fewer, 2).solutions) == 1
            if unique and len(NUMBERED.solver.steps(fewer)) < 49 - len(fewer.clues):
                return puzzle, fewer
    pytest.fail("the rules finished every puzzle")


def test_rules_stand_cheapest_first():
    order = [(DEDUCTION_LEVELS.index(rule.level), rule.cost) for rule in NUMBERED.solver.rules]
    assert order == sorted(order)
    assert [cost for _, cost in order] == sorted(cost for _, cost in order)


def test_a_grade_is_the_same_for_a_turned_or_reversed_copy():
    puzzles = [random_puzzle(seed, 6) for seed in range(40)]
    for level in DEDUCTION_LEVELS:
        puzzles += drawn(3, 7, kind="hidato", level=level)
    for puzzle in puzzles:
        copies = [*turned_copies(puzzle), reversed_copy(puzzle)]
        assert len({NUMBERED.solver.grade(copy) for copy in copies}) == 1


@pytest.mark.parametrize("kind", ["hidato", "numbrix"])
def test_scores_rise_with_the_level(kind):
    scores = [
        median(puzzle.score for puzzle in drawn(7, 8, kind=kind, level=level))
        for level in DEDUCTION_LEVELS
    ]
    assert scores == sorted(set(scores))


def test_shortcuts_that_the_answer_passes_up_raise_the_score():
    def terms(kind, text):
        return NUMBERED.solver.grade(typed(kind, text)).terms

    # Of 1 to 4, two touch the number after next in the first, and all four in the second.
    assert terms("hidato", "1 2 3 / 6 . 4")["shortcuts"] == pytest.approx(5 * (2 / 4 - 0.4))
    assert terms("hidato", "1 3 5 / 2 . 6")["shortcuts"] == pytest.approx(5 * (4 / 4 - 0.4))
    assert terms("numbrix", "1 2 3 / 6 . 4")["shortcuts"] == 0
    plain, winding = (typed("hidato", text) for text in ("1 2 3 / 6 . 4", "1 3 5 / 2 . 6"))
    assert NUMBERED.solver.grade(plain).score < NUMBERED.solver.grade(winding).score


def test_a_puzzle_beyond_the_rules_has_a_score():
    expert, harder = beyond_the_rules()
    grade = NUMBERED.solver.grade(harder)
    assert grade.level == "search"
    assert grade.score > expert.score / 2
    assert {NUMBERED.solver.grade(copy) for copy in turned_copies(harder)} == {grade}


def test_a_choice_between_answers_is_free():
    assert NUMBERED.solver.grade(typed("numbrix", "1 . . / . . . / . . 9")).level == "medium"


def test_a_choice_that_was_not_proved_free_is_a_guess(monkeypatch):
    monkeypatch.setattr(solve, "_CHOICE_BUDGET", 1)
    assert NUMBERED.solver.grade(typed("numbrix", "1 . . / . . . / . . 9")).level == "search"


def test_a_full_board_costs_only_its_cells():
    assert NUMBERED.solver.grade(typed("numbrix", "1 2 / 4 3")) == Grade("easy", 0.6)
