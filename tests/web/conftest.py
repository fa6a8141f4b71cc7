import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from puzzlebook._web.page import render_page
from tests.support.player import Player
from tests.support.web_books import book_of

# The shell has no windows or profiles, so a new tab costs a fraction.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
_PHONE = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
    "reduced_motion": "reduce",
}


@pytest.fixture(scope="module")
def browser():
    # Playwright's event loop and threads must not outlive these tests: later ones fork workers.
    path = next(filter(None, map(shutil.which, _BROWSERS)), None)
    if path is None:
        missing = "Chromium is not on PATH, so the web page was not tested in a browser."
        if os.environ.get("PUZZLEBOOK_REQUIRE_BROWSER"):
            pytest.fail(missing, pytrace=False)
        pytest.skip(missing)
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=_FLAGS)


@pytest.fixture(scope="session")
def publish(tmp_path_factory):
    """Write a book's page, and give its address."""

    def write(book):
        path = tmp_path_factory.mktemp("site") / "index.html"
        path.write_text(render_page(book), "utf-8")
        return path.as_uri()

    return write


@pytest.fixture(scope="session")
def small_site(publish):
    return publish(book_of())


def _new_player(browser, address, complaints, **options):
    context = browser.new_context(**_PHONE | options)
    context.on("console", lambda message: complaints.append(message.text))
    context.on("weberror", lambda error: complaints.append(str(error.error)))
    context.on("request", lambda sent: sent.url == address or complaints.append(sent.url))
    return Player(context.new_page(), address)


@pytest.fixture(scope="module")
def _complaints():
    return []


@pytest.fixture
def _watched(_complaints):
    """Any console message, and any request but that for the page, fails the test."""
    _complaints.clear()
    yield _complaints
    assert _complaints == []


@pytest.fixture
def visit(browser, _watched):
    """Start a player with a new phone."""
    players = []

    def start(address, **options):
        players.append(_new_player(browser, address, _watched, **options))
        return players[-1]

    yield start
    for player in players:
        player.page.context.close()


@pytest.fixture(scope="module")
def _regular(browser, small_site, _complaints):
    return _new_player(browser, small_site, _complaints)


@pytest.fixture
def player(_regular, _watched):
    """A player of the small book with no progress. A tab is slow to open, so tests share one."""
    _regular.home()
    _regular.page.evaluate("localStorage.clear()")
    return _regular
