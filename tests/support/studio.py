"""A studio on a free port of this machine, and a person at it in a browser's tab."""

import base64
import json
import threading
import time
from contextlib import contextmanager
from http.client import HTTPConnection
from unittest.mock import patch
from urllib.parse import quote, urlsplit

from puzzlebook._studio.address import Address
from puzzlebook._studio.server import Studio
from tests.support.browsers import TIMEOUT, ChromiumTab

SMALL = """\
# A small book.
title: Small   # its title
layouts: a4
sections:
  - {kind: zip, count: 3, size: 5, level: easy, effort: quick}
"""


def until(is_so):
    deadline = time.monotonic() + TIMEOUT
    while not (result := is_so()):
        assert time.monotonic() < deadline, "it never came about"
        time.sleep(0.02)
    return result


class Client:
    """Speaks to a studio as its page does."""

    def __init__(self, address, spec, session=None):
        self.address, self.spec, self.session = address, spec, session

    def request(self, method, name, body=None, headers=None):
        """The status, the headers and the body. A name with a leading slash has no secret."""
        url = urlsplit(self.address)
        connection = HTTPConnection(url.netloc, timeout=TIMEOUT)
        try:
            connection.request(method, url.path * (name[:1] != "/") + name, body, headers or {})
            reply = connection.getresponse()
            return reply.status, reply.headers, reply.read()
        finally:
            connection.close()

    def ask(self, call, /, **given):
        return _content(*self.request("GET", f"{call}?with={quote(json.dumps(given))}"))

    def act(self, call, /, **given):
        return _content(*self.request("POST", call, json.dumps(given)))

    def upload(self, name, content):
        return _content(*self.request("POST", f"upload?name={quote(name)}", content))

    def edit(self, *edits):
        return self.act("edit", version=self.ask("state")["file"]["version"], edits=edits)

    @contextmanager
    def unprinted(self):
        """Spare the books that a run of edits passes through. The last one is then laid out."""
        with patch.object(self.session, "_lay_out", return_value=False):
            yield
        self.session.look_at("")

    def settled(self):
        """The state, once the spec has been worked through."""
        return until(lambda: not (state := self.ask("state"))["is_working"] and state)


def _content(status, headers, body):
    """A refusal gives {"problems": [...]}, and cancelled work None."""
    assert status in (200, 204, 409, 422), (status, body)
    return json.loads(body) if headers["Content-Type"] == "application/json" else body or None


@contextmanager
def serving(spec, stopping=None):
    """The server takes a moment to stop. With a list in `stopping`, it is left to be joined."""
    studio = Studio(address := Address(), spec, jobs=1)
    thread = threading.Thread(target=studio.open)
    thread.start()
    try:
        yield Client(str(address), spec, studio.session)
    finally:
        studio.should_exit = True
        studio.session.close()
        thread.join() if stopping is None else stopping.append(thread)


_FIND = """((words, within) => {
  const name = (each) => (each.getAttribute("aria-label") ?? each.labels?.[0]?.innerText
    ?? each.innerText).trim();
  const all = [...document.querySelectorAll(`${within} :is(button, a, input, select, textarea)`)]
    .filter((each) => each.checkVisibility() && !each.disabled);
  return all.find((each) => name(each) === words)
    ?? all.find((each) => name(each).startsWith(words));
})"""


class Person:
    """Finds controls by the words on them, and waits for them to appear."""

    def __init__(self, tab):
        self.tab = tab

    def open(self, address):
        self.tab.resize(1280, 720)
        self.tab.load(address)
        return self

    def wait(self, script):
        return until(lambda: self.tab.evaluate(script))

    def text(self, selector="body"):
        return self.tab.evaluate(f"document.querySelector({selector!r})?.innerText ?? ''")

    def sees(self, words, selector="body"):
        return until(lambda: words in self.text(selector))

    def on(self, words, script, within="body"):
        """Run a script on `it`, the control with those words."""
        found = f"{_FIND}({json.dumps(words)}, {json.dumps(within)})"
        return self.wait(f"((it) => it && [(() => {{ {script} }})() ?? null])({found})")[0]

    def click(self, words, within="body"):
        self.on(words, "it.focus(); it.click()", within)

    def fill(self, words, value, within="body"):
        """Type or choose a value, and leave the field."""
        events = "for (const e of ['input', 'change']) it.dispatchEvent(new Event(e)); it.blur()"
        self.on(words, f"it.focus(); it.value = {json.dumps(value)}; {events}", within)

    def drop(self, name, content, selector="main"):
        self.tab.evaluate(f"""(() => {{
          const bytes = atob("{base64.b64encode(content).decode()}");
          const dataTransfer = new DataTransfer();
          const content = Uint8Array.from(bytes, (each) => each.charCodeAt(0));
          dataTransfer.items.add(new File([content], {json.dumps(name)}));
          const event = new Event("drop", {{ bubbles: true, cancelable: true }});
          document.querySelector({selector!r})
            .dispatchEvent(Object.assign(event, {{ dataTransfer }}));
        }})()""")

    def download(self, client, words):
        """Click, and fetch the file that the page then hands to the browser."""
        self.tab.evaluate("""(window.saved = null, void (HTMLAnchorElement.prototype.click =
          function () { window.saved = this.download && this.getAttribute("href") }))""")
        self.click(words)
        status, headers, body = client.request("GET", self.wait("window.saved"))
        assert status == 200 and headers["Content-Disposition"].startswith("attachment")
        return body

    def unlabelled(self):
        """The controls of the view that have no name."""
        return self.tab.evaluate("""[...document.querySelectorAll(
          "main :is(button, input, select, textarea)")].filter((each) => !(each.ariaLabel
          || each.labels?.[0]?.textContent || each.matches("button") && each.textContent))
          .map((each) => each.outerHTML)""")

    def picture(self, path):
        is_chromium = isinstance(self.tab, ChromiumTab)
        method = "Page.captureScreenshot" if is_chromium else "browsingContext.captureScreenshot"
        path.write_bytes(base64.b64decode(self.tab.send(method)["data"]))
