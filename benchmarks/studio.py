"""The studio, from an action to its picture in a browser: python -m benchmarks.studio [PART]

The parts are shipped, memory, large and views. It needs the `test` extra, Chromium and Linux.
"""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from shutil import rmtree
from statistics import median
from tempfile import TemporaryDirectory

from benchmarks.baseline import yardstick
from benchmarks.book import SHIPPED
from tests.support.browsers import chosen_tab
from tests.support.studio import SMALL, Client, Person

_ROUNDS = 5
_SETTLE_SECONDS = 3
_EDITS = 500
_LARGE = {
    "2,000 puzzles": "sections: [{kind: zip, count: 2000, size: 6, level: easy, effort: quick}]",
    "A class of 30": f"layouts: a4-worksheet\npupils: {[f'Pupil {n}' for n in range(30)]}\n"
    f"sections: {json.dumps([{'kind': 'zip', 'count': 4, 'size': 6, 'effort': 'quick'}] * 5)}",
}
_DRAWN = """new Promise((done) => {
  const look = () => {
    const leaves = [...document.querySelectorAll(".leaf[aria-busy]")];
    const isNew = (it) => it.ariaBusy === "false" && !window.old?.includes(it.firstChild?.src);
    if (leaves.length && leaves.every(isNew)) done(watch.disconnect() ?? true);
  };
  const watch = new MutationObserver(look);
  watch.observe(document, { subtree: true, attributes: true, childList: true });
  look();
})"""
_OLD = "(window.old = [...document.querySelectorAll('.leaf > img')].map((each) => each.src))"
_SHARES = "[...document.querySelectorAll('.filter output, .passing')].map((e) => e.innerText) + ''"
_FRAME = "new Promise((done) => requestAnimationFrame(() => setTimeout(done, 0, true)))"

Cost = tuple[float, float]
"""Seconds on the clock, and CPU seconds of the studio, its workers and the browser together."""
Row = tuple[str, str, str]


def _processes(pid: int) -> Iterator[int]:
    for listing in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in map(int, listing.read_text().split()):
                yield child
                yield from _processes(child)


def _cpu_seconds() -> float:
    ticks = 0
    for pid in _processes(os.getpid()):
        with suppress(OSError):
            fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
            ticks += sum(map(int, fields[11:15]))
    return ticks / os.sysconf("SC_CLK_TCK")


def timed(action: Callable[[], object]) -> Cost:
    cpu, start = _cpu_seconds(), time.perf_counter()
    action()
    return time.perf_counter() - start, _cpu_seconds() - cpu


def to_picture(person: Person, action: Callable[[], object]) -> Cost:
    """Until every page in view has a new picture. The thumbnails of the last are let finish."""
    time.sleep(_SETTLE_SECONDS)
    person.tab.evaluate(_OLD)
    return timed(lambda: (action(), person.tab.evaluate(_DRAWN)))


def row(name: str, costs: list[Cost], unit: float, target: str = "") -> Row:
    clock, cpu = (median(each) / unit for each in zip(*costs, strict=True))
    return name, f"{clock:.2f} ({cpu:.2f} of CPU)", target


@contextmanager
def opened(spec: Path, person: Person) -> Iterator[tuple[Client, int, Cost]]:
    """The studio, its process, and the cost from its command to its first pages."""
    command = [sys.executable, "-m", "puzzlebook", "studio", str(spec), "--no-open"]
    cpu, start = _cpu_seconds(), time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            client = Client(process.stdout.readline().decode().strip(), spec)
            person.open(client.address).tab.evaluate(_DRAWN)
            yield client, process.pid, (time.perf_counter() - start, _cpu_seconds() - cpu)
        finally:
            person.tab.load("about:blank")
            process.terminate()


