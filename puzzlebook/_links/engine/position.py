"""What a solver knows of the links of any graph, with a trail for taking it back."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from puzzlebook._engine.arrays import filled, only, zeros

# The rules that are not local. A local rule looks at one node and its surroundings.
SHORT_WHAT_IF: Final = 1
LONG_WHAT_IF: Final = 2
AREA: Final = 4
WHAT_IFS: Final = SHORT_WHAT_IF | LONG_WHAT_IF
NOT_LOCAL: Final = WHAT_IFS | AREA

UNBOUNDED: Final = 1 << 30
SOURCE_SHIFT: Final = 20
MOVE_MASK: Final = (1 << SOURCE_SHIFT) - 1

_INDEX_BITS: Final = 18
_INDEX_MASK: Final = (1 << _INDEX_BITS) - 1
_TRAIL_PER_NODE: Final = 200
_DEDUCTIONS_PER_NODE: Final = 32


@mypyc_attr(allow_interpreted_subclasses=True)
class Position:
    """A kind supplies `notice` and `look`. The final methods are inlined into them.

    Rules fire in rounds: all read the same marks, so a turned board takes the same rounds.
    """

    def __init__(self, neighbours: list[list[int]], ways: i64, more_state: i64) -> None:
        """`neighbours` has the node that each of a node's ways leads to, or -1."""
        size: i64 = len(neighbours)
        self.size: Final = size
        self.ways: Final = ways
        self.off_bit: Final = only(ways)
        """The mark of way 0 when it is off. When it is on, its mark is 1."""
        self.state: Final = filled(size + more_state, 0)
        """For each node, its exits that are on, then those that are off, then the kind's bits."""
        self.neighbour: Final = filled(8 * size, -1)
        """At 8 * node + way, like the next."""
        self.way_back: Final = filled(8 * size, 0)
        self.first_way: Final = filled(256, 0)
        """The lowest of each set of ways. A loop that tests every bit is much slower."""
        for some in range(2, 256, 2):
            self.first_way[some] = self.first_way[some >> 1] + 1
        nodes, links = vec[i64](), vec[i64]()
        for node in range(size):
            exits: i64 = 0
            for way in range(len(neighbours[node])):
                other: i64 = neighbours[node][way]
                if other >= 0:
                    exits |= only(way)
                    self.neighbour[8 * node + way] = other
                    self.way_back[8 * node + way] = neighbours[other].index(node)
                if other > node:
                    links = append(links, 16 * node + 2 * way)
            self.state[node] = (self.off_bit - 1 & ~exits) << ways
            if exits:
                nodes = append(nodes, node)
        self.nodes: Final = nodes
        """Those that have a link."""
        self.links: Final = links
        """Each once, from its lower node."""
        self.trail: Final = zeros(_TRAIL_PER_NODE * size)
        self.height: i64 = 0
        self.waiting: Final = filled(size + 1, 0)
        """The nodes at which a rule may have something new to say."""
        self.waiting_count: i64 = 0
        self.round: i64 = 1
        self.waits_for: Final = filled(size, 0)
        self.found: Final = zeros(_DEDUCTIONS_PER_NODE * size)
        """The deductions of this round."""
        self.found_count: i64 = 0
        self.rules: i64 = 0
        """Those that `look` is to apply."""
        self.sound_rules: i64 = -1
        """Those that hold for the puzzle in hand."""
        self.short_rules: i64 = -1
        """Those that a short what-if may use."""
        self.in_short_what_if = False
        self.fault: i64 = -1
        self.spent: i64 = 0
        """Links marked so far, the unit of every budget."""

    # What a kind supplies.

    def notice(self, node: i64, other: i64, here: i64, there: i64, on: bool) -> None:
        """A link has been marked: `wake` what it bears on, and set any `fault`.

        `here` and `there` are the states that its two nodes had before.
        """
        raise NotImplementedError

    def look(self, node: i64) -> None:
        """`conclude` what the local ones of `rules` imply at a node."""
        raise NotImplementedError

    def look_at_areas(self) -> None:
        """`conclude` what the rule AREA implies, if the kind has it."""

    def is_solved(self) -> bool:
        """Meaningful once the rules have settled."""
        return self.fault < 0 and self.open_count() == 0

    def is_worth_trying(self, link: i64) -> bool:
        """Whether a search should look ahead from an open link. One must be, until it is solved."""
        return True

    def can_be_finished(self) -> bool:
        """A test of the whole board, which a search makes before it branches."""
        return True

    # Reading the marks.

    @final
    def on(self, node: i64) -> i64:
        return self.state[node] & self.off_bit - 1

    @final
    def open(self, node: i64) -> i64:
        return ~(self.state[node] | self.state[node] >> self.ways) & self.off_bit - 1

    @final
    def is_open(self, move: i64) -> bool:
        return self.state[move >> 4] >> (move >> 1 & 7) & self.off_bit + 1 == 0

    @final
    def is_made(self, move: i64) -> bool:
        return self.is_among(move, self.state)

    @final
    def is_among(self, move: i64, marks: vec[i64]) -> bool:
        return marks[move >> 4] >> (move >> 1 & 7) & self._mark(move) != 0

    @final
    def open_count(self) -> i64:
        count: i64 = 0
        for link in self.links:
            if self.is_open(link):
                count += 1
        return count

    @final
    def drawn(self) -> list[int]:
        """The moves that turn on the links that are on."""
        return [link + 1 for link in self.links if self.is_made(link + 1)]

    # Making marks, and taking them back.

    @final
    def make(self, deduction: i64) -> None:
        state, trail, off_bit = self.state, self.trail, self.off_bit
        slot = (deduction & MOVE_MASK) >> 1
        node, way, mark = slot >> 3, slot & 7, self._mark(deduction)
        here = state[node]
        if here >> way & off_bit + 1:
            if here >> way & mark == 0:
                self.fault = deduction >> SOURCE_SHIFT if deduction > MOVE_MASK else node
            return
        other, back, height = self.neighbour[slot], self.way_back[slot], self.height
        there = state[other]
        self.height = height + 2
        self.spent += 1
        trail[height] = here << _INDEX_BITS | node
        trail[height + 1] = there << _INDEX_BITS | other
        state[node] = here | mark << way
        state[other] = there | mark << back
        self.notice(node, other, here, there, mark == 1)

    @final
    def suppose(self, move: i64, what_if: i64) -> None:
        """Make a move that is to be undone."""
        self.forget_changes()
        self.in_short_what_if = what_if == SHORT_WHAT_IF
        self.make(move)

    @final
    def put(self, index: i64, value: i64) -> None:
        """Change a part of the state until it is undone. A value has at most 44 bits."""
        state, height = self.state, self.height
        self.height = height + 1
        self.trail[height] = state[index] << _INDEX_BITS | index
        state[index] = value

    @final
    def add_marks_since(self, height: i64, marks: vec[i64]) -> None:
        """Add to `marks` those of each node that has changed since the trail had this height."""
        state, trail, size = self.state, self.trail, self.size
        for i in range(height, self.height):
            index = trail[i] & _INDEX_MASK
            if index < size:
                marks[index] |= state[index]

    @final
    def undo(self, height: i64) -> None:
        state, trail, top = self.state, self.trail, self.height
        while top > height:
            top -= 1
            entry = trail[top]
            state[entry & _INDEX_MASK] = entry >> _INDEX_BITS
        self.height = top
        self.fault = -1
        self.in_short_what_if = False
        self.forget_changes()

    # Applying the local rules.

    @final
    def wake(self, node: i64) -> None:
        # It writes first and keeps the node or not by arithmetic: a branch here is a coin toss.
        count, now = self.waiting_count, self.round
        self.waiting[count] = node
        self.waiting_count = count - (self.waits_for[node] - now >> 63)
        self.waits_for[node] = now

    @final
    def wake_all(self) -> None:
        for node in self.nodes:
            # A node with no open link has nothing to say, unless it has bits of the kind's.
            if self.state[node] >> 2 * self.ways or self.open(node):
                self.wake(node)

    @final
    def forget_changes(self) -> None:
        self.waiting_count = 0
        self.round += 1

    @final
    def start_round(self, rules: i64) -> None:
        self.rules = rules & self.sound_rules
        self.found_count = 0

    @final
    def conclude(self, source: i64, move: i64) -> None:
        self.found[self.found_count] = source << SOURCE_SHIFT | move
        self.found_count += 1

    @final
    def settle(self, rules: i64, most_rounds: i64) -> i64:
        """Apply rules until they stall or meet a fault. Returns the rounds that it took."""
        rounds: i64 = 0
        while self.fault < 0 and self.waiting_count > 0 and rounds < most_rounds:
            rounds += 1
            self.start_round(rules)
            for i in range(self.waiting_count):
                self.look(self.waiting[i])
            self.forget_changes()
            for i in range(self.found_count):
                self.make(self.found[i])
                if self.fault >= 0:
                    break
        return rounds

    @final
    def deductions(self) -> list[int]:
        """Those of the last round."""
        return [self.found[i] for i in range(self.found_count)]

    @final
    def _mark(self, move: i64) -> i64:
        """The bit that a move would set if its way were 0."""
        return move & 1 | self.off_bit & (move & 1) - 1
