import random

from puzzlebook._generate.filters import Candidate, Judge
from puzzlebook._generate.sample import Trial, accepted, remedy, strictest, under
from puzzlebook._tune.report import funnel, histograms, looser, near_misses


def trials_under(**limits):
    rng, judge = random.Random(1), Judge(limits)
    candidates = [
        Candidate(
            cells=rng.randint(10, 80),
            clues=9,
            chain_length=rng.randint(1, 9),
            chains_per_cell=rng.randint(1, 6) / 40,
            solutions=rng.randint(1, 40),
            exact=True,
            level="easy",
            score=rng.random() * 50,
        )
        for _ in range(400)
    ]
    return [Trial(None, n, judge, candidate) for n, candidate in enumerate(candidates)]


def test_the_funnel_counts_in_order_and_alone():
    trials = trials_under(min_cells=35, max_chain_length=3)
    small = {t.number for t in trials if t.candidate.cells < 35}
    stringy = {t.number for t in trials if t.candidate.chain_length > 3}
    first, second = funnel(trials)
    assert (first.filter, first.rejected, first.left) == ("min_cells", len(small), 400 - len(small))
    assert (second.rejected, second.rejected_alone) == (len(stringy - small), len(stringy))
    assert second.left == accepted(trials) == 400 - len(small | stringy)


def test_an_impossible_filter_is_blamed_though_an_earlier_one_rejects_more_in_order():
    assert strictest(trials_under(min_cells=70, max_chain_length=0)) == "max_chain_length"


def test_a_looser_value_yields_what_it_promises():
    for step in looser(trials_under(min_cells=60, max_solutions=30)):
        assert step.accepted == accepted(trials_under(min_cells=step.value, max_solutions=30))
        assert step.accepted > accepted(trials_under(min_cells=60, max_solutions=30))


def test_a_remedy_changes_only_what_it_must():
    trials = trials_under(min_cells=95, max_chain_length=5)
    changes = remedy(trials)
    assert changes.keys() == {"min_cells"}
    assert accepted(under(trials, changes)) >= 400 / 5
    assert accepted(under(trials, {"min_cells": changes["min_cells"] + 1})) < 400 / 5


def test_a_remedy_mends_several_impossible_filters():
    trials = trials_under(min_cells=95, max_chain_length=0, max_chains_per_cell=0)
    assert accepted(under(trials, remedy(trials))) >= 400 / 5


def test_no_bin_straddles_a_limit():
    for key, limit, name in [
        ("min_cells", 33, "cells"),
        ("max_solutions", 13, "solutions"),
        ("max_chains_per_cell", 0.075, "chains_per_cell"),
    ]:
        histogram = histograms(trials_under(**{key: limit}))[name]
        (threshold,) = histogram.thresholds
        assert sum(each.count for each in histogram.bins) == 400
        for place, each in enumerate(histogram.bins):
            passes = (place < threshold.bins_below) == key.startswith("max")
            assert each.accepted == (each.count if passes else 0)


def test_near_misses_fail_one_filter_narrowly():
    trials = trials_under(min_cells=35, max_chain_length=3)
    first, second = near_misses(trials, 2)
    by_failure = {tuple(trial.failures): trial.candidate for trial in (first, second)}
    only_small = [t.candidate.cells for t in trials if t.failures == ["min_cells"]]
    assert by_failure["min_cells",].cells == max(only_small)
    assert by_failure["max_chain_length",].chain_length == 4
