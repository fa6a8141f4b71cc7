"""Keeps puzzles that stand side by side from sharing a figure or an opening."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from puzzlebook._generate.picker import Picker
from puzzlebook._generate.ranking import Slot, difficulty
from puzzlebook._generate.request import Request
from puzzlebook._puzzle.puzzle import Puzzle

_Peer = TypeVar("_Peer")


class Figures:
    """Those of one part's puzzles so far, in each order in which the part could be printed.

    A new puzzle comes between two, and makes no others neighbours. So it alone need be judged, and
    neither a higher `count` nor another `order` changes which puzzles are chosen.
    """

    def __init__(self) -> None:
        self._rows: dict[int, list[tuple[tuple[object, ...], str | None]]] = defaultdict(list)

    def suit(self, request: Request, puzzle: Puzzle) -> bool:
        """True unless it would stand beside a puzzle with its figure."""
        if (figure := _figure(request, puzzle)) is None:
            return True
        for order, key in enumerate(_keys(request, puzzle)):
            at = self._place(order, key)
            if any(other == figure for _, other in self._rows[order][max(0, at - 1) : at + 1]):
                return False
        return True

    def add(self, request: Request, puzzle: Puzzle) -> None:
        figure = _figure(request, puzzle)
        for order, key in enumerate(_keys(request, puzzle)):
            self._rows[order].insert(self._place(order, key), (key, figure))

    def _place(self, order: int, key: tuple[object, ...]) -> int:
        return bisect_right(self._rows[order], key, key=lambda each: each[0])


def set_apart(slots: Sequence[Slot]) -> None:
    """Let each generated puzzle, in printed order, open unlike the last one of its kind."""
    latest: dict[str, list[Puzzle]] = defaultdict(list)
    for slot in slots:
        if slot.request:
            generator = slot.request.recipe.generator
            slot.puzzle = generator.set_apart(slot.puzzle, latest[slot.puzzle.kind])
            latest[slot.puzzle.kind] = [slot.puzzle]


def either_side(one: _Peer, peers: list[_Peer]) -> list[_Peer]:
    """Those that come just before it and just after."""
    at = peers.index(one)
    return peers[max(0, at - 1) : at] + peers[at + 1 : at + 2]


def unlike(
    neighbours: Sequence[Puzzle], old: Puzzle, request: Request, picker: Picker
) -> Puzzle | None:
    """A puzzle in the old one's place, with another figure and opening than these have."""
    recipe, generator = request.recipe, request.recipe.generator
    theirs = {
        generator.figure(replace(recipe, rows=each.board.rows, cols=each.board.cols), each)
        for each in neighbours
        if each.board.grid == recipe.grid
    } - {None}
    solved = [each for each in neighbours if each.solution]

    def suits(new: Puzzle) -> bool:
        return _figure(request, new) not in theirs and not generator.opens_like(new, solved)

    puzzle = picker.take_in_place_of(old, request, suits)
    return puzzle and generator.set_apart(puzzle, solved)


def _figure(request: Request, puzzle: Puzzle) -> str | None:
    return request.recipe.generator.figure(request.recipe, puzzle)


def _keys(request: Request, puzzle: Puzzle) -> list[tuple[object, ...]]:
    """Its place by difficulty, in a book and among variants; and as it was made."""
    return [difficulty(puzzle, None), difficulty(puzzle, request.recipe), ()]
