"""Makes a Zip at an exact level, searching over the answer and the clues together."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.levels import EASY
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.ordered.engine.demerits import (
    CLUE,
    poor_pacing,
    remove_hairpins,
    straightness,
    unevenness,
)
from puzzlebook._kinds.ordered.engine.grading import waves_of
from puzzlebook._kinds.ordered.engine.solver import LineSolver

_NONE: Final = 1 << 40
_SHUFFLE_MOVES_PER_CELL: Final = 2
_FRESH_STARTS: Final = 5
_FIRST_FIND_STEPS: Final = (200, 500, 1_000, 5_000)
"""For each level, and for each cell."""
_LONGEST_WANDER: Final = 10
_COST_PER_OPEN_LINK: Final = 4
_LOOKS_DISCOUNT: Final = 3
_HEAT: Final = 8


@final
class Draft:
    """An answer and the cells that show a number: both ends, and each cell with its partner."""

    def __init__(self, solver: LineSolver, partner: vec[i64]) -> None:
        self.solver: Final = solver
        self.size: Final = solver.graph.size
        self.partner: Final = partner
        self.path: Final = RandomPath(solver.graph)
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

    def show_all(self) -> None:
        fill(self.shown, 1)
        self.clues = self.size

    def holds_an_end(self, cell: i64) -> bool:
        """Whether a cell or its partner is the start or the end."""
        last = self.size - 1
        own, other = self.path.place[cell], self.path.place[self.partner[cell]]
        return own == 0 or own == last or other == 0 or other == last

    def pose_to(self, solver: LineSolver) -> None:
        solver.take_answer(self.path.cells)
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

    def _number(self, solver: LineSolver) -> None:
        number: i64 = 0
        for cell in self.path.cells:
            number += self.shown[cell]
            solver.clue[cell] = number * self.shown[cell]


@final
class ZipComposer:
    """Searches for a Zip. `unwalled` has a solver without each figure of walls; none may finish."""

    def __init__(
        self,
        solver: LineSolver,
        unwalled: list[LineSolver],
        partner: vec[i64],
        axis: vec[i64],
        rng: Rng,
        level: i64,
        fewest: i64,
    ) -> None:
        self.solver: Final = solver
        self.unwalled: Final = unwalled
        self.axis: Final = axis
        self.rng: Final = rng
        self.level: Final = level
        self.fewest: Final = fewest
        self.best: Final = Draft(solver, partner)
        self.best_demerits: i64 = _NONE
        self.current: Final = Draft(solver, partner)
        self.trial: Final = Draft(solver, partner)
        self.scratch: Final = filled(solver.graph.size, 0)

    def compose(self, steps: i64) -> bool:
        """Leave the puzzle in `best`. False if none was found."""
        draft = self.current
        if not draft.path.cover(self.rng):
            return False
        for _ in range(_FRESH_STARTS):
            self._shuffle_answer(draft)
            draft.show_all()
            # The easy rules clear most of the clues away at a small part of the cost.
            draft.thin(self.rng, EASY, self.fewest)
            self._consider(draft)
            if self._has_kept():
                break
        if not self._has_kept():
            # Fewer clues call for harder rules, and give the walls more to do.
            self._anneal(_FIRST_FIND_STEPS[self.level] * draft.size, True)
        if self._has_kept() and steps > 0:
            draft.copy(self.best)
            self._anneal(steps, False)
        return self._has_kept()

    def _has_kept(self) -> bool:
        return self.best_demerits < _NONE

    def _shuffle_answer(self, draft: Draft) -> None:
        """Take the most winding of a few random answers."""
        least = _NONE
        for _ in range(4):
            draft.path.shuffle(self.rng, _SHUFFLE_MOVES_PER_CELL * draft.size)
            demerits = self._straightness(draft)
            if demerits < least:
                least = demerits
                self.trial.copy(draft)
        draft.copy(self.trial)
        remove_hairpins(draft.path, self.rng)

    def _straightness(self, draft: Draft) -> i64:
        return straightness(self.solver.graph, self.axis, draft.path.cells)

    def _look_demerits(self, draft: Draft) -> i64:
        return self._straightness(draft) + unevenness(draft.path, draft.shown, self.scratch)

    def _consider(self, draft: Draft) -> None:
        """Thin a draft that the rules finish, and keep it if it is the best so far."""
        solver, level = self.solver, self.level
        draft.thin(self.rng, level, self.fewest)
        demerits = CLUE * draft.clues + self._look_demerits(draft)
        if demerits >= self.best_demerits or (level > EASY and solver.finishes(level - 1)):
            return
        demerits += poor_pacing(waves_of(solver, level, True), level)
        if demerits >= self.best_demerits:
            return
        for other in self.unwalled:
            draft.pose_to(other)
            if other.finishes(level):
                return
        self.best.copy(draft)
        self.best_demerits = demerits

    def _anneal(self, steps: i64, until_first: bool) -> None:
        """Hold the clues below what is known to be enough, and work down the links left open."""
        current, trial, rng, solver = self.current, self.trial, self.rng, self.solver
        most = self._tighten(current)
        energy = self._open_cost(current) + self._look_demerits(current) // _LOOKS_DISCOUNT
        deadline = solver.work + steps
        while solver.work < deadline and not (until_first and self._has_kept()):
            solver.work += current.size // 8 + 1
            trial.copy(current)
            if not self._mutate(trial) or trial.clues > most:
                continue
            while trial.clues < most and rng.below(2) == 0:
                self._add_within(trial, most)
            tolerated = energy + self._tolerance()
            look = self._look_demerits(trial) // _LOOKS_DISCOUNT
            if look > tolerated:
                continue
            open_cost = self._open_cost(trial)
            if open_cost == 0:
                self._consider(trial)
                most = self._tighten(trial)
                open_cost = self._open_cost(trial)
            elif open_cost + look > tolerated:
                continue
            current.copy(trial)
            energy = open_cost + look

    def _tolerance(self) -> i64:
        """How much worse a trial may be: geometric, the whole-number form of a temperature."""
        tolerance: i64 = 0
        while tolerance < 1000 and self.rng.below(_HEAT + 1) > 0:
            tolerance += 1
        return tolerance

    def _open_cost(self, draft: Draft) -> i64:
        solver = self.solver
        draft.pose_to(solver)
        solver.finishes(self.level)
        solver.work += draft.size // 4
        return _COST_PER_OPEN_LINK * solver.position.open_links()

    def _tighten(self, draft: Draft) -> i64:
        """Drop the clue that is missed least, if one fewer is worth having; return the new cap."""
        if draft.clues <= self.fewest or (self._has_kept() and draft.clues + 1 < self.best.clues):
            return draft.clues
        most = draft.clues - 1
        least, choice = _NONE, -1
        for cell in range(draft.size):
            if draft.shown[cell] and cell <= draft.partner[cell] and not draft.holds_an_end(cell):
                draft.show(cell, 0)
                open_cost = self._open_cost(draft)
                draft.show(cell, 1)
                if open_cost < least:
                    least, choice = open_cost, cell
        if choice < 0:
            return draft.clues
        draft.show(choice, 0)
        return most

    def _add_within(self, draft: Draft, most: i64) -> None:
        cell = self.rng.below(draft.size)
        if not draft.shown[cell]:
            draft.show(cell, 1)
            if draft.clues > most:
                draft.show(cell, 0)

    def _mutate(self, draft: Draft) -> bool:
        roll = self.rng.below(10)
        if roll < 4:
            return self._move_clue(draft, roll < 2)
        return self._move_end(draft, 1 if roll < 7 else _LONGEST_WANDER)

    def _move_clue(self, draft: Draft, nearby: bool) -> bool:
        graph, rng = self.solver.graph, self.rng
        cell = rng.below(draft.size)
        while not draft.shown[cell]:
            cell = rng.below(draft.size)
        target = rng.below(draft.size)
        if nearby:
            target = graph.neighbour[cell * SLOTS + rng.below(graph.degree[cell])]
        if draft.holds_an_end(cell) or draft.shown[target]:
            return False
        draft.show(cell, 0)
        draft.show(target, 1)
        return True

    def _move_end(self, draft: Draft, bites: i64) -> bool:
        """Bite until an end comes to rest on a clue; failing that, its clue goes with it."""
        path = draft.path
        at_start = self.rng.below(2) == 0
        place: i64 = 0 if at_start else draft.size - 1
        old = path.cells[place]
        changed = False
        for _ in range(bites):
            before = path.cells[place]
            path.bite(self.rng, at_start)
            if path.cells[place] != before:
                changed = True
                if draft.shown[path.cells[place]]:
                    break
        new = path.cells[place]
        if not draft.shown[new]:
            draft.show(new, 1)
            if not draft.holds_an_end(old):
                draft.show(old, 0)
        return changed
