"""Reroutes a gated board's answer over its own cells until the board is at a level."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook.engine.arrays import copy_into, fill, from_list, to_list
from puzzlebook.engine.backbite import Snake
from puzzlebook.engine.links.grading import open_at_stall
from puzzlebook.engine.links.rules import EASY
from puzzlebook.engine.links.search import Search
from puzzlebook.engine.links.solver import Solver
from puzzlebook.engine.links.walk import gates
from puzzlebook.engine.rng import Rng

_FEW_SOLUTIONS: Final = 12
_SOLUTIONS_COUNTED: Final = 60
_A_LEVEL_AWAY: Final = 100
_HEAT: Final = 60


def steer(
    solver: Solver, line: list[int], rng: Rng, gaps: tuple[int, int], level: i64, tries: i64
) -> tuple[list[int], list[int]]:
    """The new line and its marked places, or two empty lists if the tries ran out."""
    snake = Snake(solver.graph)
    kept = from_list(line)
    snake.lay(kept)
    kept_distance: i64 = 1 << 30
    for _ in range(tries):
        places = gates(len(line), rng, gaps[0], gaps[1])
        distance = _distance(solver, snake.cells, places, level)
        if distance == 0:
            return to_list(snake.cells), places
        if distance <= kept_distance + rng.below(_HEAT):
            copy_into(kept, snake.cells)
            kept_distance = distance
        else:
            snake.lay(kept)
        _reroute(snake, kept, rng)
    return [], []


def _reroute(snake: Snake, old: vec[i64], rng: Rng) -> None:
    for _ in range(20):
        snake.writhe(rng, rng.between(1, 2))
        if snake.cells[0] != old[0] or snake.cells[len(old) - 1] != old[len(old) - 1]:
            return


def _distance(solver: Solver, line: vec[i64], places: list[int], level: i64) -> i64:
    """0 for a board at the level with few solutions; more the further it is from that."""
    fill(solver.clue, 0)
    for i in range(len(places)):
        solver.clue[line[places[i]]] = i + 1
    solver.pose(solver.clue, [])
    solver.restart()
    search = Search(solver, _SOLUTIONS_COUNTED)
    search.run_plain()
    count: i64 = len(search.lines) if search.exact else _SOLUTIONS_COUNTED
    if count > _FEW_SOLUTIONS:
        solver.deduce(EASY)
        return 4 * _A_LEVEL_AWAY + 2 * count + solver.position.open_links()
    stalled: i64 = 0
    for reached in range(level + 1):
        left_open = open_at_stall(solver, reached, count == 1)
        if left_open == 0:
            # The more that the level below left open, the nearer the board is to the next.
            nearness = min(2 * stalled, _A_LEVEL_AWAY // 2)
            return 0 if reached == level else (level - reached) * _A_LEVEL_AWAY - nearness
        stalled = left_open
    return _A_LEVEL_AWAY + stalled
