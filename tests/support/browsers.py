"""Drives a tab of Chromium by its DevTools protocol, or of Firefox by WebDriver BiDi.

Playwright cannot drive Debian's Firefox, and took half of the tests' time in Chromium.
"""

import json
import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager
from itertools import count

import pytest
from websockets.sync.client import connect

TIMEOUT = 60
_KEYS = {
    # By name: WebDriver's character for it, and Windows' number.
    "Backspace": ("\ue003", 8),
    "Tab": ("\ue004", 9),
    "Enter": ("\ue006", 13),
    "Shift": ("\ue008", 16),
    "Control": ("\ue009", 17),
    "Escape": ("\ue00c", 27),
    "PageUp": ("\ue00e", 33),
    "PageDown": ("\ue00f", 34),
    "End": ("\ue010", 35),
    "ArrowLeft": ("\ue012", 37),
    "ArrowUp": ("\ue013", 38),
    "ArrowRight": ("\ue014", 39),
    "ArrowDown": ("\ue015", 40),
}


class Connection:
    """Both protocols send numbered commands as JSON, and report events between the replies."""

    def __init__(self, socket):
        self.socket, self.numbers, self.events = socket, count(1), []

    def send(self, method, envelope=None, /, **params):
        return self.send_all(method, envelope, [params])[0]

    def send_all(self, method, envelope, calls):
        """Send commands without waiting between them, and give their results."""
        replies = {next(self.numbers): None for _ in calls}
        for number, params in zip(replies, calls, strict=True):
            command = {"id": number, "method": method, "params": params, **(envelope or {})}
            self.socket.send(json.dumps(command))
        while None in replies.values():
            reply = json.loads(self.socket.recv(TIMEOUT))
            assert "error" not in reply, (method, reply)
            if "id" in reply:
                replies[reply["id"]] = reply["result"]
            else:
                self.events.append(reply)
        return list(replies.values())

    def wait_for(self, method, since):
        while not any(event.get("method") == method for event in self.events[since:]):
            self.events.append(json.loads(self.socket.recv(TIMEOUT)))


