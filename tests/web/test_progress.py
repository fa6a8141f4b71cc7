import json
from dataclasses import replace
from datetime import date
from itertools import pairwise
from pathlib import Path

import pytest

from puzzlebook._formats.jsonl import from_record
from puzzlebook._web.data import book_data
from tests.support.web_books import GATED, NUMBRIX, PAIRS, SMALL, ZIP, book_of, cells

DAILY_BOOK = book_of(daily=date(2027, 3, 26), web_url="https://example.org/book/")
BY_ID = {puzzle.id: puzzle for puzzle in SMALL}
RELEASED_PROGRESS = Path(__file__).with_name("progress-v1.json")
"""What the first released page stored for DAILY_BOOK."""
HIDEABLE = "Object.defineProperty(document, 'hidden', {get: () => window.away === true});"


@pytest.fixture(scope="module")
def daily_site(publish):
    return publish(DAILY_BOOK)


def open_daily(player, level, cards=".cards:not(.late)"):
    links = dict(player.each(f"{cards} .card", "[e.querySelector('strong').textContent, e.hash]"))
    player.go(links[level])
    player.playing(BY_ID[links[level][1:].split("@")[0]])


def set_hidden(player, hidden):
    change = "document.dispatchEvent(new Event('visibilitychange'))"
    player.evaluate(f"(window.away = {json.dumps(hidden)}, {change})")


@pytest.mark.parametrize("puzzle", [ZIP, NUMBRIX, PAIRS], ids=lambda puzzle: puzzle.kind)
def test_a_reload_mid_solve_keeps_the_marks_with_undo_and_redo(player, puzzle):
    player.open(puzzle)
    player.drag(*cells("00 02"))
    player.drag(*cells("02 03"))
    player.press("Undo")
    player.reload()
    assert player.lines == [list(cells("00 01 02"))]
    player.press("Undo")
    assert player.lines == []
    player.keys("Control+y", "Control+y")
    assert player.lines == [list(cells("00 01 02 03"))]


def test_only_the_puzzles_played_last_keep_their_undo(player):
    old = {f"old{n}": {"marks": [[0, 1]], "past": [[[0]]]} for n in range(8)}
    player.store(json.dumps({"puzzles": old}))
    player.open(ZIP)
    player.drag(*cells("00 02"))
    stored = player.stored["puzzles"]
    assert [key for key in stored if not stored[key]["past"]] == ["old0"]
    assert stored["old0"]["marks"] == [[0, 1]]


def test_progress_of_the_released_page_still_opens(visit, daily_site):
    player = visit(daily_site)
    player.store(RELEASED_PROGRESS.read_text("utf-8"))
    player.set_date("2027-04-01T13:00Z")
    player.reload()
    assert player.text(".streak") == "Days in a row: 1"
    assert player.each(".tile.begun", "e.firstChild.data") == ["1", "4"]
    assert player.each(".tile.done", "e.firstChild.data") == ["6", "2"]
    player.open(ZIP)
    assert player.lines == [list(cells("00 01 02 03 13"))] and player.text(".clock") == "0:42"
    player.open(NUMBRIX)
    assert player.written() == {(0, 1): 2, (0, 2): 3, (2, 3): 12}
    player.open(GATED)
    assert player.note == "Solved in 1:23 · Hints: 2"
    player.open(PAIRS)
    player.press("Play again")
    assert player.text(".clock") == "0:00 · Best 0:17"


def test_all_that_the_page_of_format_1_stored_opens_whole(visit, publish):
    folder = Path(__file__).parents[1] / "stored" / "format-1" / "web"
    puzzles = [
        from_record(json.loads(line))
        for line in (folder / "puzzles.jsonl").read_text("utf-8").splitlines()
    ]
    shown = json.loads((folder / "shown.json").read_text("utf-8"))
    player = visit(publish(book_of(puzzles)))
    player.store((folder / "progress.json").read_text("utf-8"))
    player.reload()
    for puzzle, then in zip(puzzles, shown, strict=True):
        player.open(puzzle)
        assert (player.text(".clock"), player.solved) == (then["clock"], then["solved"])
        for keys, lines in then["lines"]:
            player.keys(*keys)
            links = [
                {frozenset(map(tuple, link)) for line in some for link in pairwise(line)}
                for some in (lines, player.lines)
            ]
            assert links[0] == links[1]


