from dataclasses import replace

import pytest

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.hidato import solve
from puzzlebook._kinds.kind import Count
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from tests.support.hidato import random_puzzle, sat_answers, typed
from tests.support.lines import drawn, turned_copies
from tests.support.recipes import recipe_of

NUMBERED = kind_named("hidato")


@pytest.mark.parametrize(
    ("puzzle", "answers"),
    [
        (typed("numbrix", "1 . . / . . . / . . 9"), 2),
        (typed("numbrix", ". . . 3 / . 6 . . / . . . ."), 2),
        (typed("hidato", "1 . 2 / . . ."), 0),
        (typed("hidato", "1 3 / . 2"), 1),
        (typed("hidato", "# . . / . . . / # . .", grid="hex"), 120),
        (typed("numbrix", "."), 1),
        (typed("numbrix", ". ."), 2),
        (typed("hidato", ". . # . ."), 0),
        (typed("numbrix", "1 2 / 3 4"), 0),
    ],
)
def test_counts_awkward_boards_in_every_orientation(puzzle, answers):
    for turned in turned_copies(puzzle):
        count = NUMBERED.solver.count(turned, 1000)
        assert (len(count.solutions), count.exact) == (answers, True)


@pytest.mark.parametrize(
    ("kind", "side", "paths"),
    [
        ("hidato", 2, 12),
        ("hidato", 3, 392),
        ("hidato", 4, 171592),
        ("numbrix", 2, 4),
        ("numbrix", 3, 20),
        ("numbrix", 4, 276),
        ("numbrix", 5, 4324),
    ],
)
def test_a_blank_board_has_each_path_in_both_directions(kind, side, paths):
    board = Board(side, side, diagonals=kind == "hidato")
    count = NUMBERED.solver.count(Puzzle(kind=kind, board=board, clues={}), 10**6)
    assert (len(count.solutions), count.exact) == (2 * paths, True)


def test_counts_paths_between_opposite_corners():
    puzzle = Puzzle(kind="numbrix", board=Board(5, 5), clues={(0, 0): 1, (4, 4): 25})
    assert len(NUMBERED.solver.count(puzzle, 1000).solutions) == 104


@pytest.mark.parametrize(("largest", "boards"), [(5, 200), (9, 8)])
def test_agrees_with_sat(largest, boards):
    seen = set()
    for seed in range(boards):
        puzzle = random_puzzle(seed, largest, damaged=seed % 3 == 0)
        count, expected = NUMBERED.solver.count(puzzle, 12), sat_answers(puzzle, 12)
        assert len(set(count.solutions)) == len(count.solutions) == len(expected), seed
        assert not any(broken_constraint(puzzle, answer) for answer in count.solutions), seed
        assert count.exact or len(expected) == 12, seed
        seen.add(min(len(expected), 2))
    assert seen >= {0, 2}


def test_dropping_a_clue_keeps_every_answer():
    for seed in range(60):
        puzzle = random_puzzle(seed, 4)
        fewer = replace(puzzle, clues=dict(list(puzzle.clues.items())[1:]))
        before, after = NUMBERED.solver.count(puzzle, 10**5), NUMBERED.solver.count(fewer, 10**5)
        assert after.exact
        assert set(before.solutions) <= set(after.solutions)


def test_a_count_stopped_by_its_limit_is_not_exact():
    count = NUMBERED.solver.count(typed("hidato", ". . . / . . . / . . ."), 5)
    assert (len(count.solutions), count.exact) == (5, False)


def test_a_spent_budget_proves_nothing(monkeypatch):
    monkeypatch.setattr(solve, "_WORK_PER_ANSWER", 10)
    puzzle = Puzzle(kind="numbrix", board=Board(8, 8), clues={(0, 0): 1})
    assert NUMBERED.solver.count(puzzle, 2) == Count((), exact=False)


@pytest.mark.parametrize("kind", ["hidato", "numbrix"])
def test_finds_answers_on_a_large_blank_board(kind):
    puzzle = Puzzle(kind=kind, board=Board(22, 22, diagonals=kind == "hidato"), clues={})
    answers = NUMBERED.solver.count(puzzle, 2).solutions
    assert [broken_constraint(puzzle, answer) for answer in answers] == [None, None]


def test_proves_a_large_puzzle_unique():
    (puzzle,) = drawn(1, 20, kind="hidato", level="hard")
    assert NUMBERED.solver.count(puzzle, 2) == Count((puzzle.solution,), exact=True)


def test_a_symmetry_that_the_board_lacks_is_refused():
    with pytest.raises(RecipeError) as error:
        NUMBERED.generator.checked(recipe_of(kind="hidato", rows=6, cols=7, symmetry="diagonal"))
    assert error.value.key == "symmetry"
