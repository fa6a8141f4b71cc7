"""Finds the gaps that let a line through a figure of walls, and spoil the figure least."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.rerouting import Rerouter, tolerance

_MOVES_PER_CELL: Final = 40
_HEATS: Final = (6, 4, 3, 2, 2, 1, 1, 0)
_WIDE_GAP: Final = 25


def best_line(graph: Graph, price: vec[i64], next_in_line: vec[i64], rng: Rng) -> list[int]:
    """A line on the board without its walls that crosses them cheaply, or none.

    For each link, `price` is that of a gap there, and `next_in_line` the link whose wall carries
    its own straight on, or -1.
    """
    current, trial, best = RandomPath(graph), RandomPath(graph), RandomPath(graph)
    if not current.cover(rng):
        return []
    rerouter, crossed = Rerouter(graph), filled(graph.link_count, 0)
    cost = least = _cost(current, price, next_in_line, crossed, 1)
    best.copy(current)
    visit: i64 = 1
    for heat in _HEATS:
        for _ in range(_MOVES_PER_CELL * graph.size):
            trial.copy(current)
            if rng.below(3) == 0:
                trial.shuffle(rng, rng.between(1, 3))
            elif not rerouter.reroute(trial, rng, rng.below(graph.size)):
                continue
            visit += 1
            trial_cost = _cost(trial, price, next_in_line, crossed, visit)
            if trial_cost <= cost + tolerance(rng, heat):
                current.copy(trial)
                cost = trial_cost
                if cost < least:
                    best.copy(trial)
                    least = cost
    return [int(cell) for cell in best.cells]


def _cost(
    path: RandomPath, price: vec[i64], next_in_line: vec[i64], crossed: vec[i64], visit: i64
) -> i64:
    """`crossed` is scratch space, in which this visit's links are marked."""
    cost: i64 = 0
    for at in range(1, path.length):
        link = path.graph.link_between(path.cells[at - 1], path.cells[at])
        cost += price[link]
        crossed[link] = visit
    for link in range(len(price)):
        onward = next_in_line[link]
        if onward >= 0 and crossed[link] == visit and crossed[onward] == visit:
            cost += _WIDE_GAP
    return cost
