"""Zips that stand side by side share no figure and no opening."""

from dataclasses import replace
from functools import cache
from itertools import pairwise

from puzzlebook._build.editions import puzzle_file, read_edition
from puzzlebook._build.sections import make_sections
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.registry import kind_named
from puzzlebook._kinds.zip.dealing import dealt_figure
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Grade
from puzzlebook._runtime.context import Run, open_context
from puzzlebook._spec.loading import read_plan
from tests.support.cli import puzzlebook
from tests.support.lines import drawn
from tests.support.recipes import recipe_of
from tests.support.specs import ids, puzzles_of, write_spec

ZIP = kind_named("zip")
RECIPE = recipe_of(kind="zip", rows=5, cols=5)


@cache
def section(count=40, **keys):
    return puzzles_of({"kind": "zip", "size": 5, "level": "easy", "count": count, **keys})


def assert_neighbours_differ(puzzles):
    for one, other in pairwise(puzzles):
        figure = dealt_figure(RECIPE, one)
        assert figure is None or figure != dealt_figure(RECIPE, other)
        assert one.solution[0][0] != other.solution[0][0]


def test_neighbours_differ_and_scores_still_rise():
    puzzles = section()
    assert_neighbours_differ(puzzles)
    assert all(dealt_figure(RECIPE, puzzle) for puzzle in puzzles if puzzle.upright)
    assert sum(puzzle.upright for puzzle in puzzles) >= 25
    assert [p.score for p in puzzles] == sorted(p.score for p in puzzles)


def test_another_order_or_a_higher_count_keeps_the_puzzles():
    assert_neighbours_differ(section(order="none"))
    assert set(ids(section(order="none"))) == set(ids(section())) > set(ids(section(25)))


def test_a_replacement_differs_from_its_neighbours_and_moves_none():
    before = section()
    after = section(skip=tuple(ids(before[1::3])))
    assert_neighbours_differ(after)
    for place, (old, new) in enumerate(zip(before, after, strict=True)):
        assert old.id != new.id if place % 3 == 1 else old.clues == new.clues


def test_so_does_one_in_a_revised_edition(tmp_path):
    spec = write_spec(tmp_path, {"kind": "zip", "size": 5, "level": "easy", "count": 30})
    with open_context(Run(jobs=1, cache=False)) as context:
        made = make_sections(read_plan(spec), context)
    (tmp_path / "editions").mkdir()
    (tmp_path / "editions" / "proof.jsonl").write_bytes(puzzle_file(made, tmp_path))
    flags = [flag for n in range(1, 30) if n % 3 for flag in ("--replace", n)]
    assert puzzlebook("revise", "proof", "final", spec, *flags)[0] == 0
    (final,) = read_edition(tmp_path / "editions" / "final.jsonl", tmp_path)
    assert_neighbours_differ(final.puzzles)


def test_a_zip_between_neighbours_that_start_at_both_its_ends_does_not_suit():
    (puzzle,) = drawn(1, 5)
    other_way = ZIP.generator.set_apart(puzzle, [puzzle])
    assert ZIP.generator.opens_like(puzzle, [puzzle, other_way])
    assert not ZIP.generator.opens_like(puzzle, [puzzle])


def test_a_zip_numbered_from_its_other_end_is_the_same_puzzle():
    for level in DEDUCTION_LEVELS:
        for puzzle in drawn(3, 7, level=level):
            other = ZIP.generator.set_apart(puzzle, [replace(puzzle)])
            assert other.solution[0] == puzzle.solution[0][::-1] and other.id == puzzle.id
            assert broken_constraint(other, other.solution) is None
            assert ZIP.solver.grade(other) == Grade(level, puzzle.score)
