import pytest

from puzzlebook._generate.candidate import Candidate
from puzzlebook._generate.filters import FILTERS
from puzzlebook._generate.sieve import LEVEL, NO_PUZZLE, UNPROVED, Sieve
from puzzlebook._spec.models import Filters

MEASURED = Candidate(50, 11, 3, 4, 7, True, 21, "hard", 30.0, "record")


def test_every_filter_of_the_spec_is_applied():
    assert FILTERS.keys() == Filters.model_fields.keys()


@pytest.mark.parametrize(
    ("key", "just_enough", "too_tight"),
    [
        ("min_cells", 50, 51),
        ("max_cells", 50, 49),
        ("min_clues", 11, 12),
        ("max_clues", 11, 10),
        ("max_chain_length", 3, 2),
        ("max_chains_per_cell", 0.08, 0.079),
        ("min_solutions", 7, 8),
        ("max_solutions", 7, 6),
    ],
)
def test_a_limit_is_inclusive(key, just_enough, too_tight):
    assert Sieve({key: just_enough}).rejection(MEASURED) is None
    assert Sieve({key: too_tight}).rejection(MEASURED) == key


def test_the_cheapest_failure_comes_first():
    sieve = Sieve({"max_solutions": 1, "max_chain_length": 2, "min_cells": 60}, ("easy",))
    assert sieve.rejection(MEASURED) == "min_cells"
    assert sieve.failures(MEASURED) == ["min_cells", "max_chain_length", "max_solutions", LEVEL]


def test_a_spent_budget_never_passes():
    unknown = MEASURED._replace(solutions=1, exact=False)
    assert Sieve({"max_solutions": 20}).rejection(unknown) == UNPROVED


def test_no_level_stands_in_for_another():
    assert Sieve({}, ("expert",)).rejection(MEASURED) == LEVEL
    assert Sieve({}).rejection(MEASURED._replace(level="search")) == LEVEL


def test_a_failed_draw_is_rejected():
    assert Sieve({}).rejection(Candidate()) == NO_PUZZLE


def test_a_count_cut_short_settles_only_limits_below_it():
    many = MEASURED._replace(solutions=21, exact=False, level=None, record=None)
    assert Sieve({"max_solutions": 20}).settles(many)
    assert not Sieve({"max_solutions": 21}).settles(many)
    assert not Sieve({"min_solutions": 30, "max_solutions": 60}).settles(many)


def test_a_candidate_is_drawn_again_when_it_passes_but_was_not_kept():
    assert not Sieve({}).settles(MEASURED._replace(record=None))
