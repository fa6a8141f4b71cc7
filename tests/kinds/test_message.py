from dataclasses import replace
from itertools import pairwise

import pytest

from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.message import MessageOptions, letters_of, with_message
from tests.support.lines import drawn
from tests.support.recipes import recipe_of

KINDS = [{"kind": "zip"}, {"kind": "gated", "method": "composed"}, {"kind": "hidato"}]


@pytest.mark.parametrize("keys", KINDS, ids=str)
def test_the_answer_spells_the_message_and_no_two_letters_show_a_step(keys):
    for plain in drawn(6, 7, level="medium", **keys):
        puzzle = with_message(plain, ["HAPPY BIRTHDAY"], 0)
        at = {(row, col): letter for row, col, letter in puzzle.letters}
        (line,) = puzzle.solution
        assert "".join(at.get(cell, "") for cell in line) == "HAPPYBIRTHDAY"
        assert not any(a in at and b in at for a, b in pairwise(line))
        assert not at.keys() & puzzle.clues.keys()
        assert list(at) != sorted(at) and puzzle.id == plain.id


def test_messages_take_turns():
    (puzzle,) = drawn(1)
    assert [with_message(puzzle, ["A B", "CD"], n).message for n in range(3)] == [
        "A B",
        "CD",
        "A B",
    ]


def test_a_letter_keeps_its_accents_and_spaces_take_no_cell():
    assert letters_of("n\u0308o  🇫🇷!") == ["n\u0308", "o", "🇫🇷", "!"]
    assert MessageOptions(message=" a \n b").message == ("a b",)


def test_a_message_that_cannot_fit_is_refused_with_the_size_that_would_do():
    recipe = recipe_of(kind="zip", rows=5, cols=5, message=("HI", "HAPPY BIRTHDAY"))
    with pytest.raises(RecipeError, match=r"13 letters.*room for 10.*6×6"):
        recipe.generator.checked(recipe)
    assert recipe.generator.checked(replace(recipe, rows=6, cols=6))


def test_a_board_with_two_solutions_takes_no_message():
    (puzzle,) = drawn(1)
    with pytest.raises(RecipeError, match="one solution"):
        with_message(replace(puzzle, solution_count=2), ["HI"], 0)
