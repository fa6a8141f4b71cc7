"""Hard 10×10 Slitherlink beside Tatham's Loopy: python -m benchmarks.slitherlink [PATH-OF-LOOPY]"""

import os
import subprocess
import sys
import time
from itertools import count, islice
from statistics import mean, median

from benchmarks.baseline import yardstick
from puzzlebook._kinds.generator import Effort, Recipe, SymmetryChoice
from puzzlebook._model.values import Keys
from puzzlebook._puzzle.puzzle import Puzzle

_DEBIAN_LOOPY = "/usr/games/sgt-loopy"
_RUNS: list[tuple[Effort, SymmetryChoice, int]] = [
    ("quick", "none", 100),
    ("normal", "rotate", 30),
    ("thorough", "rotate", 5),
]


def loopy(program: str) -> tuple[float, float]:
    """Mean CPU seconds a puzzle, and median numbers."""
    before = os.times()
    games = subprocess.check_output([program, "--generate", "100", "10x10t0dh"], text=True).split()
    seconds = sum(os.times()[2:4]) - sum(before[2:4])
    return seconds / len(games), median(sum(map(str.isdigit, g.split(":")[1])) for g in games)


def ours(effort: Effort, symmetry: SymmetryChoice, wanted: int) -> tuple[float, list[Puzzle]]:
    """Mean CPU seconds a puzzle, failed candidates included, and the puzzles."""
    recipe = Recipe(
        kind="slitherlink",
        rows=10,
        cols=10,
        level="hard",
        effort=effort,
        symmetry=symmetry,
        options=Keys(),
    )
    recipe.generator.checked(recipe)
    start = time.process_time()
    puzzles = list(islice(filter(None, (recipe.generate("1", n) for n in count())), wanted))
    return (time.process_time() - start) / wanted, puzzles


def main(program: str = _DEBIAN_LOOPY) -> None:
    peer, numbers = loopy(program)
    print(f"One yardstick: {yardstick():.2f} s.\n")
    print("| | ms a puzzle | Yardsticks | Times as fast as Loopy | Numbers | 0s | Loop's sides |")
    print("|---" * 7 + "|")
    print(f"| Loopy | {1000 * peer:.1f} | {peer / yardstick():.3f} | 1 | {numbers:g} | | |")
    for effort, symmetry, wanted in _RUNS:
        seconds, puzzles = ours(effort, symmetry, wanted)
        times = f"{1000 * seconds:.1f} | {seconds / yardstick():.3f} | {peer / seconds:.2g}"
        zeros = mean(number == 0 for puzzle in puzzles for number in puzzle.clues.values())
        numbers = median(len(puzzle.clues) for puzzle in puzzles)
        sides = median(len(line) for puzzle in puzzles for line in puzzle.solution or ())
        print(f"| {effort}, {symmetry} | {times} | {numbers:g} | {zeros:.0%} | {sides:g} |")


if __name__ == "__main__":
    main(*sys.argv[1:2])
