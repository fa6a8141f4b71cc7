from dataclasses import replace
from statistics import mean

import pytest

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.zip.walls import wall_figures
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS, Grade
from puzzlebook._puzzle.symmetry import SYMMETRIES, partner_tables
from tests.support.line_sat import sat_lines
from tests.support.lines import drawn, without
from tests.support.recipes import recipe_of

ZIP = kind_named("zip")


def finishes_at(puzzle, level):
    unique = len(ZIP.solver.count(puzzle, 2).solutions) == 1
    return unique and LEVELS.index(ZIP.solver.grade(puzzle).level) <= LEVELS.index(level)


def partners_kept(puzzle, symmetry):
    board = puzzle.board
    for table in partner_tables(board, symmetry):
        to = {cell: board.cells[partner] for cell, partner in zip(board.cells, table, strict=True)}
        walls = {edge(to[a], to[b]) for a, b in board.walls}
        if {to[cell] for cell in puzzle.clues} == puzzle.clues.keys() and walls == board.walls:
            yield to


@pytest.mark.parametrize("grid", ["square", "hex"])
@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
def test_is_unique_and_at_its_level(level, grid):
    for puzzle in drawn(3, level=level, grid=grid):
        assert broken_constraint(puzzle, puzzle.solution) is None
        assert sat_lines(puzzle, 2) == set(puzzle.solution)
        assert ZIP.solver.grade(puzzle) == Grade(level, puzzle.score)


@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (3, 4), (4, 4), (5, 5), (3, 12), (9, 5)])
@pytest.mark.parametrize("grid", ["square", "hex"])
def test_makes_each_level_that_it_offers(rows, cols, grid):
    for level in ZIP.generator.levels(recipe_of(kind="zip", rows=rows, cols=cols, grid=grid)):
        assert drawn(3, rows=rows, cols=cols, grid=grid, level=level)[0].level == level


@pytest.mark.parametrize("level", ["hard", "expert"])
@pytest.mark.parametrize("symmetry", ["none", "rotate"])
def test_has_no_number_to_spare(level, symmetry):
    for puzzle in drawn(15, 7, level=level, symmetry=symmetry):
        to = next(partners_kept(puzzle, "rotate")) if symmetry == "rotate" else {}
        ends = {puzzle.solution[0][0], puzzle.solution[0][-1]}
        for cell in puzzle.clues:
            group = {cell, to.get(cell, cell)}
            assert group & ends or not finishes_at(without(puzzle, group), level)


@pytest.mark.parametrize("symmetry", SYMMETRIES)
def test_clues_and_walls_keep_the_symmetry(symmetry):
    for puzzle in drawn(5, 7, level="medium", symmetry=symmetry, walls=(6, 10)):
        assert 6 <= len(puzzle.board.walls) <= 10
        assert any(partners_kept(puzzle, symmetry))


def test_auto_symmetry_is_always_there_and_varies():
    kept = [
        {name for name in SYMMETRIES if any(partners_kept(puzzle, name))}
        for puzzle in drawn(20, level="medium")
    ]
    assert all(kept) and set.union(*kept) == set(SYMMETRIES)


@pytest.mark.parametrize("walls", [1, 2, 3, 7, 12])
@pytest.mark.parametrize("symmetry", ["auto", "none"])
def test_has_just_the_walls_asked_for_and_needs_them(walls, symmetry):
    for puzzle in drawn(3, level="hard", walls=(walls, walls), symmetry=symmetry):
        assert len(puzzle.board.walls) == walls
        assert not finishes_at(replace(puzzle, board=Board(6, 6)), "hard")


@pytest.mark.parametrize("grid", ["square", "hex"])
def test_walls_run_along_borders_in_figures(grid):
    board, recipe = Board(9, 9, grid), recipe_of(kind="zip", rows=9, cols=9)
    figures = [
        f for n in range(20) for f in wall_figures(board, range(81), 14, recipe.stream("", n))
    ]
    assert all(b in board.neighbours(a) for figure in figures for a, b in figure)
    assert min(map(len, figures)) >= 2 and mean(map(len, figures)) > 3


def test_effort_buys_fewer_numbers():
    def numbers(effort):
        puzzles = drawn(4, 7, level="hard", effort=effort, walls=(0, 0))
        return mean(len(puzzle.clues) for puzzle in puzzles)

    assert numbers("normal") < numbers("quick") - 1


@pytest.mark.parametrize(
    ("keys", "fault", "words"),
    [
        ({"cols": 7, "symmetry": "diagonal"}, "symmetry", "no diagonal symmetry"),
        ({"walls": (40, 40)}, "walls", "room for 12 walls"),
        ({"walls": (3, 3), "symmetry": "rotate"}, "walls", "in pairs"),
    ],
)
def test_refuses_what_a_board_cannot_have(keys, fault, words):
    with pytest.raises(RecipeError) as caught:
        ZIP.generator.checked(recipe_of(**{"kind": "zip", "rows": 6, "cols": 6, **keys}))
    assert caught.value.key == fault and words in caught.value.reason


def test_the_score_adds_up_its_terms():
    """A lane round a block: eight cells, three turns, and one wave of seven steps."""
    board = Board(3, 3, holes=frozenset({(1, 1)}))
    short = Puzzle(kind="zip", board=board, clues={(0, 0): 1, (2, 2): 2, (1, 0): 3})
    long = replace(short, clues={(0, 0): 1, (1, 0): 2})
    # The same line and waves, but the second goes seven steps to a number one step away.
    assert ZIP.solver.grade(long).score == pytest.approx(ZIP.solver.grade(short).score + 6 * 0.45)
    terms = {"cells": 8 * 0.3, "turns": 3 * 0.75, "detour": 0, "deductions": 4 * (2 / 7) ** 0.5}
    assert ZIP.solver.grade(short).terms == pytest.approx(terms)
    assert ZIP.solver.grade(short).score == round(sum(terms.values()), 1)


def test_within_a_level_larger_boards_score_more():
    small, large = ([p.score for p in drawn(10, size, level="hard")] for size in (6, 9))
    assert max(small) < min(large)
