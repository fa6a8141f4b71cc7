"""Rank correlation of `score` with a publisher's grades or people's times, beside that of size.

python benchmarks/calibration.py PUZZLES.jsonl [--field publisher_grade] [--within-size] [--blind]

Every other puzzle of the file (or week, where ids end in a date) is held out. A kind's terms and
weights must be chosen on the rest, with `--blind`, so the held-out half tests both choices.

Where a grade names its terms, their weights are also cross-validated: each puzzle is scored with
weights that were fitted afresh without its fold. That row flatters the score, as half of its
puzzles chose the terms and the costs within them. Quote the held-out half for unseen puzzles.
"""

import argparse
import random
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from pathlib import Path
from statistics import correlation, fmean, median, pstdev, quantiles
from typing import NamedTuple

from puzzlebook._formats.entry import Entry
from puzzlebook._formats.reader import read_puzzles
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.steps import LEVELS, Grade
from puzzlebook.errors import InputError

RESAMPLES = 1000
FEWEST_OF_A_SIZE = 8
FOLDS = 10
FITTING_ROUNDS = 200


class Sample(NamedTuple):
    theirs: float
    grade: Grade
    cells: int
    group: int
    """Its week or its line, counted from 0. A group is never split between fitting and testing."""

    @property
    def held_out(self) -> bool:
        return self.group % 2 == 1


def group_of(entry: Entry) -> tuple[int, int]:
    """A puzzle's week if its id ends in a date, or else its line in the file."""
    day = re.search(r"\d{4}-\d\d-\d\d$", str((entry.record or {}).get("id")))
    return date.fromisoformat(day[0]).isocalendar()[:2] if day else (0, entry.line)


def samples_of(path: Path, field: str) -> list[Sample]:
    """Each solvable puzzle that has a number in the field."""
    entries = read_puzzles(path)
    groups = {group: n for n, group in enumerate(sorted(set(map(group_of, entries))))}
    samples = []
    for entry in entries:
        theirs, puzzle = (entry.record or {}).get(field), entry.puzzle
        solver = kind_named(puzzle.kind).solver
        if isinstance(theirs, int | float) and solver.count(puzzle, 1).solutions:
            cells = len(puzzle.board.cells)
            samples.append(Sample(theirs, solver.grade(puzzle), cells, groups[group_of(entry)]))
    return samples


def ranks(values: Sequence[float]) -> list[float]:
    """From 0 to 1. Equal values share the middle of their places."""
    ordered = sorted(values)
    return [(bisect_left(ordered, v) + bisect_right(ordered, v)) / 2 / len(values) for v in values]


def spearman(first: Sequence[float], second: Sequence[float]) -> float:
    """0 where either side is constant."""
    if len(set(first)) == 1 or len(set(second)) == 1:
        return 0.0
    return correlation(ranks(first), ranks(second))


def by_size(samples: Iterable[Sample]) -> list[list[Sample]]:
    sizes = defaultdict(list)
    for sample in samples:
        sizes[sample.cells].append(sample)
    return list(sizes.values())


def of_score(samples: Sequence[Sample]) -> float:
    return spearman([s.theirs for s in samples], [s.grade.score for s in samples])


def of_cells(samples: Sequence[Sample]) -> float:
    return spearman([s.theirs for s in samples], [s.cells for s in samples])


def over_cells(samples: Sequence[Sample]) -> float:
    return of_score(samples) - of_cells(samples)


def within_sizes(samples: Sequence[Sample]) -> float:
    """The mean correlation of the score among boards of one size; 0 if no size has enough."""
    return fmean([of_score(s) for s in by_size(samples) if len(s) >= FEWEST_OF_A_SIZE] or [0])


def with_interval(measure: Callable[[Sequence[Sample]], float], samples: Sequence[Sample]) -> str:
    """With the bootstrap's 95% interval."""
    chance = random.Random(1)
    resampled = [measure(chance.choices(samples, k=len(samples))) for _ in range(RESAMPLES)]
    low, *_, high = quantiles(resampled, n=40)
    return f"{measure(samples):.2f} ({low:.2f} to {high:.2f})"


