"""Counts a Numberlink's solutions, assuming nothing that its rules do not say.

No one search suits every board, so several take turns. After each turn a search yields the
solutions that it has found. At its end it returns whether there are no others.

Proofs rest on the reduced routings, which `engine/frontier.py` explains. A sweep lists them, or a
SAT solver where the board is wide. Undoing their flips and short cuts gives every other routing,
unless too many cells are empty. A search that assumes nothing is a proof too, if it ends.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._kinds.budget import USUAL, Budget
from puzzlebook._kinds.kind import Count
from puzzlebook._kinds.numberlink.engine.frontier import ANY, REDUCED, TAUT
from puzzlebook._kinds.numberlink.engine.loose_routings import LooseRoutings
from puzzlebook._kinds.numberlink.engine.sweep import Sweep
from puzzlebook._kinds.numberlink.posing import TURN, lines_by_pair, tables_for
from puzzlebook._kinds.numberlink.sat import RoutingFormula
from puzzlebook._puzzle.board import Edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.structure import colour_surplus, surplus_between

_TURNS = 20_000
"""Beyond those of the sweep for reduced routings."""
_TURNS_ON_A_HUGE_BOARD = 3_000
"""There a proof is seldom within reach, so only a cheap one is tried."""
_MOST_CELLS_NOT_HUGE = 20 * 20
_SWEEP_TURNS = 14_000
_SWEEP_TURNS_ON_A_WIDE_BOARD = 300
_MOST_CELLS_NOT_WIDE = 15 * 15
_TRIAL_TURNS = 1_000
_SAT_TURN = 80
"""The sweep's turns that take as long as one of the SAT solver's."""
_TURNS_WITHOUT_A_PROOF = 100
"""How long to loosen routings for solutions alone, once some may have been missed."""
_DEEP_TURNS = 1_500
"""A deep sweep keeps all its frontiers, so this bounds its memory."""
_MOST_REDUCED = 2_000
_EVEN_ROUNDS = 10
_LATER_SHARE = 40
"""After the even rounds, the first search still running gets this many turns to the others' one."""

_Search = Generator[list[vec[i64]], None, bool]


def count(puzzle: Puzzle, limit: int, budget: Budget = USUAL) -> Count:
    # Grading asks again, of a copy that carries the first answer.
    return _count_bare(replace(puzzle.bare, solution=None), limit, budget)


@lru_cache(maxsize=8)
def _count_bare(puzzle: Puzzle, limit: int, budget: Budget) -> Count:
    huge = len(puzzle.board.cells) > _MOST_CELLS_NOT_HUGE
    turns = budget.times * (_sweep_turns(puzzle) + (_TURNS_ON_A_HUGE_BOARD if huge else _TURNS))
    return count_within(puzzle, limit, int(turns), budget.report)


def count_within(
    puzzle: Puzzle, limit: int, turns: int, report: Callable[[float], None] = USUAL.report
) -> Count:
    if not puzzle.clues or (puzzle.fill and not passes_checkerboard(puzzle)):
        return Count((), exact=True)
    tables = tables_for(puzzle.board)
    search = _share_turns(_Searches(puzzle, limit).all())
    found: dict[frozenset[Edge], None] = {}
    exact = False
    try:
        for turn in range(turns):
            report(turn / turns)
            every = map(tables.links_of, next(search))
            found |= dict.fromkeys(links for links in every if puzzle.links <= links)
            if len(found) >= limit:
                break
    except StopIteration as stop:
        exact = stop.value
    return Count(tuple(lines_by_pair(puzzle, links) for links in islice(found, limit)), exact)


def passes_checkerboard(puzzle: Puzzle) -> bool:
    return colour_surplus(puzzle.board) in (None, surplus_between(puzzle.clues))


def _sweep_turns(puzzle: Puzzle) -> int:
    wide = len(puzzle.board.cells) > _MOST_CELLS_NOT_WIDE
    return _SWEEP_TURNS_ON_A_WIDE_BOARD if wide else _SWEEP_TURNS


def _share_turns(searches: list[_Search]) -> _Search:
    rounds = 0
    while searches:
        rounds += 1
        for search in searches[: 1 if rounds > _EVEN_ROUNDS and rounds % _LATER_SHARE else None]:
            try:
                yield next(search)
            except StopIteration as stop:
                if stop.value:
                    return True
                searches.remove(search)
    return False


def _first(turns: int, search: _Search) -> _Search:
    """So many turns of a search, which can then go on."""
    try:
        for _ in range(turns):
            yield next(search)
    except StopIteration as stop:
        return bool(stop.value)
    return False


