"""Small Zips and unique walks, through the command: python benchmarks/zip.py [COMMAND ...]

Each COMMAND is a `puzzlebook` program, such as a release's. They run in turn on each seed, with
one worker and an empty cache. Times are CPU seconds, start-up included.
"""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path
from statistics import fmean
from tempfile import TemporaryDirectory
from typing import Any

# The arguments of `generate`, and how many seeds to average over.
_CASES = {
    "200 easy 5×5 Zips": ("zip --size 5 --level easy --count 200", 3),
    "1,000 easy 5×5 Zips": ("zip --size 5 --level easy --count 1000", 1),
    "2 unique 14×14 walks": ("gated --size 14 --count 2 --set filters.max_solutions=1", 5),
}


def run(command: str, arguments: str, seed: int) -> tuple[float, list[dict[str, Any]]]:
    """The CPU seconds, and the puzzles' records: none if the search gave up."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    with TemporaryDirectory() as cache:
        output = subprocess.run(
            [command, "generate", *arguments.split(), f"--seed={seed}", "--jobs=1"],
            env=os.environ | {"PUZZLEBOOK_CACHE": cache},
            capture_output=True,
            check=False,
        ).stdout
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    seconds = after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime
    return seconds, [json.loads(line) for line in output.splitlines()]


def main(commands: list[str]) -> None:
    print("| | Command | Seconds | Runs done | Cells | Clues | Walled | With a figure | Score |")
    print("|---" * 9 + "|")
    for name, (arguments, seeds) in _CASES.items():
        rounds = [[run(each, arguments, seed + 1) for each in commands] for seed in range(seeds)]
        for command, runs in zip(commands, zip(*rounds, strict=True), strict=True):
            puzzles = [puzzle for _, made in runs for puzzle in made]
            print(
                f"| {name} | {command} | {fmean(seconds for seconds, _ in runs):.2f} "
                f"| {sum(bool(made) for _, made in runs)} of {seeds} "
                f"| {fmean(p['rows'] * p['cols'] - len(p['holes']) for p in puzzles):.0f} "
                f"| {fmean(len(p['clues']) for p in puzzles):.1f} "
                f"| {fmean(bool(p['walls']) for p in puzzles):.0%} "
                f"| {fmean(bool(p.get('upright')) for p in puzzles):.0%} "
                f"| {fmean(p['score'] for p in puzzles):.1f} |"
            )


if __name__ == "__main__":
    main(sys.argv[1:] or [str(Path(sys.executable).with_name("puzzlebook"))])
