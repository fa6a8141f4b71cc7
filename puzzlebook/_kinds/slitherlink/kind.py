"""The rules, marks and look of Slitherlink."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set

from puzzlebook._kinds.additions import Addition
from puzzlebook._kinds.addresses import Run, address_clues, game_id_puzzle, skipped
from puzzlebook._kinds.checker import DRAWABLE, one_line
from puzzlebook._kinds.loops.kind import LoopKind
from puzzlebook._kinds.reading import (
    CROSS,
    NUMBER,
    MalformedError,
    Reading,
    number_in,
    read_numbers,
    unknown_mark,
)
from puzzlebook._puzzle.board import Board, Cell, cell_name, sides_of
from puzzlebook._puzzle.marks import Mark, TextMark
from puzzlebook._puzzle.puzzle import Answer, Puzzle
from puzzlebook._puzzle.traits import Look

_GAME_PARAMS = re.compile(r"([0-9]{1,4})x([0-9]{1,4})t([0-9]{1,4})(?:d[a-z])?")


def _numbers_obeyed(puzzle: Puzzle, answer: Answer) -> str | None:
    for cell, number in sorted(puzzle.clues.items()):
        if (taken := len(answer.links.intersection(sides_of(cell)))) != number:
            return f"takes {taken} of the sides of the {number} at {cell_name(cell)}"
    return None


class Slitherlink(LoopKind):
    name = "slitherlink"
    aliases = ("fences", "loopy")
    smallest_side = 4
    on_points = True
    look = Look("dots")
    constraints = (*DRAWABLE, one_line, _numbers_obeyed)
    puzzlink_names = ("slither", "slitherlink")
    generator_name = "generate:SlitherlinkGenerator"

    def widest_text(self, cells: int) -> int:
        return 1

    def check_clues(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        if not puzzle.clues:
            raise MalformedError("a Slitherlink needs at least one number")
        for cell, number in sorted(puzzle.clues.items()):
            if not 0 <= number <= 3:
                cause = f"the number at {cell_name(cell)} is {number}, not 0, 1, 2 or 3"
                raise MalformedError(cause, cell[0])

    def additions(self, puzzle: Puzzle, answer: Answer) -> Iterator[Addition]:
        for cell in puzzle.board.cells:
            taken = len(answer.links.intersection(sides_of(cell)))
            if taken < 4 and cell not in puzzle.clues:
                yield Addition((cell,), taken)

    def obstacles(self, puzzle: Puzzle) -> Iterator[str]:
        shut = {side for cell, n in puzzle.clues.items() if n == 0 for side in sides_of(cell)}
        for cell, number in sorted(puzzle.clues.items()):
            if len(set(sides_of(cell)) - shut) < number:
                yield f"the 0s beside the {number} at {cell_name(cell)} leave it too few sides"

    def clues_like_blanks(self, marks: Set[str]) -> Set[str]:
        return {mark for mark in marks if NUMBER.fullmatch(mark) and number_in(mark) == 0}

    def claims(self, marks: Sequence[str]) -> bool:
        """Not without a 3, as 1 and 2 may be circles, nor if one slip would explain it as pairs."""
        uses = Counter(number_in(mark) for mark in marks if NUMBER.fullmatch(mark))
        if uses.total() + sum(CROSS.fullmatch(mark) is not None for mark in marks) < len(marks):
            return False
        del uses[0]
        is_unpaired = sum(abs(count - 2) for count in uses.values()) > 1
        return max(uses, default=0) == 3 and max(uses.values()) > 2 and is_unpaired

    def read_marks(self, marks: Mapping[Cell, str]) -> Reading:
        for cell, mark in marks.items():
            if not (NUMBER.fullmatch(mark) or CROSS.fullmatch(mark)):
                raise unknown_mark(mark, cell, "0, 1, 2, 3, a blank (. _ -) or a hole (# x)")
        return read_numbers(marks)

    def read_puzzlink(self, cells: str, board: Board) -> dict[Cell, int]:
        return address_clues(cells, board, "[0-9a-eg-z.]", _run)

    def read_game_id(self, params: str, description: str) -> Puzzle | None:
        """Loopy's IDs."""
        if not (given := _GAME_PARAMS.fullmatch(params)):
            return None
        cols, rows, tiling = map(int, given.groups())
        if tiling:
            raise MalformedError(f"only Loopy's squares (t0) are read, and this ID has t{tiling}")
        return game_id_puzzle(self.name, cols, rows, description, {str(n): n for n in range(10)})

    def clue_marks(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> list[Mark]:
        return [TextMark(cell, str(number)) for cell, number in sorted(puzzle.clues.items())]


def _run(sign: str) -> Run:
    """0 to e, in base 5, are a number and up to two blanks after it. g to z skip 1 to 20."""
    if sign == ".":
        raise MalformedError("the address has a '?' clue, which has no value")
    if sign >= "g":
        return skipped(sign, "g")
    blanks, number = divmod(int(sign, 16), 5)
    return [number, *[None] * blanks]
