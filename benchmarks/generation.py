"""Speed and clue counts of generation: python -m benchmarks.generation [speed|effort]"""

import sys
import time
from itertools import count, islice
from statistics import median

from benchmarks.baseline import yardstick
from puzzlebook._engine import COMPILED
from puzzlebook._kinds.generator import Effort, Recipe, SymmetryChoice
from puzzlebook._kinds.registry import kind_named

# Kind, side, puzzles made, the aim in puzzles a yardstick, and the aim in median clues.
_SPEED: list[tuple[str, int, int, int, int | None]] = [
    ("zip", 8, 1000, 400, 15),
    ("zip", 20, 20, 1, None),
    ("hidato", 10, 200, 60, 37),
    ("hidato", 15, 30, 6, 83),
    ("numbrix", 10, 200, 40, 17),
    ("numberlink", 10, 200, 40, 8),
    ("numberlink", 15, 30, 5, 15),
    ("masyu", 10, 200, 62, 26),
]
# Kind, side, symmetry, and the aim in median clues at normal and at thorough.
_EFFORT: list[tuple[str, int, SymmetryChoice, int, int]] = [
    ("zip", 8, "auto", 14, 12),
    ("zip", 8, "none", 11, 9),
    ("hidato", 10, "none", 32, 28),
    ("numberlink", 10, "none", 8, 7),
    ("masyu", 10, "none", 22, 18),
]
_PUZZLES_AN_EFFORT = 20


def measure(
    kind: str, side: int, how_many: int, effort: Effort, symmetry: SymmetryChoice
) -> tuple[float, float]:
    """Mean CPU seconds a hard puzzle, failed candidates included, and median clues or pairs."""
    recipe = Recipe(
        kind=kind,
        rows=side,
        cols=side,
        level="hard",
        effort=effort,
        symmetry=symmetry,
        options=kind_named(kind).options.model_construct(walls=(0, 0)),
    )
    tries = (recipe.generate("1", n) for n in count())
    start = time.process_time()
    clues = [len(puzzle.clues) for puzzle in islice(filter(None, tries), how_many)]
    seconds = (time.process_time() - start) / how_many
    return seconds, median(clues) / (2 if kind == "numberlink" else 1)


def speed() -> None:
    print("| | ms a puzzle | Puzzles a yardstick | Aim | Median clues or pairs | Aim |")
    print("|---|---|---|---|---|---|")
    for kind, side, how_many, rate, most in _SPEED:
        seconds, clues = measure(kind, side, how_many, "quick", "none")
        print(
            f"| {kind} {side}×{side} | {1000 * seconds:.1f} | {yardstick() / seconds:.1f} | {rate} "
            f"| {clues:g} | {most or ''} |"
        )


def effort() -> None:
    print("| | Effort | Median clues or pairs | Aim | Seconds a puzzle | Yardsticks | Aim |")
    print("|---|---|---|---|---|---|---|")
    for kind, side, symmetry, normal, thorough in _EFFORT:
        aims: list[tuple[Effort, int, float]] = [
            ("normal", normal, 0.25),
            ("thorough", thorough, 2),
        ]
        for name, most, allowed in aims:
            seconds, clues = measure(kind, side, _PUZZLES_AN_EFFORT, name, symmetry)
            print(
                f"| {kind} {side}×{side}, symmetry {symmetry} | {name} | {clues:g} | {most} "
                f"| {seconds:.2f} | {seconds / yardstick():.2f} | {allowed:g} |"
            )


if __name__ == "__main__":
    tables = {"speed": speed, "effort": effort}
    chosen = sys.argv[1:] or ["speed"]
    if not set(chosen) <= tables.keys():
        sys.exit(__doc__)
    print(
        f"One yardstick: {yardstick():.2f} s. Engine: {'compiled' if COMPILED else 'interpreted'}."
    )
    for table in chosen:
        print()
        tables[table]()
