import re

import pytest

from puzzlebook._generate import request
from puzzlebook._kinds.generator import Recipe
from puzzlebook._runtime.context import Run
from puzzlebook.errors import BuildError
from tests.support.specs import GATED, ZIP, puzzles_of

CACHED = Run(jobs=1)
"""The tests of filters sample the same boards, and a mended spec takes those of its failure."""


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(request, "_WORK", 200)
    monkeypatch.setattr("puzzlebook._generate.advice._WORK_FOR_A_CHANGE", 60)


def failure(*sections, **book):
    with pytest.raises(BuildError) as caught:
        puzzles_of(*sections, **book)
    return str(caught.value)


def suggested(message):
    advice = re.search(r"^ *(.*) would work", message, re.MULTILINE)[1]
    return dict(re.findall(r"(\w+): ([\d.]+)", advice))


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize(
    ("section", "filters"),
    [
        (GATED, {"min_cells": 65}),
        (GATED, {"max_chain_length": 0}),
        (GATED, {"max_clues": 2}),
        (GATED | {"gate_every": 2}, {"min_solutions": 19}),
        (ZIP, {"max_clues": 2}),
        (ZIP, {"min_cells": 37}),
    ],
)
def test_an_unmet_filter_is_named_with_a_value_that_works(section, filters):
    message = failure(section | {"filters": filters}, run=CACHED)
    (key,) = filters
    assert re.match(r"book.yaml:\d+: found 0 of 4 ", message)
    assert f"rejected most is {key}: {filters[key]}" in message
    assert len(puzzles_of(section | {"filters": filters | suggested(message)}, run=CACHED)) == 4


@pytest.mark.usefixtures("impatient")
def test_two_unmet_filters_are_both_mended():
    filters = {"min_cells": 65, "max_chain_length": 0}
    values = suggested(failure(GATED | {"filters": filters}, run=CACHED))
    assert len(puzzles_of(GATED | {"filters": values}, run=CACHED)) == 4


@pytest.mark.usefixtures("impatient")
def test_a_mistake_in_the_last_section_shows_before_the_others_are_made():
    made = []
    run = Run(jobs=1, cache=False, progress=lambda stage, done, total: made.append(done))
    failure(GATED, ZIP | {"filters": {"max_clues": 2}}, run=run)
    assert max(made) == 0


def test_a_filter_that_passes_one_in_a_thousand_is_met():
    filters = {"min_cells": 52, "max_chain_length": 2}
    for puzzle in puzzles_of(GATED | {"count": 2, "filters": filters}):
        assert len(puzzle.board.cells) >= 52


@pytest.mark.usefixtures("impatient")
@pytest.mark.parametrize("kind", ["zip", "gated"])
def test_an_impossible_level_is_named(kind):
    message = failure({"kind": kind, "size": 3, "level": "expert", "effort": "quick"})
    assert f"expert 3×3 {kind}" in message
    assert "level: easy" in message


def test_too_few_different_puzzles_is_said():
    message = failure(ZIP | {"size": 3, "count": 500})
    assert re.search("too few different easy 3×3 zip puzzles: the book needs 4.. more", message)


@pytest.mark.usefixtures("impatient")
def test_every_change_that_is_advised_builds():
    section = ZIP | {"size": 4, "level": "expert"}
    advice = re.search(r"when tried: (.*)\.", failure(section, run=CACHED))[1]
    for change in advice.split("; "):
        assert len(puzzles_of(section | dict([change.split(": ")]), run=CACHED)) == 4


@pytest.mark.parametrize("book", [{}, {"variants": 2}, {"pupils": ["Ada", "Ben"]}])
def test_a_level_that_nobody_asked_for_never_fails_a_section(monkeypatch, book):
    generate = Recipe.generate

    def only_medium(recipe, *more):
        return generate(recipe, *more) if recipe.level == "medium" else None

    monkeypatch.setattr(Recipe, "generate", only_medium)
    section = {"kind": "zip", "size": 6, "effort": "quick", "count": 3}
    assert {puzzle.level for puzzle in puzzles_of(section, **book)} == {"medium"}
    assert "level: medium" in failure(section | {"level": "hard"}, **book)
