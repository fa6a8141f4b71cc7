"""The yardstick: a plain depth-first Zip generator, as a unit of time that follows the machine.

It shares nothing with the engine, so no change to the product moves it.
`python -m benchmarks.baseline` prints it in seconds.
"""

import random
import time
from collections.abc import Iterator
from functools import cache
from itertools import islice

_SIDE = 8
_SEED = 3
_NODES_A_SEARCH = 20_000
_CELLS = range(_SIDE * _SIDE)
_AROUND = [
    [b for b in _CELLS if abs(a // _SIDE - b // _SIDE) + abs(a % _SIDE - b % _SIDE) == 1]
    for a in _CELLS
]


class _Search:
    """Extends a line cell by cell, backing out when the free cells cannot all be reached."""

    def __init__(self, clues: list[int]) -> None:
        self.clues = clues
        self.free = set(_CELLS) - {clues[0]}
        self.nodes = 0

    def endings(self, head: int, due: int) -> Iterator[None]:
        self.nodes += 1
        if head == self.clues[-1]:
            if not self.free:
                yield
            return
        if self.nodes > _NODES_A_SEARCH or not self._can_go_on(head):
            return
        for cell in _AROUND[head]:
            if cell in self.free and (cell == self.clues[due] or cell not in self.clues):
                self.free.remove(cell)
                yield from self.endings(cell, due + (cell == self.clues[due]))
                self.free.add(cell)

    def _can_go_on(self, head: int) -> bool:
        reached, waiting = {head}, [head]
        while waiting:
            cell = waiting.pop()
            exits = [other for other in _AROUND[cell] if other in self.free or other == head]
            if len(exits) < 2 and cell not in (head, self.clues[-1]):
                return False
            waiting += [other for other in exits if other not in reached]
            reached.update(exits)
        return len(reached) > len(self.free)


def _is_proved_unique(clues: list[int]) -> bool:
    search = _Search(clues)
    found = len(list(islice(search.endings(clues[0], 1), 2)))
    return found == 1 and search.nodes <= _NODES_A_SEARCH


def _random_line(chance: random.Random) -> list[int]:
    line = sorted(_CELLS, key=lambda cell: (cell // _SIDE, -cell if cell // _SIDE % 2 else cell))
    for _ in range(30 * len(line)):
        cut = line.index(chance.choice(_AROUND[line[0]]))
        line[:cut] = reversed(line[:cut])
        if chance.random() < 0.5:
            line.reverse()
    return line


def generate(seed: int) -> list[int]:
    """Number every cell of a random line, then drop each number that uniqueness can spare."""
    chance = random.Random(seed)
    clues = _random_line(chance)
    for cell in chance.sample(clues[1:-1], len(clues) - 2):
        fewer = [clue for clue in clues if clue != cell]
        if _is_proved_unique(fewer):
            clues = fewer
    return clues


def seconds_for_a_board() -> float:
    """The CPU seconds of one run for one fixed 8×8 board."""
    start = time.process_time()
    generate(_SEED)
    return time.process_time() - start


@cache
def yardstick() -> float:
    """The median of three runs."""
    return sorted(seconds_for_a_board() for _ in range(3))[1]


if __name__ == "__main__":
    print(f"{yardstick():.3f}")
