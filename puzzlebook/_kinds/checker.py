"""Judges answers, and finds simple proofs that there is none. It shares nothing with a solver."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain

from puzzlebook._kinds.reading import MalformedError, check_size
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Solution, cell_name
from puzzlebook._puzzle.puzzle import Answer, Puzzle
from puzzlebook._puzzle.structure import board_obstacles


def check_clues(puzzle: Puzzle, names: Sequence[str] = ()) -> None:
    check_size(puzzle.board.rows, puzzle.board.cols, puzzle.traits.largest_read)
    if not puzzle.board.cells:
        raise MalformedError("the board has no cells")
    if puzzle.traits.on_points and (
        puzzle.board.grid != "square" or puzzle.board.walls or puzzle.links
    ):
        raise MalformedError(f"a {puzzle.kind} puzzle has square cells, and no walls or links")
    kind_named(puzzle.kind).check_clues(puzzle, names)


def broken_constraint(puzzle: Puzzle, lines: Solution) -> str | None:
    """The first rule that the answer breaks, worded to follow "the solution", or None."""
    if not lines or not all(lines):
        return "has an empty line"
    answer = puzzle.answer(lines)
    faults = (constraint(puzzle, answer) for constraint in kind_named(puzzle.kind).constraints)
    return next(filter(None, faults), None)


def on_the_board(puzzle: Puzzle, answer: Answer) -> str | None:
    return None if puzzle.graph.index.keys() >= set(answer.places) else "leaves the board"


def no_place_twice(puzzle: Puzzle, answer: Answer) -> str | None:
    place = "point" if puzzle.traits.on_points else "cell"
    return f"visits a {place} twice" if len(set(answer.places)) < len(answer.places) else None


def open_links_only(puzzle: Puzzle, answer: Answer) -> str | None:
    index, table = puzzle.graph.index, puzzle.graph.table
    if answer.links & puzzle.board.walls:
        return "crosses a wall"
    if any(index[b] not in table[index[a]] for a, b in answer.links):
        return f"jumps between {'points' if puzzle.traits.on_points else 'cells'} that do not touch"
    return None


def every_given_link(puzzle: Puzzle, answer: Answer) -> str | None:
    return None if puzzle.links <= answer.links else "skips a given link"


DRAWABLE = (on_the_board, no_place_twice, open_links_only, every_given_link)


def every_clue(puzzle: Puzzle, answer: Answer) -> str | None:
    return None if puzzle.clues.keys() <= set(answer.places) else "misses a clue"


def every_cell(puzzle: Puzzle, answer: Answer) -> str | None:
    is_short = puzzle.fill and len(answer.places) < len(puzzle.board.cells)
    return "leaves a cell empty" if is_short else None


def one_line(puzzle: Puzzle, answer: Answer) -> str | None:
    if len(answer.lines) > 1:
        return "is more than one line"
    return "is too short to be a loop" if puzzle.traits.closed and len(answer.places) < 3 else None


def puzzle_obstacle(puzzle: Puzzle) -> str | None:
    """Why the puzzle has no solution. None proves nothing."""
    kind = kind_named(puzzle.kind)
    of_board = board_obstacles(puzzle.board) if kind.covers == "one line" else ()
    return next(chain(_crowded_links(puzzle), of_board, kind.obstacles(puzzle)), None)


def _crowded_links(puzzle: Puzzle) -> Iterator[str]:
    for cell, count in sorted(Counter(cell for link in puzzle.links for cell in link).items()):
        if count > 2:
            yield f"{count} given links meet at {cell_name(cell)}, and a line has room for two"
