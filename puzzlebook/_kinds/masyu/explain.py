"""What the steps about a circle point at."""

from collections.abc import Sequence
from dataclasses import replace

from puzzlebook._kinds.budget import USUAL
from puzzlebook._kinds.kind import Count, Solver
from puzzlebook._kinds.masyu.engine import position as circles
from puzzlebook._kinds.masyu.solve import RULES, posed
from puzzlebook._links.loops.explain import LoopExplainer
from puzzlebook._model.steps import Reason, Step

_BROKEN = {circles.WHITE: "white-broken", circles.BLACK: "black-broken"}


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

    def broken_clue(self, site: int) -> Reason | None:
        circle = self.position.clue(site)
        return self.tables.reason(_BROKEN[circle], [site]) if circle else None


SOLVER = Solver(
    rules=tuple(RULES.values()),
    count=lambda puzzle, limit, budget=USUAL: Count(*posed(puzzle).count(limit, budget.times)),
    grade=lambda puzzle: posed(puzzle).grade(),
    steps=lambda puzzle: tuple(MasyuExplainer(posed(puzzle)).steps()),
    follows=lambda puzzle, known, step: MasyuExplainer(posed(puzzle)).follows(known, step),
)
