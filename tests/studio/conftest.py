from contextlib import ExitStack

import pytest

from tests.support.browsers import chosen_tab
from tests.support.studio import SMALL, Person, serving


@pytest.fixture(scope="module")
def _stopping():
    threads = []
    yield threads
    for thread in threads:
        thread.join()


@pytest.fixture
def studio(tmp_path, _stopping):
    """Start a studio on a spec's text, or with None in an empty folder."""
    with ExitStack() as stack:

        def start(text=SMALL):
            spec = tmp_path / "book" / "book.yaml"
            spec.parent.mkdir(exist_ok=True)
            if text is not None:
                spec.write_bytes(text.encode())
            return stack.enter_context(serving(spec, _stopping))

        yield start


@pytest.fixture(scope="module")
def _tab(tmp_path_factory):
    with chosen_tab(tmp_path_factory.mktemp("profile")) as tab:
        yield tab


def _events_so_far(tab):
    """Since the last call. They are read on the way to any answer."""
    tab.evaluate("0")
    events = list(tab.connection.events)
    tab.connection.events.clear()
    return events


@pytest.fixture
def person(_tab, studio):
    """An error in the page's scripts, or a request to anywhere else, fails the test."""
    _events_so_far(_tab)
    yield Person(_tab)
    # Taken before the page is left, as Firefox reports each request that leaving cuts short.
    events = _events_so_far(_tab)
    _tab.load("about:blank")
    for event in events:
        is_refusal = event["params"].get("entry", {}).get("source") == "network"
        assert is_refusal or event["method"] not in _tab.complaints, event
        if event["method"] == _tab.request:
            url = event["params"]["request"]["url"]
            assert url.startswith(("http://127.0.0.1:", "data:", "blob:", "about:"))
