"""Makes a puzzle that a level's rules solve, and then takes away as many circles as it can."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, filled, from_list
from puzzlebook._engine.levels import EASY, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.masyu.engine.loop import RandomLoop
from puzzlebook._kinds.masyu.engine.position import BLACK, UNBOUNDED, WHITE
from puzzlebook._kinds.masyu.engine.solver import LoopSolver

_FLIPS_PER_CELL: Final = 40
_REPAIRS_PER_CELL: Final = 6
_REPAIR_HEAT: Final = 6
_OFFERS_TRIED: Final = 6
_SHARED_CLOSURE: Final = 4
"""What-ifs are worth running for a group of at most this many circles under test."""


@final
class LoopComposer:
    """A unit is a cell and its partner, known by the lower. Both hold a circle, or neither."""

    def __init__(self, solver: LoopSolver, partner: list[int], level: i64, rng: Rng) -> None:
        self.solver = solver
        self.position = solver.position
        self.partner: vec[i64] = from_list(partner)
        self.level = level
        self.rng = rng
        self.circles: vec[i64] = filled(self.position.size, 0)
        self.shortest: i64 = 0
        """The fewest cells that the loop may have."""
        self.fewest: i64 = 0
        """The number of circles below which even a spare one stays."""

    def start(self, shortest: i64) -> bool:
        """Find a loop that its possible circles decide. A narrow shape may get a shorter one."""
        loop, rng = RandomLoop(self.position, self.partner), self.rng
        if not loop.start(rng):
            return False
        loop.improve(rng, _FLIPS_PER_CELL * len(self.position.cells), shortest)
        self.shortest = min(shortest, loop.length)
        kept = RandomLoop(self.position, self.partner)
        kept.copy(loop)
        doubted = self._undecided_cells(loop)
        for _ in range(_REPAIRS_PER_CELL * len(self.position.cells)):
            if len(doubted) == 0:
                break
            if self._reshape(loop, doubted[rng.below(len(doubted))]):
                changed = self._undecided_cells(loop)
                if len(changed) <= len(doubted) + rng.below(2):
                    doubted = changed
                    kept.copy(loop)
                else:
                    loop.copy(kept)
        copy_into(self.solver.answer, loop.exits)
        return len(doubted) == 0

    def _undecided_cells(self, loop: RandomLoop) -> vec[i64]:
        position = self.position
        for cell in position.cells:
            self.circles[cell] = loop.circle(cell)
        self._place_all_but(-1)
        self.solver.close(min(self.level, MEDIUM))
        cells = vec[i64]()
        for cell in position.cells:
            if position.open(cell):
                cells = append(cells, cell)
        return cells

    def _reshape(self, loop: RandomLoop, cell: i64) -> bool:
        rng, changed = self.rng, False
        for _ in range(8):
            cell = self.partner[cell]
            face = cell + rng.between(-2, 1) * self.position.width + rng.between(-2, 1)
            if loop.is_face(face) and loop.try_flip(rng, face, self.shortest, _REPAIR_HEAT):
                changed = True
        return changed

    def thin(self) -> None:
        """Take away circles until each that is left is needed."""
        self.solver.guided = True
        # The local rules are far quicker, and find most of the spare circles.
        if self.level > MEDIUM:
            self._thin_at(MEDIUM)
        self._thin_at(self.level)
        self.solver.guided = False

    def _thin_at(self, level: i64) -> None:
        units = self._units()
        self.position.undo(0)
        self._thin_among(units, 0, len(units), level)

    def _thin_among(self, units: vec[i64], low: i64, high: i64, level: i64) -> None:
        """All units outside the range are placed. Halving lets many tests share their marks."""
        position = self.position
        if self.solver.close(level if high - low <= _SHARED_CLOSURE else min(level, MEDIUM)):
            for i in range(low, high):
                self._drop(units[i])
        elif high - low > 1:
            middle, height = (low + high) // 2, position.height
            for i in range(middle, high):
                self._place(units[i])
            self._thin_among(units, low, middle, level)
            position.undo(height)
            for i in range(low, middle):
                self._place(units[i])
            self._thin_among(units, middle, high, level)

    def swap_circles(self, budget: i64) -> None:
        """Swap one unit for another again and again, and drop any that becomes spare.

        The new circles need not fit the old loop: any loop that the rules then find will do.
        """
        position, solver = self.position, self.solver
        stop = position.spent + budget
        while position.spent < stop:
            for unit in self._units():
                if position.spent >= stop:
                    break
                self._place_all_but(unit)
                solver.guided = True
                spare = solver.close(self.level)
                solver.guided = False
                position.spent += position.size
                if spare:
                    self._drop(unit)
                else:
                    self._replace(unit)

    def _replace(self, unit: i64) -> None:
        position = self.position
        height, old = position.height, self._get(unit)
        self._set(unit, 0)
        for offer in self._offers(unit, old):
            cell, pair = offer >> 4, offer & 15
            self._set(cell, pair)
            self._place(cell)
            if self.solver.close(self.level) and position.drawn_count() >= self.shortest:
                for each in position.cells:
                    self.solver.answer[each] = position.on(each)
                return
            self._set(cell, 0)
            position.undo(height)
        self._set(unit, old)

    def _offers(self, unit: i64, old: i64) -> list[int]:
        """The new units that decide most by the local rules, as 16 * cell + their circles."""
        position, partner = self.position, self.partner
        height = position.height
        darkest: i64 = WHITE if self._has_blacks_to_spare() else BLACK
        ranked: list[int] = []
        for cell in position.cells:
            other = partner[cell]
            if other < cell or self.circles[cell]:
                continue
            if not (self._is_live(cell) or self._is_live(other)):
                continue
            for first in range(WHITE, darkest + 1):
                for second in range(WHITE, darkest + 1):
                    pair = 4 * second + first
                    if (other == cell and first != second) or (cell == unit and pair == old):
                        continue
                    before = position.spent
                    position.place(cell, first)
                    if other != cell and position.fault < 0:
                        position.place(other, second)
                    position.settle(UNBOUNDED)
                    gain = position.spent - before
                    position.spent += 2
                    if position.fault < 0 and gain > 0:
                        ranked.append(-(gain * (4 + self.rng.below(4)) << 20 | 16 * cell + pair))
                    position.undo(height)
        ranked.sort()
        return [-offer & 0xFFFFF for offer in ranked[:_OFFERS_TRIED]]

    def _is_live(self, cell: i64) -> bool:
        """Whether a circle here could decide anything."""
        position = self.position
        live = position.open(cell)
        for way in range(4):
            if position.on(cell) >> way & 1:
                live |= position.open(cell + position.step[way])
        return live != 0

    def is_too_easy(self) -> bool:
        self._place_all_but(-1)
        return self.level > EASY and self.solver.close(self.level - 1)

    def pose(self) -> None:
        """Leave only the circles on the solver's board."""
        self._place_all_but(-1)

    def _has_blacks_to_spare(self) -> bool:
        """Black circles say more than white, so swaps that are left alone end with all black."""
        surplus: i64 = 0
        for circle in self.circles:
            if circle:
                surplus += 3 if circle == BLACK else -2
        return surplus > 0

    def _drop(self, unit: i64) -> None:
        count: i64 = 0
        for circle in self.circles:
            count += min(circle, 1)
        if count > self.fewest:
            self._set(unit, 0)

    def _units(self) -> vec[i64]:
        """Those with circles, in random order."""
        units = vec[i64]()
        for cell in self.position.cells:
            if self.circles[cell] and self.partner[cell] >= cell:
                units = append(units, cell)
        self.rng.shuffle(units, len(units))
        return units

    def _get(self, unit: i64) -> i64:
        return 4 * self.circles[self.partner[unit]] + self.circles[unit]

    def _set(self, unit: i64, pair: i64) -> None:
        self.circles[self.partner[unit]] = pair >> 2
        self.circles[unit] = pair & 3

    def _place(self, unit: i64) -> None:
        if self.circles[unit]:
            self.position.place(unit, self.circles[unit])
            if self.partner[unit] != unit:
                self.position.place(self.partner[unit], self.circles[self.partner[unit]])

    def _place_all_but(self, unit: i64) -> None:
        self.position.undo(0)
        for cell in self.position.cells:
            if cell != unit and self.partner[cell] >= cell:
                self._place(cell)
