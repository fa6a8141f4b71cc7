"""Follows a wrong move to its contradiction, by as few steps as it can."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Generic, TypeVar

from puzzlebook._puzzle.steps import Step

_Item = TypeVar("_Item")
_Use = TypeVar("_Use")


class Trial(ABC, Generic[_Use]):
    """A move that an engine has found to fail. A use is one rule at one place."""

    @abstractmethod
    def suppose(self) -> None:
        """Make the move, and nothing that follows from it."""

    @abstractmethod
    def take_back(self) -> None:
        """Return to the marks from before the move."""

    @abstractmethod
    def has_failed(self) -> bool: ...

    @abstractmethod
    def next_round(self) -> list[_Use]:
        """The uses that the marks now force."""

    @abstractmethod
    def force(self, use: _Use) -> None:
        """Make a use's moves, if the marks still force them."""

    @abstractmethod
    def tell(self, use: _Use) -> list[Step]:
        """As `force`, with the steps that show it."""

    def follow(self) -> list[_Use]:
        """Force all that follows from the supposed move, round by round, until it fails."""
        forced: list[_Use] = []
        while not self.has_failed():
            uses = self.next_round()
            assert uses, "the engine found that this move fails"
            self._force_all(uses)
            forced += uses
        return forced

    @cached_property
    def forced(self) -> list[_Use]:
        self.suppose()
        uses = self.follow()
        self.take_back()
        return uses

    @cached_property
    def needed(self) -> list[_Use]:
        """Only those that the contradiction needs."""
        return fewest(self.forced, self._fails_after)

    def play(self) -> list[Step]:
        """The needed steps. The marks stay at the contradiction until they are taken back."""
        needed = self.needed
        self.suppose()
        return self.at_once() + [step for use in needed for step in self.tell(use)]

    def at_once(self) -> list[Step]:
        """The steps that the engine took by itself when the move was made."""
        return []

    def _fails_after(self, uses: list[_Use]) -> bool:
        self.suppose()
        self._force_all(uses)
        failed = self.has_failed()
        self.take_back()
        return failed

    def _force_all(self, uses: list[_Use]) -> None:
        for use in uses:
            if not self.has_failed():
                self.force(use)


def fewest(items: Sequence[_Item], works: Callable[[list[_Item]], bool]) -> list[_Item]:
    """A sublist that works, and from which no item can go. The earliest are dropped first."""
    kept, batch = list(items), len(items)
    while batch:
        before, start = len(kept), 0
        while start < len(kept):
            fewer = kept[:start] + kept[start + batch :]
            if works(fewer):
                kept = fewer
            else:
                start += batch
        if batch > 1 or len(kept) == before:
            batch //= 2
    return kept
