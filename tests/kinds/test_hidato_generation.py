from itertools import groupby, pairwise
from statistics import mean, median

import pytest

from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Grade
from puzzlebook._puzzle.symmetry import SYMMETRIES, partner_tables
from tests.support.hidato import BOARDS, sat_answers
from tests.support.lines import drawn
from tests.support.recipes import recipe_of

NUMBERED = kind_named("hidato")


def is_symmetric(puzzle, symmetry):
    shown = {puzzle.board.index[cell] for cell in puzzle.clues}
    tables = partner_tables(puzzle.board, symmetry)
    return any({partner[i] for i in shown} == shown for partner in tables)


def longest_run(line):
    headings = [(b[0] - a[0], b[1] - a[1]) for a, b in pairwise(line)]
    return max(len(list(run)) for _, run in groupby(headings))


@pytest.mark.parametrize(("kind", "grid"), BOARDS)
@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
def test_is_unique_at_its_level_and_shows_its_ends(kind, grid, level):
    for puzzle in drawn(2, 8, kind=kind, grid=grid, level=level):
        assert broken_constraint(puzzle, puzzle.solution) is None
        assert sat_answers(puzzle, 2) == {puzzle.solution}
        assert kind_named(kind).solver.grade(puzzle) == Grade(level, puzzle.score)
        assert {1, 64} <= set(puzzle.clues.values())


@pytest.mark.parametrize(("kind", "grid"), BOARDS[:3])
@pytest.mark.parametrize(("rows", "cols"), [(3, 3), (3, 4), (4, 4), (4, 5), (6, 6), (3, 14)])
def test_makes_each_level_that_it_offers(kind, grid, rows, cols):
    keys = {"kind": kind, "grid": grid, "rows": rows, "cols": cols}
    for level in NUMBERED.generator.levels(recipe_of(**keys)):
        assert drawn(3, level=level, **keys)[0].level == level


@pytest.mark.parametrize(("kind", "grid"), BOARDS[:3])
def test_fills_a_shape(kind, grid):
    hole = tuple((r, c) for r in (3, 4) for c in (3, 4))
    (puzzle,) = drawn(1, 8, kind=kind, grid=grid, shape=hole, level="hard", effort="normal")
    assert len(puzzle.solution[0]) == 60
    assert sat_answers(puzzle, 2) == {puzzle.solution}


def test_gives_nothing_rather_than_a_weaker_level():
    recipe = recipe_of(kind="numbrix", rows=3, cols=3, level="expert")
    assert not any(recipe.generate("t", n) for n in range(10))


def test_gives_nothing_on_a_shape_without_a_path():
    corners = ((0, 0), (0, 2), (2, 0), (2, 2))
    recipe = recipe_of(kind="numbrix", rows=3, cols=3, level="easy", shape=corners)
    assert recipe.generate("t", 0) is None


@pytest.mark.parametrize("symmetry", SYMMETRIES)
@pytest.mark.parametrize("effort", ["quick", "normal"])
def test_keeps_the_symmetry(symmetry, effort):
    for puzzle in drawn(3, kind="hidato", level="medium", symmetry=symmetry, effort=effort):
        assert is_symmetric(puzzle, symmetry)


def test_auto_varies_the_symmetry():
    puzzles = drawn(20, 7, kind="numbrix", level="medium")
    kept = [{name for name in SYMMETRIES if is_symmetric(puzzle, name)} for puzzle in puzzles]
    assert all(kept)
    assert set().union(*kept) == set(SYMMETRIES)


def test_a_candidate_does_not_depend_on_those_before():
    recipe = recipe_of(kind="hidato", rows=6, cols=6, level="hard")
    forward = [recipe.generate("t", n) for n in range(4)]
    NUMBERED.solver.steps(forward[0])
    assert [recipe.generate("t", n) for n in (3, 2, 1, 0)] == forward[::-1]


def test_more_effort_leaves_fewer_clues():
    keys = {"kind": "hidato", "level": "hard", "symmetry": "none"}
    quick, normal, thorough = (
        mean(len(puzzle.clues) for puzzle in drawn(4, 6, effort=effort, **keys))
        for effort in ("quick", "normal", "thorough")
    )
    assert quick > normal > thorough


@pytest.mark.parametrize("kind", ["hidato", "numbrix"])
def test_answers_wind(kind):
    puzzles = drawn(15, 10, kind=kind, level="medium")
    assert median(longest_run(puzzle.solution[0]) for puzzle in puzzles) <= 5


@pytest.mark.parametrize("level", DEDUCTION_LEVELS)
def test_opens_gently_and_keeps_asking_for_thought(level):
    trivial = {rule.name for rule in NUMBERED.solver.rules if rule.trivial}
    for puzzle in drawn(4, 8, kind="hidato", level=level, effort="normal"):
        steps = NUMBERED.solver.steps(puzzle)
        real = [i for i, step in enumerate(steps) if step.rule not in trivial]
        assert len(puzzle.clues) < 32
        assert steps[0].level in ("easy", "medium")
        assert len(real) >= 3
        assert real[-1] >= len(steps) // 2
