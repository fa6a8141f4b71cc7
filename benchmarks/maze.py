"""A maze's time, levels and texture: python -m benchmarks.maze"""

import time
from collections.abc import Sequence
from itertools import count, islice, pairwise, product
from math import dist
from statistics import mean, median
from typing import get_args

from benchmarks.baseline import yardstick
from puzzlebook._kinds.generator import Recipe
from puzzlebook._kinds.maze.generate import visited_share
from puzzlebook._kinds.maze.kind import Maze
from puzzlebook._model.values import Keys, Size
from puzzlebook._puzzle.board import Cell, Grid
from puzzlebook._puzzle.geometry import centre
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Level

_TIMED = (Size(30, 40), Size(15, 15), Size(30, 30), Size(60, 60))
_PUZZLES = 40


def mazes(size: Size, level: Level, grid: Grid = "square", many: int = _PUZZLES) -> list[Puzzle]:
    recipe = Recipe(
        kind="maze", rows=size.rows, cols=size.cols, level=level, grid=grid, options=Keys()
    )
    return list(islice(filter(None, (recipe.generate("1", n) for n in count())), many))


def way_of(maze: Puzzle) -> list[Cell]:
    return [cell for line in maze.solution or () for cell in line]


def texture(some: Sequence[Puzzle], *, on_the_way: bool) -> tuple[float, float, float]:
    """The share of passage cells that fork, that of the others that turn, and the mean run.

    A run is a straight row of open cells. It counts once for each of its steps that is in the part.
    """
    forks, turns, runs = [], [], []
    for maze in some:
        board, way = maze.board, set(way_of(maze))
        at = {cell: complex(*centre(board.grid, cell)) for cell in board.cells}

        for cell in board.cells:
            exits = board.neighbours(cell)
            if len(exits) > 1 and (cell in way) == on_the_way:
                forks.append(len(exits) > 2)
                turns += [abs(at[exits[0]] - at[exits[1]]) < 1.99] * (len(exits) == 2)
            for other in exits:
                heading, line = at[other] - at[cell], [cell, other]
                if other < cell or any(abs(at[cell] - at[b] - heading) < 0.01 for b in exits):
                    continue
                while onward := [
                    b
                    for b in board.neighbours(line[-1])
                    if abs(at[b] - at[line[-1]] - heading) < 0.01
                ]:
                    line += onward
                steps = pairwise(line)
                runs += [len(line) - 1 for a, b in steps if ({a, b} <= way) == on_the_way]
    return mean(forks), mean(turns), mean(runs)


def astray(maze: Puzzle, start: Cell, end: Cell) -> int:
    """The cells off the way that a solver enters who first tries the turn nearest the end."""
    board, seen, stack = maze.board, {start}, [start]
    goal, entered = centre(board.grid, end), 0
    while (cell := stack.pop()) != end:
        entered += 1
        onward = [other for other in board.neighbours(cell) if other not in seen]
        seen.update(onward)
        stack += sorted(onward, key=lambda other: -dist(centre(board.grid, other), goal))
    return entered + 1 - len(way_of(maze))


def main() -> None:
    print(f"One yardstick: {yardstick():.2f} s.\n\n| Hard | ms | Yardsticks | µs a cell |")
    print("|---" * 4 + "|")
    for size in _TIMED:
        start = time.process_time()
        ids = {maze.id for maze in mazes(size, "hard")}
        seconds = (time.process_time() - start) / len(ids)
        cell = 1e6 * seconds / (size.cols * size.rows)
        print(f"| {size} | {1000 * seconds:.0f} | {seconds / yardstick():.3f} | {cell:.0f} |")
    print("\n| | Score | Astray | Zones visited | Forks | Turns | Run |\n" + "|---" * 7 + "|")
    for grid, (level, size) in product(get_args(Grid), Maze().level_sizes().items()):
        some = mazes(size, level, grid)
        ways = [way_of(maze) for maze in some]
        lost = median(
            min(astray(maze, way[0], way[-1]), astray(maze, way[-1], way[0]))
            for maze, way in zip(some, ways, strict=True)
        )
        board = some[0].board
        zones = min(visited_share(board, [board.index[cell] for cell in way]) for way in ways)
        both = zip(texture(some, on_the_way=True), texture(some, on_the_way=False), strict=True)
        figures = " | ".join(f"{way:.2f}, {rest:.2f}" for way, rest in both)
        score = median(maze.score or 0 for maze in some)
        print(f"| {level} {size} {grid} | {score:.0f} | {lost:g} | {zones:.0%} | {figures} |")


if __name__ == "__main__":
    main()
