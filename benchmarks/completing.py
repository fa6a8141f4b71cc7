"""Times `complete` on 10×10 drafts of each kind, in CPU seconds.

    python benchmarks/completing.py [--count 100] [--level LEVEL] [--kind KIND] [--out FILE]

A draft is a generated puzzle less a fifth to a half of its clues, pairs or walls, and has several
solutions. `--out` saves the completed puzzles, for an independent solver to count.
"""

import argparse
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from pathlib import Path
from random import Random
from statistics import median
from time import process_time

from puzzlebook._build.sections import make_puzzles
from puzzlebook._formats.jsonl import dumps
from puzzlebook._generate.completing import completed
from puzzlebook._kinds.registry import KINDS
from puzzlebook._kinds.solving import counted
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._runtime.context import Run
from puzzlebook._spec.loading import section_plan
from puzzlebook.errors import BuildError


def thinned(puzzle: Puzzle, random: Random) -> Puzzle:
    share, board, clues = random.uniform(0.2, 0.5), puzzle.board, dict(puzzle.clues)
    walls = frozenset(wall for wall in sorted(board.walls) if random.random() > share)
    if puzzle.kind == "numberlink":
        gone = random.sample(sorted(set(clues.values())), round(share * len(clues) / 2))
        clues = {cell: value for cell, value in clues.items() if value not in gone}
    elif puzzle.kind in ("zip", "gated"):
        inner = range(2, len(clues))
        kept = [1, *(n for n in inner if random.random() > share), len(clues)]
        clues = {cell: kept.index(value) + 1 for cell, value in clues.items() if value in kept}
    elif puzzle.kind != "maze":
        clues = {cell: value for cell, value in sorted(clues.items()) if random.random() > share}
    return Puzzle(kind=puzzle.kind, board=replace(board, walls=walls), clues=clues)


def drafts(kind: str, count: int) -> Iterator[Puzzle]:
    keys = {"kind": kind, "size": "10", "count": str(max(2, count // 10))}
    made = make_puzzles(section_plan(keys, ["effort=quick"], "drafts", ()), Run(jobs=1))
    random = Random(kind)
    while True:
        draft = thinned(random.choice(made), random)
        if draft.clues and counted(draft, 2).solution_count == 2:
            yield draft


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--level")
    parser.add_argument("--kind", action="append")
    parser.add_argument("--out", type=Path)
    asked = parser.parse_args()
    puzzles = []
    print("kind         done  median s  worst s  median added  other level")
    for kind in asked.kind or KINDS:
        seconds, found = [], []
        for draft in islice(drafts(kind, asked.count), asked.count):
            start = process_time()
            try:
                found.append(completed(draft, asked.level))
            except BuildError as error:
                print(error)
            seconds.append(process_time() - start)
        added, missed = median(len(f.added) for f in found), sum(f.misses[0] > 0 for f in found)
        times = f"{median(seconds):8.2f} {max(seconds):8.2f}"
        print(f"{kind:12} {len(found):4}  {times} {added:13} {missed:12}", flush=True)
        puzzles += [each.puzzle for each in found]
        if asked.out:
            asked.out.write_text(dumps(puzzles), encoding="utf-8")


if __name__ == "__main__":
    main()
