"""Lays a Zip's motif on its board: the walls and numbers that the search then starts from."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import lru_cache, partial
from itertools import combinations, product
from typing import NamedTuple

from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.clue_figures import FIGURES
from puzzlebook._kinds.generator import Recipe, RecipeError
from puzzlebook._kinds.partners import partner_choices
from puzzlebook._kinds.zip import figures, lettering
from puzzlebook._kinds.zip.lettering import LARGEST_SIDE
from puzzlebook._kinds.zip.options import ClueRows, Motif, WallText, ZipOptions
from puzzlebook._kinds.zip.walls import can_be_covered, twin_wall, with_gaps
from puzzlebook._puzzle.board import Board, Cell, Edge, cell_name, edge
from puzzlebook._puzzle.structure import colour_surplus, dead_ends, surplus_between

_LARGEST_FIGURE_OF_NUMBERS = 11
"""On a longer side the figure is drawn twice, as one would leave too many cells without a clue."""
_CELLS_OF_AN_EXACT_FIGURE = 64
_LEAST_SHARE_LEFT = 0.95
_TRIES_AT_A_LINE = 3

_Recipe = Recipe[ZipOptions]


class Drawing(NamedTuple):
    walls: frozenset[Edge] = frozenset()
    numbers: frozenset[Cell] = frozenset()


class Start(NamedTuple):
    board: Board
    numbers: tuple[Cell, ...]
    """The cells that must show a number."""
    partners: list[int]
    """For each cell's index, that of the cell which shows a number whenever it does."""
    line: tuple[int, ...] = ()
    """One through every cell, by index, where the walls make one hard to find."""


def is_chosen(recipe: _Recipe) -> bool:
    """True if the spec itself names the figure."""
    return recipe.options.motif not in ("auto", "none")


def check(recipe: _Recipe) -> None:
    """Refuse a chosen motif that does not fit its board, or that provably has no line."""
    motif, board = recipe.options.motif, recipe.board
    has_walls = isinstance(motif, WallText) or motif in figures.WALLS
    if recipe.options.walls is not None and (has_walls or recipe.options.walls != (0, 0)):
        raise RecipeError("walls", "does not apply with this `motif`, which decides the walls")
    if isinstance(motif, ClueRows):
        _check_clue_rows(motif, board)
    elif recipe.grid != "square":
        raise RecipeError("motif", "is drawn on squares; on hexagons use {clues: ROWS}")
    elif not _fits(motif, board.rows, board.cols):
        rows, cols = _least_size(motif)
        cause = f"does not fit {board.cols}×{board.rows}: it needs `size: {cols}x{rows}` at least"
        if max(rows, cols) > LARGEST_SIDE:
            cause += f", but boards are made up to {LARGEST_SIDE}×{LARGEST_SIDE}; shorten it"
        raise RecipeError("motif", cause)
    if forms(recipe, motif):
        return
    if forms(replace(recipe, symmetry="none"), motif):
        raise RecipeError("symmetry", f"this `motif` has no {recipe.symmetry} symmetry; use auto")
    raise RecipeError("motif", "does not lie within this `shape`")


def most_spare_numbers(recipe: _Recipe) -> int:
    """How many numbers may stand outside a built-in figure. A large board needs some."""
    cells = len(recipe.board.cells)
    if isinstance(recipe.options.motif, ClueRows):
        return 0
    return cells if is_chosen(recipe) else max(0, cells - _CELLS_OF_AN_EXACT_FIGURE) // 6


def start(recipe: _Recipe, rng: Rng) -> Start:
    """One of the chosen motif's forms, with gaps in its walls if no form has a line without."""
    every = forms(recipe, recipe.options.motif)
    if whole := [form for form in every if has_line(form.board)]:
        return whole[rng.below(len(whole))]
    form = every[rng.below(len(every))]
    board, line = with_gaps(form.board, form.partners, rng)
    # Many gaps leave a small figure past reading.
    largest = max(every, key=lambda each: len(each.board.walls))
    if form != largest and len(board.walls) < _LEAST_SHARE_LEFT * len(form.board.walls):
        form = largest
        board, line = with_gaps(form.board, form.partners, rng)
    return form._replace(board=board, line=tuple(line))


def _least_size(motif: str | WallText) -> tuple[int, int]:
    if isinstance(motif, WallText):
        return lettering.least_size(motif.text)
    return figures.LEAST_SIDE[motif], figures.LEAST_SIDE[motif]


def _fits(motif: str | WallText, rows: int, cols: int) -> bool:
    if isinstance(motif, WallText):
        return lettering.fits(motif.text, rows, cols)
    return min(rows, cols) >= figures.LEAST_SIDE[motif]


