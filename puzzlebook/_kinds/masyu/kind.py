"""The rules, marks and look of Masyu."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set

from puzzlebook._kinds.additions import Addition
from puzzlebook._kinds.addresses import address_clues, game_id_puzzle
from puzzlebook._kinds.checker import DRAWABLE, every_clue, one_line
from puzzlebook._kinds.loops.kind import LoopKind
from puzzlebook._kinds.reading import (
    BLANK,
    CROSS,
    HOLE,
    MalformedError,
    Reading,
    UnclearMarkError,
    unknown_mark,
    unpadded,
)
from puzzlebook._messages import quoted
from puzzlebook._puzzle.board import Board, Cell, cell_name
from puzzlebook._puzzle.marks import DiscMark, Mark, RingMark
from puzzlebook._puzzle.puzzle import Answer, Puzzle

WHITE, BLACK = 1, 2
NO_HEXAGONS = "a Masyu needs square cells: its rules are about right angles"

_SIGNS = {**dict.fromkeys("○◯◦⚪", WHITE), **dict.fromkeys("●⬤⚫•", BLACK)}
_LETTERS = {"w": WHITE, "o": WHITE, "b": BLACK, "*": BLACK, "@": BLACK}
_MARKS = _SIGNS | _LETTERS | {"1": WHITE, "2": BLACK}
_PLAIN_CIRCLES = "write w for white, b for black, . for a blank and # for a hole"
_GAME_PARAMS = re.compile(r"([0-9]{1,4})x([0-9]{1,4})(?:d[a-z])?n?")
_GAME_CELLS = re.compile(r"[a-z]*[BW][a-zBW]*")


def _bends(answer: Answer) -> Iterator[tuple[Cell, bool, bool]]:
    """Each cell of the loop, whether it turns there, and whether it turns next to it."""
    (loop,) = answer.lines
    before, after = loop[-1:] + loop[:-1], loop[1:] + loop[:1]
    turns = [a[0] != b[0] and a[1] != b[1] for a, b in zip(before, after, strict=True)]
    for i, cell in enumerate(loop):
        yield cell, turns[i], turns[i - 1] or turns[i + 1 - len(loop)]


def _circles_obeyed(puzzle: Puzzle, answer: Answer) -> str | None:
    for cell, turns, turns_beside in _bends(answer):
        circle = puzzle.clues.get(cell)
        if circle == WHITE and turns:
            return f"turns on the white circle at {cell_name(cell)}"
        if circle == WHITE and not turns_beside:
            return f"turns on neither side of the white circle at {cell_name(cell)}"
        if circle == BLACK and not turns:
            return f"goes straight through the black circle at {cell_name(cell)}"
        if circle == BLACK and turns_beside:
            return f"turns next to the black circle at {cell_name(cell)}"
    return None


class Masyu(LoopKind):
    name = "masyu"
    aliases = ("pearl", "pearls")
    smallest_side = 5
    constraints = (*DRAWABLE, every_clue, one_line, _circles_obeyed)
    puzzlink_names = ("masyu", "mashu", "pearl")
    generator_name = "generate:MasyuGenerator"

    def check_clues(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        if puzzle.board.grid != "square":
            raise MalformedError(NO_HEXAGONS)
        if not puzzle.clues:
            raise MalformedError("a Masyu needs at least one circle")
        for cell, value in sorted(puzzle.clues.items()):
            if value not in (WHITE, BLACK):
                cause = f"the clue at {cell_name(cell)} is {value}, not 1 (white) or 2 (black)"
                raise MalformedError(cause, cell[0])

    def additions(self, puzzle: Puzzle, answer: Answer) -> Iterator[Addition]:
        for cell, turns, beside in _bends(answer):
            if turns != beside and cell not in puzzle.clues:
                yield Addition((cell,), BLACK if turns else WHITE)

    def obstacles(self, puzzle: Puzzle) -> Iterator[str]:
        for cell, circle in sorted(puzzle.clues.items()):
            up, left, right, down = (
                _room(puzzle.board, cell, n) for n in puzzle.board.around(cell)
            )
            if circle == WHITE and not ((up and down) or (left and right)):
                yield f"no line can go straight through the white circle at {cell_name(cell)}"
            if circle == BLACK and min(max(up, down), max(left, right)) < 2:
                yield f"the black circle at {cell_name(cell)} has no room for its two legs"

    def clues_like_blanks(self, marks: Set[str]) -> Set[str]:
        """A round mark is a blank only where there is no other."""
        blanks = {unpadded(mark) for mark in marks if BLANK.fullmatch(mark)}
        blanks |= {mark for mark in marks if HOLE.fullmatch(mark) and mark[0] == "-"}
        has_black = any(_MARKS.get(mark.lower()) == BLACK for mark in marks - {"•"})
        round_marks = {"0"} if has_black else {"0", "•"}
        return marks & round_marks if blanks - round_marks else frozenset()

    def claims(self, marks: Sequence[str]) -> bool:
        uses = Counter(mark.lower() for mark in marks if not CROSS.fullmatch(mark))
        # Two of each letter would be pairs to join, unless they could be the two colours.
        colours = sorted(_LETTERS.get(mark, 0) for mark in uses)
        if len(colours) == 1 and any(map(CROSS.fullmatch, marks)):
            colours = [WHITE, BLACK]
        is_paired = all(mark.isalpha() and count == 2 for mark, count in uses.items())
        is_paired = is_paired and colours != [WHITE, BLACK]
        lettered = uses.keys() <= _LETTERS.keys() and not is_paired
        return lettered or bool(uses.keys() & _SIGNS.keys() - {"•"})

    def read_marks(self, marks: Mapping[Cell, str]) -> Reading:
        holes = frozenset(cell for cell, mark in marks.items() if CROSS.fullmatch(mark))
        for cell, mark in marks.items():
            if mark == "0":
                cause = f"'0' could be a white circle, a black one or no circle; {_PLAIN_CIRCLES}"
                raise MalformedError(cause, cell[0])
            if cell not in holes and mark.lower() not in _MARKS:
                expected = "white (○ w o 1), black (● b * @ 2), a blank (. _ 0) or a hole (# x)"
                raise unknown_mark(mark, cell, expected)
        circles = {cell: _MARKS[mark.lower()] for cell, mark in marks.items() if cell not in holes}
        if holes and len(set(circles.values())) == 1:
            cross = quoted(marks[min(holes)])
            cause = f"{cross} could be a hole or the other colour of circle; {_PLAIN_CIRCLES}"
            raise UnclearMarkError(cause, min(holes)[0])
        in_digits = any(map(str.isdigit, marks.values()))
        doubt = f"1 was taken for white and 2 for black; {_PLAIN_CIRCLES}" if in_digits else ""
        return Reading(circles, holes, doubt=doubt)

    def read_puzzlink(self, cells: str, board: Board) -> dict[Cell, int]:
        """Each character is a digit in base 27, and holds three cells in base 3."""
        return address_clues(
            cells,
            board,
            "[0-9a-q]",
            lambda sign: [int(sign, 27) // n % 3 or None for n in (9, 3, 1)],
        )

    def under_puzzlink_rules(self, puzzle: Puzzle, name: str, flag: str) -> Puzzle | None:
        if flag == "f":
            raise MalformedError(
                "the flag 'f' asks for a loop through every cell, a variant that is not supported"
            )
        return super().under_puzzlink_rules(puzzle, name, flag)

    def read_game_id(self, params: str, description: str) -> Puzzle | None:
        """Pearl's IDs."""
        size = _GAME_PARAMS.fullmatch(params)
        if size is None or not _GAME_CELLS.fullmatch(description):
            return None
        circles = {"W": WHITE, "B": BLACK}
        return game_id_puzzle(self.name, int(size[1]), int(size[2]), description, circles)

    def clue_marks(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> list[Mark]:
        circles = sorted(puzzle.clues.items())
        return [RingMark(cell) if circle == WHITE else DiscMark(cell) for cell, circle in circles]


def _room(board: Board, cell: Cell, toward: Cell) -> int:
    """How many straight steps, up to two, a line can take from a cell towards a neighbour."""
    if toward not in board.neighbours(cell):
        return 0
    return 1 + ((2 * toward[0] - cell[0], 2 * toward[1] - cell[1]) in board.neighbours(toward))
