"""Demerits for what makes a sound puzzle dull to look at or to solve. The fewest win."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.levels import EASY
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.grading import LineWave
from puzzlebook._kinds.zip.engine.rules import TWO_EXITS, last_rule

CLUE: Final = 120
"""The demerits of one more clue, against which the others are weighed."""
_LONGEST_FINE_RUN: Final = 5
_TURN: Final = 3
_HAIRPIN: Final = 10
_ADJACENT_CLUES: Final = 3
_GIVEN_STEP: Final = 40
_REMOTE_CELL: Final = 6
_SHUT_OPENING: Final = 60
_IDLE_THIRD: Final = 25
_LONE_WAVE_AT_LEVEL: Final = 40
_ROUNDING_MOVES_PER_CELL: Final = 15
_THIRDS: Final = 3


def poor_line(graph: Graph, axis: vec[i64], line: vec[i64]) -> i64:
    """Demerits for turns, for very long runs, and for equal rows that run to and fro."""
    demerits: i64 = 0
    run: i64 = 0
    heading: i64 = -1
    # The lengths of the four runs before this one, latest first.
    one_back: i64 = 0
    two_back: i64 = 0
    three_back: i64 = 0
    four_back: i64 = 0
    for i in range(1, len(line)):
        direction = axis[graph.link_between(line[i - 1], line[i])]
        if direction != heading:
            if one_back == 1 and three_back == 1 and run > 1 and run == two_back == four_back:
                demerits += 10 * run
            four_back, three_back, two_back, one_back = three_back, two_back, one_back, run
            heading, run = direction, 0
            demerits += _TURN
        run += 1
        if run > _LONGEST_FINE_RUN:
            demerits += 8 * (run - _LONGEST_FINE_RUN)
    return demerits + _HAIRPIN * _hairpins(graph, line)


def unevenness(path: RandomPath, shown: vec[i64], covered: vec[i64]) -> i64:
    """Demerits for clues side by side, and for cells far from any. `covered` is scratch space."""
    graph = path.graph
    demerits: i64 = 0
    fill(covered, 0)
    for cell in range(graph.size):
        if not shown[cell]:
            continue
        covered[cell] = 1
        for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
            other = graph.neighbour[slot]
            if shown[other] and other > cell:
                next_on_line = abs(path.place[cell] - path.place[other]) == 1
                demerits += _GIVEN_STEP if next_on_line else _ADJACENT_CLUES
            covered[other] = 1
            for beyond in range(other * SLOTS, other * SLOTS + graph.degree[other]):
                covered[graph.neighbour[beyond]] = 1
    for cell in range(graph.size):
        demerits += _REMOTE_CELL * (1 - covered[cell])
    return demerits


def remove_hairpins(path: RandomPath, rng: Rng) -> None:
    """On hexagons, work the hairpins out of a line: nearly every one would need a clue."""
    graph = path.graph
    if graph.two_coloured:
        return
    hairpins = _hairpins(graph, path.cells)
    for _ in range(_ROUNDING_MOVES_PER_CELL * graph.size):
        at_start = rng.below(2) == 0
        inner = path.bite(rng, at_start)
        if inner < 0:
            continue
        now = _hairpins(graph, path.cells)
        if now <= hairpins or rng.below(8 * (now - hairpins)) == 0:
            hairpins = now
        else:
            path.unbite(at_start, inner)


def _hairpins(graph: Graph, line: vec[i64]) -> i64:
    """Turns so sharp that the line could skip a cell and pick it up elsewhere."""
    count: i64 = 0
    if not graph.two_coloured:
        for i in range(2, len(line)):
            if graph.link_between(line[i - 2], line[i]) >= 0:
                count += 1
    return count


def poor_pacing(waves: list[LineWave], level: i64) -> i64:
    """Demerits for a shut opening, real steps bunched together, and a long forced tail."""
    if not waves:
        return 0
    length = waves[0].missing
    demerits: i64 = 0 if waves[0].rule == TWO_EXITS else _SHUT_OPENING
    if level == EASY:
        # A line that falls in a few broad waves never asks where to look next.
        widest: i64 = 0
        for wave in waves:
            if wave.moves > widest:
                widest = wave.moves
        return demerits + 150 * widest // length
    busy_thirds: i64 = 0
    at_level: i64 = 0
    tail = length
    for wave in waves:
        if wave.rule != TWO_EXITS:
            busy_thirds |= 1 << (_THIRDS * (length - wave.missing) // length)
            tail = wave.missing
            if wave.rule > last_rule(level - 1):
                at_level += 1
    for third in range(_THIRDS):
        if not busy_thirds >> third & 1:
            demerits += _IDLE_THIRD
    if at_level < 2:
        demerits += _LONE_WAVE_AT_LEVEL
    if 3 * tail > length:
        demerits += 100 * (3 * tail - length) // length
    return demerits
