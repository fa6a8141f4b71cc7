from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

from puzzlebook import generate
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Grade
from puzzlebook._puzzle.symmetry import SYMMETRIES, partner_tables
from tests.support.line_sat import sat_lines
from tests.support.lines import drawn
from tests.support.recipes import recipe_of

GATED = kind_named("gated")


def gaps(puzzle):
    places = [i for i, cell in enumerate(puzzle.solution[0]) if cell in puzzle.clues]
    return [b - a for a, b in pairwise(places)]


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_the_board_is_the_walk_trimmed(grid):
    for puzzle in drawn(100, 10, kind="gated", grid=grid):
        assert broken_constraint(puzzle, puzzle.solution) is None
        rows, cols = zip(*puzzle.board.cells, strict=True)
        assert (min(rows), min(cols)) == (0, 0)
        assert (max(rows) + 1, max(cols) + 1) == (puzzle.board.rows, puzzle.board.cols)
        assert max(rows) < 10 and max(cols) < 10


def test_gates_come_at_a_fixed_gap():
    for puzzle in drawn(30, 10, kind="gated", gate_every=(4, 4)):
        *whole, last = gaps(puzzle)
        assert set(whole) <= {4} and 1 <= last <= 4


def test_a_range_is_drawn_afresh_for_each_gap():
    longest = max(drawn(30, 12, kind="gated", gate_every=(3, 5)), key=lambda p: len(p.clues))
    assert set(gaps(longest)[:-1]) == {3, 4, 5}


def test_holes_block_cells_before_the_walk():
    def most_cells(holes):
        return max(len(p.board.cells) for p in drawn(300, 4, kind="gated", holes=holes))

    assert most_cells(0.25) <= 12 < most_cells(0)


def test_a_shape_is_used_whole():
    corners = ((0, 0), (0, 5), (5, 0), (5, 5))
    for puzzle in drawn(5, kind="gated", shape=corners):
        assert puzzle.board.holes == set(corners)
        assert broken_constraint(puzzle, puzzle.solution) is None


@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
def test_a_level_steers_the_walk(level):
    grid = "hex" if level == "expert" else "square"
    (puzzle,) = generate("gated", size=8, level=level, grid=grid, count=1, jobs=1)
    assert GATED.solver.grade(puzzle).level == level


def test_a_steered_walk_may_have_one_solution_or_several():
    walks = drawn(20, 9, kind="gated", level="medium")
    counts = {len(GATED.solver.count(puzzle, 20).solutions) for puzzle in walks}
    assert min(counts) == 1 and 4 <= max(counts) <= 12


@pytest.mark.parametrize(("side", "level", "most_cells"), [(14, None, 12), (10, "hard", 25)])
def test_small_walks_stay_common_enough_for_max_cells(side, level, most_cells):
    recipe, sizes = recipe_of(kind="gated", rows=side, cols=side, level=level), []
    for number in range(600):
        recipe.generate("t", number, lambda board: bool(sizes.append(len(board.cells))))
    assert sum(size <= most_cells for size in sizes) >= 8


def test_a_wide_field_still_gives_small_walks():
    puzzles = generate("gated", size=14, filters={"max_cells": 30}, count=3, jobs=1)
    assert all(len(puzzle.board.cells) <= 30 for puzzle in puzzles)


@pytest.mark.parametrize(
    "keys", [{}, {"level": "easy"}, {"method": "composed", "gate_every": (3, 3)}], ids=str
)
def test_a_corridor_keeps_its_only_line(keys):
    block = tuple((row, col) for row in range(1, 4) for col in range(1, 4))
    (puzzle,) = drawn(1, 4, kind="gated", shape=block, **keys)
    assert sat_lines(puzzle, 2) == set(puzzle.solution)


def test_effort_does_not_change_a_walk():
    assert drawn(3, kind="gated", effort="thorough") == drawn(3, kind="gated", effort="quick")


def test_refuses_a_symmetry():
    with pytest.raises(RecipeError, match="symmetric"):
        GATED.generator.checked(recipe_of(kind="gated", rows=8, cols=8, symmetry="mirror"))


