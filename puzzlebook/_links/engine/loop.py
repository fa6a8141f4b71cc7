"""The rules of one loop on a square lattice, whose clues stand on its nodes or in its faces.

The lattice has a margin, so that every node of the board has eight around it. Ways 0 to 3 lead
east, south, west and north, and `way ^ 2` is the opposite one.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from puzzlebook._engine.arrays import fill, filled, from_list, only
from puzzlebook._links.engine.position import Position

# The local rules of any loop. A kind's own are the higher bits.
CLOSED: Final = 1 << 3
NO_BRANCH: Final = 1 << 4
DEAD_END: Final = 1 << 5
GO_ON: Final = 1 << 6
EARLY_LOOP: Final = 1 << 7

# The exits that a loop can take at a node.
ACROSS: Final = 5
DOWN: Final = 10
STRAIGHTS: Final = [ACROSS, DOWN]
TURNS: Final = [3, 6, 12, 9]

# A node's state, from the low bits up: exits on, exits off, its clue, the clues that watch it.
CLUE_SHIFT: Final = 8
_CLUE: Final = 7 << CLUE_SHIFT
_OWN: Final = 255 | _CLUE
_WATCHERS_SHIFT: Final = 11

# What a node's marks imply: the exits forced on and off, then these, then the forcing rule.
FORCED: Final = 255
CAN_TURN: Final = 1 << 8
"""Shifted by a way: the line can take that exit and turn here."""
CAN_PASS: Final = 1 << 12
"""Shifted by a way: the line can take that exit and go straight."""
_ABLE: Final = 255 << 8
_STUCK: Final = 1 << 16
_LOOSE_END: Final = 1 << 17
FORCER_SHIFT: Final = 18

# After the nodes, the state has these three, and then each loose end's mate and weight. A fragment
# weighs its clues if they stand on nodes, and else its links. The loop must hold all the weight.
_TOTAL_WEIGHT: Final = 0
_LOOP: Final = 1
_LAST_END: Final = 2
_MATES: Final = 3
_WEIGHT_SHIFT: Final = 14
_MATE_MASK: Final = (1 << _WEIGHT_SHIFT) - 1
_IS_CLOSED: Final = 1
_IS_TOO_SMALL: Final = 2


def implied_by(marks: i64, choices: list[int]) -> i64:
    """What a node's marks imply, where the loop must take one of these sets of exits."""
    on, off = marks & 15, marks >> 4 & 15
    always: i64 = 15
    never: i64 = 15
    facts: i64 = _STUCK
    for exits in from_list(choices):
        if on & ~exits or off & exits:
            continue
        always &= exits
        never &= ~exits
        facts = facts & ~_STUCK | exits * (CAN_PASS if exits in (ACROSS, DOWN) else CAN_TURN)
    if facts == _STUCK:
        return facts
    if on and on & (on - 1) == 0:
        facts |= _LOOSE_END
    rule: i64 = GO_ON if facts & _LOOSE_END else NO_BRANCH if on else DEAD_END
    return facts | always & ~on | (never & ~off) << 4 | rule << FORCER_SHIFT


_PLAIN: Final = [int(implied_by(marks, [0, *STRAIGHTS, *TURNS])) for marks in range(256)]


