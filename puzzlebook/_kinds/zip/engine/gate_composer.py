"""Finds an answer for a given outline whose gates make a unique puzzle at an exact level."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, from_list
from puzzlebook._engine.levels import EASY, EXPERT
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.demerits import poor_line, poor_pacing, remove_hairpins
from puzzlebook._kinds.zip.engine.draft import Doubts, Draft
from puzzlebook._kinds.zip.engine.grading import LineWave, waves_of
from puzzlebook._kinds.zip.engine.rerouting import Rerouter, tolerance
from puzzlebook._kinds.zip.engine.rules import last_rule
from puzzlebook._kinds.zip.engine.solver import LineSolver
from puzzlebook._kinds.zip.engine.walk import gates

_NONE: Final = 1 << 40
_SHUFFLE_MOVES_PER_CELL: Final = 8
_COST_PER_OPEN_LINK: Final = 4
_CREDIT_PER_LINK: Final = 2
_MOST_CREDITED: Final = 24
_MOST_OPEN_FOR_LONG_TRIALS: Final = 70
_LOOKS_DISCOUNT: Final = 3
_HEAT: Final = 12
_LARGE: Final = 200
_ENDS_TOUCH: Final = 30


@final
class GateComposer:
    """Anneals the answer. The gates follow it, from `shortest` to `longest` steps apart."""

    def __init__(
        self, solver: LineSolver, axis: vec[i64], rng: Rng, level: i64, gaps: tuple[int, int]
    ) -> None:
        graph = solver.graph
        alone = from_list(list(range(graph.size)))
        self.solver: Final = solver
        self.axis: Final = axis
        self.rng: Final = rng
        self.level: Final = level
        self.shortest: i64 = gaps[0]
        self.longest: i64 = gaps[1]
        self.best: Final = Draft(graph, alone)
        self.best_demerits: i64 = _NONE
        self.current: Final = Draft(graph, alone)
        self.trial: Final = Draft(graph, alone)
        self.rerouter: Final = Rerouter(graph)
        self.doubts: Final = Doubts(graph.size)
        self.beyond: i64 = 0
        """The links that the latest trial settled by the level's own rules, and no easier ones."""

    def compose(self, budget: i64, further: i64, fewest_waves: i64) -> bool:
        """Leave in `best` a puzzle with so many waves at its level. False if none was found.

        The search for the first has `budget`, and that for better ones `further` more.
        """
        current, trial, rng, solver = self.current, self.trial, self.rng, self.solver
        if not self._start(current):
            return False
        most = current.clues
        rivals = energy = _NONE
        # A large board has so many places to gain a rival that it must gain them more slowly.
        rival_heat: i64 = 1 if current.size > _LARGE else 2
        deadline = solver.work + budget
        while solver.work < deadline:
            solver.work += current.size // 16 + 1
            trial.copy(current)
            if not self._mutate(trial) or trial.clues > most:
                continue
            allowed = rivals + tolerance(rng, rival_heat)
            trial_rivals = self.rerouter.rival_cost(trial.path, trial.shown, allowed)
            if trial_rivals > allowed:
                continue
            # Deducing is wasted while there are plain rivals to be rid of.
            if trial_rivals > 0:
                current.copy(trial)
                rivals, energy = trial_rivals, _NONE
                continue
            look = self._look_demerits(trial)
            cost = self._open_cost(trial) + look // _LOOKS_DISCOUNT
            solved = solver.position.missing == 0 and self.beyond > 0
            if cost <= energy + tolerance(rng, _HEAT):
                self.doubts.note(solver.position)
                current.copy(trial)
                rivals, energy = trial_rivals, cost
            first = self.best_demerits == _NONE
            if solved and self._is_kept(trial, look, fewest_waves) and first:
                deadline = solver.work + further
        return self.best_demerits < _NONE

    def drop_spare_gates(self, fewest_waves: i64, longest_gap: i64) -> None:
        """After `compose`, keep only the gates that the level's rules need, or a gap's length."""
        best, solver = self.best, self.solver
        cells = best.path.cells
        places = [place for place in range(best.size) if best.shown[cells[place]]]
        order = from_list(places[1:-1])
        self.rng.shuffle(order, len(order))
        best.pose_to(solver)
        for place in order:
            at = places.index(place)
            if places[at + 1] - places[at - 1] > longest_gap:
                continue
            best.show(cells[place], 0)
            best.number(solver)
            if solver.finishes(self.level) and self._has_waves(self._waves(), fewest_waves):
                places.pop(at)
            else:
                best.show(cells[place], 1)

    def _start(self, draft: Draft) -> bool:
        path = draft.path
        if not path.cover(self.rng):
            return False
        path.shuffle(self.rng, _SHUFFLE_MOVES_PER_CELL * draft.size)
        remove_hairpins(path, self.rng)
        fill(draft.shown, 0)
        for place in gates(draft.size, self.rng, self.shortest, self.longest):
            draft.shown[path.cells[place]] = 1
        self._space_gates(draft)
        return True

    def _space_gates(self, draft: Draft) -> None:
        """Keep each gate whose gap is allowed, and add one where a gap would grow too long."""
        cells, shown, last = draft.path.cells, draft.shown, draft.size - 1
        shown[cells[0]] = shown[cells[last]] = 1
        draft.clues = 2
        gap: i64 = 0
        for place in range(1, last):
            gap += 1
            cell = cells[place]
            if gap == self.longest or (gap >= self.shortest and shown[cell]):
                shown[cell] = 1
                draft.clues += 1
                gap = 0
            else:
                shown[cell] = 0

    def _mutate(self, draft: Draft) -> bool:
        rng, path = self.rng, draft.path
        cell = self.doubts.pick(rng) if rng.below(3) else rng.below(draft.size)
        if self.shortest < self.longest and rng.below(2) == 0:
            if draft.shown[cell]:
                return False
            draft.shown[path.cells[rng.below(draft.size)]] = 0
            draft.shown[path.cells[max(0, path.place[cell] - 1)]] = 0
            draft.shown[cell] = 1
        elif rng.below(2) == 0:
            if not self.rerouter.reroute(path, rng, cell):
                return False
        else:
            start, end = path.cells[0], path.cells[draft.size - 1]
            path.shuffle(rng, rng.between(1, 3))
            if path.cells[0] == start and path.cells[draft.size - 1] == end:
                return False
            draft.shown[start] = draft.shown[end] = 0
        self._space_gates(draft)
        return True

    def _look_demerits(self, draft: Draft) -> i64:
        graph, cells = self.solver.graph, draft.path.cells
        touch = graph.link_between(cells[0], cells[draft.size - 1]) >= 0
        return poor_line(graph, self.axis, cells) + (_ENDS_TOUCH if touch else 0)

    def _open_cost(self, draft: Draft) -> i64:
        """Least where the level's rules leave nothing open, and the easier ones much."""
        solver, position, level = self.solver, self.solver.position, self.level
        draft.pose_to(solver)
        solver.work += draft.size // 4
        solver.restart()
        if level > EASY:
            solver.deduce(level - 1)
        below = position.open_links()
        if level < EXPERT or below <= _MOST_OPEN_FOR_LONG_TRIALS:
            solver.deduce(level)
        self.beyond = below - position.open_links()
        credit = min(self.beyond, _MOST_CREDITED) * _CREDIT_PER_LINK if level > EASY else 0
        return _COST_PER_OPEN_LINK * position.open_links() - credit

    def _is_kept(self, draft: Draft, look: i64, fewest_waves: i64) -> bool:
        """Keep the solved draft that the solver holds, if it is the best so far."""
        if look >= self.best_demerits:
            return False
        waves = self._waves()
        self.solver.work += 2 * draft.size
        demerits = look + poor_pacing(waves, self.level)
        if demerits >= self.best_demerits or not self._has_waves(waves, fewest_waves):
            return False
        self.best.copy(draft)
        self.best_demerits = demerits
        return True

    def _waves(self) -> list[LineWave]:
        return waves_of(self.solver, self.level, True)

    def _has_waves(self, waves: list[LineWave], fewest: i64) -> bool:
        """Whether so many need the level's own rules."""
        if self.level == EASY:
            return True
        easier = last_rule(self.level - 1)
        return len([wave for wave in waves if wave.rule > easier]) >= fewest
