"""A loop on grid points, and walls without a grid, in the browser."""

import pytest

from tests.support.looks import GARDEN, PEN, registered
from tests.support.web_books import book_of


@pytest.fixture
def player(visit, publish):
    with registered():
        yield visit(publish(book_of([PEN, GARDEN])))


def test_a_loop_is_drawn_from_dot_to_dot_around_the_numbers(player):
    player.open(PEN)
    assert player.written(".clue") == PEN.clues
    assert player.each(".stage .grid", "e.checkVisibility()") == [False]
    player.solve()
    assert player.solved


def test_taps_between_dots_give_a_line_then_a_cross_then_nothing(player):
    player.open(PEN)
    side = ((0, 1), (1, 1))
    for lines, crosses in [([list(side)], set()), ([], {side}), ([], set())]:
        player.tap_between(*side)
        assert (player.lines, player.crosses) == (lines, crosses)


def test_an_outline_is_open_at_its_gaps(player):
    player.open(GARDEN)
    assert player.each(".stage .outline", "e.getAttribute('d').split('M').length - 1") == [6]
    player.solve()
    assert player.solved
