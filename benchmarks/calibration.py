"""Rank correlation of `score` with the grades that a publisher gave its puzzles.

python benchmarks/calibration.py PUZZLES.jsonl [--field publisher_grade]
"""

import argparse
import json
import random
import statistics
from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from puzzlebook._formats.reader import read_puzzles
from puzzlebook._kinds.kind import Grade
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.steps import LEVELS
from puzzlebook.errors import InputError

RESAMPLES = 1000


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


def graded_puzzles(path: Path, field: str) -> list[tuple[float, Grade]]:
    """The publisher's grade and ours, for each solvable puzzle that has a number in the field."""
    entries = read_puzzles(path)
    lines = path.read_text("utf-8-sig").split("\n")
    graded: list[tuple[float, Grade]] = []
    for entry in entries:
        theirs, kind = (
            json.loads(lines[entry.line - 1]).get(field),
            kind_named(entry.puzzle.kind).solver,
        )
        if isinstance(theirs, int | float) and kind.count(entry.puzzle, 1).solutions:
            graded.append((theirs, kind.grade(entry.puzzle)))
    return graded


def report(graded: list[tuple[float, Grade]], field: str) -> None:
    print(f"| {field} | Median score | {' | '.join(LEVELS)} |")
    print("|---" * (2 + len(LEVELS)) + "|")
    for value in sorted({theirs for theirs, _ in graded}):
        grades = [ours for theirs, ours in graded if theirs == value]
        levels = Counter(grade.level for grade in grades)
        median = statistics.median(grade.score for grade in grades)
        print(f"| {value} | {median:.1f} | {' | '.join(str(levels[name]) for name in LEVELS)} |")
    pairs = [(theirs, ours.score) for theirs, ours in graded]
    low, high = interval(pairs)
    print(f"\nSpearman {spearman(pairs):.3f} over {len(pairs)} puzzles (95%: {low:.2f}–{high:.2f})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("file", type=Path, help="JSON Lines, one puzzle a line")
    parser.add_argument("--field", default="publisher_grade", help="the key of the grade")
    arguments = parser.parse_args()
    try:
        graded = graded_puzzles(arguments.file, arguments.field)
    except InputError as error:
        parser.error(str(error))
    except json.JSONDecodeError:
        parser.error(f"{arguments.file} is not JSON Lines, so it holds no grades")
    if len(graded) < 2:
        parser.error(f"fewer than two solvable puzzles have a number in `{arguments.field}`")
    report(graded, arguments.field)


if __name__ == "__main__":
    main()
