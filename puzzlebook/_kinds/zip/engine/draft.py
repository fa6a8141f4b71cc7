"""A puzzle in the making: an answer, and the cells that show a number."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import Graph
from puzzlebook._kinds.zip.engine.solver import LineSolver


@final
class Draft:
    """Both ends show a number, and so does the partner of each cell that shows one."""

    def __init__(self, graph: Graph, partner: vec[i64]) -> None:
        self.size: Final = graph.size
        self.partner: Final = partner
        self.path: Final = RandomPath(graph)
        self.shown: Final = filled(self.size, 1)
        self.clues: i64 = self.size

    def copy(self, other: "Draft") -> None:
        self.path.copy(other.path)
        copy_into(self.shown, other.shown)
        self.clues = other.clues

    def show(self, cell: i64, shown: i64) -> None:
        partner = self.partner[cell]
        self.clues += (shown - self.shown[cell]) * (1 if partner == cell else 2)
        self.shown[cell] = shown
        self.shown[partner] = shown

    def show_all(self, shown: i64) -> None:
        fill(self.shown, shown)
        self.clues = shown * self.size

    def holds_an_end(self, cell: i64) -> bool:
        """Whether a cell or its partner is the start or the end."""
        last = self.size - 1
        own, other = self.path.place[cell], self.path.place[self.partner[cell]]
        return own == 0 or own == last or other == 0 or other == last

    def pose_to(self, solver: LineSolver) -> None:
        solver.given.clear()
        solver.know_answer(self.path.cells)
        self.number(solver)

    def number(self, solver: LineSolver) -> None:
        """Give new clues to a solver that already has the answer."""
        number: i64 = 0
        for cell in self.path.cells:
            number += self.shown[cell]
            solver.clue[cell] = number * self.shown[cell]
