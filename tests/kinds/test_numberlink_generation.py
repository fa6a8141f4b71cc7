from dataclasses import replace
from statistics import mean

import pytest

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._kinds.solving import solved
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS
from puzzlebook._puzzle.structure import is_taut
from puzzlebook._puzzle.symmetry import SYMMETRIES, partner_tables
from puzzlebook._shapes.boards import shaped_board
from puzzlebook._shapes.sources import BuiltIn
from tests.support.numberlink import NUMBERLINK, drawn, sat_solutions, steps_in, typed
from tests.support.recipes import recipe_of


def recipe(rows=7, cols=7, level="easy", **keys):
    return recipe_of(kind="numberlink", rows=rows, cols=cols, level=level, effort="quick", **keys)


def on_shape(board, level="easy", **keys):
    shape = tuple(sorted(board.holes))
    return recipe(board.rows, board.cols, level, grid=board.grid, shape=shape, **keys)


def first_of(wanted):
    NUMBERLINK.generator.checked(wanted)
    return next(filter(None, (wanted.generate("", n) for n in range(20))))


def assert_sound(puzzle):
    assert broken_constraint(puzzle, puzzle.solution) is None
    assert all(is_taut(puzzle.board, line) for line in puzzle.solution)
    assert sat_solutions(replace(puzzle, fill=False), 2) == [steps_in(puzzle.solution)]
    assert (puzzle.solution_count, puzzle.count_exact) == (1, True)


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
def test_every_level_at_8x8_is_unique_even_with_empty_cells(level, grid):
    for puzzle in drawn(8, level, grid):
        assert_sound(puzzle)
        assert puzzle.level == level
        assert min(map(len, puzzle.solution)) >= 3


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize(("rows", "cols"), [(4, 4), (5, 5), (6, 6), (7, 7), (4, 9), (9, 6)])
def test_the_levels_offered_are_made(rows, cols, grid):
    for level in NUMBERLINK.generator.levels(recipe(rows, cols, grid=grid)):
        puzzle = first_of(recipe(rows, cols, level, grid=grid))
        assert_sound(puzzle)
        assert NUMBERLINK.solver.grade(puzzle).level == level


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("name", ["heart", "ring"])
def test_shapes(name, grid):
    board = shaped_board(BuiltIn(name), NUMBERLINK, grid, 9, 9)
    level = NUMBERLINK.generator.levels(on_shape(board))[-1]
    puzzle = first_of(on_shape(board, level))
    assert_sound(puzzle)
    assert (puzzle.board, puzzle.level) == (board, level)


@pytest.mark.parametrize("symmetry", SYMMETRIES)
@pytest.mark.parametrize("side", [7, 8])
def test_ends_stand_symmetrically(side, symmetry):
    for puzzle in drawn(side, "medium", symmetry=symmetry):
        assert_sound(puzzle)
        ends = {puzzle.board.index[cell] for cell in puzzle.clues}
        tables = partner_tables(puzzle.board, symmetry)
        assert any({partner[end] for end in ends} == ends for partner in tables)


def test_a_shape_may_have_dead_ends_and_separate_parts():
    assert_sound(first_of(on_shape(typed(".#.#.## .....#. .....#. .....## #.#.###").board)))


def test_the_rules_state_tautness_only_where_it_holds():
    phrases, taut = shipped_phrases("en"), drawn(8, "medium")[0]
    slack = solved(typed("1.. 1.."), 2)
    assert phrases["how-to.taut"] in NUMBERLINK.full_rule([taut], phrases)
    assert phrases["how-to.taut"] not in NUMBERLINK.full_rule([taut, slack], phrases)


def test_pairs_are_numbered_in_reading_order():
    puzzle = drawn(8, "medium")[0]
    starts = [line[0] for line in puzzle.solution]
    assert starts == sorted(starts)
    assert [puzzle.clues[cell] for cell in starts] == list(range(1, len(starts) + 1))
    assert NUMBERLINK.solver.count(puzzle, 2).solutions == (puzzle.solution,)


def test_a_range_of_pairs_is_kept_and_used():
    puzzles = drawn(8, "medium", count=12, pairs=(7, 9))
    assert {len(puzzle.solution) for puzzle in puzzles} == {7, 8, 9}


def test_effort_buys_fewer_pairs():
    quick, normal = (drawn(10, "hard", effort=effort, count=5) for effort in ("quick", "normal"))
    assert mean(len(p.solution) for p in normal) < mean(len(p.solution) for p in quick) <= 8


def test_the_largest_board():
    (puzzle,) = drawn(15, "hard", count=1)
    assert len(puzzle.solution) <= 15
    assert NUMBERLINK.solver.count(replace(puzzle, fill=False), 2).solutions == (puzzle.solution,)


def test_a_stream_gives_the_same_puzzle_whatever_came_between():
    first = first_of(recipe(level="medium"))
    NUMBERLINK.solver.grade(first_of(recipe(level="hard")))
    assert first_of(recipe(level="medium")) == first


def test_a_level_out_of_reach_gives_nothing():
    wanted = recipe(4, 4, "expert")
    assert wanted.generate("", 0) is None


@pytest.mark.parametrize(
    ("wanted", "key"),
    [
        (recipe(3, 5), "size"),
        (recipe(16, 10), "size"),
        (recipe(7, 8, symmetry="diagonal"), "symmetry"),
        (recipe(8, 8, symmetry="rotate", pairs=(7, 7)), "pairs"),
        (recipe(pairs=(1, 1)), "pairs"),
        (recipe(level="hard", pairs=(17, 20)), "pairs"),
        (on_shape(typed("..#.... ###...." + " ......." * 5).board, "hard"), "shape"),
    ],
)
def test_what_cannot_be_had_is_refused(wanted, key):
    with pytest.raises(RecipeError) as refusal:
        NUMBERLINK.generator.checked(wanted)
    assert refusal.value.key == key
