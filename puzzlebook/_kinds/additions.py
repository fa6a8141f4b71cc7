"""What can be added to a draft, to leave it fewer solutions."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzlebook._puzzle.board import Cell, edge
from puzzlebook._puzzle.puzzle import Answer, Puzzle


class Addition(NamedTuple):
    cells: tuple[Cell, ...]
    """In reading order: those that get a clue, or the two that a wall parts."""
    value: int | None = None
    """Of the clue. None for the next number that the puzzle does not use."""
    is_wall: bool = False


def walls_beside(puzzle: Puzzle, answer: Answer) -> Iterator[Addition]:
    """Each wall that the answer does not cross."""
    cells = puzzle.board.cells
    links = (
        (cells[a], cells[b]) for a, near in enumerate(puzzle.board.table) for b in near if a < b
    )
    return (Addition(link, None, True) for link in links if link not in answer.links)


def with_additions(puzzle: Puzzle, additions: Iterable[Addition]) -> Puzzle:
    clues, walls = dict(puzzle.clues), set(puzzle.board.walls)
    for cells, value, is_wall in additions:
        if is_wall:
            walls.add(edge(*cells))
        else:
            clues |= dict.fromkeys(cells, max(clues.values()) + 1 if value is None else value)
    board = puzzle.board
    board = board if walls == board.walls else replace(board, walls=frozenset(walls))
    return replace(puzzle, board=board, clues=clues)
