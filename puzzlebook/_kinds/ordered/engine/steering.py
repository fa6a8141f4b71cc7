"""Brings a gated board to a level: by rerouting its answer, or by choosing its gates."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, from_list, to_list
from puzzlebook._engine.backbite import RandomPath, path_along
from puzzlebook._engine.levels import EASY, EXPERT, HARD, MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.ordered.engine.demerits import round_off
from puzzlebook._kinds.ordered.engine.grading import Search, level_of
from puzzlebook._kinds.ordered.engine.solver import LineSolver
from puzzlebook._kinds.ordered.engine.walk import gates

ANY_LEVEL: Final = -1
_HEAT: Final = 8
_MOST_UNSETTLED: Final = 50
_FEW_SOLUTIONS: Final = 12
_MOST_IDLE_BITES: Final = 20


def steer(
    solver: LineSolver, line: list[int], rng: Rng, gaps: tuple[int, int], level: i64, tries: i64
) -> tuple[list[int], list[int]]:
    """The new line and its marked places, or two empty lists if the tries ran out."""
    path, kept = path_along(solver.graph, line), from_list(line)
    round_off(path, rng)
    places = kept_places = gates(len(line), rng, gaps[0], gaps[1])
    kept_cost: i64 = 1 << 30
    for _ in range(tries):
        _pose(solver, path.cells, places)
        solver.finishes(MEDIUM if level > MEDIUM else EASY)
        below = solver.position.open_links()
        solver.deduce(HARD)
        unsettled = solver.position.open_links()
        hopeless = (level > EASY and below == 0) or (level == EXPERT and unsettled == 0)
        if not hopeless and unsettled <= _MOST_UNSETTLED and _is_at(solver, level):
            return to_list(path.cells), places
        # Few unsettled links mean few solutions; many settled late mean a hard board.
        open_cost = unsettled - (below - unsettled if level > EASY else 0)
        if open_cost <= kept_cost + rng.below(_HEAT) * rng.below(_HEAT):
            copy_into(kept, path.cells)
            kept_places, kept_cost = places, open_cost
        else:
            path.lay(kept)
        if gaps[0] < gaps[1] and rng.below(4) == 0:
            places = gates(len(line), rng, gaps[0], gaps[1])
        else:
            places = kept_places
            _reroute(path, kept, rng)
    return [], []


def thin(
    solver: LineSolver, line: list[int], rng: Rng, longest_gap: i64, level: i64
) -> tuple[list[int], list[int]]:
    """As `steer`, but by taking away every gate that the level's rules can spare.

    The board then has one solution. The lists are empty if it is below the level.
    """
    path = path_along(solver.graph, line)
    round_off(path, rng)
    cells = path.cells
    places = list(range(len(line)))
    order = from_list(places[1:-1])
    rng.shuffle(order, len(order))
    for place in order:
        at = places.index(place)
        if places[at + 1] - places[at - 1] <= longest_gap:
            fewer = places[:at] + places[at + 1 :]
            _pose(solver, cells, fewer)
            if solver.finishes(MEDIUM if level == ANY_LEVEL else level):
                places = fewer
    _pose(solver, cells, places)
    if level == ANY_LEVEL or level_of(solver, True) == level:
        return to_list(cells), places
    return [], []


def _reroute(path: RandomPath, old: vec[i64], rng: Rng) -> None:
    for _ in range(_MOST_IDLE_BITES):
        path.shuffle(rng, rng.between(1, 3))
        if path.cells[0] != old[0] or path.cells[len(old) - 1] != old[len(old) - 1]:
            return


def _pose(solver: LineSolver, line: vec[i64], places: list[int]) -> None:
    fill(solver.clue, 0)
    for i in range(len(places)):
        solver.clue[line[places[i]]] = i + 1
    solver.take_answer(line)


def _is_at(solver: LineSolver, level: i64) -> bool:
    """Whether the part-solved board has few solutions and the level."""
    search = Search(solver, _FEW_SOLUTIONS + 1)
    if solver.position.missing > 0:
        solver.forget_answer()
        search.run_plain()
        if not search.exact:
            return False
    return level == ANY_LEVEL or level_of(solver, len(search.lines) < 2) == level
