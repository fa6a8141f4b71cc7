"""Finds earlier answers that are nearly the same as a new one, however it is turned."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Generic, TypeVar

from puzzlebook._kinds.puzzle import Puzzle, answer_steps
from puzzlebook._model.symmetry import standard_views

_Owner = TypeVar("_Owner")

_STEPS_PER_CHANGE = 8
"""Answers are alike if at most one step in so many is moved."""
MOST_CHANGES = 6
_LINKS_PER_CELL = 4


class Answers(Generic[_Owner]):
    """Answers on boards of any outline, each with a note of whose it is."""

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
        board = puzzle.board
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
        self._distance = 2 * min(MOST_CHANGES, (cells - 1) // _STEPS_PER_CHANGE)
        count, width = self._distance + 1, _LINKS_PER_CELL * cells
        self._groups = [sum(1 << bit for bit in range(i, width, count)) for i in range(count)]
        self._bits: dict[tuple[int, int], int] = {}
        self._owners: dict[int, list[_Owner]] = defaultdict(list)
        self._filed: dict[tuple[int, int], list[int]] = defaultdict(list)

    def masks(self, puzzle: Puzzle) -> Iterator[int]:
        """The answer in each orientation that fits the outline."""
        bits, steps = self._bits, sorted(answer_steps(puzzle, puzzle.solution or ()))
        for rank in standard_views(puzzle.board.cells, puzzle.board.grid)[1]:
            mask = 0
            for a, b in [(rank[a], rank[b]) for a, b in steps]:
                mask |= 1 << bits.setdefault((a, b) if a < b else (b, a), len(bits))
            yield mask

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
