"""What is worked out once for a board, and how a set of numbers is packed into words."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled, only
from puzzlebook._engine.graph import SLOTS, Graph

# Bit b of word w stands for the number w * SPAN + b. A word owns bits 1 to SPAN. The bit on
# either side repeats the next word's, so that "one more" and "one less" are plain shifts.
SPAN: Final = 60
OWN: Final = 0x1FFFFFFFFFFFFFFE
BELOW: Final = 1
ABOVE: Final = 0x2000000000000000
EVEN: Final = 0x1555555555555555

# Powers of two leave different remainders by this prime.
_PRIME: Final = 67


def word_of(number: i64) -> i64:
    return (number - 1) // SPAN


def bit_of(number: i64) -> i64:
    return only((number - 1) % SPAN + 1)


def band(word: i64, low: i64, high: i64) -> i64:
    """The bits of a word, repeated ones included, for the numbers from `low` to `high`."""
    first = low - word * SPAN
    last = high - word * SPAN
    if first < 0:
        first = 0
    if last > SPAN + 1:
        last = SPAN + 1
    if first > last:
        return 0
    # Not by `only`, as a call into another library is slow.
    two: i64 = 2
    return (two << last) - (two >> 1 << first)


@final
class NumberTables:
    """A set of a cell's links is a byte with one bit for each of its slots."""

    def __init__(self, graph: Graph) -> None:
        self.graph: Final = graph
        self.size: Final[i64] = graph.size
        self.words: Final[i64] = word_of(self.size) + 1
        self.neighbour: Final[vec[i64]] = graph.neighbour
        self.back: Final[vec[i64]] = filled(self.size * SLOTS, 0)
        """For each slot, the bit of the same link at the neighbour."""
        for cell in range(self.size):
            for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
                self.back[slot] = self.link_bit(graph.neighbour[slot], cell)
        self.first: Final[vec[i64]] = filled(self.words, 0)
        self.last: Final[vec[i64]] = filled(self.words, 0)
        self.first[0] = bit_of(1)
        self.last[self.words - 1] = bit_of(self.size)
        self.lowest_slot: Final[vec[i64]] = filled(256, 0)
        self.link_count: Final[vec[i64]] = filled(256, 0)
        for links in range(1, 256):
            self.lowest_slot[links] = 0 if links & 1 else self.lowest_slot[links >> 1] + 1
            self.link_count[links] = self.link_count[links >> 1] + (links & 1)
        self._exponent: Final[vec[i64]] = filled(_PRIME, 0)
        power: i64 = 1
        for exponent in range(SPAN + 1):
            self._exponent[power % _PRIME] = exponent
            power *= 2
        self._distances: list[vec[i64]] = [vec[i64]() for _ in range(self.size)]
        self.ones: Final[vec[i64]] = filled(self.size, 1)
        """In place of the distances from a number that is not written."""
        self.work: i64 = 0
        """Steps taken on this board so far. Budgets are differences of it."""

    def lowest_number(self, word: i64, bits: i64) -> i64:
        return word * SPAN + self._exponent[(bits & -bits) % _PRIME]

    def link_bit(self, cell: i64, other: i64) -> i64:
        """The bit of the link to a neighbour, among those of `cell`."""
        return only(self.graph.exit_to(cell, other))

    def distances(self, origin: i64) -> vec[i64]:
        """On the empty board, worked out when first needed."""
        if len(self._distances[origin]) == 0:
            self._distances[origin] = self.graph.distances_from(origin)
        return self._distances[origin]
