"""What the steps about numbers, and about inside and outside, point at."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from puzzlebook._kinds.loops.explain import LoopExplainer, about_squares
from puzzlebook._kinds.slitherlink.engine import position as numbers
from puzzlebook._links.engine.position import AREA, MOVE_MASK
from puzzlebook._puzzle.steps import Reason, Step

_OUTSIDE = -1
"""All the faces beyond the board's rows and columns, as one."""


class SlitherlinkExplainer(LoopExplainer):
    prefix = "fence"

    def local(self, rule: int, source: int, moves: Sequence[int]) -> Step:
        if rule & numbers.PATTERNS:
            return self._pattern(rule, source)
        step = super().local(rule, source, moves)
        if step.reason and self.position.clue(source) == numbers.ZERO and step.squares:
            return replace(step, reason=replace(step.reason, key="fence-zero"))
        return replace(step, reason=step.reason and self._with_number(step.reason))

    def fault(self, node: int) -> Reason:
        return self._with_number(super().fault(node))

    def area(self, move: int) -> Step:
        """Shades the shortest walk from one side of the link to the other, over marked links."""
        node = min(self.tables.nodes_of(move))
        beside = node - (1 if move & 2 else self.position.width)
        end, start = sorted(map(self._face, (node, beside)))
        walk = self._walk(start, end)
        crossed = sum(self._crossings(a)[b] for a, b in pairwise(walk))
        if end == _OUTSIDE:
            key, named = "fence-inside" if move & 1 else "fence-outside", [start]
        else:
            key, named = "fence-unlike" if move & 1 else "fence-alike", [start, end]
        places = tuple((self.tables.place(face),) for face in named)
        reason = Reason(key, counts=(crossed,), squares=places)
        return about_squares(self.tables.step(AREA, filter(self._is_square, walk), [move], reason))

    def _pattern(self, rule: int, three: int) -> Step:
        """A 3 may be part of several, and a step shows one."""
        position = self.position
        assert isinstance(position, numbers.SlitherlinkPosition)
        position.start_round(rule)
        others = (position.look_towards(three, way) for way in range(8))
        other = next(each for each in others if position.found_count)
        moves = [found & MOVE_MASK for found in position.deductions()]
        return self.naming(rule, three, moves, [other])

    def _with_number(self, reason: Reason) -> Reason:
        if not reason.squares:
            return reason
        clue = self.position.clue(self.tables.node(reason.squares[0][0]))
        return replace(reason, values=(clue - numbers.ZERO,))

    def _walk(self, start: int, end: int) -> list[int]:
        walks, reached = {start: [start]}, [start]
        for face in reached:
            for other in sorted(self._crossings(face).keys() - walks.keys()):
                walks[other] = [*walks[face], other]
                reached.append(other)
            if end in walks:
                break
        return walks[end]

    def _crossings(self, face: int) -> dict[int, int]:
        """The faces beyond its marked sides, with 1 where that side is a line."""
        position, width = self.position, self.position.width
        if face == _OUTSIDE:
            within = (each for each in range(position.size) if self._face(each) == each)
            return {f: beyond[face] for f in within if face in (beyond := self._crossings(f))}
        on, off = position.sides(face, 1), position.sides(face, 0)
        across = enumerate((face - width, face - 1, face + width, face + 1))
        return {self._face(f): on >> side & 1 for side, f in across if (on | off) >> side & 1}

    def _face(self, face: int) -> int:
        (row, col), points = self.tables.place(face), self.tables.graph
        return face if 0 <= row < points.rows - 1 and col < points.cols - 1 else _OUTSIDE

    def _is_square(self, face: int) -> bool:
        exits, corner = self.position.exits, face + self.position.width + 1
        return face != _OUTSIDE and exits[face] & 3 | exits[corner] & 12 == 15
