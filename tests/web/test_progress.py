import json
from datetime import date, datetime

import pytest
from playwright.sync_api import expect

from puzzlebook._web.data import book_data
from tests.support.web_books import GATED, NUMBRIX, PAIRS, SMALL, ZIP, book_of, cells

KEY = "puzzlebook:v1"
DAILY_BOOK = book_of(daily=date(2027, 3, 26), web_url="https://example.org/book/")
BY_ID = {puzzle.id: puzzle for puzzle in SMALL}


@pytest.fixture(scope="module")
def daily_site(publish):
    return publish(DAILY_BOOK)


def at(player, moment):
    player.page.clock.set_system_time(datetime.fromisoformat(moment))


def open_daily(player, level):
    card = player.page.locator(".card", has_text=level)
    key = card.get_attribute("href")
    card.click()
    player.playing(BY_ID[key[1:].split("@")[0]], "2027")
    return player.puzzle


@pytest.mark.parametrize("puzzle", [ZIP, NUMBRIX, PAIRS], ids=lambda puzzle: puzzle.kind)
def test_a_reload_mid_solve_keeps_the_marks(player, puzzle):
    player.open(puzzle)
    player.drag(*cells("00 02"))
    player.reload()
    assert player.lines == [list(cells("00 01 02"))]
    assert puzzle.id in json.loads(player.page.evaluate(f"localStorage['{KEY}']"))["puzzles"]


def test_the_timer_survives_a_reload_and_stops_at_a_win(visit, small_site):
    player = visit(small_site)
    player.page.clock.install()
    player.open(GATED)
    player.page.clock.fast_forward("05:00")
    player.reload()
    expect(player.page.get_by_role("timer")).to_contain_text("5:")
    player.solve()
    time = player.page.get_by_role("timer").text_content()
    player.page.clock.fast_forward("05:00")
    player.reload()
    expect(player.note).to_have_text(f"Solved in {time}")


def test_the_list_shows_what_is_done_and_next_passes_over_it(player):
    player.open(GATED)
    player.solve()
    player.press("Play again")
    player.open(ZIP)
    player.solve()
    player.page.get_by_role("link", name="Next unsolved").click()
    expect(player.page.get_by_role("heading", level=1)).to_have_text("3")
    player.page.get_by_role("link", name="Contents").click()
    expect(player.page.locator(".tile.done")).to_have_text(["1", "2"])
    expect(player.page.get_by_role("link", name="Puzzle 2, solved")).to_be_visible()
    expect(player.page.get_by_role("heading", level=3)).to_have_text(["Easy", "Medium", "Hard"])


@pytest.mark.parametrize(
    "stored",
    [
        "{not json",
        "null",
        json.dumps({"puzzles": [], "days": 3}),
        json.dumps({"puzzles": {ZIP.id: {"marks": [[0, 99, 5]], "seconds": "x"}, GATED.id: 7}}),
        json.dumps({"puzzles": {p.id: {"marks": [[-4], [], [99]]} for p in (NUMBRIX, PAIRS)}}),
    ],
    ids=["not JSON", "null", "wrong types", "impossible line", "impossible marks"],
)
def test_damaged_storage_is_passed_over(player, stored):
    player.page.evaluate("([key, text]) => localStorage.setItem(key, text)", [KEY, stored])
    player.reload()
    for puzzle in (NUMBRIX, PAIRS, ZIP):
        player.open(puzzle)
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
def test_without_storage_progress_lasts_while_the_page_is_open(visit, small_site, obstacle):
    player = visit(small_site)
    player.page.add_init_script(obstacle)
    player.open(ZIP)
    player.solve()
    player.home()
    expect(player.page.locator(".tile.done")).to_have_text(["1"])


def test_two_tabs_keep_each_others_progress(player):
    other = type(player)(player.page.context.new_page(), player.address)
    player.open(ZIP)
    other.open(GATED)
    other.solve()
    player.solve()
    other.home()
    expect(other.page.locator(".tile.done")).to_have_count(2)
    other.page.close()


def test_an_unknown_address_shows_the_contents(player):
    player.page.goto(f"{player.address}#constructor")
    expect(player.page.get_by_role("alert")).to_contain_text("not in this book")


def test_the_streak_across_midnight_and_a_change_of_the_clocks(visit, daily_site):
    player = visit(daily_site, timezone_id="Europe/Berlin")
    streak = player.page.locator(".streak")
    player.page.clock.install(time=datetime.fromisoformat("2027-03-25T23:58+01:00"))
    player.home()
    expect(player.page.locator(".daily")).to_contain_text("Starts on March 26, 2027")
    player.page.clock.fast_forward("03:00")
    expect(streak).to_have_text("Days in a row: 0")

    # Begun before midnight, reloaded and finished after it: it counts for the day that it is of.
    at(player, "2027-03-27T23:58+01:00")
    expect(player.page.locator(".date")).to_have_text("March 27, 2027")
    open_daily(player, "Medium")
    player.page.clock.fast_forward("03:00")
    player.reload()
    player.solve()
    player.home()
    expect(player.page.locator(".date")).to_have_text("March 28, 2027")
    expect(streak).to_have_text("Days in a row: 1")

    # The 28th has 23 hours. The bank's one medium puzzle comes round again, unsolved.
    for moment, day, length in (("03-28T23:50", 28, 2), ("03-29T00:10", 29, 3)):
        at(player, f"2027-{moment}+02:00")
        expect(player.page.locator(".date")).to_have_text(f"March {day}, 2027")
        open_daily(player, "Medium")
        assert not player.solved
        player.solve()
        player.home()
        expect(streak).to_have_text(f"Days in a row: {length}")
    at(player, "2027-03-31T00:01+02:00")
    expect(streak).to_have_text("Days in a row: 0")


@pytest.mark.parametrize(
    ("zone", "offset"), [("Pacific/Auckland", "+13:00"), ("Pacific/Honolulu", "-10:00")]
)
def test_a_date_has_the_same_puzzles_everywhere_until_the_bank_is_used_up(
    visit, daily_site, zone, offset
):
    player = visit(daily_site, timezone_id=zone)
    bank = book_data(DAILY_BOOK)["daily"]["order"]["easy"]
    assert len(set(bank)) == 5
    player.page.clock.install()
    player.home()
    for day, wanted in enumerate([*bank, bank[0]], 26):
        at(player, f"2027-03-{day}T{23 * (day % 2):02}:30{offset}")
        card = player.page.locator(".card", has_text="Easy")
        expect(card).to_have_attribute("href", f"#{wanted}@2027-03-{day}")


def test_the_share_text_has_times_and_hints_and_nothing_of_the_board(visit, daily_site):
    player = visit(daily_site, timezone_id="UTC", permissions=["clipboard-read", "clipboard-write"])
    player.page.clock.install(time=datetime.fromisoformat("2027-04-01T11:00Z"))
    player.page.clock.pause_at(datetime.fromisoformat("2027-04-01T12:00Z"))
    player.home()
    open_daily(player, "Medium")
    player.page.clock.fast_forward("01:23")
    player.keys("h", "h")
    player.press("Share")
    player.press("Copy")
    expect(player.page.locator("dialog")).to_contain_text("Copied.")
    assert player.page.evaluate("navigator.clipboard.readText()").splitlines() == [
        "One Line · April 1, 2027",
        "●○○○ Easy –",
        "●●○○ Medium 1:23 (Hints: 2)",
        "●●●○ Hard –",
        "Days in a row: 1",
        "https://example.org/book/",
    ]
