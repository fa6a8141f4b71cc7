"""Hard 10×10 Masyu beside Simon Tatham's Pearl: python -m benchmarks.masyu [PATH-OF-SGT-PEARL]"""

import os
import subprocess
import sys
import time
from itertools import count, islice
from statistics import mean, median

from benchmarks.baseline import yardstick
from puzzlebook._kinds.generator import Effort, Recipe
from puzzlebook._model.values import Keys

_DEBIAN_PEARL = "/usr/games/sgt-pearl"
_PUZZLES = 20
_EFFORTS: tuple[Effort, ...] = ("quick", "normal", "thorough")


def pearl(program: str) -> tuple[float, float]:
    """Mean CPU seconds a puzzle, and median circles."""
    before = os.times()
    command = [program, "--generate", str(_PUZZLES), "10x10dt#1"]
    games = subprocess.check_output(command, text=True).split()
    after = os.times()
    seconds = sum(after[2:4]) - sum(before[2:4])
    return seconds / _PUZZLES, median(game.count("B") + game.count("W") for game in games)


def ours(effort: Effort) -> tuple[float, float, float]:
    """Mean CPU seconds a puzzle, failed candidates included; median circles; mean loop length."""
    recipe = Recipe(
        kind="masyu", rows=10, cols=10, level="hard", effort=effort, symmetry="none", options=Keys()
    )
    recipe.generator.checked(recipe)
    start = time.process_time()
    puzzles = list(islice(filter(None, (recipe.generate("1", n) for n in count())), _PUZZLES))
    seconds = (time.process_time() - start) / _PUZZLES
    return seconds, median(len(p.clues) for p in puzzles), mean(len(p.solution[0]) for p in puzzles)


def main(program: str = _DEBIAN_PEARL) -> None:
    peer, circles = pearl(program)
    print(f"One yardstick: {yardstick():.2f} s.\n")
    print("| | ms a puzzle | Yardsticks | Times as fast as Pearl | Circles | Cells on the loop |")
    print("|---" * 6 + "|")
    print(f"| Pearl, 10x10dt | {1000 * peer:.0f} | {peer / yardstick():.3f} | 1 | {circles:g} | |")
    for effort in _EFFORTS:
        seconds, circles, length = ours(effort)
        times = f"{1000 * seconds:.0f} | {seconds / yardstick():.3f} | {peer / seconds:.1f}"
        print(f"| {effort} | {times} | {circles:g} | {length:.0f} |", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:2])
