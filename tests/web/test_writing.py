"""Typing, dragging and the keys, on boards of numbers and of labels."""

import pytest

from puzzlebook._puzzle.board import Board
from puzzlebook._puzzle.puzzle import Puzzle
from tests.support.web_books import book_of, cells, snake

THIRTY_SIX = snake("hidato", 6)
FALLING = snake("numbrix", 3, labels=("10", "5", "0", "-5", "-10", "-15", "-20", "-25", "-30"))
HALVES = snake("hidato", 2, labels=("1/2", "1", "1 1/2", "2"))
SEVENS = snake("numbrix", 9, labels=tuple(str(7 * n) for n in range(1, 82)))
TENS = snake("numbrix", 6, labels=tuple(str(10 * n) for n in range(1, 37)))
BETWEEN = Puzzle(
    kind="hidato",
    board=Board(3, 4, diagonals=True),
    clues={(0, 0): 1, (1, 3): 5, (1, 1): 7},
    solution=(cells("00 01 02 03 13 12 11 10 20 21 22 23"),),
)


@pytest.fixture(scope="module")
def site(publish):
    return publish(book_of([THIRTY_SIX, FALLING, HALVES, SEVENS, TENS, BETWEEN]))


@pytest.fixture
def player(visit, site):
    return visit(site)


def test_undo_brings_back_a_number_that_was_typed_over(player):
    player.open(THIRTY_SIX)
    player.keys("ArrowRight", "2", "ArrowDown", *"10", "ArrowUp", *"25")
    assert player.written() == {(0, 1): 25, (1, 1): 10}
    player.press("Undo")
    assert player.written() == {(0, 1): 2, (1, 1): 10}


@pytest.mark.parametrize("route", ["13 03 02 01", "13 12 02 01"])
def test_a_drag_towards_a_lower_number_counts_down(player, route):
    player.open(BETWEEN)
    player.drag(*cells(route))
    assert player.written() == dict(zip(cells(route)[1:], (4, 3, 2), strict=True))


def test_a_key_that_writes_nothing_gives_the_reason(player):
    player.open(THIRTY_SIX)
    for key in ("5", "Backspace"):
        player.drag((0, 0))
        player.keys(key)
        assert "given" in player.note
    player.keys("ArrowRight", *"37")
    assert player.note == "There is no 37 on this board." and player.written() == {}
    player.keys("3")
    player.wait(2)
    player.keys("7")
    assert player.written() == {(0, 1): 7}


def test_space_and_minus_on_a_written_label_do_as_help_says(player):
    player.open(HALVES)
    player.keys("ArrowRight", "1", " ")
    assert player.written() == {(0, 1): 1} and "pen down" in player.text("#cursor")
    player.open(FALLING)
    player.keys("ArrowRight", "5", "+", "-")
    assert player.written() == {(0, 1): 5} and player.note == "Dragging counts down."
    player.keys("+", *"-15")
    assert player.written() == {(0, 1): "−15"} and player.place_of("Dragging counts up.")


def test_counting_up_is_up_where_the_labels_fall(player):
    player.open(FALLING)
    player.drag((1, 1))
    player.press("−10")
    player.press("Dragging counts down.")
    assert player.note == "Dragging counts up."
    player.drag(*cells("11 12"))
    assert player.written()[1, 2] == "−5"


_SEEN = """(({x, y, width, height}) => [x, y, height >= 24
    && e.contains(document.elementFromPoint(x + width / 2, y + height - 3))])(
    e.getBoundingClientRect())"""


@pytest.mark.parametrize(("puzzle", "screen"), [(SEVENS, (1180, 820)), (TENS, (360, 640))])
def test_all_label_keys_show_and_stay_in_their_places(player, puzzle, screen):
    player.resize(*screen)
    player.open(puzzle)
    keys = player.each(".keypad button, .tool", _SEEN)
    assert len(keys) == len(puzzle.labels) + 4 and all(seen for *_, seen in keys)
    player.drag(*cells("00 05"))
    player.drag(*cells("05 15 10"))
    assert player.each(".keypad button, .tool", _SEEN) == keys
