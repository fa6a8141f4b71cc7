"""The keys that a search has met. They are kept whole, so no collision can spoil a proof."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import zeros

INDEX_BITS: Final = 21
INDEX_MASK: Final = (1 << INDEX_BITS) - 1
"""Also the most keys that a memo can hold. Its user must stop short of that."""


@final
class Memo:
    """Keys of one length, numbered in the order of their arrival."""

    def __init__(self, words: i64) -> None:
        self.words: Final = words
        self.count: i64 = 0
        self.keys: vec[i64] = zeros(32)
        self.slots: vec[i64] = zeros(8)
        """A key's number plus one, and above that its hash."""

    def number(self, source: vec[i64], start: i64) -> i64:
        """The number of the key that starts here. If it is new, `count` rises."""
        words, slots = self.words, self.slots
        code: i64 = 0
        for i in range(start, start + words):
            word = source[i] ^ code
            code = (word & 0x7FFFFFFF) * 0x2545F491 + (word >> 31) * 0x1B873593
            code ^= code >> 29
        code = (code ^ code >> 17) & 0xFFFFFFFFFF
        mask = len(slots) - 1
        at = code & mask
        while slots[at]:
            if slots[at] >> INDEX_BITS == code:
                known = (slots[at] & INDEX_MASK) - 1
                if self._holds(known, source, start):
                    return known
            at = (at + 1) & mask
        new = self.count
        while (new + 1) * words > len(self.keys):
            self.keys = extend(self.keys, self.keys)
        keys = self.keys
        for i in range(words):
            keys[new * words + i] = source[start + i]
        self.count = new + 1
        slots[at] = code << INDEX_BITS | (new + 1)
        if 2 * new >= mask:
            self._grow()
        return new

    def release(self) -> None:
        """Free the keys once none will be looked up or read. Only `count` stays."""
        self.keys = vec[i64]()
        self.slots = vec[i64]()

    def _holds(self, known: i64, source: vec[i64], start: i64) -> bool:
        keys, words = self.keys, self.words
        differences: i64 = 0
        for i in range(words):
            differences |= keys[known * words + i] ^ source[start + i]
        return differences == 0

    def _grow(self) -> None:
        slots = zeros(4 * len(self.slots))
        mask = len(slots) - 1
        for slot in self.slots:
            if slot:
                at = (slot >> INDEX_BITS) & mask
                while slots[at]:
                    at = (at + 1) & mask
                slots[at] = slot
        self.slots = slots
