"""The rules of the numbers."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._links.engine.loop import LoopPosition

# The engine's clues count from 1.
ZERO: Final = 1
ONE: Final = 2
TWO: Final = 3
THREE: Final = 4

ENOUGH: Final = 1 << 8
NEEDED: Final = 1 << 9
THREE_BESIDE_ZERO: Final = 1 << 10
THREE_DIAGONAL_ZERO: Final = 1 << 11
THREES_BESIDE: Final = 1 << 12
THREES_DIAGONAL: Final = 1 << 13
CORNER_ONE: Final = 1 << 14
CORNER_TWO: Final = 1 << 15
CORNER_THREE: Final = 1 << 16
INTO_ONE: Final = 1 << 17
INTO_TWO: Final = 1 << 18
INTO_THREE: Final = 1 << 19
WAY_OUT: Final = 1 << 20
PATTERNS: Final = THREE_BESIDE_ZERO | THREE_DIAGONAL_ZERO | THREES_BESIDE | THREES_DIAGONAL
_AT_CORNERS: Final = 2 * WAY_OUT - CORNER_ONE

# A hexadecimal digit for each corner in reading order, or for each of the eight ways, lowest first.
_NEAR: Final = 0xC693
_OUTER: Final = 0x369C
_FACING: Final = 0x936C1248
"""The sides of a square that face the square in that way."""


def _digit(digits: i64, place: i64) -> i64:
    return digits >> 4 * place & 15


def _count(sides: i64) -> i64:
    return _digit(0x433232213221211, sides - 1) if sides else sides


@final
class SlitherlinkPosition(LoopPosition):
    def __init__(self, width: i64, exits: list[int]) -> None:
        super().__init__(width, exits, [])
        # Patterns have been drawn before any what-if.
        self.short_rules = ~PATTERNS

    def fit(self, exits: vec[i64], site: i64) -> i64:
        lines = _count(exits[site] & 3 | exits[site + self.width + 1] & 12)
        return (lines + 1) % 5

    def look_at_clue(self, site: i64, clue: i64) -> None:
        if clue == THREE and self.rules & PATTERNS:
            for way in range(8):
                self.look_towards(site, way)
        on, off = self.sides(site, 1), self.sides(site, 0)
        wanted, spare = clue - 1 - _count(on), 5 - clue - _count(off)
        if wanted < 0 or spare < 0:
            self.refuse(site, ENOUGH)
        elif on | off != 15:
            if wanted == 0:
                self.deduce_sides(site, site, ~(on | off), 0, ENOUGH)
            elif spare == 0:
                self.deduce_sides(site, site, ~(on | off), 1, NEEDED)
            if clue != ZERO and self.rules & _AT_CORNERS:
                for corner in range(4):
                    self._look_at_corner(site, clue, corner, on, off)

    def wants_more_than(self, node: i64, other: i64) -> bool:
        first = min(node, other)
        beside = first - (self.width if max(node, other) == first + 1 else 1)
        for site in self.nodes:
            lines = _count(self.sides(site, 1))
            if site in (first, beside):
                lines += 1
            if lines < self.clue(site) - ZERO:
                return True
        return False

    def look_towards(self, three: i64, way: i64) -> i64:
        """Apply any pattern that a 3 makes in one of the eight ways. Returns its other square."""
        other, facing = three + self.offset[way], _digit(_FACING, way)
        if self.clue(other) == ZERO:
            if way < 4:
                self.deduce_sides(three, three, ~facing, 1, THREE_BESIDE_ZERO)
            else:
                self.deduce_sides(three, three, facing, 1, THREE_DIAGONAL_ZERO)
        elif way < 2 and self.clue(other) == THREE:
            self._threes_beside(three, other, way)
        elif way in (4, 5):
            while self.clue(other) == TWO:
                other += self.offset[way]
            if self.clue(other) == THREE:
                self.deduce_sides(three, three, ~facing, 1, THREES_DIAGONAL)
                self.deduce_sides(three, other, facing, 1, THREES_DIAGONAL)
        return other

    def _threes_beside(self, first: i64, second: i64, way: i64) -> None:
        along = 1 - way
        end = second + self.offset[along]
        self.deduce(first, first, along, 1, THREES_BESIDE)
        self.deduce(first, second + self.offset[way], along, 1, THREES_BESIDE)
        self.deduce(first, second, along + 2, 0, THREES_BESIDE)
        self.deduce(first, end, along, 0, THREES_BESIDE)
        if self.on(second) >> along & 1 == 0 and self._needs_a_larger_loop():
            self.deduce(first, second, along, 1, THREES_BESIDE)

    def _needs_a_larger_loop(self) -> bool:
        """Than one round two 3s, which would not part them. It gives no 2, and no third 3."""
        threes: i64 = 0
        for node in self.nodes:
            if self.clue(node) == THREE:
                threes += 1
            if threes > 2 or self.clue(node) == TWO:
                return True
        return False

    def _look_at_corner(self, site: i64, clue: i64, corner: i64, on: i64, off: i64) -> None:
        marks, outer = self.state[self._dot(site, corner)], _digit(_OUTER, corner)
        lines, crosses = marks & outer, marks >> 4 & outer
        if lines | crosses == 0:
            return
        near = _digit(_NEAR, corner)
        far_on, far_off = on & ~near, off & ~near
        if crosses == outer:
            self._in_a_corner(site, clue, corner, far_on, far_off)
        if far_on | far_off | near == 15 and _count(far_on) == clue - 2:
            self._one_outer(site, corner, WAY_OUT)
        if lines == 0:
            return
        # A line arrives, and leaves room for only one near side. With a cross, it must take one.
        if clue == THREE:
            self.deduce_sides(site, site, ~near, 1, INTO_THREE)
            self._one_outer(site, corner, INTO_THREE)
        elif clue == ONE and crosses:
            self.deduce_sides(site, site, ~near, 0, INTO_ONE)
        elif clue == TWO:
            if far_off:
                self.deduce_sides(site, site, ~(near | far_off), 1, INTO_TWO)
                self._one_outer(site, corner, INTO_TWO)
            if far_on and crosses:
                self.deduce_sides(site, site, ~(near | far_on), 0, INTO_TWO)

    def _in_a_corner(self, site: i64, clue: i64, corner: i64, far_on: i64, far_off: i64) -> None:
        """With both outer links off, the loop takes both near sides or neither."""
        near = _digit(_NEAR, corner)
        if clue == ONE:
            self.deduce_sides(site, site, near, 0, CORNER_ONE)
        elif clue == THREE:
            self.deduce_sides(site, site, near, 1, CORNER_THREE)
        else:
            self._one_outer(site, corner ^ 1, CORNER_TWO)
            self._one_outer(site, corner ^ 2, CORNER_TWO)
            if far_on:
                self.deduce_sides(site, site, near, 0, CORNER_TWO)
            if far_off:
                self.deduce_sides(site, site, near, 1, CORNER_TWO)

    def _one_outer(self, site: i64, corner: i64, rule: i64) -> None:
        """The square has one line at this corner, which goes on by just one of the outer links."""
        dot, outer = self._dot(site, corner), _digit(_OUTER, corner)
        marks = self.state[dot]
        one = self.first_way[outer]
        other = self.first_way[outer & outer - 1]
        if marks >> other & 17:
            self.deduce(site, dot, one, marks >> other + 4 & 1, rule)
        if marks >> one & 17:
            self.deduce(site, dot, other, marks >> one + 4 & 1, rule)

    def _dot(self, site: i64, corner: i64) -> i64:
        return site + (corner & 1) + (corner >> 1) * self.width
