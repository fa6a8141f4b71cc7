"""The frontiers that a sweep has met. Keys are kept whole, so no collision can spoil a proof."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook.engine.arrays import copy_into, fill, filled

DEAD: Final = -1
FORGOTTEN: Final = 0

_FIRST_BUCKETS: Final = 1 << 10
_MOST_WORDS: Final = 1 << 21
_LIVE: Final = 0
_HASH: Final = 1
_NEXT: Final = 2
_KEY: Final = 3


@final
class Memo:
    """A hash table of chained entries in one pool. When full, it takes in no more."""

    def __init__(self) -> None:
        self.buckets: vec[i64] = filled(_FIRST_BUCKETS, 0)
        self.pool: vec[i64] = filled(_FIRST_BUCKETS * 8, 0)
        self.used: i64 = 1

    def clear(self) -> None:
        if len(self.buckets) > _FIRST_BUCKETS * 16:
            self.buckets = filled(_FIRST_BUCKETS * 16, 0)
            self.pool = filled(_FIRST_BUCKETS * 16 * 8, 0)
        else:
            fill(self.buckets, 0)
        self.used = 1

    def visit(self, key: vec[i64], length: i64) -> i64:
        """The key's entry; DEAD if it was met before and led nowhere; FORGOTTEN if out of room.

        A key's first word must fix its length.
        """
        code: i64 = 0
        for i in range(length):
            word = key[i] ^ code
            code = (word & 0x7FFFFFFF) * 0x2545F491 + (word >> 31) * 0x1B873593
            code ^= code >> 29
        pool = self.pool
        entry = self.buckets[code & (len(self.buckets) - 1)]
        while entry:
            if pool[entry + _HASH] == code:
                same: i64 = 0
                while same < length and pool[entry + _KEY + same] == key[same]:
                    same += 1
                if same == length:
                    return entry if pool[entry + _LIVE] else DEAD
            entry = pool[entry + _NEXT]
        return self._add(key, length, code)

    def revive(self, entry: i64) -> None:
        """Note that a routing passes through this frontier."""
        self.pool[entry + _LIVE] = 1

    def _add(self, key: vec[i64], length: i64, code: i64) -> i64:
        entry = self.used
        while entry + _KEY + length > len(self.pool):
            if len(self.pool) >= _MOST_WORDS:
                return FORGOTTEN
            self._grow()
        pool = self.pool
        pool[entry + _LIVE] = 0
        pool[entry + _HASH] = code
        for i in range(length):
            pool[entry + _KEY + i] = key[i]
        self._chain(entry)
        self.used = entry + _KEY + length
        return entry

    def _chain(self, entry: i64) -> None:
        bucket = self.pool[entry + _HASH] & (len(self.buckets) - 1)
        self.pool[entry + _NEXT] = self.buckets[bucket]
        self.buckets[bucket] = entry

    def _grow(self) -> None:
        pool, old = filled(len(self.pool) * 2, 0), self.buckets
        copy_into(pool, self.pool)
        self.pool, self.buckets = pool, filled(len(old) * 2, 0)
        for first in old:
            entry = first
            while entry:
                following = pool[entry + _NEXT]
                self._chain(entry)
                entry = following
