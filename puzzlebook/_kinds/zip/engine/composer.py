"""Makes a Zip at an exact level, searching over the answer and the clues together.

Numbers are dropped from a random answer, each with its partner, while the level's rules still
finish the board, which proves it unique. The search then holds the draft to one clue fewer than is
known to be enough, and changes it until the rules finish again.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.levels import EASY, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.annealing import WORST, Annealer
from puzzlebook._kinds.zip.engine.demerits import (
    CLUE,
    poor_line,
    poor_pacing,
    remove_hairpins,
    unevenness,
)
from puzzlebook._kinds.zip.engine.draft import Draft
from puzzlebook._kinds.zip.engine.grading import waves_of
from puzzlebook._kinds.zip.engine.solver import LineSolver

_NO_RULES: Final = -1
_LARGE: Final = 150
_SHUFFLES: Final = 8
_FRESH_STARTS: Final = 5
_PATIENCE_PER_CELL: Final = 40
_LONGEST_WANDER: Final = 10
_BITES_PER_CELL_TO_A_PIN: Final = 20


@final
class ZipComposer(Annealer):
    """The caller sets the attributes that apply, and may lay a line in `current` to start from."""

    def __init__(
        self, solver: LineSolver, partner: vec[i64], axis: vec[i64], rng: Rng, level: i64
    ) -> None:
        super().__init__(solver, partner, axis, rng, level)
        if level == EASY:
            # These rules cost little, and stall at much besides rivals.
            self.most_rivals = WORST
        self.fewest: i64 = 0
        """No clue is dropped from a draft with so few."""
        self.unwalled: list[LineSolver] = []
        """A solver without each figure of walls. None may finish."""
        self.pinned: Final = filled(len(partner), 0)
        self.pins: i64 = 0
        self.only_pins = False
        self.scratch: Final = filled(len(partner), 0)
        self.compares = False
        """Whether the first puzzle found will be compared with others."""
        self.solved_at: i64 = solver.work

    def pin(self, cells: list[int], only: bool) -> None:
        """These cells show a number, and if `only` no others do. The line ends on two of them."""
        for cell in cells:
            self.pinned[cell] = 1
        self.fewest = self.pins = len(cells)
        self.only_pins = only

    def compose(self, budget: i64, further: i64) -> bool:
        """Leave a puzzle in `best`. The first has `budget`, and better ones `further` more."""
        draft = self.current
        self.compares = further > 0
        if draft.path.length < draft.size and not draft.path.cover(self.rng):
            return False
        for _ in range(1 if self.only_pins else _FRESH_STARTS):
            if not self._shuffle_answer(draft):
                return False
            if self._first_clues(draft):
                self._consider(draft)
            if self.has_kept():
                break
        if not self.has_kept():
            # Fewer clues call for harder rules, and give the walls more to do.
            self._tighten(draft)
            self.anneal(budget, draft.size)
        self.improve(further, 0)
        return self.has_kept()

    def improve(self, budget: i64, enough: i64) -> None:
        """Search on from the best puzzle, unless it has at most `enough` clues."""
        if budget > 0 and self.has_kept() and self.best.clues > enough:
            self.current.copy(self.best)
            self._tighten(self.current)
            self.anneal(budget, enough)

    def look(self, draft: Draft) -> i64:
        return self._poor_line(draft) + unevenness(draft.path, draft.shown, self.scratch)

    def judge(self, draft: Draft) -> i64:
        cost = self.open_cost(draft)
        if self.solver.position.missing == 0:
            self._consider(draft)
            self._tighten(draft)
        return cost

    def mutate(self, draft: Draft) -> bool:
        rng, work = self.rng, self.solver.work
        # Until a puzzle is at its level, many solved drafts are worth more than few clues.
        is_stuck = not self.has_kept() and work - self.solved_at > _PATIENCE_PER_CELL * draft.size
        if is_stuck and not self.only_pins:
            self.most_clues, self.solved_at = self.most_clues + 1, work
        roll = rng.between(35 if self.only_pins else 0, 99)
        if roll < 35:
            changed = self._move_clue(draft, rng.below(2) == 0)
        elif roll < 75:
            cell = self.doubtful_cell() if rng.below(2) else rng.below(draft.size)
            changed = self.rerouter.reroute(draft.path, rng, cell)
        else:
            changed = self._move_end(draft, 1 if rng.below(2) else _LONGEST_WANDER)
        while changed and draft.clues < self.most_clues and rng.below(2) == 0:
            cell = self.doubtful_cell()
            if not draft.shown[cell]:
                draft.show(cell, 1)
                if draft.clues > self.most_clues:
                    draft.show(cell, 0)
        return changed

    def _poor_line(self, draft: Draft) -> i64:
        return poor_line(self.solver.graph, self.axis, draft.path.cells)

    def _shuffle_answer(self, draft: Draft) -> bool:
        """Take the best of a few random answers. False if its ends found no pinned cells."""
        least = WORST
        for _ in range(_SHUFFLES):
            draft.path.shuffle(self.rng, draft.size // 2)
            demerits = self._poor_line(draft)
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

    def _first_clues(self, draft: Draft) -> bool:
        """Keep the clues that plain rivals call for, and add more until the rules finish.

        False if they do not, as only pins may show a number.
        """
        solver = self.solver
        if self.only_pins:
            for cell in range(draft.size):
                draft.show(cell, self.pinned[cell])
            return False
        draft.show_all(1)
        # On a large board that leaves so much to add that the easy rules are the quicker start.
        self._thin(draft, EASY if draft.size > _LARGE else _NO_RULES)
        while not solver.finishes(min(self.level, MEDIUM)):
            self.doubt_open_cells()
            cell = self.doubtful_cell()
            while draft.shown[cell]:
                cell = (cell + 1) % draft.size
            draft.show(cell, 1)
            draft.number(solver)
        return True

    def _is_spare(self, draft: Draft, cell: i64) -> bool:
        """Whether a cell shows a number that may be moved or dropped."""
        return draft.shown[cell] == 1 and not self.pinned[cell] and not draft.holds_an_end(cell)

    def _shuffle_spares(self, draft: Draft) -> i64:
        """Put one of each pair of spare clues in `scratch`, and return how many there are."""
        count: i64 = 0
        for cell in range(draft.size):
            if cell <= draft.partner[cell] and self._is_spare(draft, cell):
                self.scratch[count] = cell
                count += 1
        self.rng.shuffle(self.scratch, count)
        return count

    def _thin(self, draft: Draft, level: i64) -> None:
        """Drop clues while no rival is plain to see and the level's rules finish."""
        solver = self.solver
        draft.pose_to(solver)
        # No rule gains from a missing clue, so one that is needed now stays needed.
        for i in range(self._shuffle_spares(draft)):
            if draft.clues <= self.fewest:
                break
            cell = self.scratch[i]
            draft.show(cell, 0)
            if self._has_rival_near(draft, cell):
                draft.show(cell, 1)
            elif level != _NO_RULES:
                draft.number(solver)
                if not solver.finishes(level):
                    draft.show(cell, 1)
        draft.number(solver)

    def _has_rival_near(self, draft: Draft, cell: i64) -> bool:
        partner, rerouter = draft.partner[cell], self.rerouter
        return rerouter.has_rival_near(draft.path, draft.shown, cell) or (
            partner != cell and rerouter.has_rival_near(draft.path, draft.shown, partner)
        )

    def _consider(self, draft: Draft) -> None:
        """Thin a draft that the rules finish, and keep it if it is the best so far."""
        solver, level = self.solver, self.level
        self._thin(draft, level)
        # A number beyond a figure of numbers spoils it, whatever else it mends.
        demerits = CLUE * draft.clues * (draft.size if self.pins else 1) + self.look(draft)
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
        self.keep(draft, demerits)

    def _tighten(self, draft: Draft) -> None:
        """If one clue fewer is worth having, drop the one that lets in the fewest rivals."""
        self.most_clues, self.solved_at = draft.clues, self.solver.work
        if draft.clues <= self.fewest or (self.has_kept() and draft.clues + 1 < self.best.clues):
            return
        least = WORST
        choice: i64 = -1
        for i in range(self._shuffle_spares(draft)):
            draft.show(self.scratch[i], 0)
            rivals = self.rivals(draft, least)
            draft.show(self.scratch[i], 1)
            if rivals < least:
                least, choice = rivals, self.scratch[i]
        if choice >= 0:
            draft.show(choice, 0)
            self.most_clues -= 1

    def _move_clue(self, draft: Draft, nearby: bool) -> bool:
        graph, rng = self.solver.graph, self.rng
        cell = rng.below(draft.size)
        while not draft.shown[cell]:
            cell = rng.below(draft.size)
        target = self.doubtful_cell()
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
