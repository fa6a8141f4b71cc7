"""What misleads in a maze: its wrong turns, and the level and score that they come to.

A wrong turn is a part that branches off the way, and its depth the steps to its farthest cell.
Cells are known by their index. A table lists, for each, the cells that it opens on to.
"""

from collections.abc import Container, Sequence
from functools import lru_cache
from math import dist
from operator import mul
from typing import NamedTuple

from puzzlebook._puzzle.board import Cell, Grid
from puzzlebook._puzzle.geometry import Point, centre
from puzzlebook._puzzle.steps import Grade, Level

Table = Sequence[Sequence[int]]
START, END = 1, 2
"""The clues."""
END_MARKS = dict.fromkeys("SsAa1", START) | dict.fromkeys("EeGgFfZzBb2", END)


class Bar(NamedTuple):
    """What a level needs from both ends: wrong turns so deep, that mislead by so many cells."""

    depth: int
    misled: int


BARS: dict[Level, Bar] = {"medium": Bar(5, 7), "hard": Bar(13, 45), "expert": Bar(32, 140)}
_MOST_DEPTHS = 3
"""A wrong turn counts for at most so many times a level's depth, so a level needs several."""
_SIGHT = 4
"""The cells that a solver looks along before choosing."""
_GLANCE = 2
"""Nobody enters a wrong turn as short as this."""
_CELLS_A_POINT = 10


class WrongTurn(NamedTuple):
    fork: int
    cells: list[int]
    """Nearest to the fork first."""
    depth: int


class Survey(NamedTuple):
    turns: list[WrongTurn]
    depths: list[int]
    """For each cell, its steps from the way, or -1 if it is shut off."""


def shortest(table: Table, start: int, end: int, shut: Container[int] = ()) -> list[int]:
    """The cells from start to end, or none."""
    came, queue = {end: end}, [end]
    for cell in queue:
        if cell == start:
            way = [start]
            while way[-1] != end:
                way.append(came[way[-1]])
            return way
        for other in table[cell]:
            if other not in came and other not in shut:
                came[other] = cell
                queue.append(other)
    return []


def surveyed(table: Table, way: Sequence[int]) -> Survey:
    """`way` has every cell that some way passes."""
    depths, turns = [-1] * len(table), []
    for cell in way:
        depths[cell] = 0
    for fork in way:
        for first in table[fork]:
            if depths[first] >= 0:
                continue
            depths[first], cells = 1, [first]
            for cell in cells:
                for other in table[cell]:
                    if depths[other] < 0:
                        depths[other] = depths[cell] + 1
                        cells.append(other)
            turns.append(WrongTurn(fork, cells, depths[cells[-1]]))
    return Survey(turns, depths)


@lru_cache(maxsize=16)
def centres(grid: Grid, cells: tuple[Cell, ...]) -> list[Point]:
    return [centre(grid, cell) for cell in cells]


def _lures(survey: Survey, points: Sequence[Point], goal: int) -> list[float]:
    """Each wrong turn's weight: whole if it sets out towards the goal, and otherwise half."""

    def lure(turn: WrongTurn) -> float:
        seen = (cell for cell in turn.cells if survey.depths[cell] <= _SIGHT)
        nearest = min(dist(points[cell], points[goal]) for cell in seen)
        return 1 if nearest < dist(points[turn.fork], points[goal]) - 1e-6 else 0.5

    return [0 if t.fork == goal or t.depth <= _GLANCE else lure(t) for t in survey.turns]


def graded(survey: Survey, points: Sequence[Point], way: Sequence[int]) -> Grade:
    """From whichever end is easier. The score counts the cells of the way and of going astray."""
    from_each_end = [_lures(survey, points, goal) for goal in (way[0], way[-1])]

    def misled(cells: Sequence[int]) -> float:
        return float(min(sum(map(mul, cells, each)) for each in from_each_end))

    level: Level = "easy"
    for name, bar in BARS.items():
        most = _MOST_DEPTHS * bar.depth
        depths = [min(t.depth, most) * (t.depth >= bar.depth) for t in survey.turns]
        if misled(depths) >= bar.misled:
            level = name
    astray = misled([len(turn.cells) for turn in survey.turns])
    return Grade(level, round((len(way) + 2 * astray) / _CELLS_A_POINT, 1))
