"""What makes a board and its clues no puzzle at all."""

from collections import defaultdict

from puzzlebook._formats.limits import BOARD_SIDE
from puzzlebook._model.board import Cell
from puzzlebook._model.names import WRITTEN_KINDS
from puzzlebook._model.puzzle import Puzzle, last_number


class MalformedError(Exception):
    """A cause, and the row at fault where there is one. The reader knows the file and line."""

    def __init__(self, cause: str, row: int | None = None) -> None:
        super().__init__(cause)
        self.row = row


def check_size(rows: int, cols: int) -> None:
    if min(rows, cols) < 1:
        raise MalformedError(f"a board of {cols}×{rows} has no cells")
    if max(rows, cols) > BOARD_SIDE:
        raise MalformedError(
            f"a board of {cols}×{rows} is over the limit of {BOARD_SIDE}×{BOARD_SIDE}"
        )


def check_clues(puzzle: Puzzle, names: dict[int, str] | None = None) -> None:
    """`names` are the pairs as they were typed, where that was not by number."""
    if not puzzle.board.cells:
        raise MalformedError("the board has no cells")
    places: dict[int, list[Cell]] = defaultdict(list)
    for cell, value in sorted(puzzle.clues.items()):
        places[value].append(cell)
    if puzzle.kind == "numberlink":
        _check_pairs(places, names or {})
    else:
        _check_numbers(puzzle, places)


def _check_pairs(places: dict[int, list[Cell]], names: dict[int, str]) -> None:
    if not places:
        raise MalformedError("a Numberlink needs at least one pair")
    for pair, ends in places.items():
        name = names.get(pair, pair)
        if len(ends) == 1:
            raise MalformedError(f"{name} is a lone end: a pair needs two", ends[0][0])
        if len(ends) > 2:
            raise MalformedError(f"{name} has {len(ends)} ends: a pair needs two", ends[2][0])


def _check_numbers(puzzle: Puzzle, places: dict[int, list[Cell]]) -> None:
    for number, cells in places.items():
        if len(cells) > 1:
            raise MalformedError(f"the number {number} is repeated", cells[1][0])
    written = puzzle.kind in WRITTEN_KINDS
    last = last_number(puzzle)
    for number, ((row, _),) in places.items():
        if not 1 <= number <= last:
            missing = min(set(range(1, last + 1)) - places.keys())
            why = f"the board has {last} cells" if written else f"there is no {missing}"
            raise MalformedError(f"the number {number} is out of range 1 to {last}: {why}", row)
    if not written and last < 2:
        raise MalformedError(f"a {puzzle.kind} puzzle needs a first and a last number")
