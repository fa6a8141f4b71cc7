from playwright.sync_api import expect

from tests.support.web_books import (
    BY_COLUMNS,
    GATED,
    HIDATO,
    LOOSE,
    NUMBRIX,
    PAIRS,
    UNCOUNTED,
    ZIP,
    cells,
)


def lines(*texts):
    return [list(cells(text)) for text in texts]


def test_a_swipe_fills_in_dragging_back_undoes_and_a_tap_cuts(player):
    player.open(ZIP)
    player.drag(*cells("00 03 13 10"), device="touch")
    assert player.lines == lines("00 01 02 03 13 12 11 10")
    player.drag(*cells("10 12"), device="touch")
    assert player.lines == lines("00 01 02 03 13 12")
    player.drag((0, 2), device="touch")
    assert player.lines == lines("00 01 02")
    player.drag((0, 3), device="touch")
    assert player.lines == lines("00 01 02 03")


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
        ("00 03 13 12 02", "00 01 02 03 13 12", "been there"),
    ]:
        player.drag(*cells(route))
        assert player.lines == (lines(kept) if kept else [])
        expect(player.note).to_contain_text(words)


def test_a_line_that_leaves_cells_empty_does_not_win(player):
    player.open(GATED)
    player.drag(*cells("00 01 21 22"))
    assert not player.solved
    expect(player.note).to_contain_text("still empty")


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


def test_a_finger_on_the_board_never_scrolls_the_page(visit, small_site):
    player = visit(small_site, viewport={"width": 240, "height": 280})
    player.open(GATED)
    assert player.page.evaluate("document.documentElement.scrollHeight > innerHeight")
    player.drag(*cells("00 10 20 21 11 01"), device="touch")
    assert player.lines == lines("00 10 20 21 11 01")
    assert player.page.evaluate("scrollY") == 0


def test_a_pinch_leaves_the_line_as_it_was(player):
    player.open(ZIP)
    player.drag(*cells("00 03"))
    box = player.board.locator('[data-cell="0,0"]').bounding_box()
    first = (box["x"] + 20, box["y"] + 20)
    player.touch("touchStart", first)
    assert player.lines == []
    player.touch("touchStart", first, (200, 300))
    player.touch("touchEnd")
    assert player.lines == lines("00 01 02 03")


def test_a_hint_goes_back_to_the_last_right_cell_and_on_to_the_next_number(player):
    player.open(ZIP)
    player.drag(*cells("00 02 22"))
    player.press("Hint")
    assert player.lines == lines("00 01 02 03")
    expect(player.note).to_contain_text("astray")


def test_a_hint_follows_whichever_answer_the_line_belongs_to(player):
    player.open(GATED)
    player.drag(*cells("00 10"))
    player.press("Hint")
    assert player.lines == [list(BY_COLUMNS[:5])]
    expect(player.note).not_to_contain_text("astray")


def test_a_hint_never_calls_a_line_wrong_that_might_be_right(player):
    player.open(UNCOUNTED)
    player.drag(*cells("00 10"))
    player.press("Hint")
    assert player.lines == lines("00 10")
    expect(player.note).to_contain_text("one of several")
    player.press("Hint")
    assert player.solved


def test_a_pairs_line_cuts_another_and_gives_it_back(player):
    player.open(PAIRS)
    player.drag(*cells("12 10"))
    player.drag(*cells("00 01 11 01 03"))
    assert player.lines == lines("00 01 02 03", "12 11 10")
    player.drag(*cells("01 11 12"))
    assert player.lines == lines("00 01 11")
    expect(player.note).to_contain_text("another pair")
    player.press("Hint")
    assert player.lines == lines("00 01 02 03 13 23")


def test_cells_may_stay_empty_where_the_puzzle_says_so(player):
    player.open(LOOSE)
    expect(player.note).to_contain_text("may stay empty")
    player.drag(*cells("02 12 10 00"))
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
    expect(player.note).to_contain_text("not the next")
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
    player.press("Hint")
    assert player.written() == {(2, 1): 10, (0, 1): 2, (0, 2): 3, (0, 3): 4, (1, 3): 5}
    for _ in range(3):
        player.press("Undo")
    assert player.written() == {}


def test_a_given_link_must_be_taken(player):
    player.open(HIDATO)
    player.drag(*cells("00 01 02 12 11 10 20 21 22"))
    expect(player.note).to_contain_text("diamond")
    player.press("Restart")
    player.solve()
    assert player.solved


def test_the_keyboard_alone_with_focus_shown_and_cells_spoken(player):
    player.reload()
    player.keys("Tab", "Enter")
    player.playing(ZIP, "Puzzle 1")
    expect(player.page.get_by_role("application", name="4 rows and 4 columns")).to_be_focused()
    expect(player.board.locator(".cursor")).to_be_visible()
    player.keys("ArrowRight")
    expect(player.page.locator("#cursor")).to_have_text(
        "row 1, column 2; on the line from 1; wall towards row 2, column 2; pen down"
    )
    player.keys("ArrowRight", "ArrowDown", "Backspace", "Space", "ArrowLeft")
    assert player.lines == lines("00 01 02")
    player.keys("Space", *"ddsaaasdddsaaa")
    assert player.solved
    player.keys("Enter")
    player.playing(GATED, "Puzzle 2")


def test_pairs_and_diagonals_from_the_keyboard(player):
    player.open(PAIRS)
    player.keys("Space", *"dddss", "a", "Space", *"aa", "w", "Space", *"dd")
    assert player.solved
    player.open(HIDATO)
    player.keys("Space", "PageDown", "e", "a", "End", "s", "d", "PageUp", "s")
    assert player.solved
