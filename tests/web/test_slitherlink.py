"""Slitherlink in the browser."""

import pytest

import puzzlebook
from tests.support.slitherlink import typed
from tests.support.web_books import book_of, cells

FENCES = puzzlebook.solve(typed("212 101 212", number=1))
NOTCHED = puzzlebook.solve(typed("3#3 2#2 222", number=2))


@pytest.fixture(scope="module")
def site(publish):
    return publish(book_of([FENCES, NOTCHED]))


@pytest.fixture
def player(visit, site):
    player = visit(site)
    player.open(FENCES)
    return player


def test_a_number_with_too_many_lines_is_marked_until_they_go(player):
    player.tap_between((1, 1), (1, 2))
    assert player.each(".clash") == ["0"] and "too many lines" in player.note
    player.tap_between((1, 1), (1, 2))
    assert player.each(".clash") == []
    player.drag(*cells("00 03 33 30 00"))
    assert player.solved


def test_dots_that_face_each_other_across_a_gap_have_a_cross_between_them(player):
    assert player.each(".gaps .cross") == []
    player.open(NOTCHED)
    assert len(player.each(".gaps .cross")) == 2


def test_a_closed_loop_that_leaves_a_number_short_does_not_win(player):
    player.drag(*cells("00 01 11 10 00"))
    assert not player.solved and "2" in player.each(".clash")