def fitted(samples: Sequence[Sample], *, within_size: bool) -> dict[str, float]:
    """A factor for each term, none negative, by least squares on the ranks of their grades.

    It starts from nothing, so the shipped weights do not leak into it.
    """
    columns: dict[str, list[float]] = {name: [] for name in samples[0].grade.terms}
    errors: list[float] = []
    for some in by_size(samples) if within_size else [samples]:
        errors += centred(ranks([s.theirs for s in some]))
        for name, column in columns.items():
            column += centred([s.grade.terms[name] for s in some])
    factors = dict.fromkeys(columns, 0.0)
    for _ in range(FITTING_ROUNDS):
        for name, column in columns.items():
            if (spread := dot(column, column)) > 1e-9:
                change = max(-factors[name], dot(column, errors) / spread)
                factors[name] += change
                errors = [error - change * x for error, x in zip(errors, column, strict=True)]
    return factors


def centred(values: Sequence[float]) -> list[float]:
    mean = fmean(values)
    return [value - mean for value in values]


def dot(first: Sequence[float], second: Sequence[float]) -> float:
    return sum(a * b for a, b in zip(first, second, strict=True))


def score(sample: Sample, factors: dict[str, float]) -> float:
    return sum(factors[name] * term for name, term in sample.grade.terms.items())


def cross_validated(samples: Sequence[Sample], *, within_size: bool) -> list[Sample]:
    """Each with the score that it gets from weights fitted on the other folds."""
    groups = sorted({sample.group for sample in samples})
    scored = []
    for fold in (set(groups[n::FOLDS]) for n in range(FOLDS)):
        rest = [s for s in samples if s.group not in fold]
        factors = fitted(rest, within_size=within_size)
        # Centred, so that the scores of different folds can be ranked together.
        mean = fmean(score(s, factors) for s in rest)
        tested = (s for s in samples if s.group in fold)
        scored += [s._replace(grade=Grade(s.grade.level, score(s, factors) - mean)) for s in tested]
    return scored


def print_table(heads: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    for row in (heads, ["---"] * len(heads), *rows):
        print("|", " | ".join(map(str, row)), "|")
    print()


def report(samples: Sequence[Sample], *, within_size: bool) -> None:
    choosing = [sample for sample in samples if not sample.held_out]
    parts = {
        "The half that chose terms and weights": choosing,
        "The held-out half": [sample for sample in samples if sample.held_out],
    }
    can_fit = samples[0].grade.terms and len({sample.group for sample in choosing}) >= FOLDS
    if can_fit:
        name = f"Both halves, with only the weights cross-validated in {FOLDS} folds"
        parts[name] = cross_validated(samples, within_size=within_size)
    measures = (of_score, of_cells, over_cells, within_sizes)
    print_table(
        ["Spearman (95%)", "Puzzles", "Score", "Cells alone", "Difference", "Score, within a size"],
        [
            [name, len(some), *(with_interval(measure, some) for measure in measures)]
            for name, some in parts.items()
            if len(some) > 1
        ],
    )
    if can_fit:
        factors = fitted(choosing, within_size=within_size)
        shipped = pstdev(sum(s.grade.terms.values()) for s in choosing)
        scale = shipped / (pstdev(score(s, factors) for s in choosing) or 1)
        print_table(
            ["Term", "Factor on its weight that fits the choosing half best"],
            [[name, f"{factor * scale:.2f}"] for name, factor in factors.items()],
        )
    levels = {level: [s for s in samples if s.grade.level == level] for level in LEVELS}
    print_table(
        ["Level", "Puzzles", "Their median", "Median score"],
        [
            [level, len(some), median(s.theirs for s in some), median_score(some)]
            for level, some in levels.items()
            if some
        ],
    )


def median_score(samples: Iterable[Sample]) -> float:
    return round(median(sample.grade.score for sample in samples), 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("file", type=Path, help="JSON Lines, one puzzle a line")
    parser.add_argument("--field", default="publisher_grade", help="the key of the grade or time")
    parser.add_argument(
        "--within-size", action="store_true", help="fit to grades that compare only one size"
    )
    parser.add_argument("--blind", action="store_true", help="leave the held-out half out")
    arguments = parser.parse_args()
    try:
        samples = samples_of(arguments.file, arguments.field)
    except InputError as error:
        parser.error(str(error))
    samples = [sample for sample in samples if not (arguments.blind and sample.held_out)]
    if len(samples) < 2:
        parser.error(f"fewer than two solvable puzzles have a number in `{arguments.field}`")
    if len({tuple(sample.grade.terms) for sample in samples}) > 1:
        parser.error("the puzzles are of kinds that are scored in different ways")
    report(samples, within_size=arguments.within_size)


if __name__ == "__main__":
    main()
