"""Whole books through the command, in yardsticks of wall time.

python -m benchmarks.book [shipped|scaling] [--against PYTHON]

PYTHON is the interpreter of another installation, such as the last release. The machine's speed
drifts, so the two take turns, and the yardstick is measured again in each round.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from typing import NamedTuple

from benchmarks.baseline import seconds_for_a_board

SHIPPED = Path(__file__).parent.parent / "book.yaml"
# The less that puzzles cost, the more the work of one process shows.
_CHEAP_KINDS = ("zip", "hidato", "numbrix", "numberlink", "masyu")
_CHEAP = "symmetry: none, walls: 0, size: 8, level: hard, effort: quick"
_ROUNDS = 5
_SAMPLE_SECONDS = 0.1

Figures = Iterator[tuple[str, float]]


class Cost(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float
    """The peak of the command and its workers together; 0 where there is no /proc to read."""


def run(python: str, folder: Path, *arguments: str) -> Cost:
    """The folder holds the spec, the output and the cache."""
    environment = os.environ | {"PUZZLEBOOK_CACHE": str(folder / "cache")}
    command, sizes = [python, "-m", "puzzlebook", *arguments], [0.0]

    def sample() -> None:
        while process.returncode is None:
            sizes.append(_megabytes(process.pid))
            time.sleep(_SAMPLE_SECONDS)

    start, cpu_before = time.perf_counter(), _cpu_of_children()
    process = subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.DEVNULL)
    Thread(target=sample).start()
    if process.wait():
        sys.exit(f"`puzzlebook {' '.join(arguments)}` failed")
    return Cost(time.perf_counter() - start, _cpu_of_children() - cpu_before, max(sizes))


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


def shipped(python: str, folder: Path, unit: float) -> Figures:
    spec, command = folder / "book.yaml", partial(run, python, folder)
    spec.write_bytes(SHIPPED.read_bytes())
    cold = command("build")
    yield "The shipped book from nothing", cold.seconds / unit
    yield "The same, MB", cold.megabytes
    _edit(spec, "title", "Another title")
    yield "One layout after a new title", command("build", "--layout", "a4").seconds / unit
    _edit(spec, "title", "A third title")
    yield "`preview` of one page after an edit", command("preview", "--pages", "10").seconds / unit
    (folder / "cache").rename(folder / "old cache")
    yield "`tune` from nothing", command("tune").seconds / unit
    _edit(spec, "max_chain_length", "5")
    yield "`tune` after an edit to a filter", command("tune").seconds / unit
    yield "`--help`, seconds", command("--help").seconds


def scaling(python: str, folder: Path, unit: float) -> Figures:
    """Hard 8×8 puzzles at effort quick, on A4, without the cache."""

    def build(puzzles: int, jobs: int) -> Cost:
        count = puzzles // len(_CHEAP_KINDS)
        listed = "".join(f"  - {{kind: {k}, count: {count}, {_CHEAP}}}\n" for k in _CHEAP_KINDS)
        (folder / "book.yaml").write_text(f"title: Large\nsections:\n{listed}", "utf-8")
        return run(python, folder, "build", "--no-cache", f"--jobs={jobs}", f"-o{puzzles}-{jobs}")

    small, alone, paired = build(200, 1), build(2000, 1), build(2000, 2)
    yield "2,000 cheap puzzles on one worker", alone.seconds / unit
    yield "Times as long as 200", alone.seconds / small.seconds
    yield "On two workers", paired.seconds / unit
    yield "Two workers, times as fast", alone.seconds / paired.seconds
    yield "Two workers, cores kept busy", paired.cpu_seconds / paired.seconds
    yield "Two workers, MB", paired.megabytes


def _spread(values: list[float]) -> str:
    places = 0 if median(values) > 100 else 2
    return f"{median(values):.{places}f} ({min(values):.{places}f} to {max(values):.{places}f})"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("part", nargs="?", choices=["shipped", "scaling"], default="shipped")
    parser.add_argument("--against", metavar="PYTHON")
    parser.add_argument("--rounds", type=int, default=_ROUNDS)
    given = parser.parse_args()
    pythons = {"This": sys.executable}
    if given.against:
        pythons["The other"] = str(Path(given.against).absolute())
    measure = shipped if given.part == "shipped" else scaling
    rows: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for _ in range(given.rounds):
        for column, python in pythons.items():
            rows["A yardstick, seconds"][column].append(unit := seconds_for_a_board())
            with TemporaryDirectory() as folder:
                for name, value in measure(python, Path(folder), unit):
                    rows[name][column].append(value)
    print(f"| Median and range | {' | '.join(pythons)} |\n|---|{'---|' * len(pythons)}")
    for name, columns in rows.items():
        print(f"| {name} | {' | '.join(map(_spread, columns.values()))} |")


if __name__ == "__main__":
    main()