@mypyc_attr(allow_interpreted_subclasses=True)
class LoopPosition(Position):
    """A kind supplies `look_at_clue` and `fit`."""

    def __init__(self, width: i64, exits: list[int], on_nodes: list[int]) -> None:
        """`exits` has each node's open ways, in rows of `width` that include the margin.

        `on_nodes` has what each of the 256 marks imply at clue 1, then at clue 2, and so on.
        If it is empty, the clues stand in faces.
        """
        offset = [1, width, -1, -width, width + 1, width - 1, -width - 1, 1 - width]
        neighbours = [
            [node + offset[way] if ways >> way & 1 else -1 for way in range(4)]
            for node, ways in enumerate(exits)
        ]
        super().__init__(neighbours, 4, _MATES + len(exits))
        self.width: Final = width
        self.exits: Final = from_list(exits)
        self.offset: Final = from_list(offset)
        """To the next node in each way, and then to the four on the diagonals."""
        self.implied: Final = from_list(_PLAIN + (on_nodes or 7 * _PLAIN))
        self.clues_in_faces: Final = len(on_nodes) == 0
        self.watched: i64 = 0b10011 if self.clues_in_faces else 15
        """The offsets from a clue to the nodes whose marks wake it, as bits."""
        self.side: Final = filled(self.size, 0)
        """After `look_at_areas`, faces that marked links join have one name, and a side's bit."""
        self.stack: Final = filled(self.size, 0)
        for node in range(self.size):
            self.state[self.size + _MATES + node] = node

    # What a kind supplies.

    def look_at_clue(self, site: i64, clue: i64) -> None:
        """`deduce` what the clue implies, or `refuse` the marks around it."""
        raise NotImplementedError

    def fit(self, exits: vec[i64], site: i64) -> i64:
        """The clue that a loop with these exits would satisfy at a site, or 0."""
        raise NotImplementedError

    def highest_offer(self, clues: vec[i64]) -> i64:
        """The highest clue that a composer may add to these."""
        return 7

    def wants_more_than(self, node: i64, other: i64) -> bool:
        """Whether a clue that has no weight would still lack a line once these two were linked."""
        return False

    def is_live(self, site: i64) -> bool:
        """Whether a clue here could decide anything."""
        return self.sides(site, 0) | self.sides(site, 1) != 15

    # What it may use.

    @final
    def clue(self, site: i64) -> i64:
        return self.state[site] >> CLUE_SHIFT & 7

    @final
    def facts(self, node: i64) -> i64:
        """What its marks imply."""
        return self.implied[self.state[node] & _OWN]

    @final
    def is_loose_end(self, node: i64) -> bool:
        return self.facts(node) & _LOOSE_END != 0

    @final
    def is_stuck(self, node: i64) -> bool:
        return self.facts(node) & _STUCK != 0

    @final
    def needs_line(self, node: i64) -> bool:
        return self.state[node] & 15 != 0 or (self.clue(node) != 0 and not self.clues_in_faces)

    @final
    def has_closed_early(self) -> bool:
        return self.state[self.size + _LOOP] == _IS_TOO_SMALL

    @final
    def deduce(self, source: i64, node: i64, way: i64, on: i64, rule: i64) -> None:
        """Conclude a move, if it is new and its rule is in use."""
        if self.state[node] >> way & (16 - 15 * on) == 0 and self.rules & rule:
            self.conclude(source, 16 * node + 2 * way + on)

    @final
    def sides(self, face: i64, on: i64) -> i64:
        """Those of a face's sides that are on, or off: top, left, bottom and right, as bits."""
        marks = self.state[face] & 51 | self.state[face + self.width + 1] & 204
        return marks >> 4 - 4 * on & 15

    @final
    def deduce_sides(self, source: i64, face: i64, sides: i64, on: i64, rule: i64) -> None:
        while sides & 15:
            side = self.first_way[sides & 15]
            self.deduce(source, face + (side >> 1) * (self.width + 1), side, on, rule)
            sides &= sides - 1

    @final
    def refuse(self, site: i64, rule: i64) -> None:
        """Make a fault of the marks at a clue, by concluding a link in the margin."""
        self.deduce(site, 0, 0, 1, rule)

    @final
    def place(self, site: i64, clue: i64) -> None:
        """Add a clue. Marks made so far stay true, since a clue only rules loops out."""
        for way in range(8):
            if self.watched >> way & 1:
                other = site + self.offset[way]
                self.put(other, self.state[other] | only(_WATCHERS_SHIFT + (way ^ 2)))
        before = self.state[site]
        self.put(site, before | clue << CLUE_SHIFT)
        self._notice_at(site, before)
        if self.clues_in_faces or self.fault >= 0 or self.state[self.size + _LOOP]:
            return
        self._add(_TOTAL_WEIGHT, 1)
        end = self._end_from(site)
        mate = self.state[self.size + _MATES + end] & _MATE_MASK
        self._add(_MATES + end, 1 << _WEIGHT_SHIFT)
        if mate != end:
            self._add(_MATES + mate, 1 << _WEIGHT_SHIFT)

    # The rules of a loop.

    def notice(self, node: i64, other: i64, here: i64, there: i64, on: bool) -> None:
        self._notice_at(node, here)
        self._notice_at(other, there)
        if on and self.fault < 0:
            self._join(node, other)

    def look(self, node: i64) -> None:
        here = self.state[node]
        facts = self.implied[here & _OWN]
        if self.state[self.size + _LOOP]:
            self._deduce_all(node, self.open(node) << 4, CLOSED)
        elif facts & FORCED:
            self._deduce_all(node, facts & FORCED, facts >> FORCER_SHIFT)
        if here & _CLUE:
            self.look_at_clue(node, here >> CLUE_SHIFT & 7)
        if facts & _LOOSE_END:
            fragment = self.state[self.size + _MATES + node]
            mate = fragment & _MATE_MASK
            gap = mate - node if mate > node else node - mate
            if gap == 1 or gap == self.width:
                way: i64 = (0 if gap == 1 else 1) + (0 if mate > node else 2)
                is_part = fragment >> _WEIGHT_SHIFT < self.state[self.size + _TOTAL_WEIGHT]
                if here >> way & 17 == 0 and (is_part or self.wants_more_than(node, mate)):
                    self.deduce(node, node, way, 0, EARLY_LOOP)

    def look_at_areas(self) -> None:
        """Find each link that is the last open one out of an area. The loop crosses evenly.

        The loop parts the faces into inside and outside. So a link is decided when marked links
        already tell whether the faces on its two sides are alike.
        """
        side = self.side
        fill(side, 0)
        for link in self.links:
            if self.is_open(link):
                face = link >> 4
                beside = face - (self.width if link & 2 == 0 else 1)
                if side[face] == 0:
                    self._mark_sides(face)
                if side[beside] >> 1 == side[face] >> 1:
                    self.conclude(face, link | side[beside] ^ side[face])

    def is_solved(self) -> bool:
        return self.fault < 0 and self.state[self.size + _LOOP] == _IS_CLOSED

    def can_be_finished(self) -> bool:
        """Whether links that are not off join all the nodes that need a line."""
        seen, stack = self.side, self.stack
        fill(seen, 0)
        parts: i64 = 0
        for first in self.nodes:
            if seen[first] or not self.needs_line(first):
                continue
            parts += 1
            seen[first], stack[0] = 1, first
            height: i64 = 1
            while height > 0:
                height -= 1
                node = stack[height]
                for way in range(4):
                    other = node + self.offset[way]
                    if self.state[node] >> way & 16 == 0 and not seen[other]:
                        seen[other], stack[height] = 1, other
                        height += 1
        return parts <= 1

    @final
    def _mark_sides(self, first: i64) -> None:
        side, stack = self.side, self.stack
        side[first], stack[0] = 2 * first, first
        height: i64 = 1
        while height > 0:
            height -= 1
            face = stack[height]
            for way in range(4):
                other = face + self.offset[way]
                if other < 0 or other >= self.size - self.width or side[other]:
                    continue
                crossed = self.state[max(face, other)] >> (1 - (way & 1)) & 17
                if crossed:
                    side[other] = side[face] ^ crossed & 1
                    stack[height] = other
                    height += 1

    @final
    def _deduce_all(self, node: i64, marks: i64, rule: i64) -> None:
        """The marks are new ones, as a state has them."""
        ways = (marks | marks >> 4) & 15
        while ways and self.rules & rule:
            way = self.first_way[ways]
            self.conclude(node, 16 * node + 2 * way + (marks >> way & 1))
            ways &= ways - 1

    @final
    def _notice_at(self, node: i64, before: i64) -> None:
        after = self.state[node]
        facts = self.implied[after & _OWN]
        if facts & _STUCK:
            self.fault = node
        elif facts & FORCED or after & _CLUE:
            self.wake(node)
        watchers = after >> _WATCHERS_SHIFT
        # A clue on a node asks only what the line can still do beside it.
        if watchers and (self.clues_in_faces or (facts ^ self.implied[before & _OWN]) & _ABLE):
            while watchers:
                self.wake(node + self.offset[self.first_way[watchers]])
                watchers &= watchers - 1

    @final
    def _join(self, node: i64, other: i64) -> None:
        mates = self.size + _MATES
        here, there = self.state[mates + node], self.state[mates + other]
        a, b = here & _MATE_MASK, there & _MATE_MASK
        if a != other:
            weight = (here >> _WEIGHT_SHIFT) + (there >> _WEIGHT_SHIFT)
            if self.clues_in_faces:
                weight += 1
                self._add(_TOTAL_WEIGHT, 1)
                if a == node and b == other:
                    # If there was only one fragment, it may now no longer close.
                    self.wake(self.state[self.size + _LAST_END])
                self.put(self.size + _LAST_END, a)
            self.put(mates + a, b | weight << _WEIGHT_SHIFT)
            self.put(mates + b, a | weight << _WEIGHT_SHIFT)
            gap = a - b if a > b else b - a
            if gap == 1 or gap == self.width:
                self.wake(a)
        elif here >> _WEIGHT_SHIFT < self.state[self.size + _TOTAL_WEIGHT]:
            self.fault = other
            self.put(self.size + _LOOP, _IS_TOO_SMALL)
        else:
            self.put(self.size + _LOOP, _IS_CLOSED)
            self.wake_all()

    @final
    def _end_from(self, node: i64) -> i64:
        """An end of the fragment through a node, or the node itself if it has no line."""
        exits = self.on(node)
        while exits and not self.is_loose_end(node):
            way = self.first_way[exits]
            node += self.offset[way]
            exits = self.on(node) & ~only(way ^ 2)
        return node

    @final
    def _add(self, field: i64, amount: i64) -> None:
        self.put(self.size + field, self.state[self.size + field] + amount)
