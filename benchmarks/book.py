"""Whole books through the command, in yardsticks: python -m benchmarks.book [shipped|scaling]"""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks.baseline import yardstick
from puzzlebook._kinds.registry import KINDS
from puzzlebook._open_book import OpenBook
from puzzlebook._runtime.context import Run

SHIPPED = Path(__file__).parent.parent / "book.yaml"
LARGE_BOOKS = {
    "All kinds": [f"kind: {kind}" for kind in KINDS],
    # The less that puzzles cost, the more the work of one process shows.
    "Cheapest": [f"kind: {kind}, symmetry: none, walls: 0" for kind in KINDS if kind != "gated"],
}
_ROUNDS = 3
_SAMPLE_SECONDS = 0.1


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak of the command and its workers together; 0 where there is no /proc to read."""


Row = tuple[str, str, str]


def run(folder: Path, *arguments: str) -> Cost:
    """The folder holds the spec, the output and the cache."""
    environment = os.environ | {"PUZZLEBOOK_CACHE": str(folder / "cache")}
    command = [sys.executable, "-m", "puzzlebook", *arguments]
    start, cpu_before, peak = time.perf_counter(), _cpu_of_children(), 0.0
    with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak = max(peak, _megabytes(process.pid))
            with suppress(subprocess.TimeoutExpired):
                process.wait(_SAMPLE_SECONDS)
    if process.returncode:
        sys.exit(f"`puzzlebook {' '.join(arguments)}` failed")
    return Cost(time.perf_counter() - start, _cpu_of_children() - cpu_before, peak)


def _cpu_of_children() -> float:
    times = os.times()
    return times.children_user + times.children_system


def _megabytes(pid: int) -> float:
    """Resident memory, in which pages that workers share count once for each."""
    try:
        pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
    except OSError:
        return 0
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6 + sum(_megabytes(int(c)) for c in children)


def _edit(spec: Path, key: str, value: str) -> None:
    text, edits = re.subn(rf"(?m)^( *{key}:).*", rf"\1 {value}", spec.read_text("utf-8"), count=1)
    if not edits:
        sys.exit(f"{SHIPPED} has no `{key}` to edit")
    spec.write_text(text, "utf-8")


def shipped(folder: Path, unit: float) -> Iterator[Row]:
    spec = folder / "book.yaml"
    spec.write_bytes(SHIPPED.read_bytes())
    cold = run(folder, "build", str(spec))
    yield "Shipped book from nothing, yardsticks", f"{cold.seconds / unit:.2f}", "≤ 4"
    yield "The same, MB", f"{cold.megabytes:.0f}", "< 400"
    _edit(spec, "title", "Another title")
    again = run(folder, "build", str(spec), "--layout", "a4")
    yield "One layout after a new title, yardsticks", f"{again.seconds / unit:.2f}", "≤ 0.8"
    turns = [seconds / unit for seconds in _new_title_and_a_page(spec)]
    yield "Open book: a new title and one page, yardsticks", _spread(turns), "≤ 0.25"
    first = run(folder / "empty", "tune", str(spec))
    yield "tune from nothing, yardsticks", f"{first.seconds / unit:.2f}", "≤ 6"
    _edit(spec, "max_chain_length", "5")
    second = run(folder / "empty", "tune", str(spec))
    yield "tune after a new chain filter, yardsticks", f"{second.seconds / unit:.2f}", "≤ 2"
    helping = median(run(folder, "--help").seconds for _ in range(5))
    yield "--help, seconds", f"{helping:.2f}", "≤ 0.3"


def _new_title_and_a_page(spec: Path) -> Iterator[float]:
    """Seconds for a page in the middle of each layout, in rounds, on a book that stays open."""
    os.environ["PUZZLEBOOK_CACHE"] = str(spec.parent / "cache")
    with OpenBook(spec, Run()) as book:
        middles = [book.printing(each).documents[""].count // 2 for each in book.plan.layouts]
        for turn, (place, page) in enumerate(list(enumerate(middles)) * _ROUNDS):
            _edit(spec, "title", f"Title {turn}")
            start = time.perf_counter()
            book.reread()
            book.page(book.plan.layouts[place], page)
            yield time.perf_counter() - start


def scaling(folder: Path, unit: float) -> Iterator[Row]:
    """Hard 8×8 puzzles at effort quick, on A4, without the cache."""
    for name, sections in LARGE_BOOKS.items():
        build = partial(_build_large, folder, sections)
        # The machine's speed drifts, so the runs take turns.
        rounds = [(build(200, 1), build(2000, 1), build(2000, 2)) for _ in range(_ROUNDS)]
        one_worker = [alone.seconds / unit for _, alone, _ in rounds]
        gains = [alone.seconds / paired.seconds for _, alone, paired in rounds]
        busy = [paired.cpu_seconds / paired.seconds for _, _, paired in rounds]
        growth = [alone.seconds / small.seconds for small, alone, _ in rounds]
        memory = max(paired.megabytes for _, _, paired in rounds)
        yield f"{name}: 2,000 puzzles, one worker, yardsticks", _spread(one_worker), ""
        yield "Two workers against one, speed", _spread(gains), "≥ 1.7"
        yield "Two workers, cores kept busy", _spread(busy), ""
        yield "2,000 puzzles against 200, time", _spread(growth), "≤ 10"
        yield "Two workers, MB", f"{memory:.0f}", "≤ 300"


def _build_large(folder: Path, sections: list[str], puzzles: int, jobs: int) -> Cost:
    keys = f"size: 8, level: hard, effort: quick, count: {puzzles // len(sections)}"
    spec = folder / "large.yaml"
    listed = "".join(f"  - {{{section}, {keys}}}\n" for section in sections)
    spec.write_text(f"title: Large\nsections:\n{listed}", "utf-8")
    with TemporaryDirectory() as output:
        return run(folder, "build", str(spec), "--no-cache", "--jobs", str(jobs), "-o", output)


def _spread(values: list[float]) -> str:
    return f"{median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def main(names: list[str]) -> None:
    parts = {"shipped": shipped, "scaling": scaling}
    if not parts.keys() >= set(names):
        sys.exit(__doc__)
    unit = yardstick()
    print(f"One yardstick: {unit:.2f} s. Times are wall time.\n")
    print("| | Measured | Aim |\n|---|---|---|")
    for name in names or parts:
        with TemporaryDirectory() as folder:
            for row in parts[name](Path(folder), unit):
                print(f"| {' | '.join(row)} |", flush=True)


if __name__ == "__main__":
    main(sys.argv[1:])
