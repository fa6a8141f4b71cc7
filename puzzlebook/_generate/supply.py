"""Candidates by number: from the cache, from workers that run ahead, or made on the spot.

Selection reads them strictly in order. Nothing here decides which are taken, so the number of
workers and the state of the cache cannot change a book.
"""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from time import monotonic

from puzzlebook._generate.candidate import Candidate
from puzzlebook._generate.examining import examine_all
from puzzlebook._generate.request import Request
from puzzlebook._runtime.cache import Cache
from puzzlebook._runtime.context import BuildContext
from puzzlebook._runtime.workers import Workers

_BATCH_MICROSECONDS = (60_000, 400_000)
_BATCH_SHARE = 40
"""Within those bounds, a batch is this part of the work so far: a long job has fewer handovers."""
_POLL_SECONDS = 0.004


class _Stream:
    """One recipe's candidates, and how far ahead of the reader they have been ordered."""

    def __init__(self, request: Request, known: dict[int, Candidate]) -> None:
        self.request = request
        self.known = known
        self.wanted = 0
        self.has_news = False
        self.ordered: set[int] = set()
        self._timed = self._microseconds = 0
        self.read_from(request, 0)

    def read_from(self, request: Request, number: int) -> None:
        self.request = request
        self.last_read = self._ahead = number
        self._passing: set[int] = set()
        self._judged = self._passed = 0

    def move_to(self, request: Request, number: int) -> None:
        sieve = self.request.sieve
        if number < self.last_read or (request.sieve is not sieve and request.sieve != sieve):
            self.read_from(request, number)
        self._passing.discard(number - 1)
        self.last_read = number
        self._ahead = max(self._ahead, number)

    def expect(self, change: int) -> None:
        self.wanted += change
        if change < 0:
            self._passing.discard(self.last_read)

    def settled(self, number: int) -> Candidate | None:
        candidate = self.known.get(number)
        return candidate if candidate and self.request.sieve.settles(candidate) else None

    def next_batch(self, urgent: bool) -> list[int]:
        """Numbers likely to be needed. If `urgent`, the reader is waiting for `last_read`."""
        batch = [self.last_read] if urgent and self.last_read not in self.ordered else []
        shortest, longest = _BATCH_MICROSECONDS
        duration = min(longest, max(shortest, self._microseconds // _BATCH_SHARE))
        size = duration * self._timed // (self._microseconds + 1)
        size = max(1, min(size, 2 * self._timed))
        while len(batch) < size and self._expected(len(batch)) < self.wanted:
            number = self._ahead
            self._ahead += 1
            if candidate := self.settled(number):
                self._judge(number, candidate)
            elif number not in self.ordered and number not in batch[:1]:
                batch.append(number)
        self.ordered.update(batch)
        return batch

    def receive(self, numbers: Sequence[int], candidates: Sequence[Candidate]) -> None:
        self.ordered.difference_update(numbers)
        self.has_news = True
        for number, candidate in zip(numbers, candidates, strict=True):
            self._timed += 1
            self._microseconds += candidate.draw_microseconds + candidate.solve_microseconds
            self.known[number] = candidate
            self._judge(number, candidate)

    def seconds_ahead(self) -> float:
        """A guess at the work left, as if every candidate passed."""
        return max(0, self.wanted - len(self.known)) * self.request.recipe.cost / 1000

    def _judge(self, number: int, candidate: Candidate) -> None:
        self._judged += 1
        if self.request.sieve.wants(candidate):
            self._passed += 1
            if number >= self.last_read:
                self._passing.add(number)

    def _expected(self, more: int) -> float:
        share = (self._passed + 1) / (self._judged + 1)
        return len(self._passing) + share * (len(self.ordered) + more)


class Supply:
    """A `Source` of candidates."""

    def __init__(self, seed: str, workers: Workers, cache: Cache) -> None:
        self._seed, self._workers, self._cache = seed, workers, cache
        self._streams: dict[str, _Stream] = {}
        self._next_poll = 0.0

    def expect(self, request: Request, change: int) -> None:
        self._stream(request).expect(change)

    def candidate(self, request: Request, number: int) -> Candidate:
        stream, workers = self._stream(request), self._workers
        stream.move_to(request, number)
        if workers.are_busy and monotonic() > self._next_poll:
            workers.collect(0)
            self._hand_out(None)
        while (candidate := stream.settled(number)) is None:
            if workers.worth_using(self._seconds_ahead):
                self._hand_out(stream)
                workers.collect()
                self._hand_out(None if stream.settled(number) else stream)
            else:
                stream.receive([number], workers.run_here(self._task(stream, [number])))
        return candidate

    def save(self) -> None:
        for key, stream in self._streams.items():
            if stream.has_news:
                self._cache.save(self._cache_key(key), stream.known)

    def _stream(self, request: Request) -> _Stream:
        key = request.recipe.key
        if key not in self._streams:
            self._streams[key] = _Stream(request, self._load(key))
        return self._streams[key]

    def _cache_key(self, recipe_key: str) -> str:
        return f"candidates {self._seed!r} {recipe_key}"

    def _load(self, recipe_key: str) -> dict[int, Candidate]:
        table = self._cache.load(self._cache_key(recipe_key))
        return {int(number): Candidate._make(fields) for number, fields in table.items()}

    def _seconds_ahead(self) -> float:
        return sum(stream.seconds_ahead() for stream in self._streams.values())

    def _hand_out(self, waited_for: _Stream | None) -> None:
        """Keep every worker busy, with what the reader waits for first."""
        self._next_poll = monotonic() + _POLL_SECONDS
        for stream in filter(None, (waited_for, *self._streams.values())):
            while self._workers.has_room and (batch := stream.next_batch(stream is waited_for)):
                self._workers.submit(self._task(stream, batch), partial(stream.receive, batch))

    def _task(self, stream: _Stream, numbers: list[int]) -> partial[list[Candidate]]:
        request = stream.request
        return partial(examine_all, self._seed, request.recipe, request.sieve, numbers)


@contextmanager
def open_supply(context: BuildContext, seed: str) -> Iterator[Supply]:
    """What was made is cached even if the command then fails or is interrupted."""
    supply = Supply(seed, context.workers, context.cache)
    try:
        yield supply
    finally:
        supply.save()
