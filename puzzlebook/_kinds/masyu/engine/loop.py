"""A random loop, reshaped face by face so that many of its cells could hold a circle."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled, from_list, only
from puzzlebook._engine.rng import Rng
from puzzlebook._kinds.masyu.engine.position import ACROSS, BLACK, DOWN, WHITE, Position

_HALVING: Final = 4
"""A loss of this much merit halves the chance that a flip is kept."""
_CELL_MERIT: Final = 2
_WHITE_MERIT: Final = 4
_BLACK_MERIT: Final = 12


@final
class RandomLoop:
    def __init__(self, position: Position, partner: vec[i64]) -> None:
        """A cell holds a circle only if its `partner` can too."""
        self.position = position
        self.partner = partner
        self.exits: vec[i64] = filled(position.size, 0)
        self.fits: vec[i64] = filled(position.size, 0)
        """The circle that the loop would satisfy in each cell, or 0."""
        self.length: i64 = 0
        self.merit: i64 = 0
        self.worth: vec[i64] = from_list([0, _WHITE_MERIT, _BLACK_MERIT])
        self.faces: vec[i64] = vec[i64]()
        for cell in position.cells:
            if self.is_face(cell):
                self.faces = append(self.faces, cell)
        width = position.width
        sides = [-width, 1 - width, -1, 2, width - 1, width + 2, 2 * width, 2 * width + 1]
        self.near: vec[i64] = from_list([0, 1, width, width + 1, *sides])
        """From a face, the cells whose circle a flip can change."""

    def is_face(self, cell: i64) -> bool:
        """Whether all four links around the face exist."""
        exits, corner = self.position.exits, cell + self.position.width + 1
        return cell >= 0 and corner < len(exits) and exits[cell] & 3 | exits[corner] & 12 == 15

    def circle(self, cell: i64) -> i64:
        return self.fits[cell] if self.fits[self.partner[cell]] else 0

    def start(self, rng: Rng) -> bool:
        """Take the longest loop that one link closes in a random depth-first tree, if any.

        Flips never carry a loop across a hole, so it must go round holes from the start.
        """
        position = self.position
        if len(position.cells) == 0:
            return False
        depth, path = filled(position.size, 0), filled(position.size, 0)
        best = filled(position.size, 0)
        path[1] = position.cells[rng.below(len(position.cells))]
        depth[path[1]] = 1
        top: i64 = 1
        self.length = 0
        while top > 0:
            cell, first = path[top], rng.below(4)
            onward: i64 = -1
            for turn in range(4):
                way = first + turn & 3
                other = cell + position.step[way]
                if position.exits[cell] >> way & 1 == 0:
                    continue
                if depth[other] == 0:
                    onward = other
                elif top - depth[other] >= max(3, self.length):
                    self.length = top - depth[other] + 1
                    for i in range(self.length):
                        best[i] = path[depth[other] + i]
            if onward < 0:
                top -= 1
            else:
                top += 1
                path[top], depth[onward] = onward, top
        self._lay(best)
        return self.length > 0

    def _lay(self, cells: vec[i64]) -> None:
        fill(self.exits, 0)
        for i in range(self.length):
            cell, other = cells[i], cells[(i + 1) % self.length]
            for way in range(4):
                if cell + self.position.step[way] == other:
                    self.exits[cell] |= only(way)
                    self.exits[other] |= only(way ^ 2)
        for cell in self.position.cells:
            self._refit(cell)

    def copy(self, other: "RandomLoop") -> None:
        copy_into(self.exits, other.exits)
        copy_into(self.fits, other.fits)
        self.length, self.merit = other.length, other.merit

    def improve(self, rng: Rng, tries: i64, shortest: i64) -> None:
        for _ in range(tries if len(self.faces) else 0):
            self.try_flip(rng, self.faces[rng.below(len(self.faces))], shortest, 1)

    def try_flip(self, rng: Rng, face: i64, shortest: i64, heat: i64) -> bool:
        """Move the loop to the face's other sides, if it stays one loop and loses little merit."""
        growth = self._growth(face)
        if growth == 1 or (growth < 0 and self.length + growth < shortest):
            return False
        before = self.merit
        self._flip(face, growth)
        tolerance = rng.below(_HALVING)
        coins = rng.word()
        while coins & 1:
            tolerance += _HALVING
            coins >>= 1
        # A short loop must grow, whatever circles that costs.
        needed = growth > 0 and self.length - growth < shortest
        if needed or self.merit >= before - heat * tolerance:
            return True
        self._flip(face, -growth)
        return False

    def _growth(self, face: i64) -> i64:
        """The cells that a flip would add: -2, 0 or 2. 1 if it would leave no single loop."""
        exits, width = self.exits, self.position.width
        a, b, c, d = exits[face], exits[face + 1], exits[face + width], exits[face + width + 1]
        if (a and not a & 3) or (b and not b & 6) or (c and not c & 9) or (d and not d & 12):
            return 1
        sides = a & 3 | d & 12
        if sides in (0, 15, ACROSS, DOWN):
            return 1
        return 4 - 2 * ((sides & 1) + (sides >> 1 & 1) + (sides >> 2 & 1) + (sides >> 3))

    def _flip(self, face: i64, growth: i64) -> None:
        exits, width = self.exits, self.position.width
        exits[face] ^= 3
        exits[face + 1] ^= 6
        exits[face + width] ^= 9
        exits[face + width + 1] ^= 12
        self.length += growth
        self.merit += _CELL_MERIT * growth
        for offset in self.near:
            self._refit(face + offset)

    def _refit(self, cell: i64) -> None:
        exits, fits = self.exits, self.fits
        own = exits[cell]
        circle: i64 = 0
        if own in (ACROSS, DOWN):
            step = self.position.step[own >> 1 & 1]
            if exits[cell + step] != own or exits[cell - step] != own:
                circle = WHITE
        elif own:
            across, down = self.position.step[own >> 1 & 2], self.position.step[own >> 2 & 2 | 1]
            if exits[cell + across] == ACROSS and exits[cell + down] == DOWN:
                circle = BLACK
        if circle != fits[cell]:
            self.merit -= self._worth(cell)
            fits[cell] = circle
            self.merit += self._worth(cell)

    def _worth(self, cell: i64) -> i64:
        own, partner = self.worth[self.fits[cell]], self.partner[cell]
        if partner == cell:
            return own
        other = self.worth[self.fits[partner]]
        return own + other if own and other else 0
