"""Gated paths: a random walk makes the board, and a gate marks it every few steps."""

from dataclasses import replace

from puzzlebook._engine.arrays import from_list, to_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.family import RecipeError
from puzzlebook._kinds.ordered import OrderedFamily, solver_for
from puzzlebook._kinds.ordered.engine.steering import ANY_LEVEL, steer, thin
from puzzlebook._kinds.ordered.engine.walk import compact_walk, gates, tightened, walk
from puzzlebook._kinds.recipe import Range, Recipe
from puzzlebook._model.board import Board, Cell, Grid, board_of
from puzzlebook._model.names import DEDUCTION_LEVELS, LEVELS, Level
from puzzlebook._model.puzzle import Puzzle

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
_ROOMY_CELLS = 80
"""Above this a square answer has so many local alternatives that it is tightened first."""
_WIDEST_FIELD: dict[Grid, int] = {"square": 196, "hex": 100}
"""The most cells on which a free walk fills a third of the field often enough."""
_WIDEST_STEERED_FIELD = 120
_COMPACT_WALK_PERCENT = (36, 50)
# The most square cells on which a gate at every fifth step leaves few enough solutions.
_MOST_CELLS_OF_A_SHAPE = {"steered": 80, "plain": 160}
_MOST_CELLS_OF_A_FIELD = {"steered": 150, "plain": 260}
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
        route, places = _gated(recipe, board, [board.index[cell] for cell in line], rng)
        if not places:
            return None
        line = [board.cells[i] for i in route]
        clues = {line[place]: n for n, place in enumerate(places, 1)}
        return Puzzle(kind="gated", board=board, clues=clues, solution=(tuple(line),))


def usual_gaps(recipe: Recipe) -> Range:
    """Every fifth step, or closer where needed if that would leave countless solutions."""
    if recipe.grid == "hex":
        crowded = recipe.level is not None or not walks_freely(recipe)
    else:
        most = _MOST_CELLS_OF_A_FIELD if recipe.shape is None else _MOST_CELLS_OF_A_SHAPE
        crowded = len(recipe.board.cells) > most["steered" if recipe.level else "plain"]
    return (1, 5) if crowded else (5, 5)


def walks_freely(recipe: Recipe) -> bool:
    """Whether the board is a plain random walk, and not a shape or a compact one."""
    widest = _WIDEST_FIELD[recipe.grid]
    if recipe.level is not None:
        widest = min(widest, _WIDEST_STEERED_FIELD)
    return recipe.shape is None and recipe.rows * recipe.cols <= widest


def _gated(recipe: Recipe, board: Board, route: list[int], rng: Rng) -> tuple[list[int], list[int]]:
    """The answer, perhaps rerouted, and its marked places; none where a level was missed."""
    shortest, longest = recipe.gate_every
    plain = recipe.level is None and recipe.shape is None
    if plain and walks_freely(recipe):
        return route, gates(len(route), rng, shortest, longest)
    solver = solver_for(board)
    level = LEVELS.index(recipe.level) if recipe.level else ANY_LEVEL
    if shortest == 1 < longest:
        return thin(solver, route, rng, longest, level)
    if recipe.grid == "square" and len(route) > _ROOMY_CELLS:
        route = tightened(solver.graph, route, rng, longest)
    if plain:
        return route, gates(len(route), rng, shortest, longest)
    tries = max(_REROUTES[recipe.level], _SHAPE_REROUTES if recipe.shape is not None else 0)
    return steer(solver, route, rng, recipe.gate_every, level, tries)


def _walked(recipe: Recipe, rng: Rng) -> list[Cell]:
    field = recipe.board
    cells = len(field.cells)
    blocked = round(recipe.holes * cells)
    if walks_freely(recipe):
        walks = _WALKS[recipe.level] if recipe.grid == "square" else 1
        path = walk(solver_for(field).graph, rng, blocked, walks)
    else:
        order = from_list(list(range(cells)))
        rng.shuffle(order, cells)
        field = replace(field, holes=frozenset(field.cells[i] for i in to_list(order)[:blocked]))
        length = rng.between(*(cells * percent // 100 for percent in _COMPACT_WALK_PERCENT))
        path = compact_walk(solver_for(field).graph, rng, length)
    return [field.cells[i] for i in path]


def _covered(recipe: Recipe, rng: Rng) -> list[Cell]:
    board = recipe.board
    path = RandomPath(solver_for(board).graph)
    if not path.cover(rng):
        return []
    path.shuffle(rng, 8 * len(board.cells))
    return [board.cells[i] for i in to_list(path.cells)]


def _trimmed(line: list[Cell], grid: Grid) -> tuple[Board, list[Cell]]:
    """The smallest board that holds a line, and the line upon it."""
    top = min(row for row, _ in line)
    if grid == "hex" and top % 2:
        # Rows change parity and so lean the other way, which a mirror image makes good.
        line = [(row, -col) for row, col in line]
    left = min(col for _, col in line)
    line = [(row - top, col - left) for row, col in line]
    return board_of(line, grid), line


FAMILY = Gated()
