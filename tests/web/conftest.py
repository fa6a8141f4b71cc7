import pytest

from puzzlebook._web.page import render_page
from tests.support.browsers import chosen_tab
from tests.support.player import Player
from tests.support.web_books import book_of


@pytest.fixture(scope="module")
def _regular(tmp_path_factory):
    """A tab is slow to open, so tests share one. Its thread must end before others fork workers."""
    with chosen_tab(tmp_path_factory.mktemp("profile")) as tab:
        yield Player(tab)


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


@pytest.fixture
def visit(_regular):
    """Open a page with no progress. Any console message or other request fails the test."""
    tab, addresses = _regular.tab, {_regular.address}
    tab.connection.events.clear()

    def start(address):
        addresses.add(address)
        return _regular.visit(address)

    yield start
    for event in tab.connection.events:
        assert event["method"] not in tab.complaints, event
        if event["method"] == tab.request:
            url = event["params"]["request"]["url"]
            assert url.startswith("data:") or url.partition("#")[0] in addresses


@pytest.fixture
def player(visit, small_site):
    return visit(small_site)


@pytest.fixture
def other_tab(_regular):
    """Open the same page in a second tab."""
    tab = type(_regular.tab)(_regular.tab.connection, first=False)
    other = Player(tab)

    def start():
        tab.load(_regular.address)
        return other

    yield start
    tab.close()
