"""Rank correlation of `score` with a publisher's grades or people's times, beside that of size.

python benchmarks/calibration.py PUZZLES.jsonl [--field publisher_grade]
"""

import argparse
import random
import re
import statistics
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.reader import read_puzzles
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.steps import LEVELS, Grade
from puzzlebook.errors import InputError

RESAMPLES = 1000
FEWEST_OF_A_SIZE = 8


def ranks(values: Sequence[float]) -> list[float]:
    """Equal values share the middle of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, v) + bisect_right(ordered, v)) / 2 for v in values]


def spearman(pairs: Sequence[tuple[float, float]]) -> float:
    """0 where either side is constant."""
    first, second = zip(*pairs, strict=True)
    if len(set(first)) == 1 or len(set(second)) == 1:
        return 0.0
    return statistics.correlation(ranks(first), ranks(second))


def interval(pairs: Sequence[tuple[float, float]]) -> tuple[float, float]:
    """The bootstrap's 95% interval."""
    chance = random.Random(1)
    resampled = [spearman(chance.choices(pairs, k=len(pairs))) for _ in range(RESAMPLES)]
    cuts = statistics.quantiles(resampled, n=40)
    return cuts[0], cuts[-1]


@dataclass(frozen=True)
class Sample:
    theirs: float
    grade: Grade
    cells: int
    fitted: bool
    """True in every other group of the file, from the first. Weights are fitted on those alone."""


def group_of(entry: Entry) -> tuple[int, int]:
    """A puzzle's week if its id ends in a date, or else its line in the file."""
    day = re.search(r"\d{4}-\d\d-\d\d$", str((entry.record or {}).get("id")))
    return date.fromisoformat(day[0]).isocalendar()[:2] if day else (0, entry.line)


def samples_of(path: Path, field: str) -> list[Sample]:
    """Each solvable puzzle that has a number in the field."""
    entries = read_puzzles(path)
    fitted = sorted(set(map(group_of, entries)))[::2]
    samples = []
    for entry in entries:
        theirs, puzzle = (entry.record or {}).get(field), entry.puzzle
        solver = kind_named(puzzle.kind).solver
        if isinstance(theirs, int | float) and solver.count(puzzle, 1).solutions:
            cells = len(puzzle.board.cells)
            samples.append(Sample(theirs, solver.grade(puzzle), cells, group_of(entry) in fitted))
    return samples


def within_sizes(samples: Sequence[Sample]) -> float | None:
    """The mean correlation of the score among boards of one size."""
    sizes = Counter(sample.cells for sample in samples)
    found = [
        spearman([(s.theirs, s.grade.score) for s in samples if s.cells == cells])
        for cells, count in sizes.items()
        if count >= FEWEST_OF_A_SIZE
    ]
    return statistics.mean(found) if found else None


def correlation(pairs: Sequence[tuple[float, float]]) -> str:
    low, high = interval(pairs)
    return f"{spearman(pairs):.2f} ({low:.2f} to {high:.2f})"


def report(samples: Sequence[Sample]) -> None:
    print("| Spearman (95%) | Puzzles | Score | Cells alone | Score, within a size |")
    print("|---" * 5 + "|")
    parts = {"All": (True, False), "Fitted half": (True,), "Other half": (False,)}
    for name, halves in parts.items():
        some = [sample for sample in samples if sample.fitted in halves]
        if len(some) > 1:
            score = correlation([(s.theirs, s.grade.score) for s in some])
            cells = correlation([(s.theirs, s.cells) for s in some])
            within = "" if (mean := within_sizes(some)) is None else f"{mean:.2f}"
            print(f"| {name} | {len(some)} | {score} | {cells} | {within} |")
    print("\n| Level | Puzzles | Their median | Median score |")
    print("|---" * 4 + "|")
    for level in LEVELS:
        if some := [s for s in samples if s.grade.level == level]:
            theirs = statistics.median(s.theirs for s in some)
            ours = statistics.median(s.grade.score for s in some)
            print(f"| {level} | {len(some)} | {theirs:g} | {ours:.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("file", type=Path, help="JSON Lines, one puzzle a line")
    parser.add_argument("--field", default="publisher_grade", help="the key of the grade or time")
    arguments = parser.parse_args()
    try:
        samples = samples_of(arguments.file, arguments.field)
    except InputError as error:
        parser.error(str(error))
    if len(samples) < 2:
        parser.error(f"fewer than two solvable puzzles have a number in `{arguments.field}`")
    report(samples)


if __name__ == "__main__":
    main()
