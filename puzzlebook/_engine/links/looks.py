"""Demerits for what makes a sound puzzle or its answer dull to look at."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill
from puzzlebook._engine.backbite import Snake
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng

CLUE: Final = 120
"""The demerits of one more clue, against which the others are weighed."""
_LONGEST_FINE_RUN: Final = 3
_HAIRPIN: Final = 10
_HUDDLE: Final = 10
_GIVEN_STEP: Final = 40
_REMOTE_CELL: Final = 6
_ROUNDING_MOVES_PER_CELL: Final = 15


def stiffness(graph: Graph, axis: vec[i64], line: vec[i64]) -> i64:
    """Demerits for long straight runs, and for rows ploughed to and fro."""
    demerits: i64 = 0
    run: i64 = 0
    heading: i64 = -1
    # The lengths of the four runs before this one, latest first.
    one_back: i64 = 0
    two_back: i64 = 0
    three_back: i64 = 0
    four_back: i64 = 0
    for i in range(1, len(line)):
        step = axis[graph.link_between(line[i - 1], line[i])]
        if step != heading:
            if one_back == 1 and three_back == 1 and run > 1 and run == two_back == four_back:
                demerits += 10 * run
            four_back, three_back, two_back, one_back = three_back, two_back, one_back, run
            heading, run = step, 0
        run += 1
        if run > _LONGEST_FINE_RUN:
            demerits += 8 * (run - _LONGEST_FINE_RUN)
    return demerits + _HAIRPIN * _hairpins(graph, line)


def unevenness(snake: Snake, shown: vec[i64], covered: vec[i64]) -> i64:
    """Demerits for clues that huddle, and for cells far from any. `covered` is scratch space."""
    graph = snake.graph
    demerits: i64 = 0
    fill(covered, 0)
    for cell in range(graph.size):
        if not shown[cell]:
            continue
        covered[cell] = 1
        for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
            other = graph.neighbour[slot]
            if shown[other] and other > cell:
                next_on_line = abs(snake.place[cell] - snake.place[other]) == 1
                demerits += _GIVEN_STEP if next_on_line else _HUDDLE
            covered[other] = 1
            for beyond in range(other * SLOTS, other * SLOTS + graph.degree[other]):
                covered[graph.neighbour[beyond]] = 1
    for cell in range(graph.size):
        demerits += _REMOTE_CELL * (1 - covered[cell])
    return demerits


def round_off(snake: Snake, rng: Rng) -> None:
    """On hexagons, work the hairpins out of a line: nearly every one would need a clue."""
    graph = snake.graph
    if graph.two_coloured:
        return
    hairpins = _hairpins(graph, snake.cells)
    for _ in range(_ROUNDING_MOVES_PER_CELL * graph.size):
        at_start = rng.below(2) == 0
        inner = snake.bite(rng, at_start)
        if inner < 0:
            continue
        now = _hairpins(graph, snake.cells)
        if now <= hairpins or rng.below(8 * (now - hairpins)) == 0:
            hairpins = now
        else:
            snake.unbite(at_start, inner)


def _hairpins(graph: Graph, line: vec[i64]) -> i64:
    """Turns so sharp that the line could skip a cell and pick it up elsewhere."""
    count: i64 = 0
    if not graph.two_coloured:
        for i in range(2, len(line)):
            if graph.link_between(line[i - 2], line[i]) >= 0:
                count += 1
    return count
