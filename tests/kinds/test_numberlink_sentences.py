"""What a Numberlink's steps say of diagonals is true of the board."""

from itertools import islice

import pytest

from puzzlebook._kinds.registry import kind_named, shipped_phrases
from puzzlebook._kinds.samples import unique_puzzles
from puzzlebook._puzzle.board import edge
from puzzlebook._puzzle.steps import Facts
from puzzlebook._teach.step_text import StepText
from tests.support.hints import in_full

KEYS = ("diagonal", "blocked-diagonal", "blocked-number")


def check(puzzle, known, reason):
    (a,), (b,) = reason.cells
    far = abs(b[0] - a[0])
    down, across = (b[0] - a[0]) // far, (b[1] - a[1]) // far
    assert abs(b[1] - a[1]) == far
    assert not any((a[0] + n * down, a[1] + n * across) in puzzle.clues for n in range(far))
    assert (b in puzzle.clues) == (reason.key == "blocked-number")
    onward = [(b[0] + down, b[1]), (b[0], b[1] + across)]
    back = [(b[0] - down, b[1]), (b[0], b[1] - across)]
    gone = [cell not in puzzle.board.index for cell in onward]
    shut = [out or edge(b, cell) in known.off for cell, out in zip(onward, gone, strict=True)]
    goes_back = any(edge(b, cell) in known.on for cell in back)
    if reason.key == "diagonal":
        assert any(gone)
    else:
        assert goes_back or (all if b in puzzle.clues else any)(shut)


@pytest.fixture(scope="module")
def solves():
    kind = kind_named("numberlink")
    recipe = kind.generator.small_recipe("numberlink", 8, "expert")
    return [(p, kind.solver.steps(p)) for p in islice(unique_puzzles(recipe, "nested"), 4)]


def test_each_sentence_has_one_diagonal_and_the_true_cause_of_its_end(solves):
    seen = set()
    for puzzle, steps in solves:
        known = Facts()
        for step in steps:
            tried = sum((each.conclusion for each in step.chain), known + step.supposed)
            for part in step.unfolded():
                if part.reason and part.reason.key in KEYS:
                    check(puzzle, tried, part.reason)
                    seen.add(part.reason.key)
            known += step.conclusion
    assert seen == set(KEYS)


def test_a_step_about_bends_opens_with_the_convention(solves):
    for puzzle, steps in solves:
        words = StepText(puzzle, shipped_phrases("en"), "en")
        told = [in_full(words, step) for step in steps if step.rule.endswith("-diagonal")]
        assert told and all(text.startswith("In these puzzles a line never") for text in told)
