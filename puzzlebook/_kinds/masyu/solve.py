"""Masyu's rules of deduction."""

from puzzlebook._kinds.loops.solve import loop_solver
from puzzlebook._kinds.masyu.engine import position as circles
from puzzlebook._kinds.masyu.explain import MasyuExplainer
from puzzlebook._links.engine import loop
from puzzlebook._links.engine.position import AREA, LONG_WHAT_IF, SHORT_WHAT_IF
from puzzlebook._puzzle.steps import Rule

_RULES = {
    loop.CLOSED: Rule("loop-closed", "easy", 0.0, trivial=True),
    loop.NO_BRANCH: Rule("loop-no-branch", "easy", 0.0, trivial=True),
    loop.DEAD_END: Rule("loop-dead-end", "easy", 0.0, trivial=True),
    loop.GO_ON: Rule("loop-goes-on", "easy", 0.1),
    circles.WHITE_THROUGH: Rule("white-through", "easy", 0.1),
    circles.BLACK_LEG: Rule("black-leg", "easy", 0.1),
    circles.WHITE_BLOCKED: Rule("white-blocked", "easy", 0.2),
    circles.BLACK_BLOCKED: Rule("black-blocked", "easy", 0.3),
    circles.BLACK_PAIR: Rule("black-pair", "easy", 0.4),
    circles.WHITE_TURN: Rule("white-turn", "easy", 0.5),
    loop.EARLY_LOOP: Rule("early-loop", "medium", 1.0),
    circles.WHITE_ROW: Rule("white-row", "medium", 1.5),
    AREA: Rule("loop-parity", "hard", 3.0),
    SHORT_WHAT_IF: Rule("loop-short-what-if", "hard", 3.5),
    LONG_WHAT_IF: Rule("loop-long-what-if", "expert", 10.0),
}
SOLVER = loop_solver(circles.MasyuPosition, _RULES, MasyuExplainer)
