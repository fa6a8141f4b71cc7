"""The moves that a rule has found."""

from typing import Final, final

from mypy_extensions import i64

from puzzlebook._engine.arrays import filled


@final
class Moves:
    def __init__(self, links: i64) -> None:
        # A position with no solution can yield both values of a link.
        self.items: Final = filled(2 * links, 0)
        self.count: i64 = 0

    def add(self, link: i64, value: i64) -> None:
        self.items[self.count] = 2 * link + value
        self.count += 1

    def to_list(self) -> list[int]:
        return [int(self.items[i]) for i in range(self.count)]