def test_the_timer_survives_a_reload_and_stops_at_a_win(player):
    player.open(GATED)
    player.wait(300)
    player.reload()
    assert player.text(".clock") == "5:00"
    player.solve()
    player.wait(300)
    player.reload()
    assert player.note == "Solved in 5:00"


def test_the_timer_stops_while_the_tab_is_hidden(player):
    player.fake(HIDEABLE)
    player.open(GATED)
    player.wait(10)
    set_hidden(player, True)
    assert player.stored["puzzles"][GATED.id]["seconds"] == 10
    player.wait(3600)
    set_hidden(player, False)
    player.wait(5)
    assert player.text(".clock") == "0:15"


def test_playing_again_keeps_the_best_time(player):
    player.open(GATED)
    for seconds, note in [(60, "1:00"), (90, "1:30 Best 1:00"), (30, "0:30")]:
        player.wait(seconds)
        player.solve()
        assert player.note == f"Solved in {note}"
        player.press("Play again")
    player.reload()
    assert player.text(".clock") == "0:00 · Best 0:30" and not player.solved


def test_a_second_tap_on_the_key_that_wins_does_nothing(player):
    player.open(NUMBRIX)
    player.drag(*cells("00 03 13 10 20 22"))
    player.drag((2, 3))
    player.press("1")
    key = player.place_of("2")
    player.tab.stroke("touch", [key])
    player.until("document.querySelector('.won')")
    under = player.evaluate(f"document.elementFromPoint(...{key}).textContent")
    player.wait(0.1)
    player.tab.stroke("mouse", [key])
    assert under == "Play again" and player.solved
    player.wait(1)
    player.tab.stroke("mouse", [key])
    assert not player.solved


def test_the_list_shows_what_is_done_and_next_passes_over_it(player):
    player.open(GATED)
    player.solve()
    player.press("Play again")
    player.open(ZIP)
    player.solve()
    player.follow("Next unsolved")
    assert player.text("h1") == "3"
    player.follow("Contents")
    assert player.each(".tile.done", "e.ariaLabel") == [
        "Puzzle 1, Line, solved",
        "Puzzle 2, Gates, solved",
    ]
    assert player.each("h3") == ["Easy", "Medium", "Hard"]


@pytest.mark.parametrize(
    "stored",
    [
        "{not json",
        "null",
        json.dumps({"puzzles": [], "days": 3}),
        json.dumps({"puzzles": {ZIP.id: {"marks": [[0, 99, 5]], "seconds": "x"}, GATED.id: 7}}),
        json.dumps({"puzzles": {p.id: {"marks": [[-4], [], [99]]} for p in (NUMBRIX, PAIRS)}}),
        json.dumps(
            {"puzzles": {p.id: {"past": [7, [], [[99]], [[]]], "future": 1} for p in SMALL}}
        ),
    ],
    ids=["not JSON", "null", "wrong types", "impossible line", "impossible marks", "wrong undo"],
)
def test_damaged_storage_is_passed_over(player, stored):
    player.store(stored)
    player.reload()
    for puzzle in (NUMBRIX, PAIRS, ZIP):
        player.open(puzzle)
        player.keys("Control+z")
        assert player.lines == []
    player.solve()
    player.reload()
    assert player.solved


@pytest.mark.parametrize(
    "obstacle",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('blocked'); }})",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
    ],
    ids=["blocked", "full"],
)
def test_without_storage_progress_lasts_while_the_page_is_open(player, obstacle):
    player.fake(obstacle)
    player.open(ZIP)
    player.solve()
    player.home()
    assert player.each(".tile.done", "e.hash") == [f"#{ZIP.id}"]