def _warmed(spec: Path, text: str) -> Path:
    spec.write_text(text, "utf-8")
    command = [sys.executable, "-m", "puzzlebook", "preview", str(spec), "--pages", "1"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return spec


def _actions(name: str, spec: Path, person: Person, unit: float, *targets: str) -> Iterator[Row]:
    openings = []
    for _ in range(2):
        with opened(spec, person) as (*_, cost):
            openings.append(cost)
    with opened(spec, person) as (client, _, cost):
        costs = {"opening": [*openings, cost], "a new title": [], "any page": [], "another": []}
        state = client.settled()
        outline = state["printed"][state["plan"]["layouts"][0]["name"]]
        count, sections = outline["files"][""]["count"], outline["sections"]
        person.click(state["file"]["data"]["title"], ".side")
        for n in range(_ROUNDS):
            page = str(count * (n + 1) // (_ROUNDS + 1))
            for what, label, text in (
                ("a new title", "Title", f"T{n}"),
                ("any page", "Page", page),
            ):
                costs[what].append(to_picture(person, lambda: person.fill(label, text)))  # noqa: B023
        for n in range(_ROUNDS):
            person.fill("Page", str(sections[(2 + n) % len(sections)]["page"] + 2 * n))
            time.sleep(1)
            person.click("Puzzle ")
            costs["another"].append(to_picture(person, lambda: person.click("Another one")))
    for (what, found), target in zip(costs.items(), targets or [""] * 4, strict=True):
        yield row(f"{name}: {what}", found, unit, target)


def shipped(folder: Path, person: Person, unit: float) -> Iterator[Row]:
    spec = _warmed(folder / "book.yaml", SHIPPED.read_text("utf-8"))
    yield from _actions("Shipped book", spec, person, unit, "≤ 1", "≤ 0.25", "≤ 0.1", "≤ 0.5")


def large(folder: Path, person: Person, unit: float) -> Iterator[Row]:
    for name, keys in _LARGE.items():
        spec = _warmed(folder / "large.yaml", f"title: Large\n{keys}\n")
        yield from _actions(name, spec, person, unit)


def views(folder: Path, person: Person, unit: float) -> Iterator[Row]:
    """A handle's shares are shown from its histogram. The new boards wait for the book."""

    def shown(selector: str) -> None:
        person.wait(f"!!document.querySelector({selector!r})")

    def move(key: str, old: str) -> None:
        person.tab.key(key, "")
        person.wait(f"{_SHARES} !== {json.dumps(old)} && {_FRAME}")

    boards = ".tuning[aria-busy=false]:not(:has(.dimmed)) .fault"
    with opened(_warmed(folder / "book.yaml", SHIPPED.read_text("utf-8")), person):
        person.click("Filters")
        shown(boards)
        shares, redrawn = [], []
        for key in ["ArrowRight"] * 2 + ["ArrowLeft"] * (_ROUNDS - 2):
            time.sleep(_SETTLE_SECONDS)
            person.on("Fewest cells", "it.focus()", "main")
            shares.append(timed(partial(move, key, person.tab.evaluate(_SHARES))))
            redrawn.append(timed(partial(shown, boards)))
    yield row("Shipped book: a handle, to the new shares", shares, unit, "≤ 0.15")
    yield row("Shipped book: from those, to the new boards", redrawn, unit)
    for name, keys in _LARGE.items():
        with opened(_warmed(folder / "large.yaml", f"title: Large\n{keys}\n"), person):
            for what, words, selector in (
                ("Filters", "Filters", ".tuning .board"),
                ("Class", "Class", ".intake, .groups"),
                ("Finishing", "Finishing", ".front img"),
                ("building and freezing", "Freeze these", ".editions .current"),
                ("an edition's boards", "Revise", ".revising .board"),
            ):
                cost = timed(lambda: (person.click(words), shown(selector)))  # noqa: B023
                yield row(f"{name}: {what}", [cost], unit)
        for made in ("editions", "output"):
            rmtree(folder / made)


def memory(folder: Path, person: Person, _unit: float) -> Iterator[Row]:
    """Of the studio's own process, on a small book. Each edit is laid out, and its cover drawn."""
    spec, sizes = _warmed(folder / "small.yaml", SMALL), []
    with opened(spec, person) as (client, pid, _):
        person.tab.load("about:blank")
        for n in range(1, _EDITS + 1):
            state = client.edit({"set": ["title"], "value": f"Title {n}"})
            while state["is_working"]:
                state = json.loads(client.request("GET", f"state?after={state['serial']}")[2])
            client.ask("page", layout="a4", file="", number=1, width=200)
            if n % 100 == 0:
                pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
                sizes.append(f"{pages * os.sysconf('SC_PAGE_SIZE') / 1e6:.0f}")
    yield f"MB after each 100 of {_EDITS} edits", ", ".join(sizes), "no growth"


def main() -> None:
    parts = {part.__name__: part for part in (shipped, memory, large, views)}
    unit = yardstick()
    print(f"One yardstick is {unit:.2f} s.\n\n| Measure | Yardsticks | Target |\n|---|---|---|")
    with TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["PUZZLEBOOK_CACHE"] = str(folder / "cache")
        # An installed package has its bytecode.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(folder / "bytecode")
        (profile := folder / "profile").mkdir()
        with chosen_tab(profile) as tab:
            for part in sys.argv[1:] or parts:
                for each in parts[part](folder, Person(tab), unit):
                    print("|", " | ".join(each), "|", flush=True)


if __name__ == "__main__":
    main()