def _check_clue_rows(motif: ClueRows, board: Board) -> None:
    if (motif.rows, motif.cols) != (board.rows, board.cols):
        raise RecipeError(
            "motif",
            f"has rows for {motif.cols}×{motif.rows}, but the board is {board.cols}×{board.rows}; "
            f"use `size: {motif.cols}x{motif.rows}`",
        )
    for cell in motif.cells:
        if cell not in board.index:
            raise RecipeError("motif", f"has a number at {cell_name(cell)}, outside the `shape`")
    for cell in dead_ends(board):
        if cell not in motif.cells:
            raise RecipeError("motif", f"needs a number at {cell_name(cell)}, which is a dead end")
    if not _has_ends(board, motif.cells):
        raise RecipeError(
            "motif",
            "has no line: coloured as a checkerboard, this board needs its first and last numbers "
            + ("on the commoner colour" if colour_surplus(board) else "on different colours")
            + "; move a # by one cell",
        )


def _has_ends(board: Board, numbers: Iterable[Cell]) -> bool:
    """True if two of the cells have the colours that a line's ends must have."""
    surplus = colour_surplus(board)
    pairs = combinations(numbers, 2)
    return surplus is None or any(surplus_between(ends) == surplus for ends in pairs)


def forms(recipe: _Recipe, motif: Motif) -> list[Start]:
    """Each way to draw the motif on the board, with each symmetry that the recipe lets it keep."""
    return _forms_at_any_level(replace(recipe, level=None, effort="normal"), motif)


@lru_cache(maxsize=512)
def _forms_at_any_level(recipe: _Recipe, motif: Motif) -> list[Start]:
    board, found = recipe.board, []
    tables = [table for choice in partner_choices(recipe) for table in choice]
    for walls, numbers in dict.fromkeys(_drawings(motif, board)):
        if not all(cell in board.index for cells in (numbers, *walls) for cell in cells):
            continue
        kept = [
            table
            for table in tables
            if all(twin_wall(board, table, wall) in walls for wall in walls)
            and all(board.cells[table[board.index[cell]]] in numbers for cell in numbers)
        ]
        is_free = is_chosen(recipe) and recipe.symmetry == "auto"
        if is_free and not (kept and isinstance(motif, str)):
            kept = [list(range(len(board.cells)))]
        walled = replace(board, walls=walls) if walls else board
        found += [Start(walled, tuple(sorted(numbers)), table) for table in kept]
    return found


@lru_cache(maxsize=1024)
def has_line(board: Board) -> bool:
    """True if its walls need no gap."""
    return not board.walls or can_be_covered(board, Rng(0, 0, 0), _TRIES_AT_A_LINE)


def _drawings(motif: Motif, board: Board) -> Iterator[Drawing]:
    if isinstance(motif, ClueRows):
        yield Drawing(numbers=frozenset(motif.cells))
    elif isinstance(motif, WallText):
        yield Drawing(figures.walls_along(lettering.strokes_of(motif.text, board.rows, board.cols)))
    elif _fits(motif, board.rows, board.cols):
        turns = (False,) if motif in figures.UPRIGHT else (False, True)
        for other, sideways, flipped in product((False, True), turns, turns):
            rows, cols = (board.cols, board.rows) if sideways else (board.rows, board.cols)
            walls, numbers = sketch(motif, rows, cols, other)
            place = partial(_placed, rows=rows, sideways=sideways, flipped=flipped)
            numbers = frozenset(map(place, numbers))
            if numbers and not _has_ends(board, numbers):
                numbers = numbers.union(product((0, board.rows - 1), (0, board.cols - 1)))
            yield Drawing(frozenset(edge(place(a), place(b)) for a, b in walls), numbers)


def _placed(cell: Cell, rows: int, sideways: bool, flipped: bool) -> Cell:
    """Where a cell of a sketch with so many rows lies on the board."""
    row, col = rows - 1 - cell[0] if flipped else cell[0], cell[1]
    return (col, row) if sideways else (row, col)


def unplaced(cell: Cell, rows: int, sideways: bool, flipped: bool) -> Cell:
    """Where a cell of the board lies in the sketch."""
    return _placed((cell[1], cell[0]) if sideways else cell, rows, False, flipped)


@lru_cache(maxsize=1024)
def sketch(name: str, rows: int, cols: int, other: bool) -> Drawing:
    """A built-in figure, upright. One of numbers is mirrored along a side too long for one."""
    if name in figures.WALLS:
        return Drawing(figures.walls_along(figures.WALLS[name](rows, cols, other)))
    down, across = (
        side // 2 if side > _LARGEST_FIGURE_OF_NUMBERS else side for side in (rows, cols)
    )
    numbers = frozenset(
        cell
        for row, col in FIGURES[name](down, across, other)
        for cell in product(
            (row, rows - 1 - row) if down < rows else (row,),
            (col, cols - 1 - col) if across < cols else (col,),
        )
    )
    return Drawing(numbers=numbers)
