"""Finds the gaps that let a line through a figure of walls, and spoil the figure least."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, to_list
from puzzlebook._engine.backbite import RandomPath
from puzzlebook._engine.graph import SLOTS, Graph
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.zip.engine.annealing import tolerance

_WIDE_GAP: Final = 25


@final
class GapFinder:
    """Anneals a line on the board without its walls, so that it crosses them cheaply.

    For each link, `price` is that of a gap there, and `next_in_line` the link whose wall carries
    its own straight on, or -1.
    """

    def __init__(self, graph: Graph, price: vec[i64], next_in_line: vec[i64], rng: Rng) -> None:
        self.graph: Final = graph
        self.price: Final = price
        self.after: Final = next_in_line
        self.before: Final = filled(len(price), -1)
        for link in range(len(price)):
            if next_in_line[link] >= 0:
                self.before[next_in_line[link]] = link
        self.rng: Final = rng
        self.path: Final = RandomPath(graph)
        self.crossed: Final = filled(len(price), 0)
        self.cost: i64 = 0

    def best_line(self, heats: list[int], moves: i64) -> list[int]:
        """The cheapest that so many moves at each heat find, or none. Ask only once."""
        graph, path, best = self.graph, self.path, RandomPath(self.graph)
        if not path.cover(self.rng):
            return []
        for at in range(1, path.length):
            self._cross(graph.link_between(path.cells[at - 1], path.cells[at]), 1)
        best.copy(path)
        least = self.cost
        for heat in heats:
            for _ in range(moves):
                self._bite(heat)
                if self.cost < least:
                    best.copy(path)
                    least = self.cost
        return to_list(best.cells)

    def _bite(self, heat: i64) -> None:
        """A backbite trades one link for another, so it can be priced before it is made."""
        graph, path, rng = self.graph, self.path, self.rng
        at_start = rng.below(2) == 0
        end = path.cells[0 if at_start else path.length - 1]
        bitten = graph.neighbour[end * SLOTS + rng.below(graph.degree[end])]
        inner = path.place[bitten] + (-1 if at_start else 1)
        if path.cells[inner] == end:
            return
        new, old = graph.link_between(end, bitten), graph.link_between(bitten, path.cells[inner])
        before = self.cost
        self._cross(old, 0)
        self._cross(new, 1)
        if self.cost <= before or self.cost <= before + tolerance(rng, heat):
            path.unbite(at_start, inner)
        else:
            self._cross(new, 0)
            self._cross(old, 1)

    def _cross(self, link: i64, crossed: i64) -> None:
        cost, before, after = self.price[link], self.before[link], self.after[link]
        if before >= 0:
            cost += _WIDE_GAP * self.crossed[before]
        if after >= 0:
            cost += _WIDE_GAP * self.crossed[after]
        self.crossed[link] = crossed
        self.cost += cost if crossed else -cost