def _in_sweep_turns(sat: Iterator[list[vec[i64]] | None]) -> Iterator[list[vec[i64]]]:
    for found in sat:
        yield found or []
        yield from [[]] * (_SAT_TURN if found is None else _SAT_TURN // 20)


def _loosen(loose: LooseRoutings, reduced: list[vec[i64]], spare: int) -> Iterator[list[vec[i64]]]:
    """Takes at least one turn, and at most `spare` more once it may have missed a routing."""
    for routing in sorted(reduced, key=sum):
        loose.feed(routing)
    while True:
        found, stop = [], loose.spent + 4 * TURN
        while loose.advance(stop - loose.spent):
            found.append(loose.routing())
        yield found
        spare -= not loose.complete
        if not len(loose.waiting) or spare < 0:
            return


class _Searches:
    def __init__(self, puzzle: Puzzle, limit: int) -> None:
        self.puzzle, self.limit = puzzle, limit
        self.tables = tables_for(puzzle.board)
        self.ends = self.tables.ends(puzzle)

    def all(self) -> list[_Search]:
        directly = self._dive(ANY, self._allowed(self.puzzle.fill, []), self.limit)
        return [self._by_proof(), self._by_deduction(), directly, self._by_any_reduced()]

    def _by_proof(self) -> _Search:
        """Every routing comes from a reduced one. Usually there is one, and it is rigid."""
        loose, listed = LooseRoutings(self.tables.pieces, self.puzzle.fill), 0
        for reduced in self._all_reduced():
            listed += len(reduced)
            yield from _loosen(loose, reduced, _TURNS_WITHOUT_A_PROOF)
            if not loose.complete or listed >= _MOST_REDUCED:
                break
        else:
            return True
        # The board is too roomy to loosen every reduced routing, so ask for solutions themselves.
        formula = RoutingFormula(self.tables, self.ends)
        given = sorted(self.tables.link_of[each] for each in self.puzzle.links)
        yield from _in_sweep_turns(formula.routings(formula.any(self.puzzle.fill, given)))
        return True

    def _all_reduced(self) -> Iterator[list[vec[i64]]]:
        """After each turn, those that it found. It ends only if it has found them all."""
        sweep, sat = self._swept_reduced(), self._sat_reduced()
        # The SAT solver soon shows that a board is roomy, where the sweep would run longest.
        for search in (_first(_TRIAL_TURNS, sweep), _first(_TRIAL_TURNS, sat), sweep, sat):
            if (yield from search):
                return

    def _sat_reduced(self) -> _Search:
        formula = RoutingFormula(self.tables, self.ends)
        yield from _in_sweep_turns(formula.routings(formula.reduced()))
        return True

    def _swept_reduced(self) -> _Search:
        for sweep in islice(self.tables.race(self.ends), _sweep_turns(self.puzzle)):
            yield sweep.routings(_MOST_REDUCED) if sweep.is_finished() else []
            if sweep.is_finished():
                return True
        return False

    def _by_deduction(self) -> _Search:
        """Most published answers are full and taut. Assuming so finds one, and proves nothing."""
        if (on := self.tables.taut_links(self.ends)) is not None:
            yield from self._dive(TAUT, self._allowed(True, on), self.limit)
        return False

    def _by_any_reduced(self) -> _Search:
        """On a roomy board there are too many reduced routings to list, but any one may do."""
        pieces = self.tables.pieces
        for reduced in self._dive(REDUCED, pieces.options(self.ends, False), _MOST_REDUCED // 100):
            if reduced:
                yield from _loosen(LooseRoutings(pieces, self.puzzle.fill), reduced, _TURNS)
                break
            yield []
        return False

    def _dive(self, admits: int, allowed: vec[i64], limit: int) -> _Search:
        sweep = Sweep(self.tables.course(0, admits), self.ends, allowed)
        for turn in range(_DEEP_TURNS):
            finished = sweep.run(TURN, True)
            yield sweep.routings(limit) if finished or turn % (1 + turn // 8) == 0 else []
            if finished or sweep.overflowed:
                break
        return sweep.is_finished()

    def _allowed(self, fill: bool, on: Iterable[int]) -> vec[i64]:
        allowed = self.tables.pieces.options(self.ends, fill)
        for link in [*on, *(self.tables.link_of[each] for each in self.puzzle.links)]:
            self.tables.pieces.impose(allowed, link)
        return allowed