def test_a_tab_shows_what_another_has_done(player, other_tab):
    other = other_tab()
    other.open(GATED)
    other.solve()
    player.until("document.querySelector('.tile.done')")
    player.open(ZIP)
    other.open(ZIP)
    other.drag(*cells("00 02"))
    player.until("document.querySelector('.line')")
    player.drag(*cells("02 03"))
    other.until("document.querySelector('.line')?.getAttribute('d').includes('300')")


def test_a_tab_that_missed_anothers_solve_does_not_write_over_it(visit, daily_site, other_tab):
    player = visit(daily_site)
    # A tab in the background may be frozen, and hear of nothing.
    player.fake("addEventListener('storage', (event) => event.stopImmediatePropagation());")
    other = other_tab()
    for tab in (player, other):
        tab.set_date("2027-04-01T12:00Z")
        open_daily(tab, "Medium")
    player.wait(500)
    other.wait(20)
    other.keys(*"hhhh")
    other.solve()
    player.until("localStorage['puzzlebook:v1']?.includes('true')")
    player.reload()
    assert player.note == "Solved in 0:20 · Hints: 2"


def test_an_unknown_address_shows_the_contents(player):
    player.go("#constructor")
    assert "not in this book" in player.text("[role=alert]")


def test_a_daily_that_is_won_is_solved_in_the_contents_too(visit, daily_site):
    player = visit(daily_site)
    player.set_date("2027-04-01T12:00Z")
    open_daily(player, "Medium")
    player.wait(45)
    player.solve()
    player.open(GATED)
    assert player.note == "Solved in 0:45" and player.lines == [list(GATED.solution[0])]


def test_the_streak_across_midnight_and_a_change_of_the_clocks(visit, daily_site):
    player = visit(daily_site)
    player.set_zone("Europe/Berlin")
    player.set_date("2027-03-25T23:58+01:00")
    assert "Starts on March 26, 2027" in player.text(".daily")
    player.wait(180)
    assert player.text(".streak") == "Days in a row: 0"
    open_daily(player, "Medium")
    player.solve()
    player.home()

    # Begun before midnight and finished after it, it counts for the day that it is of.
    player.set_date("2027-03-27T23:58+01:00")
    open_daily(player, "Medium")
    player.wait(240)
    player.home()
    assert player.text(".date") == "March 28, 2027"
    assert player.text(".streak") == "Days in a row: 1"
    open_daily(player, "Medium", ".late")
    player.reload()
    player.solve()
    player.home()
    assert player.text(".streak") == "Days in a row: 2" and not player.each(".late")

    # The 28th has 23 hours. The bank's one medium puzzle comes round again, unsolved.
    for moment, day, length in (("03-28T23:50", 28, 3), ("03-29T00:10", 29, 4)):
        player.set_date(f"2027-{moment}+02:00")
        assert player.text(".date") == f"March {day}, 2027"
        open_daily(player, "Medium")
        assert not player.solved
        player.solve()
        player.home()
        assert player.text(".streak") == f"Days in a row: {length}"
    player.set_date("2027-03-31T00:01+02:00")
    assert player.text(".streak") == "Days in a row: 0"


@pytest.mark.parametrize(
    ("zone", "offset"), [("Pacific/Auckland", "+13:00"), ("Pacific/Honolulu", "-10:00")]
)
def test_a_date_has_the_same_puzzles_everywhere_until_the_bank_is_used_up(
    visit, daily_site, zone, offset
):
    player = visit(daily_site)
    player.set_zone(zone)
    bank = book_data(DAILY_BOOK)["daily"]["order"]["easy"]
    assert len(set(bank)) == 5
    for day, wanted in enumerate([*bank, bank[0]], 26):
        player.set_date(f"2027-03-{day}T{23 * (day % 2):02}:30{offset}")
        assert player.each(".card", "e.hash")[0] == f"#{wanted}@2027-03-{day}"


SHARED = [
    "One Line · April 1, 2027",
    "●○○○ Easy –",
    "●●○○ Medium 1:23 (Hints: 2)",
    "●●●○ Hard –",
    "Days in a row: 1",
    "https://example.org/book/",
]


