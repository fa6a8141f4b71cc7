"""Judges an answer by the rules alone. It shares nothing with the solvers."""

from itertools import pairwise

from puzzlebook._model.board import edge
from puzzlebook._model.names import WRITTEN_KINDS
from puzzlebook._model.puzzle import Line, Puzzle, Solution


def broken_rule(puzzle: Puzzle, answer: Solution) -> str | None:
    """The first rule that the answer breaks, worded to follow "the solution", or None."""
    board = puzzle.board
    used = [cell for line in answer for cell in line]
    visited = set(used)
    if not answer or not all(answer):
        return "has an empty line"
    if not visited <= board.index.keys():
        return "leaves the board"
    if len(visited) < len(used):
        return "visits a cell twice"
    steps = {edge(a, b) for line in answer for a, b in pairwise(line)}
    if steps & board.walls:
        return "crosses a wall"
    if any(board.index[b] not in board.table[board.index[a]] for a, b in steps):
        return "jumps between cells that do not touch"
    if not visited >= puzzle.clues.keys():
        return "misses a number"
    if puzzle.fill and len(used) < len(board.cells):
        return "leaves a cell empty"
    if not puzzle.links <= steps:
        return "skips a given link"
    if puzzle.kind == "numberlink":
        return next(filter(None, (_broken_pair(puzzle, line) for line in answer)), None)
    if len(answer) > 1:
        return "is more than one line"
    return _broken_order(puzzle, answer[0])


def _broken_pair(puzzle: Puzzle, line: Line) -> str | None:
    if [cell for cell in line if cell in puzzle.clues] != [line[0], line[-1]]:
        return "has a line that does not run from one end to another"
    if puzzle.clues[line[0]] != puzzle.clues[line[-1]]:
        return "joins different pairs"
    return None


def _broken_order(puzzle: Puzzle, line: Line) -> str | None:
    clues = puzzle.clues
    if puzzle.kind in WRITTEN_KINDS:
        misplaced = any(clues.get(cell, n) != n for n, cell in enumerate(line, 1))
        return "disagrees with a given number" if misplaced else None
    if [clues[cell] for cell in line if cell in clues] != sorted(clues.values()):
        return "passes the numbers out of order"
    if line[0] not in clues or line[-1] not in clues:
        return "does not run from the first number to the last"
    return None
