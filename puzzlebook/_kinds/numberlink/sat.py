"""Lists a Numberlink's routings with a SAT solver.

A sweep must carry every frontier across the board, and on a wide one there are too many. A SAT
solver learns why a choice fails, wherever on the board that is, but is slower on a small one.
"""

from collections.abc import Iterator
from itertools import combinations, compress, pairwise

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import from_list
from puzzlebook._kinds.numberlink.posing import PairTables
from puzzlebook._puzzle.board import edge, lines_of

_CONFLICTS = 1_000
"""The work of one turn. It is never seconds, so every machine finds the same."""
_MOST_PAIRS_KEPT_APART = 32
"""That a cell has only one pair follows from the rest. Saying so helps, but takes many clauses."""

_Clause = list[int]


class RoutingFormula:
    """The variables say, from 1: each link is on; each cell is used; each cell is of each pair."""

    def __init__(self, tables: PairTables, ends: vec[i64]) -> None:
        self.tables, self.ends = tables, list(ends)
        self.links = range(1, len(tables.edges) + 1)
        self.used = range(self.links.stop, self.links.stop + len(ends))
        pairs = max(self.ends)
        starts = range(self.used.stop, self.used.stop + pairs * len(ends), pairs)
        self.labels = [range(start, start + pairs) for start in starts]
        self.exits = [
            {other: tables.graph.link_between(cell, other) + 1 for other in around}
            for cell, around in enumerate(tables.board.table)
        ]
        """For each cell, the variable of the link to each neighbour."""

    def any(self, fill: bool, given: list[int]) -> Iterator[_Clause]:
        """Admits every routing with the given links, and some with rings besides."""
        yield from ([link + 1] for link in given)
        yield from ([used] for used in self.used if fill)
        for cell, end in enumerate(self.ends):
            exits = list(self.exits[cell].values())
            used, labels = self.used[cell], self.labels[cell]
            yield from ([-link for link in some] for some in combinations(exits, 2 if end else 3))
            yield from ([-link, used] for link in exits)
            yield from ([-label, used] for label in labels)
            yield from ([-used, *exits], [-used, *labels])
            if end:
                yield from ([label if label == labels[end - 1] else -label] for label in labels)
                continue
            yield from ([-used, *(other for other in exits if other != link)] for link in exits)
            if len(labels) <= _MOST_PAIRS_KEPT_APART:
                yield from ([-a, -b] for a, b in combinations(labels, 2))
        for link, a, b in self._same_labels():
            yield from ([-link, -a, b], [-link, a, -b])

    def reduced(self) -> Iterator[_Clause]:
        """Admits every routing that is taut, with no bend whose inside is empty and comes later."""
        yield from self.any(False, [])
        yield from ([link, -a, -b] for link, a, b in self._same_labels())
        for cell, exits in enumerate(self.exits):
            for a, b in combinations(exits, 2):
                bend = [-exits[a], -exits[b]]
                if b in self.exits[a]:
                    yield bend
                    continue
                for inside in sorted(self.exits[a].keys() & self.exits[b].keys() - {cell}):
                    yield from ([*bend, -self.exits[inside][arm]] for arm in (a, b))
                    if inside > cell:
                        yield [*bend, self.used[inside]]

    def routings(self, clauses: Iterator[_Clause]) -> Iterator[list[vec[i64]] | None]:
        """Yields None after a whole turn. A turn that ends early gives a routing, or none if what
        it found had a ring. The search ends when there are no more.
        """
        from pycryptosat import Solver

        solver = Solver(confl_limit=_CONFLICTS)
        solver.add_clauses(clauses)
        while True:
            found, model = solver.solve()
            if found is False:
                return
            if found is None:
                yield None
                continue
            used = from_list([int(model[link]) for link in self.links])
            rings = self._rings(used)
            for links in rings or [list(compress(self.links, used))]:
                solver.add_clause([-link for link in sorted(links)])
            yield [] if rings else [used]

    def _same_labels(self) -> Iterator[tuple[int, int, int]]:
        """Each link, with the variables that give one pair to its two cells."""
        graph = self.tables.graph
        for link in self.links:
            labels = self.labels[graph.low[link - 1]], self.labels[graph.high[link - 1]]
            yield from ((link, a, b) for a, b in zip(*labels, strict=True))

    def _rings(self, used: vec[i64]) -> list[list[int]]:
        """The links of each closed loop."""
        rings = (line for line in lines_of(self.tables.links_of(used)) if line[0] == line[-1])
        return [[self.tables.link_of[edge(*ends)] + 1 for ends in pairwise(r)] for r in rings]
