"""Notices repeats: puzzles that come again, and answers that are nearly an earlier one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cache, partial
from math import inf
from operator import countOf
from typing import Generic, TypeVar

from puzzlebook._puzzle.board import Cell, Edge
from puzzlebook._puzzle.puzzle import Puzzle, answer_links
from puzzlebook._puzzle.symmetry import standard_views

_Owner = TypeVar("_Owner")

_STEPS_PER_CHANGE = 8
"""Answers are alike if at most one step in so many is moved."""
_MOST_CHANGES = 6
_LINKS_PER_CELL = 4
_LOOK_ALIKE_WORK = 1_000
_LOOK_ALIKES_PASSED_OVER = (15, 100)
_MOST_REPEATS_IN_A_ROW = 500
_REPEATS_THAT_TELL = 20
_FEWEST_REPEATS = 40
_ESTIMATE_MARGIN = 4


class Repeats:
    """Tracks how often one recipe's puzzles come again, to tell when it has run out."""

    def __init__(self) -> None:
        self.seen: Counter[str] = Counter()
        self._in_a_row = 0
        self.taken = 0
        self.wanted = 0
        """How many more the book needs."""
        self.barred = 0
        """Different puzzles that were excluded, or already in the book from another recipe."""
        self._too_close = _MOST_CHANGES
        self._look_alikes: list[int] = []

    def add(self, puzzle_id: str, *, is_used: bool) -> bool:
        """Count a puzzle. True if it is new."""
        before = self.seen[puzzle_id]
        self.seen[puzzle_id] += 1
        self._in_a_row = self._in_a_row + 1 if before and is_used else 0
        return not before

    def count_taken(self) -> None:
        self.taken += 1
        self.wanted -= 1

    @property
    def only_repeats(self) -> bool:
        """True if nothing new has come for a while."""
        return self._in_a_row >= _REPEATS_THAT_TELL

    def has_run_out(self, *, to_the_last: bool = False) -> bool:
        """True if the puzzles still wanted will clearly never all come; or else if none will."""
        if self._in_a_row >= _MOST_REPEATS_IN_A_ROW:
            return True
        # Those that still come readily are worth taking first.
        if to_the_last or not self.only_repeats:
            return False
        if self.seen.total() - len(self.seen) < _FEWEST_REPEATS + len(self.seen):
            return False
        # Chao's estimate of how many are still unseen. It errs low, hence the margin.
        once, twice = (countOf(self.seen.values(), times) for times in (1, 2))
        unseen = once * once / (2 * (twice + 1))
        needed = self.taken + self.barred + self.wanted
        return needed > len(self.seen) + _ESTIMATE_MARGIN * (unseen + 3)

    def is_too_alike(self, changes: Iterable[int], cost: float) -> bool:
        """True to pass over an answer that moves so many steps of earlier ones.

        A tiny board has few answers, so the bar drops whenever too many have been passed over.
        """
        if self._too_close < 0 or (least := min(changes, default=inf)) > self._too_close:
            return False
        fewest, most = _LOOK_ALIKES_PASSED_OVER
        self._look_alikes.append(int(least))
        if len(self._look_alikes) > min(most, max(fewest, _LOOK_ALIKE_WORK / cost)) + self.taken:
            self._too_close, self._look_alikes = max(self._look_alikes) - 1, []
        return True


class Answers(Generic[_Owner]):
    """Finds earlier answers that are nearly the same as a new one, however it is turned."""

    def __init__(self) -> None:
        self._outlines: dict[Hashable, _Outline[_Owner]] = {}

    def add(self, puzzle: Puzzle, owner: _Owner) -> None:
        outline = self._outline(puzzle)
        outline.add(next(outline.masks(puzzle)), owner)

    def alike(self, puzzle: Puzzle) -> Iterator[tuple[_Owner, int]]:
        """The owner of each answer that is nearly the puzzle's, and how many steps it moves."""
        outline = self._outline(puzzle)
        for mask in outline.masks(puzzle):
            yield from outline.near(mask)

    def _outline(self, puzzle: Puzzle) -> "_Outline[_Owner]":
        board = puzzle.graph
        key = puzzle.kind, board.grid, standard_views(board.cells, board.grid)[0]
        if key not in self._outlines:
            self._outlines[key] = _Outline(len(board.cells))
        return self._outlines[key]


class _Outline(Generic[_Owner]):
    """Answers as one bit for each step.

    The bits are dealt into one more group than alike answers may differ by, so such answers agree
    on a whole group. Looking up each group spares a comparison with every earlier answer.
    """

    def __init__(self, cells: int) -> None:
        # Moving a step clears one bit and sets another.
        self._distance = 2 * min(_MOST_CHANGES, (cells - 1) // _STEPS_PER_CHANGE)
        count, width = self._distance + 1, _LINKS_PER_CELL * cells
        self._groups = [sum(1 << bit for bit in range(i, width, count)) for i in range(count)]
        self._bits: dict[tuple[int, int], int] = {}
        self._views: dict[tuple[Cell, ...], list[Callable[[Edge], int]]] = {}
        self._owners: dict[int, list[_Owner]] = defaultdict(list)
        self._filed: dict[tuple[int, int], list[int]] = defaultdict(list)

    def masks(self, puzzle: Puzzle) -> Iterator[int]:
        """The answer in each orientation that fits the outline."""
        steps, board = answer_links(puzzle, puzzle.solution or ()), puzzle.graph
        if board.cells not in self._views:
            ranks = standard_views(board.cells, board.grid)[1]
            self._views[board.cells] = [cache(partial(self._bit, rank)) for rank in ranks]
        return (sum(map(bit, steps)) for bit in self._views[board.cells])

    def _bit(self, rank: Mapping[Cell, int], step: Edge) -> int:
        a, b = sorted((rank[step[0]], rank[step[1]]))
        return 1 << self._bits.setdefault((a, b), len(self._bits))

    def add(self, mask: int, owner: _Owner) -> None:
        if mask not in self._owners:
            for i, group in enumerate(self._groups):
                self._filed[i, mask & group].append(mask)
        self._owners[mask].append(owner)

    def near(self, mask: int) -> Iterator[tuple[_Owner, int]]:
        found = {
            other: distance
            for i, group in enumerate(self._groups)
            for other in self._filed.get((i, mask & group), ())
            if (distance := (other ^ mask).bit_count()) <= self._distance
        }
        for other, distance in found.items():
            yield from ((owner, (distance + 1) // 2) for owner in self._owners[other])
