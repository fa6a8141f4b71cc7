"""Makes a Zip at an exact level, searching over the answer and the clues together."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.levels import EASY
from puzzlebook._engine.links.draft import Draft
from puzzlebook._engine.links.grading import waves_of
from puzzlebook._engine.links.looks import CLUE, round_off, stiffness, unevenness
from puzzlebook._engine.links.pacing import poor_pacing
from puzzlebook._engine.links.solver import Solver
from puzzlebook._engine.rng import Rng

_NONE: Final = 1 << 40
_SHUFFLE_MOVES_PER_CELL: Final = 2
_FRESH_STARTS: Final = 5
_FIRST_FIND_STEPS: Final = (200, 500, 1_000, 5_000)
"""For each level, and for each cell."""
_LONGEST_WANDER: Final = 10
_DOUBT_PER_LINK: Final = 4
_LOOKS_DISCOUNT: Final = 3
_HEAT: Final = 8


@final
class Composer:
    """`unwalled` has a solver for the board without each figure of walls; none may finish."""

    def __init__(
        self,
        solver: Solver,
        unwalled: list[Solver],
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
        if not draft.snake.cover(self.rng):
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
            draft.snake.writhe(self.rng, _SHUFFLE_MOVES_PER_CELL * draft.size)
            demerits = self._stiffness(draft)
            if demerits < least:
                least = demerits
                self.trial.copy(draft)
        draft.copy(self.trial)
        round_off(draft.snake, self.rng)

    def _stiffness(self, draft: Draft) -> i64:
        return stiffness(self.solver.graph, self.axis, draft.snake.cells)

    def _ugliness(self, draft: Draft) -> i64:
        return self._stiffness(draft) + unevenness(draft.snake, draft.shown, self.scratch)

    def _consider(self, draft: Draft) -> None:
        """Thin a draft that the rules finish, and keep it if it is the best so far."""
        solver, level = self.solver, self.level
        draft.thin(self.rng, level, self.fewest)
        demerits = CLUE * draft.clues + self._ugliness(draft)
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
        energy = self._doubt(current) + self._ugliness(current) // _LOOKS_DISCOUNT
        deadline = solver.work + steps
        while solver.work < deadline and not (until_first and self._has_kept()):
            solver.work += current.size // 8 + 1
            trial.copy(current)
            if not self._mutate(trial) or trial.clues > most:
                continue
            while trial.clues < most and rng.below(2) == 0:
                self._add_within(trial, most)
            tolerated = energy + self._tolerance()
            ugly = self._ugliness(trial) // _LOOKS_DISCOUNT
            if ugly > tolerated:
                continue
            doubt = self._doubt(trial)
            if doubt == 0:
                self._consider(trial)
                most = self._tighten(trial)
                doubt = self._doubt(trial)
            elif doubt + ugly > tolerated:
                continue
            current.copy(trial)
            energy = doubt + ugly

    def _tolerance(self) -> i64:
        """How much worse a trial may be: geometric, the whole-number form of a temperature."""
        tolerance: i64 = 0
        while tolerance < 1000 and self.rng.below(_HEAT + 1) > 0:
            tolerance += 1
        return tolerance

    def _doubt(self, draft: Draft) -> i64:
        solver = self.solver
        draft.pose_to(solver)
        solver.finishes(self.level)
        solver.work += draft.size // 4
        return _DOUBT_PER_LINK * solver.position.open_links()

    def _tighten(self, draft: Draft) -> i64:
        """Drop the clue that is missed least, if one fewer is worth having; return the new cap."""
        if draft.clues <= self.fewest or (self._has_kept() and draft.clues + 1 < self.best.clues):
            return draft.clues
        most = draft.clues - 1
        least, choice = _NONE, -1
        for cell in range(draft.size):
            if draft.shown[cell] and cell <= draft.partner[cell] and not draft.holds_an_end(cell):
                draft.show(cell, 0)
                doubt = self._doubt(draft)
                draft.show(cell, 1)
                if doubt < least:
                    least, choice = doubt, cell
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
        snake = draft.snake
        at_start = self.rng.below(2) == 0
        place: i64 = 0 if at_start else draft.size - 1
        old = snake.cells[place]
        changed = False
        for _ in range(bites):
            before = snake.cells[place]
            snake.bite(self.rng, at_start)
            if snake.cells[place] != before:
                changed = True
                if draft.shown[snake.cells[place]]:
                    break
        new = snake.cells[place]
        if not draft.shown[new]:
            draft.show(new, 1)
            if not draft.holds_an_end(old):
                draft.show(old, 0)
        return changed
