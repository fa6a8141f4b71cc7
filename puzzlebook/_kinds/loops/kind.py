"""The rules that any loop follows."""

from collections.abc import Iterator
from typing import cast

from puzzlebook._kinds.kind import Kind
from puzzlebook._puzzle.board import Board, Cell, corners_of
from puzzlebook._puzzle.structure import as_graph


class LoopKind(Kind):
    closed = True
    covers = "part"
    solver_name = "solve:SOLVER"

    def unusable_cells(self, board: Board) -> dict[Cell, str]:
        import networkx as nx

        # A loop never passes a place twice, so it stays within one biconnected part.
        graph = as_graph(board.points if self.on_points else board)
        blocks = cast(Iterator[set[Cell]], nx.biconnected_components(graph))
        loops = (block for block in blocks if len(block) >= 4)
        usable = max(loops, key=lambda block: (len(block), sorted(block)), default=set[Cell]())
        return {
            cell: "lies on no loop through the main part of the board"
            for cell in board.cells
            if not usable.issuperset(corners_of(cell) if self.on_points else [cell])
        }
