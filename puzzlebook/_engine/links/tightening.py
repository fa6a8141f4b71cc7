"""Reroutes a line over its own cells until few stretches of it could be laid another way.

Between gates, a roomy board lets a bend move across to the line beside it. Each such choice
doubles the solutions, so on a large board a random line has far too many.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import to_list
from puzzlebook._engine.backbite import Snake, snake_along
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

_MOVES_PER_CELL: Final = 150
_FEW_CHOICES: Final = 3


def tightened(graph: Graph, line: list[int], rng: Rng, gap: i64) -> list[int]:
    """A line through the same cells with few choices, or as few as the budget allowed."""
    snake = snake_along(graph, line)
    choices = _choices(snake, gap)
    for _ in range(_MOVES_PER_CELL * graph.size):
        if choices <= _FEW_CHOICES:
            break
        at_start = rng.below(2) == 0
        inner = snake.bite(rng, at_start)
        if inner < 0:
            continue
        after = _choices(snake, gap)
        if _is_accepted(after - choices, rng):
            choices = after
        else:
            snake.unbite(at_start, inner)
    return to_list(snake.cells)


def _is_accepted(rise: i64, rng: Rng) -> bool:
    return rise <= 0 or (rise < 8 and rng.below(1 << (1 + 2 * rise)) == 0)


def _choices(snake: Snake, gap: i64) -> i64:
    """The stretches short enough to fit between gates that could be turned round or moved."""
    graph, cells, place = snake.graph, snake.cells, snake.place
    found: i64 = 0
    for before in range(snake.length - 2):
        cell = cells[before]
        for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
            after = place[graph.neighbour[slot]]
            if after <= before + 1 or after > before + 2 * gap:
                continue
            first = cells[before + 1]
            if after + 1 < snake.length and graph.link_between(first, cells[after + 1]) >= 0:
                found += 1
            if after <= before + gap:
                found += _berths(graph, cells, place, before, after)
    return found


def _berths(graph: Graph, cells: vec[i64], place: vec[i64], before: i64, after: i64) -> i64:
    """The steps elsewhere in the line into which the stretch between two places would fit."""
    first, last = cells[before + 1], cells[after - 1]
    found: i64 = 0
    for slot in range(first * SLOTS, first * SLOTS + graph.degree[first]):
        at = place[graph.neighbour[slot]]
        if before < at < after:
            continue
        onward = at + 1 < len(cells) and at != before
        if onward and graph.link_between(last, cells[at + 1]) >= 0:
            found += 1
        back = first != last and at > 0 and at != after
        if back and graph.link_between(last, cells[at - 1]) >= 0:
            found += 1
    return found
