"""Masyu in the browser."""

import json

import pytest

from tests.support.web_books import PEARLS, book_of, cells


@pytest.fixture(scope="module")
def site(publish):
    return publish(book_of([PEARLS]))


@pytest.fixture
def player(visit, site):
    player = visit(site)
    player.open(PEARLS)
    return player


def drawn(player):
    return [" ".join(f"{row}{col}" for row, col in line) for line in player.lines]


def test_pieces_join_into_a_loop_from_any_cell(player):
    player.drag(*cells("02 00 20"), device="touch")
    player.drag(*cells("32 33 03"), device="touch")
    assert drawn(player) == ["02 01 00 10 20", "03 13 23 33 32"]
    player.reload()
    player.drag(*cells("02 03 23"))
    assert drawn(player) == ["20 10 00 01 02 03 13 23 33 32"]
    player.drag(*cells("20 30 32"))
    assert player.solved


def test_dragging_back_undoes_and_starting_along_the_line_rubs_out(player):
    player.drag(*cells("00 03 33 23"))
    assert drawn(player) == ["00 01 02 03 13 23"]
    player.drag(*cells("01 02 12"))
    assert drawn(player) == ["00 01", "12 02 03 13 23"]


@pytest.mark.parametrize(
    ("strokes", "words"),
    [
        (["03 13 12"], "straight through a white"),
        (["00 02", "11 01"], "never branches"),
        (["00 01 11"], "straight on both sides"),
        (["11 12 22 21 11"], "through every circle"),
        (["11 12", "00 03 33 30 00"], "no other line"),
    ],
)
def test_each_broken_rule_has_its_reason(player, strokes, words):
    for stroke in strokes:
        player.drag(*cells(stroke))
    assert words in player.note and not player.solved


def test_the_keyboard_draws_and_the_circles_are_spoken(player):
    assert player.text("#cursor") == "row 2, column 4; white circle"
    player.keys(" ", "s", "s", "Backspace")
    assert "line towards row 2, column 4" in player.text("#cursor") and drawn(player) == ["13 23"]
    player.keys(*"saaawwwddds")
    assert player.solved


@pytest.mark.parametrize(
    "marks", [[[0, 5]], [[99, 1]], [[0, 1], [1, 0]], [[1, 0], [1, 2], [1, 5]], [[0]]]
)
def test_impossible_stored_links_are_passed_over(player, marks):
    player.home()
    player.store(json.dumps({"puzzles": {PEARLS.id: {"marks": marks}}}))
    player.open(PEARLS)
    assert drawn(player) == []
