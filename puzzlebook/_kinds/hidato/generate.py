"""Generates Hidato and Numbrix candidates."""

from dataclasses import replace
from math import ceil

from puzzlebook._engine.arrays import to_list
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import Effort, Generator, Recipe, RecipeError
from puzzlebook._kinds.hidato.engine.composer import TINY_BOARD, NumberComposer
from puzzlebook._kinds.hidato.engine.route import Route
from puzzlebook._kinds.hidato.engine.waves import NumberWaves
from puzzlebook._kinds.hidato.labels import NumberedOptions
from puzzlebook._kinds.hidato.solve import grade_of, solvers_for
from puzzlebook._kinds.message import check_messages, with_message
from puzzlebook._kinds.partners import check_symmetry, choose_partners
from puzzlebook._kinds.samples import plainest
from puzzlebook._kinds.solving import reused
from puzzlebook._puzzle.board import Board, Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Level

# The work of annealing, for each cell. `quick` spends it only to mend a badly paced draft.
_WORK_PER_CELL: dict[Effort, int] = {"quick": 2_500, "normal": 10_000, "thorough": 120_000}
_SIDES_ONLY_FACTOR = 2.4
"""Without diagonals few faults can be seen without a solve, so the search needs more work."""
_BEARABLE_FLAWS = 300
_BEARABLE_FLAWS_WHEN_TINY = 900
_BEGINNERS_BOARD = 12
"""Up to so many cells, variety matters most. A search or a symmetry would leave few puzzles."""
_FULL_SEARCH_CELLS = 250
"""A smaller board has less to gain, and a long search would keep finding the same few puzzles."""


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
            most = f"{100 * (cells - 1) // cells}%"
            raise RecipeError(
                "givens", f"leaves none of the {cells} cells empty; use {most} or less"
            )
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
        if recipe.level not in DEDUCTION_LEVELS:
            return None
        level, board = DEDUCTION_LEVELS.index(recipe.level), recipe.board
        composer = _composer(board)
        if not composer.first_draft(rng, level, choose_partners(recipe, rng)):
            return None
        cells = len(board.cells)
        for_beginners = cells <= _BEGINNERS_BOARD and not level
        budget = 0 if for_beginners else _budget(recipe.effort, board)
        composer.anneal(rng, budget, _bearable_flaws(recipe.effort, cells))
        spare = rng.below(cells - 1) if for_beginners else 0
        if not composer.show_at_least(rng, max(_least_clues(recipe), min(spare, 2 * cells // 3))):
            return None
        clues = {cell: n for cell, n in zip(board.cells, composer.givens(), strict=True) if n}
        grade = grade_of(composer.waves.rules, composer.waves.listed(), cells - len(clues))
        if composer.waves.rules.left or grade.level != recipe.level:
            return None
        return Puzzle(
            kind=recipe.kind,
            board=board,
            clues=clues,
            solution=(tuple(board.cells[i] for i in to_list(composer.route.path.cells)),),
            # Sound rules have filled the board, so there is no other answer.
            solution_count=1,
            count_exact=True,
            level=grade.level,
            score=grade.score,
        )


def _check_labels(options: NumberedOptions, cells: int) -> None:
    if 0 < len(options.labels) < cells:
        cause = f"there are {len(options.labels)}, and the board has {cells} cells"
        raise RecipeError("labels", f"too few: {cause}; add labels, or use a smaller `size`")


def _least_clues(recipe: _Recipe) -> int:
    # Rounded first, as 0.28 × 25 is a little over 7 in floating point.
    return ceil(round(recipe.options.givens * len(recipe.board.cells), 6))


def _budget(effort: Effort, board: Board) -> int:
    cells, work = len(board.cells), _WORK_PER_CELL[effort]
    if effort != "quick" and not board.diagonals:
        work = round(work * _SIDES_ONLY_FACTOR)
    scaled = work * min(cells, _FULL_SEARCH_CELLS) // _FULL_SEARCH_CELLS
    return cells * max(scaled, _WORK_PER_CELL["quick"])


def _bearable_flaws(effort: Effort, cells: int) -> int:
    if effort != "quick":
        return -1
    return _BEARABLE_FLAWS_WHEN_TINY if cells <= TINY_BOARD else _BEARABLE_FLAWS


@reused
def _composer(board: Board) -> NumberComposer:
    solvers = solvers_for(board)
    slant = board.grid == "hex"
    positions = [row * 4 * board.cols + col - slant * (row // 2) for row, col in board.cells]
    return NumberComposer(NumberWaves(solvers.rules), Route(solvers.tables.graph, positions))
