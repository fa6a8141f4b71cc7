"""Which Hidato and Numbrix recipes can be made, and what a chosen puzzle is given."""

from dataclasses import replace
from math import ceil

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import Generator, Recipe, RecipeError
from puzzlebook._kinds.hidato.labels import NumberedOptions
from puzzlebook._kinds.message import check_messages, with_message
from puzzlebook._kinds.partners import check_symmetry
from puzzlebook._kinds.samples import plainest
from puzzlebook._puzzle.board import Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import Level

_BEGINNERS_BOARD = 12
"""Up to so many cells, variety matters most. A search or a symmetry would leave few puzzles."""
# Cells with three neighbours or more, since only those leave the solver a choice.
_FORKS_NEEDED: dict[Level, int] = {"easy": 0, "medium": 8, "hard": 16, "expert": 32}

_Recipe = Recipe[NumberedOptions]


class NumberedGenerator(Generator[NumberedOptions]):
    def checked(self, recipe: _Recipe) -> _Recipe:
        check_symmetry(recipe)
        options, cells = recipe.options, len(recipe.board.cells)
        if options.count_by and options.labels:
            raise RecipeError("labels", "cannot be used together with `count_by`")
        _check_labels(options, cells)
        if _least_clues(recipe) >= cells:
            advice = f"use {100 * (cells - 1) // cells}% or less"
            raise RecipeError("givens", f"leaves none of the {cells} cells empty; {advice}")
        # Letters stand in empty cells only.
        check_messages(options.message, cells, min(1, 2 * (1 - options.givens)))
        return self.plainer(recipe) if cells <= _BEGINNERS_BOARD else recipe

    def default_levels(self, recipe: _Recipe) -> tuple[Level | None, ...]:
        return ("easy",) if recipe.options.givens else super().default_levels(recipe)

    def labels(self, recipe: _Recipe) -> tuple[str, ...]:
        return recipe.options.labels_for(len(recipe.board.cells))

    def finish(self, puzzle: Puzzle, options: NumberedOptions, place: int) -> Puzzle:
        cells = len(puzzle.board.cells)
        _check_labels(options, cells)
        labelled = replace(puzzle, labels=options.labels_for(cells) or puzzle.labels)
        return with_message(labelled, options.message, place)

    def levels(self, recipe: _Recipe) -> tuple[Level, ...]:
        forks = sum(len(neighbours) > 2 for neighbours in recipe.board.table)
        return tuple(level for level, needed in _FORKS_NEEDED.items() if forks >= needed)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        return plainest(replace(self.small_recipe(kind, 4, "easy"), grid=grid))

    def generate(self, recipe: _Recipe, rng: Rng) -> Puzzle | None:
        # Imported here, as planning a book needs no engine.
        from puzzlebook._kinds.hidato.compose import composed

        for_beginners = recipe.level == "easy" and len(recipe.board.cells) <= _BEGINNERS_BOARD
        return composed(recipe, rng, _least_clues(recipe), for_beginners=for_beginners)


def _check_labels(options: NumberedOptions, cells: int) -> None:
    if 0 < len(options.labels) < cells:
        cause = f"there are {len(options.labels)}, and the board has {cells} cells"
        raise RecipeError("labels", f"too few: {cause}; add labels, or use a smaller `size`")


def _least_clues(recipe: _Recipe) -> int:
    # Rounded first, as 0.28 × 25 is a little over 7 in floating point.
    return ceil(round(recipe.options.givens * len(recipe.board.cells), 6))
