from contextlib import ExitStack

import pytest

from tests.support.browsers import chosen_tab
from tests.support.studio import SMALL, Person, serving

_ABORTED = "status=2152398850"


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


@pytest.fixture
def person(_tab, studio):
    """An error in the page's scripts, or a request to anywhere else, fails the test."""
    _tab.connection.events.clear()
    yield Person(_tab)
    _tab.load("about:blank")
    for event in _tab.connection.events:
        is_refusal = event["params"].get("entry", {}).get("source") == "network"
        # Firefox reports a font that was still on its way when the page was left.
        is_cut_short = _ABORTED in (event["params"].get("text") or "")
        assert is_refusal or is_cut_short or event["method"] not in _tab.complaints, event
        if event["method"] == _tab.request:
            url = event["params"]["request"]["url"]
            assert url.startswith(("http://127.0.0.1:", "data:", "blob:", "about:"))
