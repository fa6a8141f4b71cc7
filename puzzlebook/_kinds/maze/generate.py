"""Generates a maze at a level, with its ends far apart and a way that visits much of its shape."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from math import ceil, dist

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import Effort, Generator, Recipe, RecipeError
from puzzlebook._kinds.maze.carving import Draft
from puzzlebook._kinds.maze.openings import end_cells
from puzzlebook._kinds.maze.survey import BARS, END, START, centres, graded
from puzzlebook._kinds.samples import EXAMPLE_SEED, unique_puzzles
from puzzlebook._model.values import Keys
from puzzlebook._puzzle.board import Board, Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Grade, Level

_Recipe = Recipe[Keys]

FEWEST_CELLS: dict[Level, int] = {"easy": 0, "medium": 49, "hard": 180, "expert": 560}
_USUAL_CELLS: dict[Level, range] = {
    "easy": range(101),
    "medium": range(50, 401),
    "hard": range(200, 1601),
    "expert": range(600, 3601),
}
"""The boards on which a section that names no level gets each."""
_DEEPEST: dict[Level | None, int] = {
    "easy": BARS["medium"].depth - 1,
    "medium": BARS["hard"].depth - 1,
    "hard": BARS["expert"].depth - 1,
}
_LARGEST_TURN, _TURN_LIMITS = 1 / 6, (8, 240)
"""A share of the board, within limits in cells. A larger one keeps the way out of a whole part."""
_FAR = 0.8
"""The ends lie at least this share of the greatest possible distance apart."""
_ZONES, _FEWEST_ZONES, _ENOUGH_ZONES = 4, 0.7, 0.8
_ROUNDS, _TURNS_ABOUT, _DRAFTS = 40, 2, 16
_COMPARED: dict[Effort, int] = {"quick": 1, "normal": 2, "thorough": 12}
_VARIED_CELLS = 1500
"""Drafts of a larger board hardly differ in merit, so fewer are compared."""


class MazeGenerator(Generator[Keys]):
    def checked(self, recipe: _Recipe) -> _Recipe:
        if recipe.symmetry not in ("auto", "none"):
            raise RecipeError("symmetry", "a maze has none, as one half would give the other away")
        if recipe.level == "search":
            raise RecipeError("level", "no maze is beyond expert")
        cells, least = len(recipe.board.cells), FEWEST_CELLS[recipe.level or "easy"]
        if cells < least:
            raise RecipeError(
                "level",
                f"a maze needs {least} cells for the wrong turns of {recipe.level}, and this "
                f"board has {cells}; use a larger `size`, or leave `size` out",
            )
        return recipe

    def levels(self, recipe: _Recipe) -> tuple[Level, ...]:
        return tuple(name for name, n in FEWEST_CELLS.items() if len(recipe.board.cells) >= n)

    def default_levels(self, recipe: _Recipe) -> tuple[Level | None, ...]:
        return tuple(name for name, n in _USUAL_CELLS.items() if len(recipe.board.cells) in n)

    def generate(self, recipe: _Recipe, rng: Rng) -> Puzzle | None:
        board = recipe.board
        found: list[tuple[tuple[float, int], Grade, Draft]] = []
        # A shape may have limbs that no way could both enter and leave, so a draft must show room.
        has_room = not board.holes
        points = centres(board.grid, board.cells)
        for _ in range(_DRAFTS):
            draft = _draft(board, recipe.level, rng)
            grade = graded(draft.survey, points, draft.way)
            is_spread = visited_share(board, draft.way) >= _FEWEST_ZONES
            if is_spread and not has_room:
                has_room, found = True, []
            if recipe.level in (None, grade.level) and (is_spread or not has_room):
                found.append((_merit(board, draft), grade, draft))
            if len(found) >= _compared(recipe) and max(m for m, _, _ in found)[0] == 0:
                break
        if not found:
            return None
        _, grade, draft = max(found, key=lambda each: each[0])
        cells = board.cells
        walls = frozenset(
            (cells[a], cells[b])
            for a, around in enumerate(board.table)
            for b in around
            if a < b and b not in draft.opens[a]
        )
        way = tuple(cells[cell] for cell in draft.way)
        ends = {way[0]: START, way[-1]: END}
        # The passages are a tree, which has one way between any two cells.
        return recipe.proved(ends, (way,), grade, replace(board, walls=walls))

    def example(self, kind: str, grid: Grid) -> Puzzle:
        recipe = replace(self.small_recipe(kind, 5, "easy"), grid=grid, effort="thorough")
        return next(unique_puzzles(recipe, EXAMPLE_SEED))

    def cost(self, recipe: _Recipe) -> float:
        return 0.5 + _compared(recipe) * len(recipe.board.cells) / 50

    def failure_cost(self, recipe: _Recipe) -> float:
        return _DRAFTS * self.cost(replace(recipe, effort="quick"))


def _compared(recipe: _Recipe) -> int:
    return ceil(_COMPARED[recipe.effort] * min(1, _VARIED_CELLS / len(recipe.board.cells)))


def _draft(board: Board, level: Level | None, rng: Rng) -> Draft:
    """A fixed number of rounds, each of one pass over the board, keeps the time in step with it."""
    pairs = _far_pairs(board)
    draft = Draft(board.table, *pairs[rng.below(len(pairs))], rng)
    deepest = _DEEPEST.get(level, len(board.cells))
    largest = sorted((int(_LARGEST_TURN * len(board.cells)), *_TURN_LIMITS))[1]
    points, bar, tries = centres(board.grid, board.cells), level and BARS.get(level), _TURNS_ABOUT
    for _ in range(_ROUNDS):
        turns = draft.survey.turns
        if over := [turn for turn in turns if turn.depth > deepest or len(turn.cells) > largest]:
            draft.lengthen(over)
        elif draft.deepen(draft.spare_forks, deepest, largest):
            continue
        elif tries and bar and graded(draft.survey, points, draft.way).level != level:
            tries -= 1
            draft.turn_about([turn for turn in turns if bar.depth / 3 < turn.depth < bar.depth])
        else:
            break
    return draft


def _merit(board: Board, draft: Draft) -> tuple[float, int]:
    """First how far it falls short of visiting enough, and then the choices that it poses."""
    choices = sum(turn.depth > 1 for turn in draft.survey.turns)
    short = max(0, _ENOUGH_ZONES - visited_share(board, draft.way))
    return -short - (choices < min(3, len(board.cells) // 12)), choices - abs(draft.spare_forks)


def visited_share(board: Board, way: list[int]) -> float:
    """The share of the cells that lie in those of 16 zones which the way enters."""
    zones = [(_ZONES * r // board.rows, _ZONES * c // board.cols) for r, c in board.cells]
    sizes = Counter(zones)
    return sum(sizes[zone] for zone in {zones[cell] for cell in way}) / len(zones)


@lru_cache(maxsize=16)
def _far_pairs(board: Board) -> list[tuple[int, int]]:
    """Each starts at the top or on the left, as reading does."""
    points = centres(board.grid, board.cells)
    ends = sorted((board.index[cell] for cell in end_cells(board)), key=lambda n: sum(points[n]))
    apart = {(a, b): dist(points[a], points[b]) for i, a in enumerate(ends) for b in ends[i + 1 :]}
    least = _FAR * max(apart.values()) - 1e-6
    return [pair for pair, distance in apart.items() if distance >= least]