class ChromiumTab:
    # The shell has no windows or profiles, so it starts in a fraction of the time.
    programs = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    complaints = ("Runtime.consoleAPICalled", "Runtime.exceptionThrown", "Log.entryAdded")
    request = "Network.requestWillBeSent"
    quit = "Browser.close"

    @staticmethod
    def arguments(profile):
        quiet = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]
        # These spare a process for drawing, and a new frame at each reload.
        spared = "RenderDocument,BackForwardCache,SpareRendererForSitePerProcess"
        lean = ["--disable-gpu", "--in-process-gpu", f"--disable-features={spared}"]
        return ["--no-sandbox", f"--user-data-dir={profile}", *quiet, *lean]

    @staticmethod
    def endpoint(address):
        return address

    def __init__(self, connection, first=True):
        self.connection = connection
        self.target = connection.send("Target.createTarget", url="about:blank")
        self.session = connection.send("Target.attachToTarget", **self.target, flatten=True)
        for domain in ("Page", "Runtime", "Log", "Network"):
            self.send(f"{domain}.enable")
        self.send("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=2)
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        self.set_colour_scheme("light")

    def send(self, method, **params):
        return self.connection.send(method, self.session, **params)

    def close(self):
        self.connection.send("Target.closeTarget", **self.target)

    def evaluate(self, script):
        reply = self.send(
            "Runtime.evaluate", expression=script, awaitPromise=True, returnByValue=True
        )
        assert "exceptionDetails" not in reply, reply
        return reply["result"].get("value")

    def load(self, address=None):
        """Open another document, or else reload this one."""
        since = len(self.connection.events)
        self.send("Page.navigate", url=address) if address else self.send("Page.reload")
        self.connection.wait_for("Page.loadEventFired", since)

    def add_script(self, source):
        """Run a script before each page's own. Returns a function that stops this."""
        added = self.send("Page.addScriptToEvaluateOnNewDocument", source=source)
        return lambda: self.send("Page.removeScriptToEvaluateOnNewDocument", **added)

    def resize(self, width, height, scale=1):
        size = {"width": width, "height": height, "deviceScaleFactor": scale}
        self.send("Emulation.setDeviceMetricsOverride", **size, mobile=width < 800)

    def set_zone(self, zone):
        self.send("Emulation.setTimezoneOverride", timezoneId=zone)

    def set_colour_scheme(self, scheme):
        features = {"prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce"}
        media = [{"name": name, "value": value} for name, value in features.items()]
        self.send("Emulation.setEmulatedMedia", features=media)

    def stroke(self, device, points):
        """The moves are sent at once, as in a quick swipe. One by one, each waits for a frame."""
        for phase, spots in enumerate([points[:1], points[1:], points[-1:]]):
            if device == "touch":
                kind = ("touchStart", "touchMove", "touchEnd")[phase]
                self.touch(kind, *([spot] * (phase < 2) for spot in spots))
            else:
                kind = ("mousePressed", "mouseMoved", "mouseReleased")[phase]
                button, held = ("right", 2) if device == "right" else ("left", 1)
                state = {"button": button, "buttons": held * (phase < 2), "clickCount": 1}
                state["pointerType"] = "pen" if device == "pen" else "mouse"
                events = [dict(state, type=kind, x=x, y=y) for x, y in spots]
                self.connection.send_all("Input.dispatchMouseEvent", self.session, events)

    def touch(self, kind, *hands):
        """An event for each list of fingers."""
        fingers = ([{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(hand)] for hand in hands)
        events = [{"type": kind, "touchPoints": points} for points in fingers]
        self.connection.send_all("Input.dispatchTouchEvent", self.session, events)

    def two_fingers(self, first, second):
        self.touch("touchStart", [first], [first, second])
        self.touch("touchEnd", [])

    def key(self, key, held):
        number = _KEYS[key][1] if key in _KEYS else 0
        code = f"Key{key.upper()}" if re.fullmatch("[a-zA-Z]", key) else ""
        event = {
            "key": key,
            "code": code,
            "windowsVirtualKeyCode": number,
            "modifiers": {"": 0, "Control": 2, "Shift": 8}[held],
        }
        self.send("Input.dispatchKeyEvent", type="keyDown", text="\r" * (key == "Enter"), **event)
        self.send("Input.dispatchKeyEvent", type="keyUp", **event)


class FirefoxTab:
    programs = ("firefox-esr", "firefox")
    complaints = ("log.entryAdded",)
    request = "network.beforeRequestSent"
    quit = "browser.close"

    @staticmethod
    def arguments(profile):
        (profile / "user.js").write_text('user_pref("ui.prefersReducedMotion", 1);')
        return ["--no-remote", "--profile", str(profile)]

    @staticmethod
    def endpoint(address):
        return f"{address}/session"

    def __init__(self, connection, first=True):
        self.connection = connection
        if first:
            connection.send("session.new", capabilities={})
        self.context = connection.send("browsingContext.create", type="window")["context"]
        events = [*self.complaints, self.request]
        connection.send("session.subscribe", events=events, contexts=[self.context])

    def send(self, method, **params):
        return self.connection.send(method, context=self.context, **params)

    def close(self):
        self.send("browsingContext.close")

    def evaluate(self, script):
        reply = self.connection.send(
            "script.evaluate",
            expression=f"(async () => JSON.stringify(await ({script}) ?? null))()",
            target={"context": self.context},
            awaitPromise=True,
        )
        assert reply["type"] == "success", reply
        return json.loads(reply["result"]["value"])

    def load(self, address=None):
        if address:
            self.send("browsingContext.navigate", url=address, wait="complete")
        else:
            self.send("browsingContext.reload", wait="complete")

    def add_script(self, source):
        script = {"functionDeclaration": f"() => {{ {source} }}", "contexts": [self.context]}
        added = self.connection.send("script.addPreloadScript", **script)
        return lambda: self.connection.send("script.removePreloadScript", **added)

    def resize(self, width, height):
        self.send("browsingContext.setViewport", viewport={"width": width, "height": height})

    def set_zone(self, zone):
        self.connection.send(
            "emulation.setTimezoneOverride", timezone=zone, contexts=[self.context]
        )

    def stroke(self, device, points):
        # Firefox simulates no pen.
        self._act(self._pointer("mouse" if device == "pen" else device, points))

    def two_fingers(self, first, second):
        early, late = self._pointer("touch", [first] * 3), self._pointer("touch", [second])
        self._act(early, late | {"id": "late", "actions": [{"type": "pause"}, *late["actions"]]})

    def key(self, key, held):
        keys = [_KEYS.get(name, name)[0] for name in (held, key) if name]
        down = [{"type": "keyDown", "value": value} for value in keys]
        up = [{"type": "keyUp", "value": value} for value in reversed(keys)]
        self._act({"type": "key", "id": "keys", "actions": down + up})

    def _pointer(self, device, points):
        first, *rest = ({"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points)
        button, device = (2, "mouse") if device == "right" else (0, device)
        down, up = ({"type": kind, "button": button} for kind in ("pointerDown", "pointerUp"))
        source = {"type": "pointer", "id": device, "parameters": {"pointerType": device}}
        return source | {"actions": [first, down, *rest, up]}

    def _act(self, *sources):
        self.send("input.performActions", actions=sources)


TABS = {"chromium": ChromiumTab, "firefox": FirefoxTab}


@contextmanager
def open_tab(tab_type, program, profile):
    """Start a browser on a free port of this machine, and give its first tab."""
    log = profile / "log"
    command = [program, "--headless", "--remote-debugging-port=0", *tab_type.arguments(profile)]
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as browser,
    ):
        try:
            deadline = time.monotonic() + TIMEOUT
            while not (address := re.search(r"listening on (ws://\S+)\n", log.read_text())):
                assert browser.poll() is None and time.monotonic() < deadline, log.read_text()
                time.sleep(0.05)
            with connect(
                tab_type.endpoint(address[1]), max_size=None, max_queue=None, proxy=None
            ) as socket:
                try:
                    yield tab_type(Connection(socket))
                finally:
                    # Debian starts it from a script, which would not pass a signal on.
                    socket.send(json.dumps({"id": 0, "method": tab_type.quit, "params": {}}))
                    browser.wait(TIMEOUT)
        finally:
            browser.kill()


def chosen_tab(profile):
    """In the browser that PUZZLEBOOK_BROWSER names. Without it, the test is skipped."""
    name = os.environ.get("PUZZLEBOOK_BROWSER", "chromium")
    program = next(filter(None, map(shutil.which, TABS[name].programs)), None)
    if program is None:
        missing = f"{name} is not on PATH, so the web page was not tested in a browser."
        if os.environ.get("PUZZLEBOOK_REQUIRE_BROWSER"):
            pytest.fail(missing, pytrace=False)
        pytest.skip(missing)
    return open_tab(TABS[name], program, profile)
