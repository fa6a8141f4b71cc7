"""A Zip in the making: an answer, and the cells that show a number."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled
from puzzlebook._engine.backbite import Snake
from puzzlebook._engine.links.solver import Solver
from puzzlebook._engine.rng import Rng


@final
class Draft:
    """A cell and its symmetric partner show their numbers together. Both ends always do."""

    def __init__(self, solver: Solver, partner: vec[i64]) -> None:
        self.solver: Final = solver
        self.size: Final = solver.graph.size
        self.partner: Final = partner
        self.snake: Final = Snake(solver.graph)
        self.shown: Final = filled(self.size, 1)
        self.clues: i64 = self.size

    def copy(self, other: "Draft") -> None:
        self.snake.copy(other.snake)
        copy_into(self.shown, other.shown)
        self.clues = other.clues

    def show(self, cell: i64, shown: i64) -> None:
        partner = self.partner[cell]
        self.clues += (shown - self.shown[cell]) * (1 if partner == cell else 2)
        self.shown[cell] = shown
        self.shown[partner] = shown

    def show_all(self) -> None:
        fill(self.shown, 1)
        self.clues = self.size

    def holds_an_end(self, cell: i64) -> bool:
        """Whether a cell or its partner is the start or the end."""
        last = self.size - 1
        own, other = self.snake.place[cell], self.snake.place[self.partner[cell]]
        return own == 0 or own == last or other == 0 or other == last

    def pose_to(self, solver: Solver) -> None:
        solver.take_answer(self.snake.cells)
        self._number(solver)

    def thin(self, rng: Rng, level: i64, fewest: i64) -> None:
        """Drop clues while a level's rules finish, until none can go or `fewest` are left."""
        self.pose_to(self.solver)
        order = filled(self.size, 0)
        count: i64 = 0
        for cell in range(self.size):
            if self.shown[cell] and cell <= self.partner[cell] and not self.holds_an_end(cell):
                order[count] = cell
                count += 1
        rng.shuffle(order, count)
        # No rule gains from a missing clue, so one that is needed now stays needed.
        for i in range(count):
            if self.clues <= fewest:
                break
            self.show(order[i], 0)
            self._number(self.solver)
            if not self.solver.finishes(level):
                self.show(order[i], 1)
        self._number(self.solver)

    def _number(self, solver: Solver) -> None:
        number: i64 = 0
        for cell in self.snake.cells:
            number += self.shown[cell]
            solver.clue[cell] = number * self.shown[cell]
