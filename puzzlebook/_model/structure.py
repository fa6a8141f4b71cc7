"""The structure of a board: its colours, dead ends, parts and chains."""

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from puzzlebook._model.board import Board, Cell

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
    import networkx as nx

    found = map(sorted, nx.connected_components(as_graph(board)))
    return sorted(found, key=lambda part: (-len(part), part))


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
    import networkx as nx

    narrow = [cell for cell in board.cells if len(board.neighbours(cell)) == 2]
    runs = map(frozenset, nx.connected_components(as_graph(board).subgraph(narrow)))
    return sorted(runs, key=lambda run: (-len(run), min(run)))


def table_in_order(board: Board, cells: Sequence[Cell]) -> list[list[int]]:
    """As `Board.table`, with the cells numbered in another order."""
    index = {cell: i for i, cell in enumerate(cells)}
    return [sorted(index[other] for other in board.neighbours(cell)) for cell in cells]
