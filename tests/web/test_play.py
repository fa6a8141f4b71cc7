import pytest

from puzzlebook._book import Section
from tests.support.web_books import (
    BY_COLUMNS,
    GATED,
    HIDATO,
    LOOSE,
    NUMBRIX,
    PAIRS,
    UNCOUNTED,
    ZIP,
    book_of,
    cells,
    snake,
)


def lines(*texts):
    return [list(cells(text)) for text in texts]


def test_a_swipe_fills_in_and_dragging_back_undoes(player):
    player.open(ZIP)
    player.drag(*cells("00 03 13 10"), device="touch")
    assert player.lines == lines("00 01 02 03 13 12 11 10")
    player.drag(*cells("10 12"), device="touch")
    assert player.lines == lines("00 01 02 03 13 12")


def test_a_swipe_that_cuts_a_corner_goes_round_it(player):
    player.open(ZIP)
    player.drag(*cells("00 02 13 22"))
    (line,) = player.lines
    assert len(line) == 7 and line[-1] == (2, 2)


def test_walls_numbers_out_of_order_and_the_line_itself_stop_it(player):
    player.open(ZIP)
    for route, kept, words in [
        ("00 01 11", "00 01", "wall"),
        ("00 10", None, "not the next"),
        ("00 03 13 12 02", "00 01 02 03 13 12", "never branches"),
        ("21 22 32 31 21", "21 22 32 31", "been there"),
        ("31 30 20", "30 31", "its end"),
    ]:
        player.press("Restart")
        player.drag(*cells(route))
        assert player.lines == (lines(kept) if kept else [])
        assert words in player.note


def test_a_line_that_leaves_cells_empty_does_not_win(player):
    player.open(GATED)
    player.drag(*cells("00 01 21 22"))
    assert not player.solved
    assert "still empty" in player.note


def test_any_valid_answer_wins_even_one_that_the_page_lacks(player):
    player.open(UNCOUNTED)
    player.drag(*BY_COLUMNS, device="pen")
    assert player.solved
    player.drag((1, 1))
    assert player.lines == [list(BY_COLUMNS)]


def test_undo_redo_and_restart(player):
    player.open(ZIP)
    player.drag(*cells("00 02"))
    player.drag(*cells("02 03 13"))
    whole = player.lines
    player.press("Undo")
    assert player.lines == lines("00 01 02")
    player.press("Redo")
    assert player.lines == whole
    player.press("Restart")
    assert player.lines == []
    player.keys("Control+z")
    assert player.lines == whole


def test_a_finger_on_the_board_never_scrolls_the_page(player):
    player.resize(240, 240)
    player.open(GATED)
    assert player.evaluate("document.documentElement.scrollHeight > innerHeight")
    player.drag(*cells("00 10 20 21 11 01"), device="touch")
    assert player.lines == lines("00 10 20 21 11 01")
    assert player.evaluate("scrollY") == 0


def test_a_pinch_leaves_the_line_as_it_was(player):
    player.open(ZIP)
    player.drag(*cells("00 03"))
    player.tab.two_fingers(*player.points((0, 0), (3, 2)))
    assert player.lines == lines("00 01 02 03")


def test_a_hint_in_a_book_without_hints_still_mends_and_gives_plain_reasons(player):
    player.open(ZIP)
    player.drag(*cells("00 02 22"))
    player.keys("h", "h")
    assert player.lines == lines("00 01 02")
    player.keys("h", "h")
    assert "only" in player.note and player.lines == lines("00 01 02")


def test_a_hint_follows_whichever_answer_the_line_belongs_to(player):
    player.open(GATED)
    player.drag(*cells("00 10"))
    player.keys(*"h" * 30)
    assert player.lines == [list(BY_COLUMNS)]


def test_a_hint_never_calls_a_line_wrong_that_might_be_right(player):
    player.open(UNCOUNTED)
    player.drag(*cells("00 10"))
    player.press("Hint")
    assert player.lines == lines("00 10")
    assert "one of several" in player.note
    player.press("Hint")
    assert player.lines == [] and "mistake" not in player.note


def test_cells_may_stay_empty_where_the_puzzle_says_so(player):
    player.open(LOOSE)
    assert "may stay empty" in player.note
    player.drag(*cells("20 21"))
    player.drag(*cells("02 12 10 00"))
    assert "left over" in player.note
    player.drag(*cells("20 21"))
    assert player.solved


def test_dragging_writes_numbers_up_or_down(player):
    player.open(NUMBRIX)
    player.drag(*cells("12 10"))
    assert player.written() == {(1, 1): 7, (1, 0): 8}
    player.drag(*cells("12 13 03 01"))
    assert player.written() == {(1, 1): 7, (1, 0): 8, (1, 3): 5, (0, 3): 4, (0, 2): 3, (0, 1): 2}
    player.drag(*cells("01 02"))
    assert (0, 1) not in player.written()
    player.press("Restart")
    player.press("Dragging counts up.")
    player.drag(*cells("12 13"))
    assert player.written() == {(1, 3): 5}


def test_a_run_is_stopped_by_a_wrong_number_recounted_by_a_right_one_and_meets_another(player):
    player.open(NUMBRIX)
    player.drag(*cells("00 02 12"))
    assert "not the next" in player.note
    player.drag(*cells("20 10 12"))
    assert player.written() == {(0, 1): 2, (0, 2): 3, (1, 0): 8, (1, 1): 7}
    player.drag(*cells("12 13 03 00"))
    assert len(player.written()) == 6
    player.drag(*cells("20 23"))
    assert player.solved


