import pytest

from puzzlebook._generate.filters import (
    FILTERS,
    LEVEL,
    NO_PUZZLE,
    UNPROVED,
    Candidate,
    Judge,
    measured,
)
from puzzlebook._puzzle.board import board_of
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._spec.keys.section import Filters
from tests.support.specs import GATED, parse_spec, spec_text

MEASURED = Candidate(50, 0.7, 1.5, 2, 3, 0.08, 11, 7, True, 21, "hard", 30.0, "record")


def test_every_filter_of_the_spec_is_applied():
    assert set(FILTERS) == Filters.model_fields.keys()


@pytest.mark.parametrize(
    ("key", "just_enough", "too_tight"),
    [
        ("min_cells", 50, 51),
        ("max_cells", 50, 49),
        ("min_fill", 0.7, 0.71),
        ("max_aspect", 1.5, 1.4),
        ("max_holes", 2, 1),
        ("min_score", 30, 30.5),
        ("max_score", 30, 29.5),
        ("min_clues", 11, 12),
        ("max_clues", 11, 10),
        ("max_chain_length", 3, 2),
        ("max_chains_per_cell", 0.08, 0.079),
        ("min_solutions", 7, 8),
        ("max_solutions", 7, 6),
    ],
)
def test_a_limit_is_inclusive(key, just_enough, too_tight):
    assert Judge({key: just_enough}).rejection(MEASURED) is None
    assert Judge({key: too_tight}).rejection(MEASURED) == key


def test_the_cheapest_failure_comes_first():
    judge = Judge({"max_solutions": 1, "max_chain_length": 2, "min_cells": 60}, ("easy",))
    assert judge.rejection(MEASURED) == "min_cells"
    assert list(judge.failures(MEASURED)) == [
        "min_cells",
        "max_chain_length",
        "max_solutions",
        LEVEL,
    ]


def test_a_spent_budget_never_passes():
    unknown = MEASURED._replace(solutions=1, exact=False)
    assert Judge({"max_solutions": 20}).rejection(unknown) == UNPROVED


def test_no_level_stands_in_for_another():
    assert Judge({}, ("expert",)).rejection(MEASURED) == LEVEL
    assert Judge({}).rejection(MEASURED._replace(level="search")) == LEVEL


def test_a_failed_draw_is_rejected():
    assert Judge({}).rejection(Candidate()) == NO_PUZZLE


def test_a_count_cut_short_settles_only_limits_below_it():
    many = MEASURED._replace(solutions=21, exact=False, level=None, record=None)
    assert Judge({"max_solutions": 20}).can_decide(many)
    assert not Judge({"max_solutions": 21}).can_decide(many)
    assert not Judge({"min_solutions": 30, "max_solutions": 60}).can_decide(many)


def test_a_candidate_is_drawn_again_when_it_passes_but_was_not_kept():
    assert not Judge({}).can_decide(MEASURED._replace(record=None))


def test_the_outline_is_measured_in_the_box_around_its_cells():
    rows = ["......", "#####.", "#..##.", "####.."]
    cells = [(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"]
    found = measured(Puzzle(kind="gated", board=board_of(cells, "square"), clues={(1, 0): 1}))
    assert (found.fill, found.aspect, found.holes) == (12 / 15, 5 / 3, 2)


def test_a_walk_dropped_before_its_steering_is_made_again_under_looser_filters():
    recipe = parse_spec(spec_text(GATED | {"level": "medium"})).parts[0].recipes[0]
    dropped = Judge({"min_cells": 64}, ("medium",)).examine(recipe, "1", 0)
    assert (dropped.cells > 0, dropped.clues) == (True, None)
    assert not Judge({}, ("medium",)).can_decide(dropped)
