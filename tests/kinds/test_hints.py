from itertools import pairwise

import pytest

from puzzlebook._kinds.checker import broken_rule
from puzzlebook._kinds.examples import example, lesson, lesson_in
from puzzlebook._kinds.hints import rules_needed, with_hints
from puzzlebook._kinds.registry import KINDS, kind_named
from puzzlebook._model.board import edge
from tests.support.lines import drawn


def holds(facts, solution):
    steps = {edge(a, b) for line in solution for a, b in pairwise(line)}
    numbers = {(cell, n) for n, cell in enumerate(solution[0], 1)}
    return (
        steps.issuperset(facts.on)
        and steps.isdisjoint(facts.off)
        and numbers.issuperset(facts.placed)
    )


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
@pytest.mark.parametrize("kind", KINDS)
def test_a_hint_is_true_and_follows_from_just_what_it_shows(kind, level):
    for puzzle in drawn(3, 7, kind=kind, level=level):
        count = kind_named(kind).solver.count(puzzle, 100)
        hints = with_hints(puzzle).hints
        assert count.exact and hints
        for hint in hints:
            assert all(holds(hint.known, s) and holds(hint.conclusion, s) for s in count.solutions)
            assert kind_named(kind).solver.follows(puzzle, hint.known, hint)
        if len(count.solutions) == 1:
            assert hints[-1].level == kind_named(kind).solver.grade(puzzle).level


def test_hints_hold_in_every_solution_of_a_gated_board():
    checked = 0
    for puzzle in drawn(60, 9, kind="gated"):
        count = kind_named("gated").solver.count(puzzle, 200)
        if count.exact and len(count.solutions) > 1:
            for hint in with_hints(puzzle).hints:
                checked += 1
                assert all(
                    holds(hint.known, s) and holds(hint.conclusion, s) for s in count.solutions
                )
    assert checked > 20


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("kind", KINDS)
def test_the_worked_example_is_small_and_sound(kind, grid):
    puzzle = example(kind, grid)
    assert (puzzle.kind, puzzle.board.grid) == (kind, grid)
    assert 12 <= len(puzzle.board.cells) <= 25
    assert broken_rule(puzzle, puzzle.solution) is None
    assert len(kind_named(kind).solver.count(puzzle, 2).solutions) == 1


@pytest.mark.parametrize("kind", ["gated", "hidato", "numberlink"])
def test_each_rule_that_a_puzzle_needs_has_a_lesson(kind):
    (puzzle,) = drawn(1, 7, kind=kind, level="medium")
    needed = rules_needed(puzzle)
    assert needed
    for rule in needed:
        taught = lesson(kind, rule) or lesson_in(puzzle, rule)
        (hint,) = taught.hints
        assert hint.rule == rule and kind_named(kind).solver.follows(taught, hint.known, hint)
