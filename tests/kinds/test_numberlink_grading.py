from dataclasses import replace
from random import Random

import pytest

from puzzlebook._engine.levels import EXPERT
from puzzlebook._kinds.numberlink.engine.position import NO_LOOP
from puzzlebook._kinds.numberlink.posing import RULES, tables_for, turned
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._phrases import LANGUAGES
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, FREE_CHOICE, Facts
from puzzlebook._puzzle.symmetry import orientations
from tests.support.hints import with_hints
from tests.support.numberlink import NUMBERLINK, drawn, rough_board, steps_in, taut_puzzle, typed

EVERY_SORT = [(level, grid) for level in DEDUCTION_LEVELS for grid in ("square", "hex")]


def holds_in(facts, answer):
    return answer.issuperset(facts.on) and answer.isdisjoint(facts.off)


def copies(puzzle):
    board = puzzle.board
    return [turned(puzzle, motion) for motion in orientations(board.cells, board.grid)]


def test_no_rule_removes_a_taut_answer():
    random, fired = Random(1), set()
    boards = [rough_board(random, 9) for _ in range(150)] + [Board(11, 11)] * 40
    for puzzle, answer in filter(None, (taut_puzzle(random, board) for board in boards)):
        tables = tables_for(puzzle.board)
        position, solver = tables.position, tables.solver
        position.pose(tables.ends(puzzle), True, True)
        while rule := solver.next_wave():
            fired.add(rule)
            assert holds_in(tables.facts(solver.deductions()), answer), (RULES[rule], puzzle)
            tables.make(solver.deductions())
        left = position.open_count()
        position.pose(tables.ends(puzzle), True, True)
        solver.close(EXPERT)
        assert position.open_count() == left, "the order of the rules must not matter"
    # A ring could close only where a line runs alongside itself.
    assert fired == RULES.keys() - {NO_LOOP}


@pytest.mark.parametrize(("level", "grid"), EVERY_SORT)
def test_a_grade_is_the_generators_in_every_orientation(level, grid):
    puzzle = drawn(8, level, grid)[0]
    grades = {NUMBERLINK.solver.grade(copy) for copy in copies(puzzle)}
    assert [(grade.level, grade.score) for grade in grades] == [(level, puzzle.score)]


@pytest.mark.parametrize(("level", "grid"), EVERY_SORT)
def test_each_step_follows_from_those_before_and_all_give_the_answer(level, grid):
    puzzle, known = drawn(8, level, grid)[0], Facts()
    steps = NUMBERLINK.solver.steps(puzzle)
    for step in steps:
        assert NUMBERLINK.solver.follows(puzzle, known, step), step
        known = Facts(known.on + step.conclusion.on, known.off + step.conclusion.off)
    assert sorted(known.on) == sorted(steps_in(puzzle.solution))
    assert max((step.level for step in steps), key=DEDUCTION_LEVELS.index) == level


def test_a_step_does_not_follow_without_its_facts_or_in_reverse():
    puzzle = drawn(8, "hard")[0]
    hint = with_hints(puzzle).hints[0]
    reverse = Facts(on=hint.conclusion.off, off=hint.conclusion.on)
    assert NUMBERLINK.solver.follows(puzzle, hint.known, hint)
    assert not NUMBERLINK.solver.follows(puzzle, hint.known, replace(hint, conclusion=reverse))
    last = [step for step in NUMBERLINK.solver.steps(puzzle) if step.conclusion.on][-1]
    assert not NUMBERLINK.solver.follows(puzzle, Facts(), last)


def test_an_answer_that_runs_alongside_itself_gets_no_taut_rule():
    puzzle = typed("1... 1...")
    (solution,) = NUMBERLINK.solver.count(puzzle, 2).solutions
    steps = NUMBERLINK.solver.steps(puzzle)
    assert NUMBERLINK.solver.grade(puzzle).level != "search"
    assert all(holds_in(step.conclusion, steps_in(solution)) for step in steps)
    assert {step.rule for step in steps}.isdisjoint({"ends-meet", "no-u-turn", "corner-diagonal"})


@pytest.mark.parametrize(
    "puzzle", [typed("1.1 ... ..."), typed("1... .... .... 1.22"), typed("1..1 ....", fill=False)]
)
def test_several_solutions_share_every_step_before_a_free_choice(puzzle):
    answers = [steps_in(solution) for solution in NUMBERLINK.solver.count(puzzle, 100).solutions]
    steps = NUMBERLINK.solver.steps(puzzle)
    choice = [step.rule for step in steps].index(FREE_CHOICE)
    assert all(holds_in(step.conclusion, answer) for step in steps[:choice] for answer in answers)
    assert sum(all(holds_in(step.conclusion, answer) for step in steps) for answer in answers) == 1
    assert len({NUMBERLINK.solver.grade(copy) for copy in copies(puzzle)}) == 1


def test_given_links_are_honoured():
    puzzle = typed("1.1 ... ...", links=frozenset({((0, 0), (0, 1))}))
    assert FREE_CHOICE not in {step.rule for step in NUMBERLINK.solver.steps(puzzle)}


def test_scores_rise_with_the_level():
    totals = [sum(p.score for p in drawn(8, level, count=6)) for level in DEDUCTION_LEVELS]
    assert totals == sorted(totals)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_has_its_phrases(language):
    keys = {
        f"rule.{rule.name}.{part}" for rule in NUMBERLINK.solver.rules for part in ("name", "why")
    }
    assert keys <= shipped_phrases(language).keys()
