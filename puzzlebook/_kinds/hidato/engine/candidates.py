"""The numbers that each cell can still hold, narrowed as numbers are written in."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled, only
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.hidato.engine.tables import (
    ABOVE,
    BELOW,
    EVEN,
    OWN,
    SPAN,
    NumberTables,
    band,
    bit_of,
    word_of,
)

# Strengths. Each rules out all that the one before does.
DISTANCE: Final = 0
"""A number is no further from a written one than their difference."""
REACH: Final = 1
"""The number before and the number after must fit in neighbouring cells."""
BOTH_SIDES: Final = 2
"""They must fit in two different ones."""
CORRIDORS: Final = 3
"""A cell with only two usable links takes both."""

_MOST_CELLS_FOR_DISTANCES: Final = 1024
"""Their tables grow with the square of the board."""


@final
class Candidates:
    """A board being solved. After a contradiction, only `reset` or `copy` mend it."""

    def __init__(self, tables: NumberTables, strength: i64) -> None:
        size = tables.size
        self.tables: Final = tables
        self.size: Final[i64] = size
        self.words: Final[i64] = tables.words
        self.strength: i64 = strength
        self.bits: vec[i64] = filled(size * self.words, 0)
        """Each cell's candidates, `words` words to a cell."""
        self.unwritten: vec[i64] = filled(self.words, 0)
        self.number_in: vec[i64] = filled(size, 0)
        self.cell_of: vec[i64] = filled(size + 2, -1)
        self.exits: vec[i64] = filled(size, 0)
        """The links that the path may still take."""
        self.taken: vec[i64] = filled(size, 0)
        """The links that it must take."""
        self.empty: vec[i64] = filled(size, 0)
        self.empty_count: i64 = 0
        """`empty` lists this many empty cells, as of the last `narrow`."""
        self.failed_at: i64 = -1
        """The cell at which the last contradiction showed."""
        self._written_since: bool = False
        self._usable: i64 = 0
        self._ring: Final[i64] = (1 << int(size).bit_length()) - 1
        self._queue: Final[vec[i64]] = filled(self._ring + 1, 0)
        self._queued: Final[vec[i64]] = filled(size, 0)
        self._head: i64 = 0
        self._tail: i64 = 0

    def reset(self, givens: vec[i64], links: vec[i64]) -> None:
        """Start from the given numbers, all different, and each cell's given links."""
        words, bits, unwritten = self.words, self.bits, self.unwritten
        degree = self.tables.graph.degree
        self._clear_queue()
        fill(self.cell_of, -1)
        fill(self.number_in, 0)
        copy_into(self.taken, links)
        for word in range(words):
            unwritten[word] = band(word, 1, self.size)
        for cell in range(self.size):
            self.empty[cell] = cell
            self.exits[cell] = only(degree[cell]) - 1
            self._enqueue(cell)
            if givens[cell] > 0:
                self._write(cell, givens[cell])
        self.empty_count = self.size
        self._written_since = True
        by_distance = self.strength != DISTANCE and self.size <= _MOST_CELLS_FOR_DISTANCES
        for cell in range(self.size):
            if givens[cell] == 0:
                for word in range(words):
                    bits[cell * words + word] = 0 if by_distance else unwritten[word]
        if by_distance:
            self._rule_out_written()
            self._allow_within_distance()

    def copy(self, other: "Candidates") -> None:
        """Take over the marks of a board that has been narrowed, but not its strength."""
        self._clear_queue()
        self.tables.work += 4 + (len(other.bits) >> 6)
        self.bits = other.bits[:]
        self.unwritten = other.unwritten[:]
        self.number_in = other.number_in[:]
        self.cell_of = other.cell_of[:]
        self.exits = other.exits[:]
        self.taken = other.taken[:]
        self.empty = other.empty[:]
        self.empty_count = other.empty_count
        self._written_since = False

    def strengthen(self, weaker: "Candidates") -> None:
        """Start from a board that has been narrowed at a lower strength."""
        self.copy(weaker)
        for cell in range(self.size):
            self._enqueue(cell)

    def allows(self, cell: i64, number: i64) -> bool:
        return self.bits[cell * self.words + word_of(number)] & bit_of(number) != 0

    def written_below(self, number: i64) -> i64:
        """The nearest written number that is no higher, or 0."""
        while number > 0 and self.cell_of[number] < 0:
            number -= 1
        return number

    def written_above(self, number: i64) -> i64:
        """The nearest that is no lower, or one more than the last."""
        while number <= self.size and self.cell_of[number] < 0:
            number += 1
        return number

    def place(self, cell: i64, number: i64) -> bool:
        if self.number_in[cell] == number:
            return True
        if self.cell_of[number] >= 0 or not self.allows(cell, number):
            self.failed_at = cell
            return False
        if self.strength != DISTANCE:
            for word in range(self.words):
                self.restrict(cell, word, band(word, number, number))
        self._write(cell, number)
        self._written_since = True
        return True

    def restrict(self, cell: i64, word: i64, kept: i64) -> bool:
        """Keep only some of the numbers that a word owns. True if that removed any."""
        lost = self.bits[cell * self.words + word] & OWN & ~kept
        if lost != 0:
            self._remove(cell, word, lost)
            self._enqueue(cell)
        return lost != 0

    def narrow(self) -> bool:
        """Rule out all that the strength allows, without writing any number in."""
        if self._written_since:
            self._written_since = False
            if self.strength == DISTANCE:
                self._rule_out_distant()
            self._rule_out_written()
        if self.strength == DISTANCE:
            return True
        queue, queued = self._queue, self._queued
        while self._head != self._tail:
            cell = queue[self._head]
            self._head = (self._head + 1) & self._ring
            queued[cell] = 0
            if not self._revise(cell):
                self.failed_at = cell
                return False
        return True

    def _allow_within_distance(self) -> None:
        """Give each run of missing numbers the cells near its ends: a head start for `narrow`."""
        tables, words, bits, empty = self.tables, self.words, self.bits, self.empty
        low: i64 = 0
        for high in range(1, self.size + 2):
            if high <= self.size and self.cell_of[high] < 0:
                continue
            if high - low > 1:
                from_low = tables.distances(self.cell_of[low]) if low > 0 else tables.ones
                to_high = tables.distances(self.cell_of[high]) if high <= self.size else tables.ones
                tables.work += 1 + (self.empty_count >> 4)
                # On a checkerboard a cell takes only odd numbers, or only even ones.
                alternates = tables.graph.two_coloured and low > 0
                for i in range(self.empty_count):
                    cell = empty[i]
                    first, last = low + from_low[cell], high - to_high[cell]
                    if low < first <= last < high:
                        parity: i64 = -1
                        if alternates:
                            parity = EVEN << (first & 1)
                        for word in range(words):
                            bits[cell * words + word] |= band(word, first, last) & parity
            low = high

    def _write(self, cell: i64, number: i64) -> None:
        self.number_in[cell] = number
        self.cell_of[number] = cell
        for word in range(self.words):
            bit = band(word, number, number)
            self.bits[cell * self.words + word] = bit
            self.unwritten[word] &= ~bit

    def _remove(self, cell: i64, word: i64, lost: i64) -> None:
        """It also queues those neighbours that may have leant on a lost number."""
        words, bits, queue, queued = self.words, self.bits, self._queue, self._queued
        at = cell * words + word
        bits[at] &= ~lost
        if lost & (BELOW << 1) and word > 0:
            bits[at - 1] &= ~ABOVE
        if lost & (ABOVE >> 1) and word + 1 < words:
            bits[at + 1] &= ~BELOW
        rest, tail, beside = self.exits[cell], self._tail, lost << 1 | lost >> 1
        while rest != 0:
            other = self.tables.neighbour[cell * SLOTS + self.tables.lowest_slot[rest]]
            rest &= rest - 1
            joins = -(bits[other * words + word] & beside) >> 63 & (1 - queued[other])
            queue[tail] = other
            queued[other] |= joins
            tail = (tail + joins) & self._ring
        self._tail = tail

    def _rule_out_written(self) -> None:
        words, bits, empty, unwritten = self.words, self.bits, self.empty, self.unwritten
        number_in = self.number_in
        count: i64 = 0
        for i in range(self.empty_count):
            empty[count] = empty[i]
            if number_in[empty[i]] == 0:
                count += 1
        self.tables.work += 1 + (self.empty_count * words >> 4)
        self.empty_count = count
        for word in range(words):
            kept = unwritten[word]
            for i in range(count):
                at = empty[i] * words + word
                if self.strength == DISTANCE:
                    bits[at] &= kept
                elif bits[at] & OWN & ~kept != 0:
                    self.restrict(empty[i], word, kept)

    def _rule_out_distant(self) -> None:
        for i in range(self.empty_count):
            number = self.number_in[self.empty[i]]
            if number != 0 and (self.cell_of[number - 1] < 0 or self.cell_of[number + 1] < 0):
                self._rule_out_far_from(self.empty[i], number)

    def _rule_out_far_from(self, origin: i64, number: i64) -> None:
        words, bits, empty = self.words, self.bits, self.empty
        distance = self.tables.distances(origin)
        self.tables.work += 1 + (self.empty_count >> 3)
        for i in range(self.empty_count):
            cell = empty[i]
            if self.number_in[cell] == 0:
                low, high = number - distance[cell] + 1, number + distance[cell] - 1
                word: i64 = 0
                if low > SPAN:
                    word = word_of(low)
                while word < words and word * SPAN < high:
                    bits[cell * words + word] &= ~band(word, low, high)
                    word += 1

    def _revise(self, cell: i64) -> bool:
        """Drop the cell's candidates that its neighbours cannot continue."""
        tables, words = self.tables, self.words
        tables.work += 1 + (words >> 3)
        self._usable = 0
        middles: i64 = 0
        ends: i64 = 0
        for word in range(words):
            before = self.bits[cell * words + word] & OWN
            if before != 0:
                kept = self._continued(cell, word, before)
                if kept != before:
                    self._remove(cell, word, before ^ kept)
                extremes = tables.first[word] | tables.last[word]
                middles |= kept & ~extremes
                ends |= kept & extremes
        usable, taken = self._usable, self.taken[cell]
        if middles | ends == 0 or taken & ~usable != 0:
            return False
        if usable != self.exits[cell]:
            self._close(cell, self.exits[cell] & ~usable, self.strength >= CORRIDORS)
        if self.strength >= CORRIDORS and usable != taken:
            needed: i64 = 1 if ends != 0 else 2
            if tables.link_count[usable] == needed:
                self.take(cell, usable & ~taken)
        return taken == 0 or self._close_if_full(cell, 2 if middles != 0 else 1)

    def _continued(self, cell: i64, word: i64, numbers: i64) -> i64:
        """Those of the numbers whose two sides fit. The links that they use go into `_usable`."""
        tables, words, bits = self.tables, self.words, self.bits
        neighbour, lowest_slot = tables.neighbour, tables.lowest_slot
        rest, taken, usable = self.exits[cell], self.taken[cell], self._usable
        wanted = numbers << 1 | numbers >> 1
        # Numbers that fit in one neighbour, in two, and those whose two sides fit in the same.
        once: i64 = 0
        twice: i64 = 0
        shared: i64 = 0
        while rest != 0:
            link = rest & -rest
            near = bits[neighbour[cell * SLOTS + lowest_slot[rest]] * words + word] & wanted
            rest ^= link
            # The sign of -near stands in for a branch that no processor could predict.
            usable |= link & (-near >> 63)
            twice |= once & near
            once |= near
            shared |= near << 1 & near >> 1
            if taken & link != 0:
                numbers &= near << 1 | near >> 1
        self._usable = usable
        numbers &= (once << 1 | tables.first[word]) & (once >> 1 | tables.last[word])
        if self.strength >= BOTH_SIDES:
            numbers &= ~shared | twice << 1 | twice >> 1
        return numbers

    def take(self, cell: i64, links: i64) -> None:
        """Make the path use these links of the cell."""
        tables = self.tables
        self.taken[cell] |= links
        self._enqueue(cell)
        while links != 0:
            slot = cell * SLOTS + tables.lowest_slot[links]
            links &= links - 1
            self.taken[tables.neighbour[slot]] |= tables.back[slot]
            self._enqueue(tables.neighbour[slot])

    def _close_if_full(self, cell: i64, room: i64) -> bool:
        count = self.tables.link_count[self.taken[cell]]
        spare = self.exits[cell] & ~self.taken[cell]
        if count == room and spare != 0:
            self._enqueue(cell)
            self._close(cell, spare, True)
        return count <= room

    def _close(self, cell: i64, links: i64, wakes: bool) -> None:
        """At both ends, as a cell that has lost numbers is not looked at again for its links."""
        tables = self.tables
        self.exits[cell] &= ~links
        while links != 0:
            slot = cell * SLOTS + tables.lowest_slot[links]
            links &= links - 1
            self.exits[tables.neighbour[slot]] &= ~tables.back[slot]
            if wakes:
                self._enqueue(tables.neighbour[slot])

    def _enqueue(self, cell: i64) -> None:
        self._queue[self._tail] = cell
        self._tail = (self._tail + 1 - self._queued[cell]) & self._ring
        self._queued[cell] = 1

    def _clear_queue(self) -> None:
        while self._head != self._tail:
            self._queued[self._queue[self._head]] = 0
            self._head = (self._head + 1) & self._ring
