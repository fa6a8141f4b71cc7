"""Outlines that look designed: a box with notches and pillars, each with its symmetric twins."""

from dataclasses import replace
from functools import lru_cache
from itertools import product

from puzzlebook._engine.graph import chain_lengths
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.generator import AnyRecipe
from puzzlebook._kinds.partners import choose_partners
from puzzlebook._kinds.zip.walls import can_be_covered
from puzzlebook._puzzle.board import Board, Cell
from puzzlebook._puzzle.structure import colour_surplus
from puzzlebook._puzzle.symmetry import SYMMETRIES, partner_tables, standard_views

_TRIES = 300
_RUN = 48
"""Outlines differ within each run of so many candidates."""
_DRAWS = 5
_MOST_CELLS_THAT_REPEAT = 144
_PERCENT_CUT = (9, 28)
_PERCENT_FULLY_SYMMETRIC = 65
_LONGEST_CORRIDOR = 3
_CELLS_A_CORRIDOR = 14
_CELLS_A_CUT = 30
_FEWEST_ROOMY_CELLS = 36
_FEWEST_CELLS = 12


@lru_cache(maxsize=8 * _RUN)
def outline_in_turn(recipe: AnyRecipe, seed: str, number: int) -> Board:
    """A candidate's outline, unlike those of the ones just before it if a few draws allow."""
    rng = recipe.stream(f"{seed} outline", number)
    is_large = len(recipe.board.cells) > _MOST_CELLS_THAT_REPEAT
    earlier = range(number if is_large else number - number % _RUN, number)
    taken = {_form(outline_in_turn(recipe, seed, other)) for other in earlier}
    for _ in range(_DRAWS):
        board = outline(recipe, rng)
        if _form(board) not in taken:
            break
    return board


@lru_cache(maxsize=8 * _RUN)
def _form(board: Board) -> tuple[Cell, ...]:
    """The same for a turned or mirrored copy."""
    return standard_views(board.cells, board.grid)[0]


def outline(recipe: AnyRecipe, rng: Rng) -> Board:
    """A compact board that spans the recipe's box. A shape is kept, as is a box with no other."""
    box = recipe.board
    if recipe.shape is not None:
        return box
    least, most = (len(box.cells) * percent // 100 for percent in _PERCENT_CUT)
    most = min(most, len(box.cells) - _FEWEST_CELLS)
    if len(box.cells) < _FEWEST_ROOMY_CELLS:
        # A small box has so few outlines that the plainest are needed too.
        least = 0
    for _ in range(_TRIES):
        tables = _symmetries(recipe, rng)
        holes: set[Cell] = set()
        for _ in range(2 + rng.below(2 + len(box.cells) // _CELLS_A_CUT)):
            cut = _CUTS[rng.below(len(_CUTS))](box, rng)
            for table in tables:
                cut |= {box.cells[table[box.index[cell]]] for cell in cut}
            if len(holes) + len(cut) <= most and not _margin(cut) & holes:
                holes |= cut
        board = replace(box, holes=frozenset(holes))
        if len(holes) >= least and _is_roomy(board) and can_be_covered(board, rng):
            return board
    return box


def _symmetries(recipe: AnyRecipe, rng: Rng) -> list[list[int]]:
    """The partner table of the symmetry asked for, and often those of a second one."""
    own = choose_partners(recipe, rng)
    if recipe.symmetry == "none" or rng.below(100) >= _PERCENT_FULLY_SYMMETRIC:
        return [own]
    others = [table for name in SYMMETRIES for table in partner_tables(recipe.board, name)]
    # Two that can be applied in either order give every cut four twins at most.
    others = [t for t in others if t != own and [t[i] for i in own] == [own[i] for i in t]]
    return [own, others[rng.below(len(others))]] if others else [own]


def _block(top: int, left: int, rows: int, cols: int) -> set[Cell]:
    return set(product(range(top, top + rows), range(left, left + cols)))


def _flipped(box: Board, cells: set[Cell], rng: Rng) -> set[Cell]:
    """Moved from the top left to any corner."""
    down, across = rng.below(2), rng.below(2)
    return {(box.rows - 1 - r if down else r, box.cols - 1 - c if across else c) for r, c in cells}


def _square_corner(box: Board, rng: Rng) -> set[Cell]:
    rows, cols = (rng.between(1, side // 3) for side in (box.rows, box.cols))
    return _flipped(box, _block(0, 0, rows, cols), rng)


def _stepped_corner(box: Board, rng: Rng) -> set[Cell]:
    steps = rng.between(1, min(box.rows, box.cols) // 3)
    return _flipped(box, {(r, c) for r in range(steps) for c in range(steps - r)}, rng)


def _span(side: int, length: int, rng: Rng) -> tuple[int, int]:
    """The start and length of a stretch that is clear of the rim, and is often in the middle."""
    if side - length < 4 or rng.below(2):
        length += (side - length) % 2
        return (side - length) // 2, length
    return rng.between(2, side - length - 2), length


def _notch(box: Board, rng: Rng) -> set[Cell]:
    sideways = rng.below(2)
    along, across = (box.rows, box.cols) if sideways else (box.cols, box.rows)
    start, width = _span(along, rng.between(1, along // 3), rng)
    cells = _block(0, start, rng.between(1, max(1, across // 4)), width)
    return _flipped(box, {(c, r) for r, c in cells} if sideways else cells, rng)


def _pillar(box: Board, rng: Rng) -> set[Cell]:
    (top, rows), (left, cols) = (
        _span(side, 1 if rng.below(3) else rng.between(1, side // 3), rng)
        for side in (box.rows, box.cols)
    )
    return _block(top, left, rows, cols)


_CUTS = (_square_corner, _stepped_corner, _notch, _notch, _pillar, _pillar, _pillar)


def _margin(cells: set[Cell]) -> set[Cell]:
    return {(r + dr, c + dc) for r, c in cells for dr in (-1, 0, 1) for dc in (-1, 0, 1)}


def _is_roomy(board: Board) -> bool:
    """True for a board that spans its box, with balanced colours and no long corridor."""
    if abs(colour_surplus(board) or 0) > 1:
        return False
    rows, cols = (len(set(side)) for side in zip(*board.cells, strict=True))
    if (rows, cols) != (board.rows, board.cols) or min(map(len, board.table)) < 2:
        return False
    corridors = [length for length in chain_lengths(board.table) if length > 1]
    longest = max(corridors, default=0)
    is_small = len(board.cells) < _FEWEST_ROOMY_CELLS
    return longest <= _LONGEST_CORRIDOR and (
        is_small or len(corridors) <= len(board.cells) // _CELLS_A_CORRIDOR
    )
