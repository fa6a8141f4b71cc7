"""What the steps about a circle point at."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlebook._kinds.loops.explain import LoopExplainer
from puzzlebook._kinds.masyu.engine import position as circles
from puzzlebook._puzzle.steps import Step


class MasyuExplainer(LoopExplainer):
    prefix = "loop"

    def local(self, rule: int, source: int, moves: Sequence[int]) -> Step:
        # Each move's direction. For a black circle's shut side, that of the leg opposite.
        ways = [self.position.offset[move >> 1 & 3] for move in moves]
        legs = sorted({way if move & 1 else -way for way, move in zip(ways, moves, strict=True)})
        if rule == circles.BLACK_BLOCKED:
            step = self.naming(rule, source, moves, [source + 2 * leg for leg in legs])
            return replace(step, cells=step.cells[:1])
        if rule == circles.BLACK_PAIR:
            return self.naming(rule, source, moves, [source - leg for leg in legs])
        if rule in (circles.WHITE_TURN, circles.WHITE_ROW):
            return self.naming(rule, source, moves, [source - ways[0]], [source + ways[0]])
        return super().local(rule, source, moves)

    def broken(self, site: int) -> str:
        return "white-broken" if self.position.clue(site) == circles.WHITE else "black-broken"