@pytest.mark.parametrize(
    "keys",
    [
        {"size": 3},
        {"size": 15},
        {"size": 20},
        {"grid": "hex"},
        {"grid": "hex", "size": 20},
        {"grid": "hex", "shape": "heart"},
        {"grid": "hex", "size": 8, "level": "hard"},
        {"shape": "ring", "size": 12},
    ],
    ids=str,
)
def test_the_defaults_build(keys):
    for puzzle in generate("gated", count=2, jobs=1, **keys):
        assert broken_constraint(puzzle, puzzle.solution) is None
        assert puzzle.count_exact and puzzle.solution_count <= 20
        assert max(gaps(puzzle)) <= 5


def is_symmetric(board):
    return any(partner_tables(board, name) for name in SYMMETRIES)


@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
def test_composed_boards_are_unique_symmetric_compact_and_at_their_level(level):
    puzzles = drawn(5, kind="gated", rows=9, cols=7, method="composed", level=level)
    for puzzle in puzzles:
        board = puzzle.board
        assert sat_lines(puzzle, 2) == set(puzzle.solution)
        assert GATED.solver.grade(puzzle) == Grade(level, puzzle.score)
        assert is_symmetric(board) and 0.7 * 63 <= len(board.cells) < 63
        assert max(Counter(gaps(puzzle)).values()) <= len(gaps(puzzle)) / 2
    assert len({puzzle.board for puzzle in puzzles}) == 5


def test_a_composed_board_has_no_gate_to_spare_but_to_keep_gaps_short():
    tried = 0
    for puzzle in drawn(4, kind="gated", rows=9, cols=7, method="composed", level="easy"):
        gates, steps = sorted(puzzle.clues, key=puzzle.clues.get), gaps(puzzle)
        assert max(steps) <= 9
        for gate, around in zip(gates[1:], pairwise(steps), strict=False):
            if sum(around) <= 9:
                rest = {cell: n for n, cell in enumerate((g for g in gates if g != gate), 1)}
                fewer = replace(puzzle, clues=rest)
                assert len(sat_lines(fewer, 2)) > 1 or GATED.solver.grade(fewer).level != "easy"
                tried += 1
    assert tried


def test_composed_gates_are_even_where_that_is_asked_for():
    for puzzle in drawn(2, kind="gated", rows=9, cols=7, method="composed", gate_every=(5, 5)):
        assert set(gaps(puzzle)[:-1]) == {5}


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_a_composed_outline_has_the_symmetry_asked_for(symmetry):
    for puzzle in drawn(4, 8, kind="gated", method="composed", symmetry=symmetry):
        assert partner_tables(puzzle.board, symmetry)


@pytest.mark.parametrize("keys", [{}, {"grid": "hex"}, {"shape": ((0, 0), (0, 7))}], ids=str)
def test_composed_gates_keep_to_a_range(keys):
    puzzles = drawn(3, 8, kind="gated", method="composed", gate_every=(3, 6), **keys)
    assert {gap for puzzle in puzzles for gap in gaps(puzzle)[:-1]} == {3, 4, 5, 6}
    assert all(sat_lines(puzzle, 2) == set(puzzle.solution) for puzzle in puzzles)


def test_an_unwanted_outline_gives_no_puzzle_and_a_wanted_one_is_unchanged():
    recipe = recipe_of(kind="gated", rows=8, cols=8, level="hard")
    steered = [recipe.generate("t", n) for n in range(12)]
    assert any(steered)
    assert steered == [recipe.generate("t", n, lambda board: True) for n in range(12)]
    assert not any(recipe.generate("t", n, lambda board: False) for n in range(12))


def test_default_walks_are_no_strips_unless_their_field_is():
    for puzzle in generate("gated", count=12, jobs=1):
        sides = puzzle.board.rows, puzzle.board.cols
        assert len(puzzle.board.cells) >= 0.6 * sides[0] * sides[1]
        assert max(sides) <= 1.7 * min(sides)
    strips = generate("gated", size="3x16", count=2, jobs=1)
    assert all(puzzle.board.rows >= 2 * puzzle.board.cols for puzzle in strips)


def test_a_walk_with_a_message_has_one_solution_whatever_the_filters_allow():
    filters = {"max_solutions": 20}
    for puzzle in generate("gated", message="WELL DONE", filters=filters, count=3, jobs=1):
        assert sat_lines(puzzle, 2) == set(puzzle.solution) and len(puzzle.letters) == 8
