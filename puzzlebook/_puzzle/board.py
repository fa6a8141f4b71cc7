"""Cells and their neighbours, for any grid and shape."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from itertools import chain, permutations, product
from typing import Literal

Cell = tuple[int, int]
Edge = tuple[Cell, Cell]
Grid = Literal["square", "hex"]
Line = tuple[Cell, ...]
Solution = tuple[Line, ...]
"""One line, from its start; where there are pairs, one for each, lowest pair first."""

_SIDES = ((-1, 0), (0, -1), (0, 1), (1, 0))
_SIDES_AND_CORNERS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))
_HEX_EVEN_ROW = ((-1, -1), (-1, 0), (0, -1), (0, 1), (1, -1), (1, 0))
_HEX_ODD_ROW = ((-1, 0), (-1, 1), (0, -1), (0, 1), (1, 0), (1, 1))


def edge(a: Cell, b: Cell) -> Edge:
    """The one spelling of the link between two places."""
    return (a, b) if a < b else (b, a)


@dataclass(frozen=True)
class Board:
    """A grid less its holes. On hexagons, odd rows sit half a cell to the right."""

    rows: int
    cols: int
    grid: Grid = "square"
    holes: frozenset[Cell] = frozenset()
    walls: frozenset[Edge] = frozenset()
    diagonals: bool = False
    """Whether squares that meet at a corner are neighbours."""

    def __getstate__(self) -> dict[str, object]:
        """Its tables are quicker to work out again than to send to a worker."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @cached_property
    def cells(self) -> tuple[Cell, ...]:
        """In reading order. The engine knows a cell by its place here."""
        return tuple(self.index)

    @cached_property
    def index(self) -> dict[Cell, int]:
        """Each cell's place in `cells`."""
        return _index(self.rows, self.cols, frozenset(self.holes))

    @cached_property
    def table(self) -> list[list[int]]:
        """For each cell's index, those of its open neighbours, lowest first. Rows are shared."""
        plain = replace(self, holes=frozenset(self.holes), walls=frozenset())
        index, table = self.index, list(_open_table(plain))
        for a, b in self.walls:
            if a in index and b in index:
                for cell, other in permutations((index[a], index[b])):
                    table[cell] = [each for each in table[cell] if each != other]
        return table

    @cached_property
    def points(self) -> "Board":
        """The corners of its squares as the cells of a board, linked along the squares' sides."""
        return _points(self.cells, self.rows + 1, self.cols + 1)

    def around(self, cell: Cell) -> list[Cell]:
        """The places one step away, whether or not they are on the board or behind a wall."""
        r, c = cell
        if self.grid == "hex":
            offsets: Iterable[Cell] = _HEX_ODD_ROW if r % 2 else _HEX_EVEN_ROW
        else:
            offsets = _SIDES_AND_CORNERS if self.diagonals else _SIDES
        return [(r + dr, c + dc) for dr, dc in offsets]

    def neighbours(self, cell: Cell) -> list[Cell]:
        """The cells that a line can step to."""
        return [self.cells[i] for i in self.table[self.index[cell]]]


# The boards of a section mostly have one shape, and so share what these three work out.
@lru_cache(maxsize=64)
def _index(rows: int, cols: int, holes: frozenset[Cell]) -> dict[Cell, int]:
    cells = [cell for cell in product(range(rows), range(cols)) if cell not in holes]
    return {cell: i for i, cell in enumerate(cells)}


@lru_cache(maxsize=64)
def _open_table(board: Board) -> list[list[int]]:
    index = board.index
    return [[index[other] for other in board.around(cell) if other in index] for cell in index]


@lru_cache(maxsize=64)
def _points(squares: tuple[Cell, ...], rows: int, cols: int) -> Board:
    sides = {side for square in squares for side in sides_of(square)}
    field = Board(rows, cols, holes=_others(rows, cols, chain(*sides)))
    links = {edge(a, b) for a in field.cells for b in field.neighbours(a)}
    return replace(field, walls=frozenset(links - sides))


def board_of(cells: Collection[Cell], grid: Grid, *, diagonals: bool = False) -> Board:
    """The least board that has these cells, where they are, and no others."""
    rows, cols = (max(side) + 1 for side in zip(*cells, strict=True))
    return Board(rows, cols, grid, _others(rows, cols, cells), diagonals=diagonals)


def _others(rows: int, cols: int, cells: Iterable[Cell]) -> frozenset[Cell]:
    return frozenset(product(range(rows), range(cols))).difference(cells)


def corners_of(square: Cell) -> tuple[Cell, ...]:
    """Its grid points in reading order. A point is known by the square below it on the right."""
    row, col = square
    return tuple(product((row, row + 1), (col, col + 1)))


def sides_of(square: Cell) -> tuple[Edge, ...]:
    """The links between its grid points."""
    a, b, c, d = corners_of(square)
    return (a, b), (a, c), (b, d), (c, d)


def joined_by(links: Iterable[Edge]) -> dict[Cell, list[Cell]]:
    """For each place that a link touches, the places at the other ends."""
    joined: dict[Cell, list[Cell]] = {}
    for a, b in links:
        joined.setdefault(a, []).append(b)
        joined.setdefault(b, []).append(a)
    return joined


def lines_of(links: Collection[Edge], *, closed: bool = False) -> Solution:
    """The links joined end to end. A loop ends on its first place, unless known to be `closed`."""
    joined, left = joined_by(links), {edge(*link) for link in links}
    lines = []
    for start in sorted(joined, key=lambda place: (len(joined[place]) != 1, place)):
        line = [start]
        while onward := [place for place in joined[line[-1]] if edge(line[-1], place) in left]:
            left.remove(edge(line[-1], onward[0]))
            line.append(onward[0])
        if len(line) > 1:
            lines.append(tuple(line[:-1] if closed and line[-1] == start else line))
    return tuple(lines)


def pieces_of(cells: Iterable[Cell], around: Callable[[Cell], Iterable[Cell]]) -> list[list[Cell]]:
    """The connected pieces, largest first, each in reading order."""
    left, pieces = set(cells), []
    while left:
        piece = [left.pop()]
        for cell in piece:
            reached = left.intersection(around(cell))
            left -= reached
            piece += reached
        pieces.append(sorted(piece))
    return sorted(pieces, key=lambda piece: (-len(piece), piece))


def cell_name(cell: Cell) -> str:
    """As people count, from 1."""
    return f"row {cell[0] + 1}, column {cell[1] + 1}"
