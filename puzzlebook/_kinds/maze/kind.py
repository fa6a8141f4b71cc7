"""The rules, marks and look of a maze."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from math import ceil, sqrt
from typing import Any

from puzzlebook._kinds.checker import DRAWABLE, one_line
from puzzlebook._kinds.generator import Generator
from puzzlebook._kinds.kind import Kind, Solver
from puzzlebook._kinds.maze.openings import opening
from puzzlebook._kinds.maze.survey import END, END_MARKS, START, shortest
from puzzlebook._kinds.reading import MalformedError, Reading, unknown_mark
from puzzlebook._model.values import MM, Size
from puzzlebook._puzzle.board import Board, Cell, cell_name
from puzzlebook._puzzle.marks import GapMark, Mark, RingMark
from puzzlebook._puzzle.puzzle import Answer, Puzzle
from puzzlebook._puzzle.steps import Facts, Level
from puzzlebook._puzzle.structure import parts
from puzzlebook._puzzle.traits import Look, Pairs

_SIZES: dict[Level, Size] = {
    "easy": Size(6, 6),
    "medium": Size(11, 13),
    "hard": Size(18, 22),
    "expert": Size(24, 32),
}
_LONGEST_EASY = 8
"""A longer side, in cells for a crayon, does not fit the smallest tablet."""
_SLIM = 0.45
"""A shape that fills less of its box needs its room even so."""


def _from_start_to_end(puzzle: Puzzle, answer: Answer) -> str | None:
    (line,) = answer.lines
    return None if {line[0], line[-1]} == puzzle.clues.keys() else "does not join the two ends"


class Maze(Kind):
    name = "maze"
    aliases = ("mazes", "labyrinth")
    smallest_side = 4
    largest_side = largest_read = 60
    covers = "part"
    pictured = "ends"
    constraints = (*DRAWABLE, one_line, _from_start_to_end)
    look = Look(
        "walls",
        least_cell=2.5 * MM,
        reading_cell=2.6 * MM,
        least_easy_cell=8 * MM,
        wanted_cells=(13 * MM, 7.5 * MM, 5.2 * MM, 4.2 * MM),
    )

    @cached_property
    def solver(self) -> Solver:
        from puzzlebook._kinds.maze.solve import SOLVER

        return SOLVER

    @cached_property
    def generator(self) -> Generator[Any]:
        from puzzlebook._kinds.maze.generate import MazeGenerator

        return MazeGenerator()

    def level_sizes(self, fill: float | None = None) -> Mapping[Level, Size]:
        """A shape gets about as many cells as a plain board has."""
        if fill is None:
            return _SIZES
        sides = [ceil(sqrt(cols * rows / fill)) for cols, rows in _SIZES.values()]
        if fill >= _SLIM:
            sides[0] = min(sides[0], _LONGEST_EASY)
        fitting = (min(side, self.largest_side) for side in sides)
        return {level: Size(side, side) for level, side in zip(_SIZES, fitting, strict=True)}

    def numberings(self, board: Board, clues: Pairs) -> list[Pairs]:
        return [clues, [(place, START + END - value) for place, value in clues]]

    def widest_text(self, cells: int) -> int:
        return 0

    def entered(self, facts: Facts) -> Facts:
        """A step's reason says where to go, and a passage is too long to spell out."""
        return Facts()

    def check_clues(self, puzzle: Puzzle, names: Sequence[str]) -> None:
        if sorted(puzzle.clues.values()) != [START, END]:
            raise MalformedError("a maze has one start (S or 1) and one end (E or 2)")
        if puzzle.links:
            raise MalformedError("a maze has walls, and no given links")

    def obstacles(self, puzzle: Puzzle) -> Iterator[str]:
        start, end = sorted(puzzle.clues, key=puzzle.clues.__getitem__)
        if not shortest(puzzle.board.table, puzzle.board.index[start], puzzle.board.index[end]):
            yield f"walls shut the start at {cell_name(start)} off from the end at {cell_name(end)}"

    def unusable_cells(self, board: Board) -> dict[Cell, str]:
        islands = parts(board)[1:] if board.cells else []
        return {cell: "is apart from the rest of the board" for part in islands for cell in part}

    def read_marks(self, marks: Mapping[Cell, str]) -> Reading:
        for cell, mark in marks.items():
            if mark not in END_MARKS:
                raise unknown_mark(mark, cell, "the start (S), the end (E), a blank (.) or #")
        return Reading({cell: END_MARKS[mark] for cell, mark in marks.items()}, frozenset())

    def read_drawing(self, lines: Sequence[str], *, named: bool) -> Puzzle | None:
        from puzzlebook._kinds.maze.drawings import drawn_maze

        read = drawn_maze(lines, named=named)
        return read and Puzzle(kind=self.name, board=read[0], clues=read[1])

    def clue_marks(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> list[Mark]:
        marks: list[Mark] = []
        for cell, value in sorted(puzzle.clues.items()):
            if outside := opening(puzzle.board, cell):
                marks.append(GapMark(cell, outside, "in" if value == START else "out"))
            else:
                text = phrases["mark.start" if value == START else "mark.end"]
                marks.append(RingMark(cell, text, "accent"))
        return marks
