"""Slitherlink's rules of deduction."""

from puzzlebook._kinds.loops.solve import loop_solver
from puzzlebook._kinds.slitherlink.engine import position as numbers
from puzzlebook._kinds.slitherlink.explain import SlitherlinkExplainer
from puzzlebook._links.engine import loop
from puzzlebook._links.engine.position import AREA, LONG_WHAT_IF, SHORT_WHAT_IF
from puzzlebook._puzzle.steps import Rule

_RULES = {
    loop.CLOSED: Rule("fence-closed", "easy", 0.0, trivial=True),
    loop.NO_BRANCH: Rule("fence-no-branch", "easy", 0.0, trivial=True),
    loop.DEAD_END: Rule("fence-dead-end", "easy", 0.0, trivial=True),
    numbers.ENOUGH: Rule("fence-enough", "easy", 0.1),
    numbers.THREE_BESIDE_ZERO: Rule("three-beside-zero", "easy", 0.1),
    numbers.THREE_DIAGONAL_ZERO: Rule("three-diagonal-zero", "easy", 0.1),
    loop.GO_ON: Rule("fence-goes-on", "easy", 0.1),
    numbers.NEEDED: Rule("fence-needed", "easy", 0.2),
    numbers.THREES_BESIDE: Rule("threes-beside", "easy", 0.3),
    numbers.CORNER_THREE: Rule("corner-three", "easy", 0.4),
    numbers.CORNER_ONE: Rule("corner-one", "easy", 0.4),
    numbers.THREES_DIAGONAL: Rule("threes-diagonal", "medium", 0.6),
    loop.EARLY_LOOP: Rule("fence-early-loop", "medium", 0.8),
    numbers.INTO_THREE: Rule("into-three", "medium", 1.0),
    numbers.INTO_ONE: Rule("into-one", "medium", 1.0),
    numbers.WAY_OUT: Rule("fence-way-out", "medium", 1.2),
    numbers.CORNER_TWO: Rule("corner-two", "medium", 1.5),
    numbers.INTO_TWO: Rule("into-two", "medium", 1.5),
    AREA: Rule("inside-outside", "hard", 3.0),
    SHORT_WHAT_IF: Rule("fence-short-what-if", "hard", 3.5),
    LONG_WHAT_IF: Rule("fence-long-what-if", "expert", 10.0),
}
SOLVER = loop_solver(numbers.SlitherlinkPosition, _RULES, SlitherlinkExplainer)
