"""The random walk that makes a gated board."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled, to_list
from puzzlebook._engine.backbite import Snake
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

_FREE: Final = 0
_BLOCKED: Final = 1
_WALKED: Final = 2
_MOVES_PER_CELL: Final = 20


def walk(field: Graph, rng: Rng, blocked: i64, tries: i64) -> list[int]:
    """Block some cells, then walk until stuck. Of several tries, the roomiest is kept."""
    state, path = filled(field.size, _FREE), filled(field.size, 0)
    best: list[int] = []
    best_room: i64 = 0
    for _ in range(tries):
        fill(state, _FREE)
        for cell in range(field.size):
            path[cell] = cell
        rng.shuffle(path, field.size)
        for i in range(blocked):
            state[path[i]] = _BLOCKED
        cell = path[blocked]
        length: i64 = 0
        while cell >= 0:
            state[cell] = _WALKED
            path[length] = cell
            length += 1
            cell = _random_step(field, state, cell, rng)
        room = _room(field, state, path, length) if tries > 1 else 0
        if not best or room > best_room:
            best, best_room = to_list(path[:length]), room
    return best


def huddle(field: Graph, rng: Rng, length: i64) -> list[int]:
    """A walk for a wide field, where a free one is stuck long before it has filled much.

    It prefers to step beside its own trail, and backs out of a trap by a backbite move.
    """
    snake = Snake(field)
    cell = rng.below(field.size)
    for _ in range(_MOVES_PER_CELL * length):
        if cell < 0:
            snake.bite(rng, False)
        else:
            snake.append(cell)
        if snake.length == length:
            break
        cell = _huddled_step(snake, rng)
    return to_list(snake.cells[: snake.length])


def _huddled_step(snake: Snake, rng: Rng) -> i64:
    field, head = snake.graph, snake.cells[snake.length - 1]
    choice: i64 = -1
    total: i64 = 0
    for slot in range(head * SLOTS, head * SLOTS + field.degree[head]):
        other = field.neighbour[slot]
        if snake.place[other] >= 0:
            continue
        weight: i64 = 1
        for beside in range(other * SLOTS, other * SLOTS + field.degree[other]):
            if snake.place[field.neighbour[beside]] >= 0:
                weight *= 5
        total += weight
        if rng.below(total) < weight:
            choice = other
    return choice


def gates(length: i64, rng: Rng, shortest_gap: i64, longest_gap: i64) -> list[int]:
    """The places on a line that carry a mark, its start and end included."""
    places: list[int] = []
    place: i64 = 0
    while place < length - 1:
        places.append(place)
        place += rng.between(shortest_gap, longest_gap)
    places.append(length - 1)
    return places


def _random_step(field: Graph, state: vec[i64], cell: i64, rng: Rng) -> i64:
    choice: i64 = -1
    options: i64 = 0
    for slot in range(cell * SLOTS, cell * SLOTS + field.degree[cell]):
        if state[field.neighbour[slot]] == _FREE:
            options += 1
            if rng.below(options) == 0:
                choice = field.neighbour[slot]
    return choice


def _room(field: Graph, state: vec[i64], path: vec[i64], length: i64) -> i64:
    """Cells with a choice of exits count for a walk, and corridors heavily against it."""
    room: i64 = 0
    corridor: i64 = 0
    for i in range(length):
        exits: i64 = 0
        for slot in range(path[i] * SLOTS, path[i] * SLOTS + field.degree[path[i]]):
            if state[field.neighbour[slot]] == _WALKED:
                exits += 1
        corridor = corridor + 1 if exits <= 2 else 0
        room += 1 if corridor == 0 else -2 * (corridor - 1) * (corridor - 1)
    return room
