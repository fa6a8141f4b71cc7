"""Gated paths: a gate marks the line every few steps. A walk makes the board, unless composed.

A free walk crosses the field until it is stuck, and the cells that it missed become holes. A wide
field takes a compact walk, and a shape a line through all its cells. Those two, and any walk with a
level, are then steered: the line is rerouted over its own cells until it has few solutions.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from math import ceil
from typing import Any

from puzzlebook._engine.arrays import from_list, to_list
from puzzlebook._engine.levels import MEDIUM
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import AnyRecipe, Generator, Recipe, RecipeError
from puzzlebook._kinds.message import cells_needed, check_messages, with_message
from puzzlebook._kinds.samples import EXAMPLE_SEED, ends_touch
from puzzlebook._kinds.solving import counted, graded
from puzzlebook._kinds.zip import composed
from puzzlebook._kinds.zip.engine.draft import Draft
from puzzlebook._kinds.zip.engine.gate_composer import ANY_LEVEL, UNCOUNTED, Steerer
from puzzlebook._kinds.zip.engine.grading import level_of
from puzzlebook._kinds.zip.engine.walk import compact_walk, gates, walk
from puzzlebook._kinds.zip.options import GatedOptions
from puzzlebook._kinds.zip.outlines import outline, outline_in_turn
from puzzlebook._kinds.zip.solve import link_axes, solver_for
from puzzlebook._kinds.zip.walls import covering_line
from puzzlebook._kinds.zip.zip import ZipGenerator
from puzzlebook._model.values import Range
from puzzlebook._puzzle.board import Board, Cell, Grid, board_of
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS, Level

_FEWEST_CELLS = 4
# Harder boards need room, so a level takes the roomiest of several walks. On hexagons there is
# room enough, and more of it only multiplies the solutions.
_WALKS: dict[Level | None, int] = {None: 1, "easy": 1, "medium": 4, "hard": 16, "expert": 48}
_USUAL_FIELD = 100
_CELLS_A_FURTHER_WALK = 6
"""Beyond the usual field ever fewer walks are roomy, so there a board is the best of several."""
_ONE_WITHOUT_FURTHER_WALKS_IN = 4
"""The roomiest of many is never small, and `max_cells` may ask for a small board."""
_STEERING_WORK_PER_CELL: dict[Level | None, int] = {
    None: 1_000,
    "easy": 100,
    "medium": 200,
    "hard": 400,
    "expert": 2_000,
}
_MOST_RIVALS = 3
"""Each may double the solutions."""
_ROOMY_CELLS = 80
_WIDEST_FIELD: dict[Grid, int] = {"square": 196, "hex": 100}
"""The most cells on which a free walk fills a third of the field often enough."""
_WIDEST_STEERED_FIELD = 120
_COMPACT_WALK_PERCENT = (36, 50)
# The most square cells on which a gate at every fifth step leaves few enough solutions.
_MOST_CELLS_OF_A_SHAPE = {"steered": 80, "plain": 160}
_MOST_CELLS_OF_A_FIELD = {"steered": 150, "plain": 260}
_FEWEST_FIELD_CELLS: dict[Level, int] = {"easy": 0, "medium": 20, "hard": 36, "expert": 49}
_MOST_HOLES = 0.5
_ROOM_FOR_CHAIN_LIMITS = 16
_MOST_TIGHT_HEXAGONS = 64
_MOST_ASPECT = 1.7
_FEWEST_WALKS = 500
_EXAMPLE_WALKS = 150
_EXAMPLE_CELLS = 17
_LARGEST_COMPOSED = 20
_WALK_COST = 0.15
_STEERING_COST: dict[Level | None, float] = {"easy": 0.5, "medium": 4, "hard": 25, "expert": 150}


_Recipe = Recipe[GatedOptions]


class GatedGenerator(Generator[GatedOptions]):
    def checked(self, recipe: _Recipe) -> _Recipe:
        check_messages(recipe.options.message, len(recipe.board.cells), _share_used(recipe))
        if self.composes(recipe):
            return composed.checked(recipe)
        if recipe.options.holes and recipe.shape is not None:
            raise RecipeError("holes", "does not apply with `shape`, which is the whole board")
        if recipe.options.holes > _MOST_HOLES:
            raise RecipeError("holes", f"should be at most {_MOST_HOLES}, to leave room for a walk")
        if recipe.symmetry not in ("auto", "none"):
            raise RecipeError(
                "symmetry", "a walk cannot be symmetric; `method: composed` gives a board that is"
            )
        cells = len(recipe.board.cells)
        if cells - round(recipe.options.holes * cells) < _FEWEST_CELLS:
            raise RecipeError("holes", f"this leaves fewer than {_FEWEST_CELLS} cells to walk on")
        return recipe.with_options(gate_every=_gaps(recipe))

    def check_size(self, recipe: _Recipe, *, shaped: bool) -> None:
        """A field may be any size that is read, as the walk covers only a part of it."""
        if shaped or self.composes(recipe):
            super().check_size(recipe, shaped=shaped)
        elif max(recipe.rows, recipe.cols) > (most := recipe.traits.largest_read):
            raise RecipeError("size", f"is over the limit of {most}×{most}")

    def levels(self, recipe: _Recipe) -> tuple[Level, ...]:
        if self.composes(recipe):
            return composed.levels(recipe)
        cells = len(recipe.board.cells)
        return tuple(level for level in DEDUCTION_LEVELS if cells >= _FEWEST_FIELD_CELLS[level])

    def generate(self, recipe: _Recipe, rng: Rng) -> Puzzle | None:
        if not self.composes(recipe):
            return _walk(recipe, rng, None)
        return composed.generate(recipe, outline(recipe, rng), rng)

    def candidate(
        self, recipe: _Recipe, seed: str, number: int, wanted: Callable[[Board], bool] | None
    ) -> Puzzle | None:
        rng = recipe.stream(seed, number)
        if not self.composes(recipe):
            return _walk(recipe, rng, wanted)
        return composed.generate(recipe, outline_in_turn(recipe, seed, number), rng)

    def finish(self, puzzle: Puzzle, options: GatedOptions, place: int) -> Puzzle:
        return with_message(puzzle, options.message, place)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        recipe = replace(super().small_recipe(kind, 5, "easy"), grid=grid)
        recipe = recipe.with_options(gate_every=(4, 4))
        walks = (recipe.generate(EXAMPLE_SEED, n, _suits_an_example) for n in range(_EXAMPLE_WALKS))
        best_first = (counted(walk, 2) for walk in sorted(filter(None, walks), key=_awkwardness))
        return graded(
            next(walk for walk in best_first if walk.solution_count == 1 and walk.count_exact)
        )

    def small_recipe(self, kind: str, side: int, level: Level) -> AnyRecipe:
        """A Zip has the same rules of deduction, and is the plainer board to learn on."""
        return ZipGenerator().small_recipe("zip", side, level)

    def composes(self, recipe: _Recipe) -> bool:
        return recipe.options.method == "composed"

    def default_levels(self, recipe: _Recipe) -> tuple[Level | None, ...]:
        return super().default_levels(recipe) if self.composes(recipe) else (None,)

    def default_filters(self, recipe: _Recipe, stated: Mapping[str, Any]) -> dict[str, Any]:
        if self.composes(recipe):
            return {}
        defaults: dict[str, Any] = {"max_solutions": 20}
        if recipe.shape is None:
            field = recipe.rows * recipe.cols
            defaults["min_cells"] = ceil(field * 35 / 100)
            # A tiny field has few boards to begin with, and a single chain would be over the share.
            if field >= _ROOM_FOR_CHAIN_LIMITS:
                defaults |= {"max_chain_length": 3, "max_chains_per_cell": 0.08}
            if not recipe.options.holes:
                aspect = max(recipe.rows, recipe.cols) / min(recipe.rows, recipe.cols)
                defaults |= {
                    "min_fill": _least_fill(recipe),
                    "max_aspect": max(_MOST_ASPECT, aspect),
                }
        # A default gives way to what the author wrote.
        if (most := stated.get("max_cells")) is not None and most < defaults.get("min_cells", 0):
            defaults["min_cells"] = most // 2
        if (fewest := stated.get("min_solutions") or 0) > defaults["max_solutions"]:
            defaults["max_solutions"] = 2 * fewest
        return defaults

    def needed_filters(self, recipe: _Recipe) -> dict[str, Any]:
        messages = recipe.options.message
        return {"max_solutions": 1, "min_cells": cells_needed(messages)} if messages else {}

    def plainer(self, recipe: _Recipe) -> _Recipe:
        return super().plainer(recipe) if self.composes(recipe) else recipe

    def remedies(self, recipe: _Recipe) -> list[dict[str, object]]:
        longest = (recipe.options.gate_every or _gaps(recipe))[1]
        closer: list[dict[str, object]] = [{"gate_every": gap} for gap in (5, 3) if gap < longest]
        is_small = max(recipe.rows, recipe.cols) <= _LARGEST_COMPOSED
        can_compose = is_small and not recipe.options.holes and not self.composes(recipe)
        return [{"method": "composed"}, *closer[:1]] if can_compose else closer[:1]

    def cost(self, recipe: _Recipe) -> float:
        if self.composes(recipe):
            return super().cost(recipe) / 4
        cells = len(recipe.board.cells)
        path = _WALK_COST if _walks_freely(recipe) else cells / 8
        return path + _STEERING_COST.get(recipe.level, 0) * min(1, cells / 64)

    def failure_cost(self, recipe: _Recipe) -> float:
        if self.composes(recipe):
            return super().failure_cost(recipe) / 2
        return self.cost(recipe) + 2 * (recipe.level is not None)

    def fewest_tries(self, recipe: _Recipe) -> int:
        walks = recipe.shape is None and not self.composes(recipe)
        return _FEWEST_WALKS if walks else super().fewest_tries(recipe)


def _walk(recipe: _Recipe, rng: Rng, wanted: Callable[[Board], bool] | None) -> Puzzle | None:
    """Steering keeps the outline, so it is spared where the filters will reject that anyway."""
    field = recipe.board
    if recipe.shape is None:
        cells = _walked(recipe, rng)
    else:
        cells = [field.cells[i] for i in covering_line(field, rng)]
    if len(cells) < _FEWEST_CELLS:
        return None
    board, line = _trimmed(cells, recipe.grid)
    if wanted and not wanted(board):
        return None
    if recipe.level is None and _walks_freely(recipe):
        gated = [line[place] for place in gates(len(line), rng, *_gaps(recipe))]
    elif draft := _steered(recipe, board, line, rng):
        line = [board.cells[i] for i in to_list(draft.path.cells)]
        gated = [cell for cell in line if draft.shown[board.index[cell]]]
    else:
        return None
    clues = {cell: n for n, cell in enumerate(gated, 1)}
    return Puzzle(kind="gated", board=board, clues=clues, solution=(tuple(line),))


def _least_fill(recipe: _Recipe) -> float:
    """On hexagons, a large compact walk with gates far apart has countless solutions."""
    shortest, _ = _gaps(recipe)
    is_loose = (
        recipe.grid == "hex" and shortest > 1 and len(recipe.board.cells) > _MOST_TIGHT_HEXAGONS
    )
    return 0.45 if is_loose else 0.6


def _share_used(recipe: _Recipe) -> float:
    """The share of the field that boards have often enough to be asked for."""
    if recipe.shape is not None:
        return 1
    if recipe.options.method == "composed":
        return 0.85
    return 0.45 * (1 - recipe.options.holes)


def _suits_an_example(board: Board) -> bool:
    return abs(len(board.cells) - _EXAMPLE_CELLS) <= 1


def _awkwardness(puzzle: Puzzle) -> int:
    """Least for an example of about four gaps of four, in a compact shape with a notch or two."""
    size = 2 * abs(len(puzzle.board.cells) - _EXAMPLE_CELLS)
    return size + abs(len(puzzle.board.holes) - 3) + 3 * ends_touch(puzzle)


def _gaps(recipe: _Recipe) -> Range:
    """As asked; or every fifth step, and closer where that would leave countless solutions."""
    if recipe.options.gate_every:
        return recipe.options.gate_every
    if recipe.grid == "hex":
        crowded = recipe.level is not None or not _walks_freely(recipe)
    else:
        most = _MOST_CELLS_OF_A_FIELD if recipe.shape is None else _MOST_CELLS_OF_A_SHAPE
        crowded = len(recipe.board.cells) > most["steered" if recipe.level else "plain"]
    return (1, 5) if crowded else (5, 5)


def _walks_freely(recipe: _Recipe) -> bool:
    """Whether the board is a plain random walk, and not a shape or a compact one."""
    widest = _WIDEST_FIELD[recipe.grid]
    if recipe.level is not None:
        widest = min(widest, _WIDEST_STEERED_FIELD)
    return recipe.shape is None and recipe.rows * recipe.cols <= widest


def _steered(recipe: _Recipe, board: Board, line: list[Cell], rng: Rng) -> Draft | None:
    """The line, rerouted over its own cells until it has few solutions, and the level if any."""
    shortest, longest = gaps = _gaps(recipe)
    solver, cells = solver_for(board), len(line)
    unsteered = ANY_LEVEL if recipe.shape is not None else UNCOUNTED
    level = LEVELS.index(recipe.level) if recipe.level else unsteered
    steerer = Steerer(solver, from_list(link_axes(board)), rng, level, gaps)
    steerer.lay([board.index[cell] for cell in line])
    draft = steerer.current
    if shortest == 1 < longest:
        # Gates may stand side by side, so those that deduction needs give just one solution.
        draft.show_all(1)
        steerer.drop_spare_gates(draft, level if recipe.level else MEDIUM, longest)
        return draft if recipe.level is None or level_of(solver, True) == level else None
    steerer.most_rivals = rng.between(0, _MOST_RIVALS)
    work = _STEERING_WORK_PER_CELL[recipe.level]
    if recipe.shape is not None or cells > _ROOMY_CELLS:
        work += _STEERING_WORK_PER_CELL[None]
    steerer.anneal(work * cells, cells)
    return steerer.best if steerer.has_kept() else draft if level == UNCOUNTED else None


def _walked(recipe: _Recipe, rng: Rng) -> list[Cell]:
    field = recipe.board
    cells = len(field.cells)
    blocked = round(recipe.options.holes * cells)
    if _walks_freely(recipe):
        walks = _WALKS[recipe.level]
        if cells > _USUAL_FIELD and rng.below(_ONE_WITHOUT_FURTHER_WALKS_IN) > 0:
            walks += (cells - _USUAL_FIELD) // _CELLS_A_FURTHER_WALK
        path = walk(solver_for(field).graph, rng, blocked, walks if recipe.grid == "square" else 1)
    else:
        length = rng.between(*(cells * percent // 100 for percent in _COMPACT_WALK_PERCENT))
        path = compact_walk(solver_for(field).graph, rng, blocked, length)
    return [field.cells[i] for i in path]


def _trimmed(line: list[Cell], grid: Grid) -> tuple[Board, list[Cell]]:
    """The smallest board that holds a line, and the line upon it."""
    top = min(row for row, _ in line)
    if grid == "hex" and top % 2:
        # Rows change parity and so lean the other way, which a mirror image makes good.
        line = [(row, -col) for row, col in line]
    left = min(col for _, col in line)
    line = [(row - top, col - left) for row, col in line]
    return board_of(line, grid), line
