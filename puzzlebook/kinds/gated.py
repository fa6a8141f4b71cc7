"""Gated paths: a random walk makes the board, and a gate marks it every few steps."""

from dataclasses import replace

from puzzlebook.engine.arrays import to_list
from puzzlebook.engine.backbite import Snake
from puzzlebook.engine.links.steering import ANY_LEVEL, steer
from puzzlebook.engine.links.walk import gates, walk
from puzzlebook.engine.rng import Rng
from puzzlebook.kinds.family import RecipeError
from puzzlebook.kinds.ordered import OrderedFamily, solver_for
from puzzlebook.kinds.recipe import Recipe
from puzzlebook.model.board import Board, Cell, Grid
from puzzlebook.model.names import DEDUCTION_LEVELS, LEVELS, Level
from puzzlebook.model.puzzle import Puzzle

_FEWEST_CELLS = 4
# Harder boards need room, so a level takes the roomiest of several walks. On hexagons there is
# room enough, and more of it only multiplies the solutions.
_WALKS: dict[Level | None, int] = {None: 1, "easy": 1, "medium": 4, "hard": 16, "expert": 48}
_REROUTES: dict[Level | None, int] = {
    None: 0,
    "easy": 50,
    "medium": 100,
    "hard": 150,
    "expert": 600,
}
_SHAPE_REROUTES = 600
_FEWEST_FIELD_CELLS: dict[Level, int] = {"easy": 0, "medium": 20, "hard": 36, "expert": 49}


class Gated(OrderedFamily):
    def check(self, recipe: Recipe) -> None:
        if recipe.symmetry not in ("auto", "none"):
            raise RecipeError(
                "symmetry", "gates stand where the walk puts them, so they cannot be symmetric"
            )
        cells = len(recipe.board.cells)
        if cells - round(recipe.holes * cells) < _FEWEST_CELLS:
            raise RecipeError("holes", f"this leaves fewer than {_FEWEST_CELLS} cells to walk on")

    def levels(self, recipe: Recipe) -> tuple[Level, ...]:
        cells = len(recipe.board.cells)
        return tuple(level for level in DEDUCTION_LEVELS if cells >= _FEWEST_FIELD_CELLS[level])

    def draw(self, recipe: Recipe, rng: Rng) -> Puzzle | None:
        cells = _walked(recipe, rng) if recipe.shape is None else _covered(recipe, rng)
        if len(cells) < _FEWEST_CELLS:
            return None
        board, line = _trimmed(cells, recipe.grid)
        if recipe.level is None and recipe.shape is None:
            places = gates(len(line), rng, *recipe.gate_every)
        else:
            route, places = steer(
                solver_for(board),
                [board.index[cell] for cell in line],
                rng,
                recipe.gate_every,
                LEVELS.index(recipe.level) if recipe.level else ANY_LEVEL,
                max(_REROUTES[recipe.level], _SHAPE_REROUTES if recipe.shape is not None else 0),
            )
            if not route:
                return None
            line = [board.cells[i] for i in route]
        clues = {line[place]: n for n, place in enumerate(places, 1)}
        return Puzzle(kind="gated", board=board, clues=clues, solution=(tuple(line),))


def _walked(recipe: Recipe, rng: Rng) -> list[Cell]:
    field = recipe.board
    blocked = round(recipe.holes * len(field.cells))
    walks = _WALKS[recipe.level] if recipe.grid == "square" else 1
    path = walk(solver_for(field).graph, rng, blocked, walks)
    return [field.cells[i] for i in path]


def _covered(recipe: Recipe, rng: Rng) -> list[Cell]:
    board = recipe.board
    snake = Snake(solver_for(board).graph)
    if not snake.cover(rng):
        return []
    snake.writhe(rng, 8 * len(board.cells))
    return [board.cells[i] for i in to_list(snake.cells)]


def _trimmed(line: list[Cell], grid: Grid) -> tuple[Board, list[Cell]]:
    """The smallest board that holds a line, and the line upon it."""
    top = min(row for row, _ in line)
    if grid == "hex" and top % 2:
        # Rows change parity and so lean the other way, which a mirror image makes good.
        line = [(row, -col) for row, col in line]
    left = min(col for _, col in line)
    line = [(row - top, col - left) for row, col in line]
    whole = Board(max(row for row, _ in line) + 1, max(col for _, col in line) + 1, grid)
    return replace(whole, holes=frozenset(whole.cells).difference(line)), line


FAMILY = Gated()
