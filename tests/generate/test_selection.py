from collections import Counter
from functools import cache
from itertools import combinations

import pytest

from puzzlebook._formats.jsonl import dumps
from puzzlebook._generate.repeats import Answers, Repeats
from puzzlebook._kinds.checker import broken_constraint
from puzzlebook._kinds.generator import Recipe
from puzzlebook._kinds.solving import counted, graded
from puzzlebook._puzzle.steps import LEVELS
from puzzlebook._puzzle.structure import chains
from puzzlebook._runtime.context import Run
from puzzlebook.errors import BuildError
from tests.support.specs import GATED, ZIP, ids, puzzles_of


def sorts(puzzles):
    return [(puzzle.board.cols, puzzle.level) for puzzle in puzzles]


def test_gated_puzzles_keep_every_filter_and_their_claims_are_true():
    filters = {"min_cells": 30, "max_chain_length": 3, "max_chains_per_cell": 0.08}
    section = GATED | {"count": 10, "filters": filters | {"min_solutions": 2, "max_solutions": 6}}
    for puzzle in puzzles_of(section):
        cells, lengths = len(puzzle.board.cells), [len(chain) for chain in chains(puzzle.board)]
        assert cells >= 30
        assert max(lengths) <= 3
        assert sum(length > 1 for length in lengths) / cells <= 0.08
        again = graded(counted(puzzle, 100))
        assert puzzle.count_exact
        assert 2 <= puzzle.solution_count == again.solution_count <= 6
        assert (puzzle.level, puzzle.score) == (again.level, again.score)
        assert broken_constraint(puzzle, puzzle.solution) is None


def test_sizes_and_levels_rotate_easiest_first():
    section = ZIP | {"size": [6, 5], "level": ["medium", "easy"], "count": 6, "order": "none"}
    rotation = [(5, "easy"), (6, "easy"), (5, "medium"), (6, "medium")]
    assert sorts(puzzles_of(section)) == rotation + rotation[:2]


def test_a_gated_level_is_exact():
    puzzles = puzzles_of(GATED | {"level": ["easy", "hard"]})
    assert [puzzle.level for puzzle in puzzles] == ["easy", "easy", "hard", "hard"]


def test_order_changes_the_order_alone():
    section = GATED | {"count": 12}
    by_difficulty = puzzles_of(section)
    by_solutions = puzzles_of(section | {"order": "solutions"})
    ranks = [(LEVELS.index(puzzle.level), puzzle.score) for puzzle in by_difficulty]
    ratios = [len(puzzle.board.cells) / puzzle.solution_count for puzzle in by_solutions]
    assert ranks == sorted(ranks)
    assert ratios == sorted(ratios)
    assert set(ids(by_difficulty)) == set(ids(by_solutions))


def test_numbers_run_through_the_book_and_titles_default_to_the_kind():
    puzzles = puzzles_of(ZIP | {"count": 2}, GATED | {"count": 1, "title": "Own"})
    assert [(p.number, p.section) for p in puzzles] == [(1, "Line"), (2, "Line"), (3, "Own")]


def test_sections_with_the_same_keys_take_successive_candidates():
    section = ZIP | {"order": "none"}
    assert ids(puzzles_of(section, section)) == ids(puzzles_of(section | {"count": 8}))


@pytest.mark.parametrize("section", [GATED, ZIP | {"level": ["easy", "medium"]}])
def test_a_higher_count_keeps_the_puzzles(section):
    assert set(ids(puzzles_of(section))) < set(ids(puzzles_of(section | {"count": 9})))


def test_a_tighter_filter_keeps_the_puzzles_that_still_pass():
    before = puzzles_of(GATED | {"count": 12})
    after = puzzles_of(GATED | {"count": 12, "filters": {"max_solutions": 3}})
    still_passing = {puzzle.id for puzzle in before if puzzle.solution_count <= 3}
    assert 0 < len(still_passing) < 12
    assert still_passing < set(ids(after))


def test_an_edit_leaves_unlike_sections_alone():
    assert ids(puzzles_of(GATED, ZIP))[-4:] == ids(puzzles_of(ZIP | {"size": 5}, ZIP))[-4:]


def test_the_seed_changes_the_puzzles():
    assert not set(ids(puzzles_of(ZIP))) & set(ids(puzzles_of(ZIP, seed="next week")))


@pytest.mark.parametrize("section", [GATED | {"count": 8}, ZIP | {"level": ["easy", "medium"]}])
def test_skip_replaces_one_puzzle_in_its_place_and_at_its_level(section):
    before = puzzles_of(section, section)
    after = puzzles_of(section | {"skip": [before[2].id]}, section)
    assert [old.number for old, new in zip(before, after, strict=True) if old != new] == [3]
    assert after[2].level == before[2].level
    assert after[2].id not in ids(before)
    # One more skip, earlier in the book, leaves the first replacement alone.
    again = puzzles_of(section | {"skip": [before[0].id, before[2].id]}, section)
    assert ids(again)[1:] == ids(after)[1:]


