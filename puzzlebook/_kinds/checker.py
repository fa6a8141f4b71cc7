"""Judges answers, and finds simple proofs that there is none. It shares nothing with a solver."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from puzzlebook._kinds.puzzle import Puzzle, answer_steps
from puzzlebook._kinds.registry import kind_named
from puzzlebook._model.board import Solution, cell_name
from puzzlebook._model.structure import board_obstacles


def broken_rule(puzzle: Puzzle, answer: Solution) -> str | None:
    """The first rule that the answer breaks, worded to follow "the solution", or None."""
    board, kind = puzzle.board, kind_named(puzzle.kind)
    used = [cell for line in answer for cell in line]
    visited = set(used)
    if not answer or not all(answer):
        return "has an empty line"
    if not visited <= board.index.keys():
        return "leaves the board"
    if len(visited) < len(used):
        return "visits a cell twice"
    steps = answer_steps(puzzle, answer)
    if steps & board.walls:
        return "crosses a wall"
    if any(board.index[b] not in board.table[board.index[a]] for a, b in steps):
        return "jumps between cells that do not touch"
    if not visited >= puzzle.clues.keys():
        return "misses a clue"
    if puzzle.fill and kind.covers != "part" and len(used) < len(board.cells):
        return "leaves a cell empty"
    if not puzzle.links <= steps:
        return "skips a given link"
    if len(answer) > 1 and kind.covers != "lines":
        return "is more than one line"
    return kind.broken_rule(puzzle, answer)


def puzzle_obstacle(puzzle: Puzzle) -> str | None:
    """Why the puzzle has no solution. None proves nothing."""
    kind = kind_named(puzzle.kind)
    of_board = board_obstacles(puzzle.board) if kind.covers == "one line" else ()
    return next(chain(_crowded_links(puzzle), of_board, kind.obstacles(puzzle)), None)


def _crowded_links(puzzle: Puzzle) -> Iterator[str]:
    for cell, count in sorted(Counter(cell for link in puzzle.links for cell in link).items()):
        if count > 2:
            yield f"{count} given links meet at {cell_name(cell)}, and a line has room for two"
