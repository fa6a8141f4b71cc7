"""The project's own random numbers, so that a seed means the same on every Python."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

_WORD: Final = 0xFFFFFFFF


@final
class Rng:
    """The sfc32 generator, whose 32-bit words never overflow a machine integer."""

    def __init__(self, a: i64, b: i64, c: i64) -> None:
        self.a: i64 = a & _WORD
        self.b: i64 = b & _WORD
        self.c: i64 = c & _WORD
        self.counter: i64 = 1
        for _ in range(12):
            self.word()

    def word(self) -> i64:
        result = (self.a + self.b + self.counter) & _WORD
        self.counter = (self.counter + 1) & _WORD
        self.a = self.b ^ (self.b >> 9)
        self.b = (self.c + (self.c << 3)) & _WORD
        self.c = (((self.c << 21) | (self.c >> 11)) + result) & _WORD
        return result

    def below(self, bound: i64) -> i64:
        """One of 0 … bound - 1, for a bound under 2**31."""
        return (self.word() * bound) >> 32

    def between(self, low: i64, high: i64) -> i64:
        """One of low … high."""
        return low + self.below(high - low + 1)

    def shuffle(self, array: vec[i64], length: i64) -> None:
        """Shuffle the first `length` items."""
        for i in range(1, length):
            j = self.below(i + 1)
            array[i], array[j] = array[j], array[i]
