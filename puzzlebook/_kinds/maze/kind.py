"""The rules, marks and look of a maze."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any

from puzzlebook._kinds.checker import DRAWABLE, one_line
from puzzlebook._kinds.generator import Generator
from puzzlebook._kinds.kind import Kind, Solver
from puzzlebook._kinds.maze.openings import opening
from puzzlebook._kinds.maze.survey import END, START, shortest
from puzzlebook._kinds.reading import MalformedError, Reading, unknown_mark
from puzzlebook._model.values import MM, Size
from puzzlebook._puzzle.board import Board, Cell, cell_name
from puzzlebook._puzzle.marks import GapMark, Mark, RingMark
from puzzlebook._puzzle.puzzle import Answer, Puzzle
from puzzlebook._puzzle.steps import Facts, Level
from puzzlebook._puzzle.structure import parts
from puzzlebook._puzzle.traits import Look, Pairs

_ENDS = dict.fromkeys("sa1", START) | dict.fromkeys("egfzb2", END)
_SIZES: dict[Level, tuple[Size, Size]] = {
    "easy": (Size(6, 6), Size(9, 9)),
    "medium": (Size(11, 13), Size(15, 15)),
    "hard": (Size(18, 22), Size(24, 24)),
    "expert": (Size(24, 32), Size(38, 38)),
}
"""Plain and shaped. A shape leaves out about half of its board."""


def _from_start_to_end(puzzle: Puzzle, answer: Answer) -> str | None:
    (line,) = answer.lines
    return None if {line[0], line[-1]} == puzzle.clues.keys() else "does not join the two ends"


class Maze(Kind):
    name = "maze"
    aliases = ("mazes", "labyrinth")
    smallest_side = 4
    largest_side = largest_read = 60
    covers = "part"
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

    def level_sizes(self, *, shaped: bool) -> Mapping[Level, Size]:
        return {level: sizes[shaped] for level, sizes in _SIZES.items()}

    def numberings(self, board: Board, clues: Pairs) -> list[Pairs]:
        return [clues, [(place, START + END - value) for place, value in clues]]

    def widest_text(self, cells: int) -> int:
        return 0

    def entered(self, facts: Facts) -> Facts:
        return Facts(facts.on)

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
            if mark.lower() not in _ENDS:
                raise unknown_mark(mark, cell, "the start (S), the end (E), a blank (.) or #")
        return Reading({cell: _ENDS[mark.lower()] for cell, mark in marks.items()}, frozenset())

    def clue_marks(self, puzzle: Puzzle, phrases: Mapping[str, str]) -> list[Mark]:
        marks: list[Mark] = []
        for cell, value in sorted(puzzle.clues.items()):
            if outside := opening(puzzle.board, cell):
                marks.append(GapMark(cell, outside, "in" if value == START else "out"))
            else:
                text = phrases["mark.start" if value == START else "mark.end"]
                marks.append(RingMark(cell, text, "accent"))
        return marks
