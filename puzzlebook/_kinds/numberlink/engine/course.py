"""An order in which to sweep a board, with what each cell's piece demands of later cells."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, from_list, only
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.numberlink.engine.pieces import EMPTY, Pieces

ANY: Final = 0
"""Admits every routing."""
TAUT: Final = 1
"""Admits every taut routing, and some others."""
PRESSED: Final = 2
"""As TAUT, less those with a bend whose inside is empty and comes later in the order.

Such a bend can be flipped onto its inside. Flips and short cuts bring any routing to a pressed
one, and each leaves a cell empty. So if the only pressed routing is full, there is no other.
"""


@final
class Course:
    """Cells are known here by their place in the order. A tie binds one to a later one."""

    def __init__(self, pieces: Pieces, order: list[int], admits: i64) -> None:
        size = pieces.graph.size
        self.pieces = pieces
        self.admits = admits
        self.order: vec[i64] = from_list(order)
        self.place: vec[i64] = filled(size, 0)
        for place in range(size):
            self.place[self.order[place]] = place
        self.first_tie: vec[i64] = filled(size + 1, 0)
        self.tied: vec[i64] = vec[i64]()
        self.tie_exit: vec[i64] = vec[i64]()
        """The exit to the tied cell, as a set: empty if they are not neighbours."""
        self.demand: vec[i64] = vec[i64]()
        """For each tie and each piece in its earlier cell, what the later one may hold."""
        self.horizon: vec[i64] = filled(size + 1, 0)
        """For each place, the first that is tied to nothing before that place."""
        self.width: i64 = 1
        """One more than the most places that lie between neighbours."""
        for place in range(size):
            self.first_tie[place + 1] = self.first_tie[place]
            self.horizon[place + 1] = max(self.horizon[place], place + 1)
            self._tie_neighbours(place)
            if admits != ANY:
                self._tie_bends(place)

    def list_options(self, allowed: vec[i64], first_option: vec[i64]) -> vec[i64]:
        """The pieces worth trying, place by place; none at all if some cell has none.

        `allowed` has a set for each cell. `first_option` is given the start of each place's list.
        """
        size, listed = len(allowed), vec[i64]()
        options = filled(size, 0)
        for place in range(size):
            cell = self.order[place]
            options[place] = allowed[cell]
            if self.admits != ANY:
                options[place] &= ~self.pieces.sharp[cell]
        self._narrow(options)
        if 0 in options:
            return listed
        for place in range(size):
            for piece in range(self.pieces.count):
                if (options[place] >> piece) & 1:
                    listed = append(listed, piece)
            first_option[place + 1] = len(listed)
        return listed

    def _narrow(self, options: vec[i64]) -> None:
        """Drop, at each place, the pieces that a tied cell cannot match."""
        size = len(options)
        changed = True
        while changed:
            changed = False
            for step in range(2 * size):
                place = size - 1 - step if step < size else step - size
                for tie in range(self.first_tie[place], self.first_tie[place + 1]):
                    if self._narrow_tie(options, place, tie):
                        changed = True

    def _narrow_tie(self, options: vec[i64], place: i64, tie: i64) -> bool:
        count, later = self.pieces.count, self.tied[tie]
        here, there = options[place], options[later]
        kept: i64 = 0
        matched: i64 = 0
        for piece in range(count):
            if (here >> piece) & 1:
                fitting = self.demand[tie * count + piece] & there
                if fitting:
                    kept |= only(piece)
                    matched |= fitting
        options[place], options[later] = kept, matched
        return kept != here or matched != there

    def _tie_neighbours(self, place: i64) -> None:
        pieces, cell = self.pieces, self.order[place]
        for way in range(pieces.graph.degree[cell]):
            other = pieces.graph.neighbour[cell * SLOTS + way]
            if self.place[other] > place:
                tie = self._tie(place, other)
                self.tie_exit[tie] = only(way)
                self.width = max(self.width, self.place[other] - place + 1)
                back = pieces.using[pieces.graph.exit_to(other, cell)]
                for piece in range(pieces.count):
                    linked = (pieces.using[way] >> piece) & 1
                    self.demand[tie * pieces.count + piece] &= back if linked else ~back

    def _tie_bends(self, place: i64) -> None:
        pieces, cell = self.pieces, self.order[place]
        for bend in range(pieces.first_bend[cell], pieces.first_bend[cell + 1]):
            other = pieces.bend_cell[bend]
            if self.place[other] < place:
                continue
            row = self._tie(place, other) * pieces.count
            for piece in range(pieces.count):
                if not (pieces.bend_room[bend] >> piece) & 1:
                    self.demand[row + piece] &= ~only(pieces.bend_piece[bend])
            # Each of the two cells lies inside a bend of the other.
            for mine in range(pieces.first_bend[other], pieces.first_bend[other + 1]):
                if pieces.bend_cell[mine] == cell:
                    room = pieces.bend_room[mine]
                    if self.admits == PRESSED:
                        room &= ~EMPTY
                    self.demand[row + pieces.bend_piece[mine]] &= room

    def _tie(self, place: i64, other: i64) -> i64:
        later = self.place[other]
        for tie in range(self.first_tie[place], len(self.tied)):
            if self.tied[tie] == later:
                return tie
        self.tied = append(self.tied, later)
        self.tie_exit = append(self.tie_exit, 0)
        for _ in range(self.pieces.count):
            self.demand = append(self.demand, -1)
        self.first_tie[place + 1] = len(self.tied)
        self.horizon[place + 1] = max(self.horizon[place + 1], later + 1)
        return len(self.tied) - 1
