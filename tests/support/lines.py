"""Seeded gated and Zip boards, and turned copies of any puzzle."""

import random
from dataclasses import replace
from itertools import islice, pairwise

from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.registry import kind_named
from puzzlebook._puzzle.board import Board, edge
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.symmetry import orientations
from puzzlebook._puzzle.turning import moved
from tests.support.recipes import recipe_of


def drawn(how_many, size=6, **keys):
    recipe = recipe_of(**{"kind": "zip", "rows": size, "cols": size, "effort": "quick", **keys})
    if suited := recipe.traits.level_sizes().get(recipe.level):
        recipe = replace(recipe, rows=suited.rows, cols=suited.cols)
    draws = (recipe.generate("t", n) for n in range(2000))
    puzzles = list(islice(filter(None, draws), how_many))
    assert len(puzzles) == how_many
    return puzzles


def random_line(chance, largest, grid, diagonals=False):
    """A board with a few holes, a line through all its cells, and the used and unused steps."""
    while True:
        rows, cols = (chance.randint(largest - 2, largest) for _ in range(2))
        board = Board(rows, cols, grid, diagonals=diagonals)
        board = replace(board, holes=frozenset(chance.sample(board.cells, chance.randint(0, 3))))
        snake, rng = RandomPath(Graph(board.table)), Rng(chance.getrandbits(30), 0, 0)
        if snake.cover(rng):
            break
    snake.shuffle(rng, 10 * len(board.cells))
    line = [board.cells[i] for i in snake.cells]
    steps = sorted(edge(a, b) for a, b in pairwise(line))
    unused = sorted({edge(a, b) for a in line for b in board.neighbours(a)} - set(steps))
    return board, line, steps, unused


def random_board(seed, largest=5):
    """Holes, walls and links on either grid. Most have a solution; a shuffled fifth rarely do."""
    chance = random.Random(seed)
    grid = chance.choice(["square", "square", "hex"])
    board, line, steps, unused = random_line(chance, largest, grid)
    walls = frozenset(wall for wall in unused if chance.random() < 0.1)
    share = chance.uniform(0.05, 0.3) + (0.15 if board.grid == "hex" else 0)
    marked = [line[0], *(cell for cell in line[1:-1] if chance.random() < share), line[-1]]
    if seed % 5 == 0:
        chance.shuffle(marked)
    return Puzzle(
        kind="zip",
        board=replace(board, walls=walls),
        clues={cell: n for n, cell in enumerate(marked, 1)},
        links=frozenset(chance.sample(steps, 1 if seed % 7 == 0 else 0)),
    )


def turned_copies(puzzle):
    motions = (orientations(each.cells, each.grid) for each in (puzzle.board, puzzle.graph))
    for cells, places in zip(*motions, strict=True):
        yield moved(replace(puzzle.bare, solution=None), cells, places)


def reversed_copy(puzzle):
    last = kind_named(puzzle.kind).last_number(puzzle.board, puzzle.clues)
    clues = {cell: last + 1 - value for cell, value in puzzle.clues.items()}
    return replace(puzzle, clues=clues, solution=None)


def without(puzzle, cells):
    kept = sorted(puzzle.clues.keys() - set(cells), key=puzzle.clues.get)
    return replace(puzzle, clues={cell: n for n, cell in enumerate(kept, 1)})
