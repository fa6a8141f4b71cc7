"""Random walks, which make a gated board, and the gates along a line."""

from typing import Final

from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, to_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

# A cell's `place`, where it is not on the path.
_FREE: Final = -1
_BLOCKED: Final = -2
_MOVES_PER_CELL: Final = 20
_PULL_OF_THE_TRAIL: Final = 5


def walk(field: Graph, rng: Rng, blocked: i64, tries: i64) -> list[int]:
    """Block some cells, then walk until stuck. Of several tries, the roomiest is kept."""
    path = RandomPath(field)
    best: list[int] = []
    best_openness: i64 = 0
    for _ in range(tries):
        cell = _start(path, rng, blocked)
        while cell >= 0:
            path.append(cell)
            cell = _step(path, rng, 1)
        room = _openness(path)
        if not best or room > best_openness:
            best, best_openness = to_list(path.cells[: path.length]), room
    return best


def compact_walk(field: Graph, rng: Rng, blocked: i64, length: i64) -> list[int]:
    """A walk for a wide field, where a free one is stuck long before it has filled much.

    It prefers to step beside its own trail, and backs out of a trap by a backbite move.
    """
    path = RandomPath(field)
    cell = _start(path, rng, blocked)
    for _ in range(_MOVES_PER_CELL * length):
        if cell < 0:
            path.bite(rng, False)
        else:
            path.append(cell)
        if path.length == length:
            break
        cell = _step(path, rng, _PULL_OF_THE_TRAIL)
    return to_list(path.cells[: path.length])


def gates(length: i64, rng: Rng, shortest_gap: i64, longest_gap: i64) -> list[int]:
    """The places on a line that carry a mark, its start and end included."""
    places: list[int] = []
    place: i64 = 0
    while place < length - 1:
        places.append(place)
        place += rng.between(shortest_gap, longest_gap)
    places.append(length - 1)
    return places


def _start(path: RandomPath, rng: Rng, blocked: i64) -> i64:
    """Clear the field, block so many cells, and return another."""
    fill(path.place, _FREE)
    path.length = 0
    while True:
        cell = rng.below(len(path.place))
        if path.place[cell] == _FREE:
            if blocked == 0:
                return cell
            path.place[cell] = _BLOCKED
            blocked -= 1


def _step(path: RandomPath, rng: Rng, pull: i64) -> i64:
    """A free cell beside the head, or -1. Each walked cell beside it multiplies its chance."""
    field, head = path.graph, path.cells[path.length - 1]
    choice: i64 = -1
    total: i64 = 0
    for slot in range(head * SLOTS, head * SLOTS + field.degree[head]):
        other = field.neighbour[slot]
        if path.place[other] == _FREE:
            weight: i64 = 1
            if pull > 1:
                for _ in range(_walked_beside(path, other)):
                    weight *= pull
            total += weight
            if rng.below(total) < weight:
                choice = other
    return choice


def _walked_beside(path: RandomPath, cell: i64) -> i64:
    walked: i64 = 0
    for slot in range(cell * SLOTS, cell * SLOTS + path.graph.degree[cell]):
        if path.place[path.graph.neighbour[slot]] >= 0:
            walked += 1
    return walked


def _openness(path: RandomPath) -> i64:
    """Cells with a choice of exits count for a walk, and corridors heavily against it."""
    room: i64 = 0
    corridor: i64 = 0
    for i in range(path.length):
        corridor = corridor + 1 if _walked_beside(path, path.cells[i]) <= 2 else 0
        room += 1 if corridor == 0 else -2 * (corridor - 1) * (corridor - 1)
    return room
