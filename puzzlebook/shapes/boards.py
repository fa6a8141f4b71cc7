"""A shape as a board on which a kind of puzzle can be made."""

from puzzlebook.model.board import Board, Grid
from puzzlebook.model.names import Kind
from puzzlebook.shapes.sources import Shape, ShapeError, Typed


def shaped_board(shape: Shape, kind: Kind, grid: Grid, rows: int, cols: int) -> Board:
    if not isinstance(shape, Typed):
        raise ShapeError("only typed rows are supported so far")
    holes = frozenset(Board(shape.rows, shape.cols).cells) - shape.cells
    return Board(shape.rows, shape.cols, grid, holes, diagonals=kind == "hidato")
