"""The structure of a board, worked out with networkx."""

from puzzlebook._model.board import Board, Cell


def chains(board: Board) -> list[frozenset[Cell]]:
    """The largest connected runs of cells that have exactly two open neighbours, longest first."""
    # Importing networkx takes longer than many a whole command.
    import networkx as nx

    graph: nx.Graph[Cell] = nx.Graph()
    graph.add_nodes_from(cell for cell in board.cells if len(board.neighbours(cell)) == 2)
    graph.add_edges_from([(a, b) for a in graph for b in board.neighbours(a) if b in graph])
    runs = map(frozenset, nx.connected_components(graph))
    return sorted(runs, key=lambda run: (-len(run), min(run)))
