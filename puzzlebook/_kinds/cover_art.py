"""Makes the solved puzzles that a book's cover shows as its art."""

import json
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import islice, pairwise

from puzzlebook._kinds.generator import RecipeError
from puzzlebook._kinds.samples import small_recipe, unique_puzzles
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.traits import traits_of

_SHAPES: dict[Grid, tuple[tuple[int, int], ...]] = {
    "square": ((7, 7), (8, 7), (7, 8), (6, 8), (6, 9), (5, 9)),
    "hex": ((6, 6), (8, 6), (7, 6), (6, 7), (5, 7), (5, 9)),
}
"""Rows and columns. A cover takes the one that fills the room which its words leave."""
_COMPARED = 8


def cover_tasks(puzzles: Sequence[Puzzle]) -> list[str]:
    """For each shape, all that `cover_art` depends on, as text that can be a cache's key."""
    kind, grid = _cover_kind(puzzles)
    seed = min(puzzle.id for puzzle in puzzles)
    tasks = []
    for rows, cols in _SHAPES[grid]:
        alike = {p.id for p in puzzles if p.kind == kind and len(p.board.cells) == rows * cols}
        tasks.append(json.dumps([kind, grid, rows, cols, seed, sorted(alike)]))
    return tasks


def _cover_kind(puzzles: Sequence[Puzzle]) -> tuple[str, Grid]:
    """Of the book's kinds, the one whose answers make the clearest picture; then the commonest."""
    counts = Counter((puzzle.kind, puzzle.board.grid) for puzzle in puzzles)

    def rank(choice: tuple[str, Grid]) -> tuple[bool, bool, bool, bool, int, str]:
        kind, square = traits_of(choice[0]), choice[1] == "square"
        crosses = square and kind.diagonals
        return crosses, not square, kind.covers == "part", kind.written, -counts[choice], kind.name

    return min(counts, key=rank)


def cover_art(task: str) -> Puzzle | None:
    """The best picture among a few puzzles, none of which is in the book, if the kind has any."""
    kind, grid, rows, cols, seed, avoid = json.loads(task)
    small = small_recipe(kind, rows, "medium")
    recipe, generator = replace(small, cols=cols, grid=grid), small.generator
    try:
        generator.check_size(recipe, shaped=False)
        level = recipe.level if recipe.level in generator.levels(recipe) else "easy"
        recipe = generator.checked(replace(recipe, level=level))
    except RecipeError:
        return None
    # A kind may learn on the boards of a plainer relative.
    made = (replace(each, kind=kind) for each in unique_puzzles(recipe, f"cover {seed}", 40))
    fresh = (puzzle for puzzle in made if puzzle.id not in avoid)
    return max(islice(fresh, _COMPARED), key=_appeal, default=None)


def _appeal(puzzle: Puzzle) -> int:
    """Lines should wind and fill the board, and neither cross nor fold back on themselves."""
    lines, board = puzzle.solution or (), puzzle.board
    bends = [(a, c) for line in lines for a, c in zip(line, line[2:], strict=False)]
    turns = sum(a[0] != c[0] and a[1] != c[1] for a, c in bends)
    folds = sum(c in board.around(a) for a, c in bends)
    middles = Counter((a[0] + b[0], a[1] + b[1]) for line in lines for a, b in pairwise(line))
    crossings = sum(count > 1 for count in middles.values()) if board.diagonals else 0
    return turns + sum(map(len, lines)) - 2 * folds - 20 * crossings
