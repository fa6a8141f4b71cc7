"""Zip: a line through every cell, with as few numbers as its level allows."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import chain
from math import isqrt

from puzzlebook._engine.arrays import from_list
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import Effort, Generator, Recipe, RecipeError
from puzzlebook._kinds.message import check_messages, with_message
from puzzlebook._kinds.partners import check_symmetry, choose_partners, partner_choices
from puzzlebook._kinds.samples import plainest
from puzzlebook._kinds.zip import motifs
from puzzlebook._kinds.zip.dealing import deal, dealt_figure
from puzzlebook._kinds.zip.engine.composer import ZipComposer
from puzzlebook._kinds.zip.openings import has_both_ends_taken, opened_apart
from puzzlebook._kinds.zip.options import ClueRows, ZipOptions
from puzzlebook._kinds.zip.solve import link_axes, proved_puzzle, solver_for
from puzzlebook._kinds.zip.walls import Figure, self_partnered, wall_figures
from puzzlebook._puzzle.board import Board, Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, LEVELS, Level

_FIRST_FIND_WORK_PER_CELL: dict[Level, int] = {
    "easy": 200,
    "medium": 500,
    "hard": 1_000,
    "expert": 5_000,
}
_MOST_WORK_PER_CELL_IF_DEALT = 2_000
"""A fresh figure is then the better bet."""
_FURTHER_WORK: dict[Effort, int] = {"quick": 0, "normal": 14, "thorough": 350}
"""Times the square of the cells."""
_SHARE_OF_WORK: dict[Level, float] = {"easy": 0.3, "medium": 0.55, "hard": 1.0, "expert": 1.0}
_MORE_WITHOUT_A_MOTIF = 1.25
"""An open board takes longer to lose its last few numbers."""
# A large board gets no more than a middling one, or a book of them would take hours.
_MOST_CELLS_BUDGETED = 100
# A search drives small boards to the same few puzzles, and a class needs hundreds.
_FEWEST_CELLS_SEARCHED = 30
_FEWEST_CELLS: dict[Level, int] = {"easy": 0, "medium": 16, "hard": 30, "expert": 36}
# Of candidates. Fewer of the harder ones reach their level with walls than without.
_PERCENT_WALLED: dict[Level, int] = {"easy": 25, "medium": 35, "hard": 65, "expert": 75}
_FEWEST_CELLS_WALLED = 16
# Walls settle doubts, so a board with many has little left to be hard about.
_CELLS_A_WALL: dict[Level, int] = {"easy": 4, "medium": 5, "hard": 7, "expert": 8}
_MOST_AUTO_WALLS = 28
_WALL_LAYOUTS = 6
_WORK_TO_PINS = 0.25
"""Times the cube of the cells. A figure that the spec chose gets some times more."""
_MORE_IF_CHOSEN = 3
_TRIES_AT_A_CHOSEN_FIGURE = 3
_TRIALS = 2

_Recipe = Recipe[ZipOptions]


class ZipGenerator(Generator[ZipOptions]):
    def checked(self, recipe: _Recipe) -> _Recipe:
        check_symmetry(recipe)
        check_messages(recipe.options.message, len(recipe.board.cells))
        if motifs.is_chosen(recipe):
            motifs.check(recipe)
            if not any(_is_found(_for_trial(recipe, level)) for level in DEDUCTION_LEVELS):
                raise RecipeError("motif", _none_found(recipe))
            return recipe
        if recipe.options.walls is None:
            return recipe
        board = recipe.board
        fewest, most = recipe.options.walls
        unused = solver_for(board).graph.link_count - len(board.cells) + 1
        if fewest > unused // 2:
            raise RecipeError(
                "walls",
                f"a {recipe.cols}×{recipe.rows} board has room for {unused // 2} walls at most",
            )
        choices = (table for tables in partner_choices(recipe) for table in tables)
        if fewest == most and most % 2 and not any(self_partnered(board, t) for t in choices):
            raise RecipeError(
                "walls",
                f"under this symmetry walls come in pairs, so there cannot be {most}; "
                f"use {most + 1}, or symmetry: none",
            )
        return recipe

    def finish(self, puzzle: Puzzle, options: ZipOptions, place: int) -> Puzzle:
        return with_message(puzzle, options.message, place)

    def figure(self, recipe: _Recipe, puzzle: Puzzle) -> str | None:
        return dealt_figure(recipe, puzzle)

    def set_apart(self, puzzle: Puzzle, neighbours: Sequence[Puzzle]) -> Puzzle:
        return opened_apart(puzzle, neighbours)

    def opens_like(self, puzzle: Puzzle, neighbours: Sequence[Puzzle]) -> bool:
        return has_both_ends_taken(puzzle, neighbours)

    def example(self, kind: str, grid: Grid) -> Puzzle:
        recipe = replace(self.small_recipe(kind, 4, "easy"), grid=grid)
        return plainest(recipe.with_options(walls=(2, 2)))

    def small_recipe(self, kind: str, side: int, level: Level) -> _Recipe:
        return super().small_recipe(kind, side, level).with_options(walls=(0, 0))

    def levels(self, recipe: _Recipe) -> tuple[Level, ...]:
        cells = len(recipe.board.cells)
        narrow = min(recipe.rows, recipe.cols) < 4
        # A board three cells wide is mostly edge, which leaves less to deduce.
        room = cells * 2 // 3 if narrow else cells
        levels = tuple(level for level in DEDUCTION_LEVELS if room >= _FEWEST_CELLS[level])
        if not motifs.is_chosen(recipe):
            return levels
        # A figure leaves so little choice that its expert puzzles are too slow to offer unasked.
        found = tuple(level for level in levels[:3] if _is_found(_for_trial(recipe, level)))
        return found or tuple(level for level in levels[3:] if _is_found(_for_trial(recipe, level)))

    def generate(self, recipe: _Recipe, rng: Rng) -> Puzzle | None:
        if not motifs.is_chosen(recipe):
            return _plain(recipe, rng)
        starts = (motifs.start(recipe, rng) for _ in range(_TRIES_AT_A_CHOSEN_FIGURE))
        return _closest(recipe, starts, rng)

    def candidate(
        self, recipe: _Recipe, seed: str, number: int, wanted: Callable[[Board], bool] | None
    ) -> Puzzle | None:
        rng = recipe.stream(seed, number)
        starts = (forms[rng.below(len(forms))] for forms in deal(recipe, seed, number))
        if first := next(starts, None):
            return _closest(recipe, chain([first], starts), rng)
        return self.generate(recipe, rng)

    def plainer(self, recipe: _Recipe) -> _Recipe:
        return recipe if motifs.is_chosen(recipe) else super().plainer(recipe)


def _plain(recipe: _Recipe, rng: Rng) -> Puzzle | None:
    """A Zip without a motif. Each figure of its walls is needed."""
    level = recipe.level or "easy"
    partners = choose_partners(recipe, rng)
    figures = _figures(recipe, level, partners, rng)
    if figures is None:
        return None
    board = _walled(recipe.board, figures)
    composer = _composer(board, partners, level, rng)
    composer.fewest = _fewest_clues(board, level, rng)
    composer.unwalled = [
        solver_for(_walled(recipe.board, [other for other in figures if other != figure]))
        for figure in figures
    ]
    further = int(_further(recipe) * (1 if level == "easy" else _MORE_WITHOUT_A_MOTIF))
    if not composer.compose(_FIRST_FIND_WORK_PER_CELL[level] * len(board.cells), further):
        return None
    return proved_puzzle(recipe, board, composer.best)


def _closest(recipe: _Recipe, starts: Iterable[motifs.Start], rng: Rng) -> Puzzle | None:
    """The first puzzle with no number outside its figure, or else the one with the fewest."""
    best, fewest_spare = None, motifs.most_spare_numbers(recipe) + 1
    for start in starts:
        if puzzle := _from_start(recipe, start, rng):
            spare = len(puzzle.clues) - len(start.numbers) if start.numbers else 0
            if spare < fewest_spare:
                best, fewest_spare = puzzle, spare
        if fewest_spare == 0:
            break
    return best


def _from_start(recipe: _Recipe, start: motifs.Start, rng: Rng) -> Puzzle | None:
    level, board, cells = recipe.level or "easy", start.board, len(start.board.cells)
    composer = _composer(board, start.partners, level, rng)
    if start.line:
        composer.current.path.lay(from_list(list(start.line)))
    budget = _FIRST_FIND_WORK_PER_CELL[level] * cells
    to_pins = int(_WORK_TO_PINS * min(cells, _MOST_CELLS_BUDGETED) ** 3)
    if motifs.is_chosen(recipe):
        to_pins *= _MORE_IF_CHOSEN
    else:
        budget = min(budget, _MOST_WORK_PER_CELL_IF_DEALT * cells)
    if start.numbers:
        is_exact = motifs.most_spare_numbers(recipe) == 0
        composer.pin([board.index[cell] for cell in start.numbers], is_exact)
        budget = max(budget, to_pins) if is_exact else budget
    else:
        # A figure of walls steers as numbers do.
        composer.fewest = _fewest_clues(board, level, rng) * 2 // 3
    if not composer.compose(budget, _further(recipe)):
        return None
    if start.numbers:
        composer.improve(to_pins, len(start.numbers))
    return replace(proved_puzzle(recipe, board, composer.best), upright=True)


def _composer(board: Board, partners: list[int], level: Level, rng: Rng) -> ZipComposer:
    axes = from_list(link_axes(board))
    return ZipComposer(solver_for(board), from_list(partners), axes, rng, LEVELS.index(level))


def _none_found(recipe: _Recipe) -> str:
    if isinstance(recipe.options.motif, ClueRows):
        return "gave no puzzle with one solution; add numbers, or spread them more evenly"
    return "gave no line through every cell of this board; try a larger `size`"


def _for_trial(recipe: _Recipe, level: Level) -> _Recipe:
    return replace(recipe, level=level, effort="quick").with_options(message=())


@lru_cache(maxsize=64)
def _is_found(recipe: _Recipe) -> bool:
    """Whether a few tries give a puzzle. Only trying tells which levels a figure allows."""
    return any(recipe.generate("trial", number) for number in range(_TRIALS))


def _further(recipe: _Recipe) -> int:
    """The work that goes on better puzzles, after the first."""
    cells = len(recipe.board.cells)
    if cells < _FEWEST_CELLS_SEARCHED:
        return 0
    work = _FURTHER_WORK[recipe.effort] * _SHARE_OF_WORK[recipe.level or "easy"]
    return int(work * min(cells, _MOST_CELLS_BUDGETED) ** 2)


def _fewest_clues(board: Board, level: Level, rng: Rng) -> int:
    """Hard boards keep no spare number. Easier ones keep enough to steer by."""
    if level in ("hard", "expert"):
        return 0
    side = isqrt(len(board.cells))
    return side + rng.below(side // 2 + 1)


def _figures(recipe: _Recipe, level: Level, partners: list[int], rng: Rng) -> list[Figure] | None:
    """Walls that leave a covering path, or None if those asked for were not found."""
    board = recipe.board
    cells = len(board.cells)
    if recipe.options.walls is not None:
        fewest, most = recipe.options.walls
    elif cells >= _FEWEST_CELLS_WALLED and rng.below(100) < _PERCENT_WALLED[level]:
        usual = min(cells // _CELLS_A_WALL[level], _MOST_AUTO_WALLS)
        fewest, most = usual - 1, usual + usual // 3
    else:
        return []
    room = (solver_for(board).graph.link_count - cells + 1) // 2
    for _ in range(_WALL_LAYOUTS):
        count = rng.between(fewest, max(fewest, min(most, room)))
        if count == 0:
            return []
        if count % 2 and not self_partnered(board, partners):
            continue
        if figures := wall_figures(board, partners, count, rng):
            return figures
    return None if recipe.options.walls else []


def _walled(board: Board, figures: list[Figure]) -> Board:
    return replace(board, walls=frozenset().union(*figures)) if figures else board
