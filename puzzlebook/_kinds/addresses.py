"""The runs of clues and blanks in puzz.link's addresses, and in the IDs of Tatham's games."""

import re
from collections.abc import Callable, Mapping, Sequence

from puzzlebook._kinds.reading import MalformedError, check_size
from puzzlebook._messages import quoted
from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.puzzle import Puzzle

Run = Sequence[int | None]
"""Cells in reading order, each with a clue or None."""


def skipped(letter: str, first: str) -> Run:
    """The blanks that a letter stands for, where `first` stands for one."""
    return [None] * (ord(letter) - ord(first) + 1)


def address_clues(
    cells: str, board: Board, sign: str, run: Callable[[str], Run]
) -> dict[Cell, int]:
    """`sign` is the pattern of what stands for a run. The last run's blanks may pass the end."""
    values: list[int | None] = []
    size, shape = board.rows * board.cols, f"{board.cols}×{board.rows}"
    for found in re.finditer(f"(?s)({sign})|.", cells):
        if not found[1]:
            raise MalformedError(f"the address has {quoted(found[0])} where a cell should be")
        is_full = len(values) >= size
        values += run(found[1])
        if is_full or any(values[size:]):
            raise MalformedError(f"the address has more cells than its {shape} board")
    if len(values) < size:
        raise MalformedError(f"the address is cut short: it has {len(values)} of {size} cells")
    return _clues(values, board.cols)


def game_id_puzzle(kind: str, cols: int, rows: int, cells: str, clues: Mapping[str, int]) -> Puzzle:
    """Each sign is one of `clues`, or one of a to z, which skip 1 to 26 cells."""
    check_size(rows, cols)
    values: list[int | None] = []
    for sign in cells:
        if sign not in clues and not "a" <= sign <= "z":
            raise MalformedError(f"the ID has {quoted(sign)} where a cell should be")
        values += [clues[sign]] if sign in clues else skipped(sign, "a")
    if len(values) != rows * cols:
        raise MalformedError(f"the ID has {len(values)} cells, but {cols}×{rows} is {rows * cols}")
    return Puzzle(kind=kind, board=Board(rows, cols), clues=_clues(values, cols))


def _clues(values: Run, cols: int) -> dict[Cell, int]:
    return {divmod(place, cols): value for place, value in enumerate(values) if value is not None}
