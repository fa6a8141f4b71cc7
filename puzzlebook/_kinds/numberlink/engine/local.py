"""The rules that look at one cell and its neighbours."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, only
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.numberlink.engine.marks import (
    AIMED,
    FIELDS,
    LINE,
    LOOSE,
    ON,
    OPEN,
    TIGHT,
    LinkState,
)

# The rules, cheapest first. A set of them is a bit mask.
NO_BRANCH: Final = 1
WRONG_JOIN: Final = 2
FORCED_EXIT: Final = 4
NO_LOOP: Final = 8
ENDS_MEET: Final = 16
NO_U_TURN: Final = 32
CORNER_DIAGONAL: Final = 64
SHORT_WHAT_IF: Final = 128
BLOCKED_DIAGONAL: Final = 256
LONG_WHAT_IF: Final = 512
EASY_RULES: Final = 15
"""These hold for any answer; the others only for a taut one."""
MEDIUM_RULES: Final = 127
LOCAL_RULES: Final = MEDIUM_RULES | BLOCKED_DIAGONAL
WHAT_IFS: Final = SHORT_WHAT_IF | LONG_WHAT_IF
_DIAGONALS: Final = CORNER_DIAGONAL | BLOCKED_DIAGONAL

UNBOUNDED: Final = 1 << 30


@final
class Local:
    """Rules fire in rounds: all read the same marks, so their order cannot matter."""

    def __init__(self, marks: LinkState) -> None:
        self.marks = marks
        self.moves: vec[i64] = filled(marks.graph.size * SLOTS, 0)
        self.move_count: i64 = 0

    def settle(self, rules: i64, most_rounds: i64) -> i64:
        """Apply the rules until they stall or meet a fault. Returns the rounds that it took."""
        marks = self.marks
        rounds: i64 = 0
        while marks.fault < 0 and marks.changed_count > 0 and rounds < most_rounds:
            rounds += 1
            self.move_count = 0
            for i in range(marks.changed_count):
                self.look(marks.changed[i], rules)
            marks.forget_changes()
            for i in range(self.move_count):
                marks.make(self.moves[i])
                if marks.fault >= 0:
                    break
        return rounds

    def look(self, cell: i64, rules: i64) -> None:
        """Add to `moves` what the rules conclude about the cell's open links."""
        marks = self.marks
        state, graph = marks.state, marks.graph
        at = cell * FIELDS
        undecided, line = state[at + OPEN], state[at + LINE]
        held = state[at + TIGHT] if rules & BLOCKED_DIAGONAL else state[at + LOOSE]
        if rules & CORNER_DIAGONAL:
            held &= state[at + AIMED]
        way: i64 = -1
        while undecided >> (way + 1):
            way += 1
            if not (undecided >> way) & 1:
                continue
            using = marks.pieces.using[way]
            other = state[graph.neighbour[cell * SLOTS + way] * FIELDS + LINE]
            on: i64 = 0
            if held & using == 0 and rules & (NO_BRANCH | _DIAGONALS):
                pass
            elif held & ~using == 0 and rules & (FORCED_EXIT | _DIAGONALS):
                on = 1
            elif line == other:
                if line < 0 and rules & ENDS_MEET:
                    on = 1
                elif line < 0 or not rules & NO_LOOP:
                    continue
            elif line < 0 and other < 0:
                if not rules & WRONG_JOIN:
                    continue
            elif not (rules & NO_U_TURN and self._passes_twice(cell, way, other)):
                continue
            self.moves[self.move_count] = 2 * graph.link[cell * SLOTS + way] + on
            self.move_count += 1

    def _passes_twice(self, cell: i64, way: i64, line: i64) -> bool:
        """Whether a line that came in this way would lie beside a cell of its own."""
        marks = self.marks
        state, graph = marks.state, marks.graph
        # A pair's two halves may both come in, and meet here.
        shut = ~only(way)
        if line < 0:
            shut &= ~(state[cell * FIELDS + OPEN] | state[cell * FIELDS + ON])
        for side in range(graph.degree[cell]):
            other = graph.neighbour[cell * SLOTS + side]
            if (shut >> side) & 1 and state[other * FIELDS + LINE] == line:
                return True
        return False
