"""Puts a loop puzzle into the engine, and reads its loop out."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from typing import Self

from puzzlebook._links.engine.loop import LoopPosition
from puzzlebook._links.tables import LinkTables
from puzzlebook._puzzle.board import Board, Cell, Edge, Solution
from puzzlebook._puzzle.steps import Facts, Rule


class LoopTables(LinkTables[LoopPosition]):
    """The nodes are the cells of `graph`. A face has the number of its top left node."""

    def __init__(
        self,
        graph: Board,
        new_position: Callable[[int, list[int]], LoopPosition],
        rules: Mapping[int, Rule],
    ) -> None:
        self.graph = graph
        self.width = width = graph.cols + 1
        self._ways = {1: 0, width: 1, -1: 2, -width: 3}
        nodes = [self.node(place) for place in graph.cells]
        exits = [0] * ((graph.rows + 2) * width + 2)
        for node, around in zip(nodes, graph.table, strict=True):
            for other in around:
                exits[node] |= 1 << self._ways[nodes[other] - node]
        super().__init__(new_position(width, exits), rules)
        self.lowest_clue = 0 if self.position.clues_in_faces else 1
        """The value in a puzzle that the engine knows as clue 1."""

    def node(self, place: Cell) -> int:
        return (place[0] + 1) * self.width + place[1] + 1

    def place(self, node: int) -> Cell:
        return divmod(node - self.width - 1, self.width)

    def nodes_of(self, move: int) -> tuple[int, int]:
        """A move that fails may lead through a wall, where the position has no neighbour."""
        return move >> 4, (move >> 4) + self.position.offset[move >> 1 & 3]

    def off_move(self, link: Edge) -> int:
        a, b = map(self.node, link)
        return 16 * a + 2 * self._ways[b - a]

    def pose(self, clues: Mapping[Cell, int], given: Iterable[Edge] = ()) -> Self:
        """Leave only these clues and these links."""
        self.position.undo(0)
        for place, clue in clues.items():
            self.position.place(self.node(place), clue - self.lowest_clue + 1)
        self.mark(Facts(on=tuple(sorted(given))))
        return self

    def loop(self, moves: Iterable[int]) -> Solution:
        """The loop with these links, clockwise from its first node in reading order."""
        sums: defaultdict[int, int] = defaultdict(int)
        for a, b in map(self.nodes_of, moves):
            sums[a] += b
            sums[b] += a
        # With the sum of a node's two neighbours, the one behind gives the one ahead.
        line = [min(sums), min(sums) + 1]
        while len(line) < len(sums):
            line.append(sums[line[-1]] - line[-2])
        return (self.places(line),)
