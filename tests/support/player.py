"""Plays the web page in a real browser, through real input events."""

import json
import re
import time
from datetime import datetime
from itertools import combinations
from math import dist

import pytest

from puzzlebook._puzzle.geometry import centre
from tests.support.browsers import TIMEOUT

KEY = "puzzlebook:v1"
PHONE = (360, 640)

# Both clocks stand still until a test moves them, and keep their time across a reload.
_CLOCK = """
const RealDate = Date;
const read = (name) => Number(sessionStorage[name] ?? 0);
performance.now = () => read("steady");
window.Date = class extends RealDate {
  constructor(...parts) { super(...(parts.length ? parts : [read("date")])); }
};
const every = setInterval;
window.setInterval = (tick) => every((window.tick = tick), 1e9);
"""
_NAMED = """[...document.querySelectorAll(document.querySelector("dialog") ? "dialog *" : "main *")]
    .find((e) => e.matches("a, button") && e.checkVisibility({visibilityProperty: true})
        && (e.ariaLabel ?? e.textContent) === %s)"""
_MIDDLE = """((e) => {
    e.scrollIntoView({block: "nearest"});
    const {x, y, width, height} = e.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
})"""


class Player:
    def __init__(self, tab):
        self.tab, self.evaluate = tab, tab.evaluate
        self.address, self._undo = None, []
        tab.add_script(_CLOCK)
        tab.resize(*PHONE)
        tab.set_zone("UTC")

    def visit(self, address):
        """Show a book's contents, with no progress and nothing faked."""
        changed = bool(self._undo)
        while self._undo:
            self._undo.pop()()
        if address != self.address:
            self.address = address
            self.tab.load(address)
        elif changed:
            self.tab.load()
        self.home()
        self.evaluate("localStorage.clear()")
        self.go("#nowhere")
        self.home()
        return self

    def fake(self, script):
        """Reload the page with a script that runs before its own."""
        self._undo.append(self.tab.add_script(script))
        self.reload()

    def resize(self, width, height):
        self.tab.resize(width, height)
        self._undo.append(lambda: self.tab.resize(*PHONE))
        self.until(f"innerHeight === {height}")

    def set_zone(self, zone):
        self.tab.set_zone(zone)
        self._undo.append(lambda: self.tab.set_zone("UTC"))

    def set_colour_scheme(self, scheme):
        if not hasattr(self.tab, "set_colour_scheme"):
            pytest.skip("This browser cannot be put in dark mode by a test.")
        self.tab.set_colour_scheme(scheme)
        self._undo.append(lambda: self.tab.set_colour_scheme("light"))

    def set_date(self, moment):
        stamp = datetime.fromisoformat(moment).timestamp() * 1000
        self.evaluate(f"(sessionStorage.date = {stamp}, tick())")

    def wait(self, seconds):
        later = "(n) => (sessionStorage[n] = Number(sessionStorage[n] ?? 0) + %d)"
        self.evaluate(f"(['steady', 'date'].forEach({later % (1000 * seconds)}), tick())")

    def until(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not self.evaluate(f"Boolean({condition})"):
            assert time.monotonic() < deadline, condition
            time.sleep(0.01)

    def go(self, fragment):
        self.until("document.querySelector('h1')")
        self.evaluate(
            f"""(location.hash || "#") === "{fragment}" || new Promise((done) => {{
                addEventListener("hashchange", () => done(), {{once: true}});
                location.hash = "{fragment}";
            }})"""
        )

    def open(self, puzzle):
        self.go(f"#{puzzle.id}")
        self.playing(puzzle)

    def playing(self, puzzle):
        """Wait for a puzzle's screen, which may come from a link."""
        self.until(f"location.hash.startsWith('#{puzzle.id}') && document.querySelector('.play')")
        self.puzzle = puzzle

    def home(self):
        self.go("#")

    def reload(self):
        self.tab.load()
        self.until("document.querySelector('h1')")

    def place_of(self, name):
        return self.evaluate(f"{_MIDDLE}({_NAMED % json.dumps(name)})")

    def press(self, name, device="mouse"):
        """Click the button or link with this name."""
        self.tab.stroke(device, [self.place_of(name)])

    def follow(self, name):
        """Click what leads to another screen, and wait for that."""
        self.evaluate("document.querySelector('main').id = 'left'")
        self.press(name)
        self.until("!document.querySelector('#left')")

    def keys(self, *keys):
        for key in keys:
            held, name = re.fullmatch(r"(?:(Control|Shift)\+)?(.+)", key).groups("")
            self.tab.key(name, held)

    def points(self, *cells):
        matrix = "(({a, e, f}) => [a * 100, e, f])(e.getScreenCTM())"
        ((scale, left, top),) = self.each(".stage .board", matrix)
        return [(left + scale * x, top + scale * y) for x, y in map(self._centre, cells)]

    def drag(self, *cells, device="mouse"):
        """One event for each cell named, and none between. One cell is a tap."""
        self.tab.stroke(device, self.points(*cells))

    def tap_between(self, a, b, device="touch"):
        (x, y), (right, down) = self.points(a, b)
        self.tab.stroke(device, [(0.55 * x + 0.45 * right, 0.55 * y + 0.45 * down)])

    def solve(self, device="mouse"):
        """Swipe from each bend of the answer to the next."""
        for line in self.puzzle.solution:
            line += line[: self.evaluate(self._kind("closed"))]
            spots = [self._centre(cell) for cell in line]
            bends = [
                cell
                for cell, a, b, c in zip(line[1:], spots, spots[1:], spots[2:], strict=False)
                if any(abs(a[axis] + c[axis] - 2 * b[axis]) > 0.1 for axis in (0, 1))
            ]
            self.drag(line[0], *bends, line[-1], device=device)

    def each(self, selector, expression="e.textContent"):
        found = f"[...document.querySelectorAll({json.dumps(selector)})]"
        return self.evaluate(f"{found}.map((e) => {expression})")

    def text(self, selector):
        (text,) = self.each(selector)
        return text

    @property
    def note(self):
        return self.text("#note")

    @property
    def solved(self):
        return bool(self.each("main.won", "1"))

    @property
    def stored(self):
        return json.loads(self.evaluate(f"localStorage['{KEY}']"))

    def store(self, text):
        self.evaluate(f"localStorage.setItem('{KEY}', {json.dumps(text)})")

    @property
    def lines(self):
        return self.traced(".stage .line")

    @property
    def crosses(self):
        """The links that the reader has crossed out."""
        middles = {
            tuple(round(50 * (p + q)) for p, q in zip(*map(self._centre, link), strict=True)): link
            for link in combinations(self.puzzle.graph.cells, 2)
            if dist(*map(self._centre, link)) < 1.1
        }
        places = self.each(".stage .crosses path", "e.getAttribute('d').match(/[-.\\d]+/g)")
        return {middles[round(float(x)), round(float(y))] for x, y, *_ in places}

    def traced(self, selector):
        """The lines on the screen, as cells."""
        cells = {
            tuple(round(100 * part) for part in self._centre(cell)): cell
            for cell in self.puzzle.graph.cells
        }
        return [
            [
                cells[round(float(x)), round(float(y))]
                for x, y in re.findall(r"[ML](\S+) ([-\d.]+)", d)
            ]
            for d in self.each(selector, "e.getAttribute('d')")
        ]

    def written(self, selector=".entry"):
        """What the reader has written, by cell."""
        entries = self.each(f".stage {selector}", "[e.dataset.cell, e.textContent]")
        return {
            tuple(map(int, cell.split(","))): int(text) if text.isdecimal() else text
            for cell, text in entries
        }

    def _kind(self, trait):
        data = "JSON.parse(document.getElementById('book').textContent)"
        return f"{data}.kinds['{self.puzzle.kind}'].{trait}"

    def _centre(self, cell):
        (x, y), (left, top) = (centre(self.puzzle.board.grid, at) for at in (cell, (0, 0)))
        shift = 0.5 * self.puzzle.traits.on_points
        return x - left - shift, y - top - shift