def test_typed_numbers_with_clashes_shown_and_mended_by_a_hint(player):
    player.open(NUMBRIX)
    player.drag((2, 1), device="touch")
    player.press("1")
    assert player.written(".clash") == {}
    player.press("0")
    player.drag((1, 0))
    player.keys("6", "ArrowUp", "5", "ArrowRight")
    assert player.written() == {(2, 1): 10, (1, 0): 6}
    assert player.written(".clash") == {(1, 0): 6}
    player.keys("h", "h")
    assert player.written() == {(2, 1): 10}
    for _ in range(3):
        player.press("Undo")
    assert player.written() == {}


def test_a_given_link_must_be_taken(player):
    player.open(HIDATO)
    player.drag(*cells("00 01 02 12 11 10 20 21 22"))
    assert "diamond" in player.note
    player.press("Restart")
    player.solve()
    assert player.solved


def test_the_keyboard_alone_with_focus_shown_and_cells_spoken(player):
    player.reload()
    player.keys("Tab", "Enter")
    player.playing(ZIP)
    assert "4 rows and 4 columns" in player.evaluate("document.activeElement.ariaLabel")
    assert player.each(".cursor", "getComputedStyle(e).display") == ["inline"]
    player.keys(" ", "ArrowRight")
    assert player.text("#cursor") == (
        "row 1, column 2; on the line from 1; line towards row 1, column 1; "
        "wall towards row 2, column 2; pen down"
    )
    player.keys("ArrowRight", "ArrowDown", "Backspace", " ", "ArrowLeft")
    assert player.lines == lines("00 01 02")
    player.keys("d", " ", *"dsaaasdddsaaa")
    assert player.solved
    player.keys("Enter")
    player.playing(GATED)


def test_pairs_and_diagonals_from_the_keyboard(player):
    player.open(PAIRS)
    player.keys(" ", *"dddss", "a", " ", *"aa", "w", " ", *"dd")
    assert player.solved
    player.open(HIDATO)
    player.keys(" ", "PageDown", "e", "a", "End", "s", "d", "PageUp", "s")
    assert player.solved


def test_a_wall_keeps_its_reason_while_the_finger_goes_on(player):
    player.open(ZIP)
    for route in ("00 01 11 21 22 32", "00 01 11 10 20"):
        player.press("Restart")
        player.drag(*cells(route))
        assert player.lines == lines("00 01") and player.note == "A wall is in the way."
    player.drag(*cells("01 11 01 03"))
    assert player.lines == lines("00 01 02 03") and "wall is in" not in player.note


def test_a_tap_selects_a_dragged_number_and_keeps_its_run(player):
    player.open(NUMBRIX)
    player.drag(*cells("00 03"))
    player.drag((0, 1), device="touch")
    assert player.written() == {(0, 1): 2, (0, 2): 3, (0, 3): 4}
    player.press("Erase")
    assert player.written() == {(0, 2): 3, (0, 3): 4}


def test_a_given_number_in_the_last_cell_is_marked_with_the_reason(player):
    player.open(NUMBRIX)
    player.drag(*cells("00 03 13 10 20 22"))
    player.drag((2, 3))
    player.press("6")
    assert player.written(".clash") == {(2, 3): 6} and "twice" in player.note
    # A 1 may be the start of the missing 12, so it is marked only when no other key follows.
    player.wait(2)
    player.press("1")
    assert player.written(".clash") == {}
    player.wait(2)
    assert player.written(".clash") == {(2, 3): 1} and "twice" in player.note
    player.press("2")
    assert player.solved


def test_a_button_acts_straight_after_a_quick_swipe(player):
    player.open(ZIP)
    player.evaluate("addEventListener('touchmove', (e) => (window.held = e.defaultPrevented))")
    undo = player.place_of("Undo")
    player.drag(*cells("00 01 02 03"), device="touch")
    player.tab.stroke("touch", [undo])
    player.until("!document.querySelector('.line')")
    assert player.evaluate("held")


def test_the_example_is_labelled_as_one(visit, publish):
    player = visit(publish(book_of([UNCOUNTED], examples=(GATED,))))
    player.open(UNCOUNTED)
    player.press("How to play")
    assert player.text("figure:has(.board) figcaption") == "An example, solved"


@pytest.mark.parametrize("screen", [(375, 553), (320, 454)])
def test_on_a_short_screen_the_board_takes_the_width_and_all_buttons_show(visit, publish, screen):
    large = [snake("zip", 11), snake("numbrix", 11), snake("numbrix", 5, labels=tuple("ABCDE" * 5))]
    section = Section("A title that is much too long for one line of a phone", tuple(large))
    player = visit(publish(book_of(sections=(section,))))
    player.resize(*screen)
    for puzzle in large:
        player.open(puzzle)
        (width,) = player.each(".stage .outline", "e.getBoundingClientRect().width")
        assert width > 0.92 * screen[0]
        buttons = "nav .round, .toolbar button, .keypad > *"
        for box in player.each(buttons, "e.getBoundingClientRect().toJSON()"):
            assert box["left"] >= 0 and box["right"] <= screen[0] and box["bottom"] <= screen[1]
            assert min(box["width"], box["height"]) >= 24
