"""Single boards for a page of the studio, by the book's own painter."""

from dataclasses import replace

from puzzlebook._build.checks.printability import fonts_of
from puzzlebook._layout.boxes import View
from puzzlebook._layout.settings.palette import Palette
from puzzlebook._model.colours import rgb
from puzzlebook._puzzle.board import Cell
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._render.singles import SingleBoards
from puzzlebook._spec.plan import Plan

_CELL = 20
_FAULT = "#f7b9ae"


class Painter:
    def __init__(self, plan: Plan) -> None:
        self._boards = SingleBoards(plan.book, fonts_of(plan), Palette(plan.book.theme), _CELL, 0)

    def svg(
        self, puzzle: Puzzle, view: View = "puzzle", faulty: frozenset[Cell] = frozenset()
    ) -> str:
        boards = self._boards
        if faulty:
            boards = replace(boards, palette=replace(boards.palette, shade=rgb(_FAULT)))
        return boards.files(puzzle, view, ["svg"], faulty)["svg"].decode()
