"""Numberlink: join each pair, with lines that never cross and that use every cell."""

from puzzlebook._kinds.family import Family
from puzzlebook._kinds.numberlink import counting, drawing, grading, limits, steps
from puzzlebook._kinds.numberlink.rules import RULES


class _Numberlink:
    rules = tuple(RULES.values())
    check = staticmethod(limits.check)
    levels = staticmethod(drawing.ready_levels)
    draw = staticmethod(drawing.draw)
    count = staticmethod(counting.count)
    grade = staticmethod(grading.grade)
    follows = staticmethod(steps.follows)
    steps = staticmethod(steps.steps)


FAMILY: Family = _Numberlink()
