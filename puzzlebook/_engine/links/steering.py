"""Brings a gated board to a level: by rerouting its answer, or by choosing its gates."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, from_list, to_list
from puzzlebook._engine.backbite import Snake, snake_along
from puzzlebook._engine.levels import EASY, EXPERT, HARD, MEDIUM
from puzzlebook._engine.links.grading import level_of
from puzzlebook._engine.links.looks import round_off
from puzzlebook._engine.links.search import Search
from puzzlebook._engine.links.solver import Solver
from puzzlebook._engine.links.walk import gates
from puzzlebook._engine.rng import Rng

ANY_LEVEL: Final = -1
_HEAT: Final = 8
_MOST_UNSETTLED: Final = 50
_FEW_SOLUTIONS: Final = 12
_MOST_IDLE_BITES: Final = 20


def steer(
    solver: Solver, line: list[int], rng: Rng, gaps: tuple[int, int], level: i64, tries: i64
) -> tuple[list[int], list[int]]:
    """The new line and its marked places, or two empty lists if the tries ran out."""
    snake, kept = snake_along(solver.graph, line), from_list(line)
    round_off(snake, rng)
    places = kept_places = gates(len(line), rng, gaps[0], gaps[1])
    kept_doubt: i64 = 1 << 30
    for _ in range(tries):
        _pose(solver, snake.cells, places)
        solver.finishes(MEDIUM if level > MEDIUM else EASY)
        below = solver.position.open_links()
        solver.deduce(HARD)
        unsettled = solver.position.open_links()
        hopeless = (level > EASY and below == 0) or (level == EXPERT and unsettled == 0)
        if not hopeless and unsettled <= _MOST_UNSETTLED and _is_at(solver, level):
            return to_list(snake.cells), places
        # Few unsettled links mean few solutions; many settled late mean a hard board.
        doubt = unsettled - (below - unsettled if level > EASY else 0)
        if doubt <= kept_doubt + rng.below(_HEAT) * rng.below(_HEAT):
            copy_into(kept, snake.cells)
            kept_places, kept_doubt = places, doubt
        else:
            snake.lay(kept)
        if gaps[0] < gaps[1] and rng.below(4) == 0:
            places = gates(len(line), rng, gaps[0], gaps[1])
        else:
            places = kept_places
            _reroute(snake, kept, rng)
    return [], []


def thin(
    solver: Solver, line: list[int], rng: Rng, longest_gap: i64, level: i64
) -> tuple[list[int], list[int]]:
    """As `steer`, but by taking away every gate that the level's rules can spare.

    The board then has one solution. The lists are empty if it is below the level.
    """
    snake = snake_along(solver.graph, line)
    round_off(snake, rng)
    cells = snake.cells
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


def _reroute(snake: Snake, old: vec[i64], rng: Rng) -> None:
    for _ in range(_MOST_IDLE_BITES):
        snake.writhe(rng, rng.between(1, 3))
        if snake.cells[0] != old[0] or snake.cells[len(old) - 1] != old[len(old) - 1]:
            return


def _pose(solver: Solver, line: vec[i64], places: list[int]) -> None:
    fill(solver.clue, 0)
    for i in range(len(places)):
        solver.clue[line[places[i]]] = i + 1
    solver.take_answer(line)


def _is_at(solver: Solver, level: i64) -> bool:
    """Whether the part-solved board has few solutions and the level."""
    search = Search(solver, _FEW_SOLUTIONS + 1)
    if solver.position.undrawn > 0:
        solver.forget_answer()
        search.run_plain()
        if not search.exact:
            return False
    return level == ANY_LEVEL or level_of(solver, len(search.lines) < 2) == level
