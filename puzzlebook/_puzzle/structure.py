"""The structure of a board, and the simple proofs that no line can cover it."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, cast

from puzzlebook._puzzle.board import Board, Cell, Line, cell_name, pieces_of

if TYPE_CHECKING:
    import networkx


def colour_surplus(board: Board) -> int | None:
    """Dark cells less light ones, where every step changes colour as on a checkerboard."""
    if board.grid != "square" or board.diagonals:
        return None
    return sum(map(colour, board.cells))


def dead_ends(board: Board) -> list[Cell]:
    return [cell for cell, around in zip(board.cells, board.table, strict=True) if len(around) < 2]


def parts(board: Board) -> list[list[Cell]]:
    """The connected parts, largest first."""
    return pieces_of(board.cells, board.neighbours)


def as_graph(board: Board) -> "networkx.Graph[Cell]":
    # Importing networkx takes longer than many a whole command.
    import networkx as nx

    graph: nx.Graph[Cell] = nx.Graph()
    graph.add_nodes_from(board.cells)
    graph.add_edges_from((a, b) for a in board.cells for b in board.neighbours(a))
    return graph


def colour(cell: Cell) -> int:
    """1 for a dark square, as the top left one is, and -1 for a light one."""
    return -1 if sum(cell) % 2 else 1


def surplus_between(ends: Iterable[Cell]) -> int:
    """Lines alternate in colour, so their ends fix how many more dark cells they cover."""
    return sum(map(colour, ends)) // 2


def chains(board: Board) -> list[frozenset[Cell]]:
    """The largest connected runs of cells that have exactly two open neighbours, longest first.

    Filters need only the lengths, and take them from the engine, which is far quicker.
    """
    narrow = [cell for cell in board.cells if len(board.neighbours(cell)) == 2]
    return list(map(frozenset, pieces_of(narrow, board.neighbours)))


def table_in_order(board: Board, cells: Sequence[Cell]) -> list[list[int]]:
    """As `Board.table`, with the cells numbered in another order."""
    index = {cell: i for i, cell in enumerate(cells)}
    return [sorted(index[other] for other in board.neighbours(cell)) for cell in cells]


def _names(cells: Iterable[Cell]) -> str:
    return "; ".join(map(cell_name, cells))


def board_obstacles(board: Board) -> Iterator[str]:
    """Why no one line can pass through every cell."""
    if len(pieces := parts(board)) > 1:
        yield (
            f"the board falls into {len(pieces)} separate parts "
            f"({cell_name(pieces[1][0])} is not connected to {cell_name(pieces[0][0])})"
        )
    if len(ends := dead_ends(board)) > 2:
        yield f"the board has {len(ends)} dead ends ({_names(ends[:4])}), and a line has two ends"
    surplus = colour_surplus(board) or 0
    if abs(surplus) > 1:
        more = (len(board.cells) + abs(surplus)) // 2
        yield (
            f"coloured like a checkerboard, the board has {more} cells of one colour and "
            f"{more - abs(surplus)} of the other, but a line takes the colours in turn"
        )
    if colour_surplus(board) is not None and len(board.cells) > 1:
        yield from end_colour_obstacles(ends, surplus, "the dead ends force")
    yield from _cut_cells(board)


def end_colour_obstacles(ends: list[Cell], surplus: int, cause: str) -> Iterator[str]:
    """A line's two end colours add up to twice the surplus."""
    if abs(2 * surplus - sum(map(colour, ends))) <= 2 - len(ends):
        return
    due = "on the colour that has one cell more" if surplus else "on opposite colours"
    yield (
        f"coloured like a checkerboard, the board needs the line to start and end {due}, "
        f"but {cause} otherwise ({_names(ends)})"
    )


def _cut_cells(board: Board) -> Iterator[str]:
    import networkx as nx

    blocks = cast(list[set[Cell]], list(nx.biconnected_components(as_graph(board))))
    uses = Counter(cell for block in blocks for cell in block)
    for cell in board.cells:
        if uses[cell] > 2:
            yield f"{uses[cell]} parts meet only at {cell_name(cell)}, and a line passes it once"
    doors = ([cell for cell in block if uses[cell] > 1] for block in blocks)
    pockets = sorted(found[0] for found in doors if len(found) == 1)
    if len(pockets) > 2:
        yield (
            f"{len(pockets)} parts of the board have a single way in ({_names(pockets[:4])}), "
            "so each would need one of the line's two ends"
        )


def cut_off(a: Cell, b: Cell) -> str:
    return f"no way leads from {cell_name(a)} to {cell_name(b)} without passing another clue"


def clear_distance(board: Board, clues: Container[Cell], start: Cell, goal: Cell) -> int | None:
    """The fewest steps through cells without a clue, or None if there is no way."""
    seen, front = {start}, [start]
    for steps in range(1, len(board.cells)):
        reached = {other for cell in front for other in board.neighbours(cell)} - seen
        if goal in reached:
            return steps
        seen |= reached
        front = [cell for cell in reached if cell not in clues]
    return None


def is_taut(board: Board, line: Line) -> bool:
    """Whether the line never runs alongside itself."""
    places = {board.index[cell] for cell in line}
    touches = sum(other in places for place in places for other in board.table[place])
    return touches == 2 * (len(line) - 1)
