"""Lines drawn in pieces, and links crossed out."""

import pytest

from tests.support.web_books import PAIRS, ZIP, cells


def drawn(player):
    return {" ".join(f"{row}{col}" for row, col in line) for line in player.lines}


def test_a_line_is_drawn_in_pieces_from_any_cell_and_they_join(player):
    player.open(ZIP)
    for stroke in ("30 33 23", "12 10 20", "00 02"):
        player.drag(*cells(stroke), device="touch")
    player.reload()
    assert drawn(player) == {"23 33 32 31 30", "12 11 10 20", "00 01 02"}
    player.drag(*cells("23 20"))
    player.drag(*cells("12 13 03 02"))
    assert player.solved


def test_pieces_do_not_join_with_their_numbers_out_of_order(player):
    player.open(ZIP)
    player.drag(*cells("03 13"))
    player.drag(*cells("22 23 13"))
    assert drawn(player) == {"03 13", "23 22"} and "not the next" in player.note


def test_a_tap_on_any_cell_loses_nothing(player):
    player.open(ZIP)
    player.drag(*cells("00 03"))
    for cell in cells("10 00 02 03 13"):
        player.drag(cell, device="touch")
        assert drawn(player) == {"00 01 02 03"} and not player.crosses


def test_a_tap_on_a_number_is_no_move(player):
    player.open(PAIRS)
    player.drag(*cells("00 02"))
    player.press("Undo")
    player.drag((1, 0), device="touch")
    assert player.each("[aria-disabled=true]") == ["Undo", "Restart"]
    player.press("Redo")
    assert drawn(player) == {"00 01 02"}


def test_both_halves_of_a_pair_stand_and_other_pairs_stay_apart(player):
    player.open(PAIRS)
    for stroke in ("00 01", "23 03", "10 11 01"):
        player.drag(*cells(stroke))
    assert drawn(player) == {"00 01", "23 13 03", "10 11"} and "another pair" in player.note
    for stroke in ("01 03", "11 12", "22 20"):
        player.drag(*cells(stroke))
    assert player.solved


def by_a_tap(player):
    player.tap_between((1, 1), (2, 1))


def by_the_tool(player):
    player.press("Cross")
    player.drag(*cells("11 21"), device="touch")
    player.press("Cross")


def by_the_right_button(player):
    player.drag(*cells("21 11"), device="right")


def by_the_keyboard(player):
    player.drag((1, 1))
    player.keys("Shift+ArrowDown")


@pytest.mark.parametrize("cross", [by_a_tap, by_the_tool, by_the_right_button, by_the_keyboard])
def test_a_link_is_crossed_out_and_cleared(player, cross):
    player.open(ZIP)
    cross(player)
    player.reload()
    assert player.crosses == {cells("11 21")} and not player.lines
    cross(player)
    assert not player.crosses
    player.press("Undo")
    player.drag(*cells("11 21"))
    assert not player.crosses and drawn(player) == {"11 21"}