def test_a_replacement_can_be_skipped_too_and_a_mistyped_id_is_pointed_out():
    first = ids(puzzles_of(ZIP))
    (second,) = set(ids(puzzles_of(ZIP | {"skip": first[0]}))) - set(first)
    notices, skip = [], [first[0], second, "z0123456789"]
    after = puzzles_of(
        ZIP | {"skip": skip},
        run=Run(jobs=1, cache=False, notify=lambda each: notices.append(str(each))),
    )
    assert not set(skip) & set(ids(after))
    (notice,) = notices
    assert "has the id z0123456789. " in notice and "Remove them" in notice


def test_exclude_keeps_an_earlier_volume_out(tmp_path):
    first = puzzles_of(ZIP | {"count": 30})
    (tmp_path / "first.jsonl").write_text(dumps(first))
    second = puzzles_of(ZIP, exclude=str(tmp_path / "first.jsonl"))
    assert len(second) == 4
    assert not set(ids(first)) & set(ids(second))


def test_no_two_answers_of_a_section_are_nearly_the_same(monkeypatch):
    def look_alikes():
        answers, found = Answers(), 0
        for puzzle in puzzles_of(ZIP | {"level": ["easy", "medium"], "count": 60}):
            found += any(answers.alike(puzzle))
            answers.add(puzzle, None)
        return found

    assert look_alikes() == 0
    monkeypatch.setattr(Repeats, "is_too_alike", lambda *_: False)
    assert look_alikes() > 0


def test_a_tiny_board_gives_more_puzzles_than_it_has_answers():
    # A 4×4 board has 38 paths, when turned and mirrored ones count as one.
    assert len(set(ids(puzzles_of(ZIP | {"size": 4, "count": 50})))) == 50


@pytest.mark.parametrize(
    "section", [ZIP | {"size": [5, 6], "level": ["easy", "medium"], "count": 6}, GATED]
)
def test_variants_differ_but_have_the_same_sorts_in_the_same_places(section):
    puzzles = puzzles_of(section, variants=3)
    copies = [[puzzle for puzzle in puzzles if puzzle.variant == v] for v in (1, 2, 3)]
    assert max(Counter(ids(puzzles)).values()) == 1
    for one, other in combinations(copies, 2):
        assert [(p.number, p.level) for p in one] == [(p.number, p.level) for p in other]
        assert section["kind"] == "gated" or sorts(one) == sorts(other)


def test_one_more_pupil_changes_nobody_elses_sheets():
    after = [puzzle for puzzle in puzzles_of(ZIP, ZIP, variants=3) if puzzle.variant < 3]
    assert ids(after) == ids(puzzles_of(ZIP, ZIP, variants=2))


def test_a_class_has_a_week_of_different_puzzles():
    day = {"kind": "zip", "size": [4, 5, 6], "level": "easy", "count": 4, "effort": "quick"}
    assert len(set(ids(puzzles_of(*[day] * 5, variants=28)))) == 28 * 5 * 4


@pytest.fixture
def only_four_where(monkeypatch):
    def arrange(is_scarce):
        draw = cache(Recipe.generate)

        def repeating(recipe, seed, number, wanted=None):
            return draw(recipe, seed, number % 4 if is_scarce(recipe) else number)

        monkeypatch.setattr(Recipe, "generate", repeating)

    return arrange


@pytest.mark.parametrize(
    ("is_scarce", "keys", "concession"),
    [
        (lambda recipe: recipe.effort != "quick", {"level": "easy"}, "at effort quick"),
        (lambda recipe: recipe.level != "easy", {"effort": "quick"}, "the rest are easy"),
        (lambda recipe: recipe.symmetry != "none", {"level": "easy"}, "without symmetry"),
    ],
)
def test_what_was_not_asked_for_gives_way_on_a_dry_board(
    only_four_where, is_scarce, keys, concession
):
    only_four_where(is_scarce)
    notices = []
    run = Run(jobs=1, cache=False, notify=lambda each: notices.append(str(each)))
    puzzles = puzzles_of({"kind": "zip", "size": 4, "count": 20, **keys}, run=run)
    assert len(set(ids(puzzles))) == 20
    assert sum(puzzle.level != "easy" for puzzle in puzzles) <= 4 * ("level" not in keys)
    assert notices[-1].endswith(concession)


@pytest.mark.parametrize(
    ("is_scarce", "keys"),
    [
        (lambda recipe: recipe.level == "medium", {"level": ["easy", "medium"]}),
        (lambda recipe: recipe.symmetry != "none", {"symmetry": "rotate"}),
    ],
)
def test_a_level_or_symmetry_asked_for_never_gives_way(only_four_where, is_scarce, keys):
    only_four_where(is_scarce)
    with pytest.raises(BuildError, match="too few different"):
        puzzles_of(ZIP | {"size": 4, "count": 20, **keys})
