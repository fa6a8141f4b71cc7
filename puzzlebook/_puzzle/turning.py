"""Turns and mirrors a whole puzzle. Its id stays."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import product

from puzzlebook._puzzle.board import Board, Cell, Edge, Solution, board_of, edge
from puzzlebook._puzzle.puzzle import Puzzle

Motion = Mapping[Cell, Cell]


def turned(puzzle: Puzzle) -> Puzzle:
    """A puzzle on squares after a quarter turn clockwise."""

    def quarter(board: Board) -> Motion:
        field = product(range(board.rows), range(board.cols))
        return {(row, col): (col, board.rows - 1 - row) for row, col in field}

    return moved(puzzle, quarter(puzzle.board), quarter(puzzle.graph))


def moved(puzzle: Puzzle, cells: Motion, places: Motion) -> Puzzle:
    """With its cells, and any holes that are to stay, where `cells` has them land.

    `places` is the same motion for its graph.
    """

    def edges(some: Iterable[Edge], to: Motion) -> frozenset[Edge]:
        return frozenset(edge(to[a], to[b]) for a, b in some if a in to and b in to)

    def lines(answer: Solution) -> Solution:
        return tuple(tuple(places[place] for place in line) for line in answer)

    old = puzzle.board
    new = board_of(cells.values(), old.grid, diagonals=old.diagonals)
    holes = new.holes | {cells[hole] for hole in old.holes if hole in cells}
    return replace(
        puzzle,
        board=replace(new, holes=holes, walls=edges(old.walls, cells)),
        clues={cells[cell]: value for cell, value in puzzle.clues.items()},
        links=edges(puzzle.links, places),
        letters=tuple((*cells[row, col], letter) for row, col, letter in puzzle.letters),
        solution=puzzle.solution and lines(puzzle.solution),
        other_solutions=tuple(map(lines, puzzle.other_solutions)),
        steps=tuple(step.moved(places.__getitem__) for step in puzzle.steps),
        hints=tuple(step.moved(places.__getitem__) for step in puzzle.hints),
    )