@pytest.fixture
def sharing(visit, daily_site):
    """Win a daily puzzle and open Share, with these members of `navigator` faked."""

    def start(**members):
        player = visit(daily_site)
        define = "delete Navigator.prototype.{0}; if ({1}) navigator.{0} = {1};"
        player.fake("".join(define.format(*member) for member in members.items()))
        player.set_date("2027-04-01T12:00Z")
        open_daily(player, "Medium")
        player.wait(83)
        player.keys(*"hhhh")
        player.solve()
        player.wait(1)
        player.press("Share")
        return player

    return start


def test_the_copied_text_has_times_and_hints_and_nothing_of_the_board(sharing):
    player = sharing(clipboard="{writeText: async (text) => (window.sent = text)}", share="null")
    assert player.each("dialog .pill") == ["Copy"]
    player.press("Copy")
    assert player.text("dialog [role=status]") == "Copied."
    assert player.evaluate("sent").splitlines() == SHARED


def test_without_a_clipboard_the_text_is_selected(sharing):
    player = sharing(clipboard="null")
    player.press("Copy")
    assert "selected" in player.text("dialog [role=status]")
    assert player.evaluate("`${getSelection()}`").splitlines() == SHARED


def test_the_share_sheet_gets_the_text_and_may_be_closed(sharing):
    closed = "async ({text}) => { window.sent = text; throw new DOMException('', 'AbortError'); }"
    player = sharing(share=closed)
    player.press("Share")
    assert player.evaluate("sent").splitlines() == SHARED


def test_an_address_and_progress_under_a_former_id_still_open(visit, publish):
    puzzle = replace(NUMBRIX, kind="hidato", board=replace(NUMBRIX.board, grid="hex"))
    former = puzzle.ids["hidato"]
    assert former != puzzle.id
    player = visit(publish(book_of([puzzle])))
    player.store(json.dumps({"puzzles": {former: {"done": True}}}))
    player.reload()
    assert "1 of 1 solved" in player.text(".onward")
    player.go(f"#{former}")
    assert "shares a side" in player.note


def win_daily(player, moment, level="Medium"):
    player.set_date(moment)
    player.home()
    open_daily(player, level)
    player.wait(30)
    player.solve()


def test_after_a_daily_that_ends_past_midnight_comes_todays(visit, daily_site):
    player = visit(daily_site)
    win_daily(player, "2027-03-29T23:59:45Z")
    player.follow("Next unsolved")
    assert player.evaluate("location.hash").endswith("@2027-03-30")
    assert player.text("h1") == "Daily puzzle"


def test_a_day_that_was_only_opened_joins_no_streak(visit, daily_site):
    player = visit(daily_site)
    win_daily(player, "2027-03-29T12:00Z")
    player.set_date("2027-03-30T12:00Z")
    player.home()
    open_daily(player, "Medium")
    player.wait(5)
    win_daily(player, "2027-03-31T12:00Z")
    player.home()
    assert player.text(".streak") == "Days in a row: 1"


def test_a_daily_leaves_an_earlier_solve_of_its_puzzle_alone(visit, daily_site):
    player = visit(daily_site)
    player.open(GATED)
    player.wait(100)
    player.solve()
    win_daily(player, "2027-03-29T12:00Z")
    assert player.note == "Solved in 0:30"
    player.open(GATED)
    assert player.note == "Solved in 1:40"


def test_an_unfinished_daily_is_kept_but_wins_no_day_later(visit, daily_site):
    player = visit(daily_site)
    player.set_date("2027-03-29T12:00Z")
    open_daily(player, "Medium")
    player.drag(*cells("00 02"))
    player.set_date("2027-03-31T12:00Z")
    player.reload()
    assert player.lines == [list(cells("00 01 02"))]
    player.open(GATED)
    assert player.lines == [list(cells("00 01 02"))]
    player.solve()
    assert player.solved and not player.stored["days"]
