"""Makes a Zip at an exact level, searching over the answer and the clues together."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.levels import EASY, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.demerits import (
    CLUE,
    poor_line,
    poor_pacing,
    remove_hairpins,
    unevenness,
)
from puzzlebook._kinds.zip.engine.draft import Doubts, Draft
from puzzlebook._kinds.zip.engine.grading import waves_of
from puzzlebook._kinds.zip.engine.rerouting import Rerouter, tolerance
from puzzlebook._kinds.zip.engine.solver import LineSolver

_NONE: Final = 1 << 40
_NO_RULES: Final = -1
_LARGE: Final = 150
_SHUFFLES: Final = 8
_FRESH_STARTS: Final = 5
_FIRST_FIND_STEPS: Final = (200, 500, 1_000, 5_000)
"""For each level, and for each cell."""
_PATIENCE_PER_CELL: Final = 40
_LONGEST_WANDER: Final = 10
_BITES_PER_CELL_TO_A_PIN: Final = 20
_COST_PER_OPEN_LINK: Final = 4
_LOOKS_DISCOUNT: Final = 3
_HEAT: Final = 12
_RIVAL_HEAT: Final = 2


@final
class ZipComposer:
    """Searches for a Zip. `unwalled` has a solver without each figure of walls; none may finish.

    The `pinned` cells always show a number. Where there are any, the line ends on two of them.
    """

    def __init__(
        self,
        solver: LineSolver,
        unwalled: list[LineSolver],
        partner: vec[i64],
        pinned: vec[i64],
        axis: vec[i64],
        rng: Rng,
        level: i64,
        fewest: i64,
    ) -> None:
        graph = solver.graph
        self.solver: Final = solver
        self.unwalled: Final = unwalled
        self.pinned: Final = pinned
        self.pins: i64 = 0
        for pin in pinned:
            self.pins += pin
        self.axis: Final = axis
        self.rng: Final = rng
        self.level: Final = level
        self.fewest: Final = fewest
        self.best: Final = Draft(graph, partner)
        self.best_demerits: i64 = _NONE
        self.current: Final = Draft(graph, partner)
        self.trial: Final = Draft(graph, partner)
        self.rerouter: Final = Rerouter(graph)
        self.doubts: Final = Doubts(graph.size)
        self.scratch: Final = filled(graph.size, 0)
        self.compares = False
        """Whether the first puzzle found will be compared with others."""

    def compose(self, budget: i64) -> bool:
        """Leave the puzzle in `best`. False if none was found.

        It starts from the line that is laid in `current`, if there is one.
        """
        draft = self.current
        self.compares = budget > 0
        if draft.path.length < draft.size and not draft.path.cover(self.rng):
            return False
        for _ in range(_FRESH_STARTS):
            if not self._shuffle_answer(draft):
                return False
            self._first_clues(draft)
            self._consider(draft)
            if self._has_kept():
                break
        if not self._has_kept():
            # Fewer clues call for harder rules, and give the walls more to do.
            self._anneal(_FIRST_FIND_STEPS[self.level] * draft.size, 0)
        if self._has_kept() and budget > 0:
            draft.copy(self.best)
            self._anneal(budget, _NONE)
        return self._has_kept()

    def keep_to_pins(self, budget: i64) -> None:
        """After `compose`, search on until no other cell shows a number, or the budget runs out."""
        if self.best.clues > self.pins:
            self.current.copy(self.best)
            self._anneal(budget, self.pins)

    def _has_kept(self) -> bool:
        return self.best_demerits < _NONE

    def _shuffle_answer(self, draft: Draft) -> bool:
        """Take the best of a few random answers. False if its ends found no pinned cells."""
        least = _NONE
        for _ in range(_SHUFFLES):
            draft.path.shuffle(self.rng, draft.size // 2)
            demerits = self._line_demerits(draft)
            if demerits < least:
                least = demerits
                self.trial.copy(draft)
        draft.copy(self.trial)
        remove_hairpins(draft.path, self.rng)
        return self.pins == 0 or (self._end_on_a_pin(draft, 0) and self._end_on_a_pin(draft, 1))

    def _end_on_a_pin(self, draft: Draft, end: i64) -> bool:
        for _ in range(_BITES_PER_CELL_TO_A_PIN * draft.size):
            if self.pinned[draft.path.cells[end * (draft.size - 1)]]:
                return True
            draft.path.bite(self.rng, end == 0)
        return False

    def _first_clues(self, draft: Draft) -> None:
        """Keep the clues that plain rivals call for, and add more until the rules finish."""
        solver = self.solver
        draft.show_all()
        # On a large board that leaves so much to add that the easy rules are the quicker start.
        self._thin(draft, EASY if draft.size > _LARGE else _NO_RULES)
        while not solver.finishes(min(self.level, MEDIUM)):
            self.doubts.note(solver.position)
            cell = self.doubts.pick(self.rng)
            while draft.shown[cell]:
                cell = (cell + 1) % draft.size
            draft.show(cell, 1)
            draft.number(solver)

    def _is_spare(self, draft: Draft, cell: i64) -> bool:
        """Whether a cell shows a number that may be moved or dropped."""
        return draft.shown[cell] == 1 and not self.pinned[cell] and not draft.holds_an_end(cell)

    def _thin(self, draft: Draft, level: i64) -> None:
        """Drop clues while no rival is plain to see and the level's rules finish."""
        solver, order = self.solver, self.scratch
        draft.pose_to(solver)
        count: i64 = 0
        for cell in range(draft.size):
            if cell <= draft.partner[cell] and self._is_spare(draft, cell):
                order[count] = cell
                count += 1
        self.rng.shuffle(order, count)
        # No rule gains from a missing clue, so one that is needed now stays needed.
        for i in range(count):
            if draft.clues <= self.fewest:
                break
            draft.show(order[i], 0)
            if self._has_rival_near(draft, order[i]):
                draft.show(order[i], 1)
            elif level != _NO_RULES:
                draft.number(solver)
                if not solver.finishes(level):
                    draft.show(order[i], 1)
        draft.number(solver)

    def _has_rival_near(self, draft: Draft, cell: i64) -> bool:
        partner, rerouter = draft.partner[cell], self.rerouter
        return rerouter.has_rival_near(draft.path, draft.shown, cell) or (
            partner != cell and rerouter.has_rival_near(draft.path, draft.shown, partner)
        )

    def _line_demerits(self, draft: Draft) -> i64:
        return poor_line(self.solver.graph, self.axis, draft.path.cells)

    def _look_demerits(self, draft: Draft) -> i64:
        return self._line_demerits(draft) + unevenness(draft.path, draft.shown, self.scratch)

    def _consider(self, draft: Draft) -> None:
        """Thin a draft that the rules finish, and keep it if it is the best so far."""
        solver, level = self.solver, self.level
        self._thin(draft, level)
        # A number beyond a figure of numbers spoils it, whatever else it mends.
        demerits = CLUE * draft.clues * (draft.size if self.pins else 1)
        demerits += self._look_demerits(draft)
        if demerits >= self.best_demerits or (level > EASY and solver.finishes(level - 1)):
            return
        if self.compares:
            demerits += poor_pacing(waves_of(solver, level, True), level)
            solver.work += 4 * draft.size
        if demerits >= self.best_demerits:
            return
        for other in self.unwalled:
            draft.pose_to(other)
            if other.finishes(level):
                return
        self.best.copy(draft)
        self.best_demerits = demerits

    def _anneal(self, budget: i64, until: i64) -> None:
        """Hold the clues below what is known to be enough, and work down the links left open.

        It stops early on keeping a puzzle with `until` clues, or any puzzle if that is 0.
        """
        current, trial, rng, solver = self.current, self.trial, self.rng, self.solver
        most = self._tighten(current)
        rivals = self._rival_cost(current, _NONE)
        energy = self._open_cost(current) + self._look_demerits(current) // _LOOKS_DISCOUNT
        self.doubts.note(solver.position)
        deadline, solved_at = solver.work + budget, solver.work
        while solver.work < deadline:
            if self._has_kept() and (until == 0 or until == self.best.clues):
                return
            # Until a puzzle is at its level, many solved drafts are worth more than few clues.
            if until == 0 and solver.work - solved_at > _PATIENCE_PER_CELL * current.size:
                most, solved_at = most + 1, solver.work
            solver.work += current.size // 16 + 1
            trial.copy(current)
            if not self._mutate(trial) or trial.clues > most:
                continue
            while trial.clues < most and rng.below(2) == 0:
                self._add_within(trial, most)
            allowed = rivals + tolerance(rng, _RIVAL_HEAT)
            trial_rivals = self._rival_cost(trial, allowed)
            if trial_rivals > allowed:
                continue
            tolerated = energy + tolerance(rng, _HEAT)
            look = self._look_demerits(trial) // _LOOKS_DISCOUNT
            if look > tolerated:
                continue
            open_cost = self._open_cost(trial)
            if open_cost == 0:
                self._consider(trial)
                most, solved_at = self._tighten(trial), solver.work
                open_cost, trial_rivals = self._open_cost(trial), self._rival_cost(trial, _NONE)
            elif open_cost + look > tolerated:
                continue
            self.doubts.note(solver.position)
            current.copy(trial)
            energy, rivals = open_cost + look, trial_rivals

    def _rival_cost(self, draft: Draft, most: i64) -> i64:
        return self.rerouter.rival_cost(draft.path, draft.shown, most)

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
        least = _NONE
        choice: i64 = -1
        for cell in range(draft.size):
            if cell <= draft.partner[cell] and self._is_spare(draft, cell):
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
        cell = self.doubts.pick(self.rng)
        if not draft.shown[cell]:
            draft.show(cell, 1)
            if draft.clues > most:
                draft.show(cell, 0)

    def _mutate(self, draft: Draft) -> bool:
        rng = self.rng
        roll = rng.below(100)
        if roll < 35:
            return self._move_clue(draft, rng.below(2) == 0)
        if roll < 75:
            cell = self.doubts.pick(rng) if rng.below(2) else rng.below(draft.size)
            return self.rerouter.reroute(draft.path, rng, cell)
        return self._move_end(draft, 1 if rng.below(2) else _LONGEST_WANDER)

    def _move_clue(self, draft: Draft, nearby: bool) -> bool:
        graph, rng = self.solver.graph, self.rng
        cell = rng.below(draft.size)
        while not draft.shown[cell]:
            cell = rng.below(draft.size)
        target = self.doubts.pick(rng)
        if nearby:
            target = graph.neighbour[cell * SLOTS + rng.below(graph.degree[cell])]
        if not self._is_spare(draft, cell) or draft.shown[target]:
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
        if self.pins:
            return changed and self.pinned[new] == 1
        if not draft.shown[new]:
            draft.show(new, 1)
            if not draft.holds_an_end(old):
                draft.show(old, 0)
        return changed
