"""Mazes in the browser."""

import pytest

import puzzlebook
from tests.support.web_books import book_of


@pytest.fixture(scope="module")
def mazes():
    keys = ({"size": 6}, {"size": 6, "grid": "hex"}, {"size": 60})
    return [puzzlebook.generate("maze", count=1, jobs=1, **each)[0] for each in keys]


@pytest.fixture
def player(visit, publish, mazes):
    return visit(publish(book_of(mazes)))


@pytest.mark.parametrize("which", [0, 1])
def test_a_maze_has_two_arrows_and_is_won_by_its_way(player, mazes, which):
    player.open(mazes[which])
    assert len(player.each(".stage .arrow")) == 2
    player.solve()
    assert player.solved


def test_the_line_keeps_up_with_a_finger_that_cuts_corners(player, mazes):
    player.resize(1000, 1000)
    player.open(mazes[2])
    way = mazes[2].solution[0]
    player.drag(*way[:13:3])
    assert set(way[:13]) == set(*player.lines)
