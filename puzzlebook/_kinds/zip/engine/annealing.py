"""The search that all composers share: small changes to a draft, kept if they are not much worse.

Deducing is dear, and a draft with a plain rival cannot be finished. So rivals are worked out of a
draft first, and only then the links that the rules leave open.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.levels import EASY, EXPERT
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.draft import Draft
from puzzlebook._kinds.zip.engine.rerouting import Rerouter
from puzzlebook._kinds.zip.engine.solver import LineSolver

WORST: Final = 1 << 40
_COST_OF_A_RIVAL: Final = 4
_COST_OF_AN_OPEN_LINK: Final = 4
_CREDIT_FOR_A_LINK: Final = 2
_MOST_CREDITED: Final = 24
_MOST_OPEN_FOR_LONG_TRIALS: Final = 70
_LOOKS_DISCOUNT: Final = 3
_HEAT: Final = 12
_LARGE: Final = 200


def tolerance(rng: Rng, heat: i64) -> i64:
    """How much worse a trial may be: geometric, the whole-number form of a temperature."""
    worse: i64 = 0
    while rng.below(heat + 1) > 0:
        worse += 1
    return worse


class Annealer:
    """A subclass lays the first draft in `current`, and keeps what it finds in `best`."""

    def __init__(
        self, solver: LineSolver, partner: vec[i64], axis: vec[i64], rng: Rng, level: i64
    ) -> None:
        """`axis` has the direction in which each link lies."""
        graph = solver.graph
        self.solver: Final = solver
        self.axis: Final = axis
        self.rng: Final = rng
        self.level: Final = level
        self.best: Final = Draft(graph, partner)
        self.best_demerits: i64 = WORST
        self.current: Final = Draft(graph, partner)
        self.trial: Final = Draft(graph, partner)
        self.most_clues: i64 = graph.size
        self.most_rivals: i64 = 0
        """Of a draft that is worth judging."""
        self.rerouter: Final = Rerouter(graph)
        self.doubts: Final = filled(2 * graph.link_count, 0)
        """The cells where rivals part or the rules stall, where a change is most likely to help."""
        self.doubt_count: i64 = 0
        self.beyond: i64 = 0
        """The links that `open_cost` last settled by the level's own rules, and no easier ones."""

    def mutate(self, draft: Draft) -> bool:
        """Make a small change. False if none was found."""
        raise NotImplementedError

    def look(self, draft: Draft) -> i64:
        """The demerits that can be told without solving."""
        raise NotImplementedError

    def judge(self, draft: Draft) -> i64:
        """Its cost, such as `open_cost`. It may keep the draft, and then take clues from it."""
        raise NotImplementedError

    @final
    def keep(self, draft: Draft, demerits: i64) -> None:
        self.best.copy(draft)
        self.best_demerits = demerits

    @final
    def has_kept(self) -> bool:
        return self.best_demerits < WORST

    @final
    def anneal(self, budget: i64, enough: i64) -> None:
        """Search until the budget is spent, or a puzzle with at most `enough` clues is kept."""
        current, trial, rng, solver = self.current, self.trial, self.rng, self.solver
        # The first draft may do as it is, and on a narrow board there may be no other.
        if not self.has_kept() and self.rivals(current, WORST) <= self.most_rivals:
            self.judge(current)
        rivals, looks, energy = self.rivals(current, WORST), self.look(current), WORST
        # A large board has so many places to gain a rival that it must gain them more slowly.
        rival_heat: i64 = 1 if current.size > _LARGE else 2
        deadline = solver.work + budget
        while solver.work < deadline and not (self.has_kept() and self.best.clues <= enough):
            solver.work += current.size // 16 + 1
            trial.copy(current)
            if not self.mutate(trial) or trial.clues > self.most_clues:
                continue
            allowed = rivals + tolerance(rng, rival_heat) // _COST_OF_A_RIVAL
            trial_rivals = self.rivals(trial, allowed + 1)
            if trial_rivals > allowed:
                continue
            look, slack, cost = self.look(trial), tolerance(rng, _HEAT), WORST
            if trial_rivals > self.most_rivals:
                # Once there is a puzzle to beat, looks must not drift while rivals are worked out.
                if self.has_kept() and look - looks > 2 * slack:
                    continue
                self.doubt_count = self.rerouter.copy_partings(self.doubts)
            else:
                clues = trial.clues
                cost = self.judge(trial) + look // _LOOKS_DISCOUNT
                if trial.clues < clues:
                    trial_rivals, look, cost = self.rivals(trial, WORST), self.look(trial), WORST
                elif cost > energy + slack:
                    continue
                self.doubt_open_cells()
            current.copy(trial)
            rivals, looks, energy = trial_rivals, look, cost

    @final
    def rivals(self, draft: Draft, enough: i64) -> i64:
        return self.rerouter.rivals(draft.path, draft.shown, enough)

    @final
    def open_cost(self, draft: Draft) -> i64:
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
        credit = min(self.beyond, _MOST_CREDITED) * _CREDIT_FOR_A_LINK if level > EASY else 0
        return _COST_OF_AN_OPEN_LINK * position.open_links() - credit

    @final
    def doubtful_cell(self) -> i64:
        """One of `doubts`, or any cell if there are none."""
        if self.doubt_count == 0:
            return self.rng.below(self.current.size)
        return self.doubts[self.rng.below(self.doubt_count)]

    @final
    def doubt_open_cells(self) -> None:
        self.doubt_count = 0
        for cell in range(self.current.size):
            if self.solver.position.need[cell] > 0:
                self.doubts[self.doubt_count] = cell
                self.doubt_count += 1
