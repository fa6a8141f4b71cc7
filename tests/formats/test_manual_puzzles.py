"""Every puzzle that the manual shows has exactly one solution."""

import re

import pytest

import puzzlebook
from tests.support.manual import PAGES

FORMS = {
    "address": r"[`'\" ]((?:https?://\S+\?)?[a-z]+/(?:[a-z]/)?\d+/\d+/[\w+.-]+)[`'\"\n]",
    "game-id": r"`(\d+x\d+\w*:[\w-]+)`",
    "lists": r"`(\[\[[^`]*\], \[[^`]*\]\])`",
    "grid": r"(?ms)^```grid[^\n]*\n(.*?)^```",
    "record": r'(?ms)^```json\n(\{[^`]*"clues".*?)^```',
}


def shown():
    for form, pattern in FORMS.items():
        found = [(p, text) for p in PAGES for text in re.findall(pattern, p.read_text("utf-8"))]
        assert found, form
        for page, text in found:
            typed = text.replace("\n", "") if form == "record" else text
            yield pytest.param(typed, id=f"{page.stem}-{form}")


@pytest.mark.parametrize("text", list(shown()))
def test_a_puzzle_in_the_manual_has_one_solution(text):
    solved = [puzzlebook.solve(puzzle) for puzzle in puzzlebook.parse_puzzles(text)]
    assert {(puzzle.solution_count, puzzle.count_exact) for puzzle in solved} == {(1, True)}
