"""Finds an answer for a given outline whose gates make a puzzle at an exact level."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.levels import EASY, EXPERT, HARD, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.annealing import Annealer
from puzzlebook._kinds.zip.engine.demerits import poor_line, poor_pacing, remove_hairpins
from puzzlebook._kinds.zip.engine.draft import Draft
from puzzlebook._kinds.zip.engine.grading import LineWave, Search, level_of, waves_of
from puzzlebook._kinds.zip.engine.rules import last_rule
from puzzlebook._kinds.zip.engine.solver import LineSolver
from puzzlebook._kinds.zip.engine.walk import gates

ANY_LEVEL: Final = -1
UNCOUNTED: Final = -2
_ENDS_TOUCH: Final = 30
_MOST_UNSETTLED: Final = 50
_FEW_SOLUTIONS: Final = 12


class GateComposer(Annealer):
    """Anneals the answer of a unique puzzle. The gates follow it, with gaps within `gaps`."""

    def __init__(
        self, solver: LineSolver, axis: vec[i64], rng: Rng, level: i64, gaps: tuple[int, int]
    ) -> None:
        super().__init__(solver, from_list(list(range(solver.graph.size))), axis, rng, level)
        self.shortest: i64 = gaps[0]
        self.longest: i64 = gaps[1]
        self.fewest_waves: i64 = 0
        """That need the level's own rules."""

    @final
    def lay(self, line: list[int]) -> None:
        """Start from a line through every cell."""
        draft = self.current
        draft.path.lay(from_list(line))
        remove_hairpins(draft.path, self.rng)
        draft.show_all(0)
        for place in gates(draft.size, self.rng, self.shortest, self.longest):
            draft.show(draft.path.cells[place], 1)
        self.most_clues = draft.clues

    @final
    def drop_spare_gates(self, draft: Draft, level: i64, longest_gap: i64) -> None:
        """Keep only the gates that a level's rules need, or that keep a gap short."""
        cells, solver = draft.path.cells, self.solver
        places = [place for place in range(draft.size) if draft.shown[cells[place]]]
        order = from_list(places[1:-1])
        self.rng.shuffle(order, len(order))
        draft.pose_to(solver)
        for place in order:
            at = places.index(place)
            if places[at + 1] - places[at - 1] > longest_gap:
                continue
            draft.show(cells[place], 0)
            draft.number(solver)
            if solver.finishes(level) and (
                self.fewest_waves == 0 or self._has_waves(self._waves())
            ):
                places.pop(at)
            else:
                draft.show(cells[place], 1)
        draft.number(solver)

    def look(self, draft: Draft) -> i64:
        graph, cells = self.solver.graph, draft.path.cells
        touch = graph.link_between(cells[0], cells[draft.size - 1]) >= 0
        return poor_line(graph, self.axis, cells) + (_ENDS_TOUCH if touch else 0)

    def judge(self, draft: Draft) -> i64:
        cost = self.open_cost(draft)
        is_at_level = self.solver.position.missing == 0 and self.beyond > 0
        if is_at_level and (demerits := self.look(draft)) < self.best_demerits:
            waves = self._waves()
            self.solver.work += 2 * draft.size
            demerits += poor_pacing(waves, self.level)
            if demerits < self.best_demerits and self._has_waves(waves):
                self.keep(draft, demerits)
        return cost

    def mutate(self, draft: Draft) -> bool:
        rng, path = self.rng, draft.path
        cell = self.doubtful_cell() if rng.below(3) else rng.below(draft.size)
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

    @final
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

    @final
    def _waves(self) -> list[LineWave]:
        return waves_of(self.solver, self.level, True)

    @final
    def _has_waves(self, waves: list[LineWave]) -> bool:
        easier = last_rule(self.level - 1)
        return len([wave for wave in waves if wave.rule > easier]) >= self.fewest_waves


@final
class Steerer(GateComposer):
    """For a walk, which may have a few solutions. It keeps the first board that will do.

    Its level may be `ANY_LEVEL`; or `UNCOUNTED`, where it is enough to have few rivals.
    """

    def look(self, draft: Draft) -> i64:
        return 0

    def judge(self, draft: Draft) -> i64:
        solver, level = self.solver, self.level
        if level == UNCOUNTED:
            self.keep(draft, 0)
            return 0
        draft.pose_to(solver)
        solver.work += draft.size // 4
        solver.finishes(MEDIUM if level > MEDIUM else EASY)
        below = solver.position.open_links()
        solver.deduce(HARD)
        unsettled = solver.position.open_links()
        hopeless = (level > EASY and below == 0) or (level == EXPERT and unsettled == 0)
        if not hopeless and unsettled <= _MOST_UNSETTLED and self._is_at_level():
            self.keep(draft, 0)
        # Few unsettled links mean few solutions; many settled late mean a hard board.
        return unsettled - (below - unsettled if level > EASY else 0)

    def _is_at_level(self) -> bool:
        """Whether the part-solved board has few solutions and the level."""
        solver = self.solver
        search = Search(solver, _FEW_SOLUTIONS + 1)
        if solver.position.missing > 0:
            solver.forget_answer()
            search.run_plain()
            if not search.exact:
                return False
        return self.level == ANY_LEVEL or level_of(solver, len(search.lines) < 2) == self.level
