"""Plays the web page in a real browser, through real input events."""

import re

from playwright.sync_api import expect

from puzzlebook._model.geometry import centre

_TO_SCREEN = """(board) => {
    const {a, e, f} = board.getScreenCTM();
    return [a * 100, e, f];
}"""


class Player:
    def __init__(self, page, address):
        self.page, self.address = page, address
        self.devtools = page.context.new_cdp_session(page)
        self.board = page.locator(".stage .board")
        self.note = page.locator("#note")

    def open(self, puzzle):
        self.page.goto(f"{self.address}#{puzzle.id}")
        self.playing(puzzle, f" {puzzle.number} · ")

    def playing(self, puzzle, title):
        """Wait for a puzzle's screen, which may come from a link."""
        expect(self.page).to_have_title(re.compile(title))
        self.puzzle = puzzle

    def home(self):
        self.page.goto(f"{self.address}#")
        self.page.locator(".cover").wait_for()

    def reload(self):
        self.page.reload()
        self.page.locator("h1").wait_for()

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def keys(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def drag(self, *cells, device="mouse"):
        """One event for each cell named, and none between. One cell is a tap."""
        scale, left, top = self.board.evaluate(_TO_SCREEN)
        points = [(left + scale * x, top + scale * y) for x, y in map(self._centre, cells)]
        phases = [0, *[1] * (len(points) - 1), 2]
        for phase, (x, y) in zip(phases, [*points, points[-1]], strict=True):
            if device == "touch":
                self.touch(("touchStart", "touchMove", "touchEnd")[phase], *[(x, y)] * (phase < 2))
            else:
                kind = ("mousePressed", "mouseMoved", "mouseReleased")[phase]
                state = {"button": "left", "buttons": int(phase < 2), "clickCount": 1}
                event = {"type": kind, "x": x, "y": y, "pointerType": device, **state}
                self.devtools.send("Input.dispatchMouseEvent", event)

    def touch(self, kind, *points):
        fingers = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(points)]
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})

    def solve(self, device="mouse", answer=None):
        for line in answer or self.puzzle.solution:
            self.drag(*line, device=device)

    @property
    def solved(self):
        return self.page.locator("main.won").count() == 1

    @property
    def lines(self):
        """The lines on the screen, as cells."""
        cells = {
            tuple(round(100 * part) for part in self._centre(cell)): cell
            for cell in self.puzzle.board.cells
        }
        traces = self.board.locator(".line").evaluate_all("ls => ls.map(l => l.getAttribute('d'))")
        return [
            [
                cells[tuple(round(float(part)) for part in point.split())]
                for point in trace[1:].split("L")
            ]
            for trace in traces
        ]

    def written(self, selector=".entry"):
        """The reader's numbers on the screen, by cell."""
        entries = self.board.locator(selector).evaluate_all(
            "es => es.map(e => [e.dataset.cell, e.textContent])"
        )
        return {tuple(map(int, cell.split(","))): int(text) for cell, text in entries}

    def _centre(self, cell):
        (x, y), (left, top) = (centre(self.puzzle.board.grid, at) for at in (cell, (0, 0)))
        return x - left, y - top
