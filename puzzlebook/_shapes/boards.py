"""A shape as a board on which a kind of puzzle can be made."""

from collections.abc import Set
from functools import lru_cache

from puzzlebook._kinds.kind import Kind
from puzzlebook._model.file_state import State, state_of
from puzzlebook._puzzle.board import Board, Cell, Grid, board_of, cell_name
from puzzlebook._puzzle.structure import board_obstacles
from puzzlebook._puzzle.symmetry import orientations
from puzzlebook._shapes.fitting import figure_cells
from puzzlebook._shapes.mending import is_covered, mended, with_cells
from puzzlebook._shapes.raster import HALF, Coverage, box, coverage, mostly_inside
from puzzlebook._shapes.sources import BuiltIn, Picture, Shape, ShapeError, Typed

_FEWEST_CELLS = 5
_MOST_NAMED = 8


def shaped_board(shape: Shape, kind: Kind, grid: Grid, rows: int, cols: int) -> Board:
    """At most `rows` by `cols`. Raises ShapeError."""
    if isinstance(shape, Typed):
        return _typed_board(shape, kind, grid)
    if isinstance(shape, BuiltIn):
        return _built_in_board(shape.name, kind, grid, rows, cols)
    return _picture_board(shape, state_of(shape.path), kind, grid, rows, cols)


@lru_cache(maxsize=256)
def _built_in_board(name: str, kind: Kind, grid: Grid, rows: int, cols: int) -> Board:
    field = Board(rows, cols, grid, diagonals=kind.diagonals)
    return _fitted(kind, field, *figure_cells(name, field, kind.covers == "one line"))


@lru_cache(maxsize=64)
def _picture_board(
    picture: Picture, _saved: State, kind: Kind, grid: Grid, rows: int, cols: int
) -> Board:
    """`_saved` only keeps an edited picture from being taken from the cache."""
    from puzzlebook._shapes.pictures import silhouette

    figure = silhouette(picture.path, box(grid, rows, cols))
    shares = coverage(figure, grid, rows, cols)
    return _fitted(
        kind, Board(rows, cols, grid, diagonals=kind.diagonals), mostly_inside(shares), shares
    )


def _fitted(kind: Kind, field: Board, cells: Set[Cell], shares: Coverage) -> Board:
    board = with_cells(field, cells)
    cells = cells - kind.unusable_cells(board).keys()
    if cells and kind.covers == "one line" and not is_covered(board):
        cells = mended(field, cells, shares)
    if len(cells) < _FEWEST_CELLS:
        raise ShapeError(
            f"at {field.cols}×{field.rows} it has only {len(cells)} cells; "
            "use a larger size, or a figure that is filled in and bolder"
        )
    return _trimmed(field, cells)


def _trimmed(field: Board, cells: Set[Cell]) -> Board:
    moved = orientations(sorted(cells), field.grid)[0].values()
    board = board_of(moved, field.grid, diagonals=field.diagonals)
    # Moving hexagons up by an odd number of rows can make the board a column wider.
    return board if board.cols <= field.cols else with_cells(field, cells)


@lru_cache(maxsize=64)
def _typed_board(shape: Typed, kind: Kind, grid: Grid) -> Board:
    field = Board(shape.rows, shape.cols, grid, diagonals=kind.diagonals)
    board = with_cells(field, shape.cells)
    if len(shape.cells) < _FEWEST_CELLS:
        raise ShapeError(f"a board needs at least {_FEWEST_CELLS} cells")
    if unusable := kind.unusable_cells(board):
        cell, cause = next(iter(unusable.items()))
        advice = _advice("remove", list(unusable))
        raise ShapeError(f"{cell_name(cell)} {cause}, so no line can use it. To mend it, {advice}")
    if kind.covers != "one line" or is_covered(board):
        return board
    better = mended(field, shape.cells, dict.fromkeys(field.cells, HALF))
    if better == shape.cells:
        return board
    changes = (("add", sorted(better - shape.cells)), ("remove", sorted(shape.cells - better)))
    advice = ", and ".join(_advice(verb, cells) for verb, cells in changes if cells)
    if obstacle := next(board_obstacles(board), None):
        raise ShapeError(f"no line can pass through every cell: {obstacle}. To mend it, {advice}")
    raise ShapeError(f"the search found no line through every cell. To mend it, {advice}")


def _advice(verb: str, cells: list[Cell]) -> str:
    more = f"; and {len(cells) - _MOST_NAMED} more" if len(cells) > _MOST_NAMED else ""
    noun = "the cell" if len(cells) == 1 else "the cells"
    return f"{verb} {noun} at {'; '.join(map(cell_name, cells[:_MOST_NAMED]))}{more}"
