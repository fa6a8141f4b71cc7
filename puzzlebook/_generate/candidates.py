"""Candidates by number: from the cache, from workers that run ahead, or made on the spot.

They are read strictly in order, and nothing here decides which are taken. So the number of workers
and the state of the cache cannot change a book.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import blake2b
from itertools import count
from time import monotonic

from puzzlebook._generate.filters import Candidate, Judge
from puzzlebook._generate.request import Request
from puzzlebook._kinds.generator import AnyRecipe
from puzzlebook._runtime.context import BuildContext

_BATCH_MICROSECONDS = (60_000, 400_000)
_BATCH_SHARE = 40
"""Within those bounds, a batch is this part of the work so far: a long job has fewer handovers."""
_POLL_SECONDS = 0.004


class Stream:
    """One lane of one recipe's candidates. Sections with the same keys share it."""

    def __init__(self, request: Request, known: dict[int, Candidate]) -> None:
        self.known = known
        self.first = _first_number(request.lane)
        self.unread = self.first
        """The first candidate that the book has neither taken nor passed over."""
        self.wanted = 0
        """How many more that pass will be read."""
        self.made = self._microseconds = 0
        self._ordered: set[int] = set()
        self._reading = self._ahead = 0
        self._restart(request, self.first)

    def move_to(self, request: Request, number: int) -> None:
        """Note what the reader waits for."""
        judge = self.request.judge
        if number < self._reading or (request.judge is not judge and request.judge != judge):
            self._restart(request, number)
        self._passing.discard(number - 1)
        self._reading, self._ahead = number, max(self._ahead, number)

    def count_taken(self) -> None:
        self.wanted -= 1
        self._passing.discard(self._reading)

    def decided(self, number: int) -> Candidate | None:
        candidate = self.known.get(number)
        return candidate if candidate and self.request.judge.can_decide(candidate) else None

    def next_batch(self, urgent: bool) -> list[int]:
        """The numbers likely to be needed next. If `urgent`, the reader is waiting."""
        batch = [self._reading] if urgent and self._reading not in self._ordered else []
        shortest, longest = _BATCH_MICROSECONDS
        duration = min(longest, max(shortest, self._microseconds // _BATCH_SHARE))
        size = max(1, min(duration * self.made // (self._microseconds + 1), 2 * self.made))
        while len(batch) < size and self._likely_to_pass(len(batch)) < self.wanted:
            number = self._ahead
            self._ahead += 1
            if candidate := self.decided(number):
                self._tally(number, candidate)
            elif number not in self._ordered and number not in batch[:1]:
                batch.append(number)
        self._ordered.update(batch)
        return batch

    def receive(self, numbers: Sequence[int], candidates: Sequence[Candidate]) -> None:
        self._ordered.difference_update(numbers)
        for number, candidate in zip(numbers, candidates, strict=True):
            self.made += 1
            self._microseconds += candidate.make_microseconds + candidate.solve_microseconds
            self.known[number] = candidate
            self._tally(number, candidate)

    def _restart(self, request: Request, number: int) -> None:
        self.request = request
        self._reading = self._ahead = number
        self._passing: set[int] = set()
        self._judged = self._passed = 0

    def _tally(self, number: int, candidate: Candidate) -> None:
        self._judged += 1
        if self.request.judge.wants(candidate):
            self._passed += 1
            if number >= self._reading:
                self._passing.add(number)

    def _likely_to_pass(self, more: int) -> float:
        share = (self._passed + 1) / (self._judged + 1)
        return len(self._passing) + share * (len(self._ordered) + more)


class Candidates:
    """Every recipe's stream for one seed. Leaving it as a context caches what was made."""

    def __init__(self, context: BuildContext, seed: str) -> None:
        self._seed, self._workers, self._cache = seed, context.workers, context.cache
        self._streams: dict[tuple[str, str], Stream] = {}
        self._tables: dict[str, dict[int, Candidate]] = {}
        self._grown: set[str] = set()
        self._next_poll = 0.0

    def __enter__(self) -> "Candidates":
        return self

    def __exit__(self, *_: object) -> None:
        self._grown.update(key for (key, _), stream in self._streams.items() if stream.made)
        for key in self._grown:
            self._cache.save(f"candidates {self._seed!r} {key}", self._tables[key])

    def stream(self, request: Request) -> Stream:
        key = request.recipe.key
        if key not in self._tables:
            table = self._cache.load(f"candidates {self._seed!r} {key}")
            self._tables[key] = {int(n): Candidate._make(fields) for n, fields in table.items()}
        if (key, request.lane) not in self._streams:
            self._streams[key, request.lane] = Stream(request, self._tables[key])
        return self._streams[key, request.lane]

    def close_lane(self, lane: str) -> None:
        """Stop working ahead in a lane that has been read. A class has hundreds."""
        for place in [place for place in self._streams if place[1] == lane]:
            if self._streams.pop(place).made:
                self._grown.add(place[0])

    def read(self, request: Request, first: int) -> Iterator[tuple[int, Candidate]]:
        """Each number from `first`, with its candidate measured far enough to be judged."""
        stream, workers = self.stream(request), self._workers
        for number in count(first):
            stream.move_to(request, number)
            if workers.are_busy and monotonic() > self._next_poll:
                workers.collect(0)
                self._hand_out(None)
            while (candidate := stream.decided(number)) is None:
                if workers.worth_using(self._seconds_ahead):
                    self._hand_out(stream)
                    workers.collect()
                    self._hand_out(None if stream.decided(number) else stream)
                else:
                    task = partial(_examine, request.recipe, request.judge, self._seed, [number])
                    stream.receive([number], workers.run_here(task))
            yield number, candidate

    def _seconds_ahead(self) -> float:
        """A guess at the work left, as if every candidate passed."""
        streams = self._streams.values()
        return (
            sum(s.wanted * s.request.recipe.cost for s in streams if s.unread not in s.known) / 1000
        )

    def _hand_out(self, waited_for: Stream | None) -> None:
        """Keep every worker busy, with what the reader waits for first."""
        self._next_poll = monotonic() + _POLL_SECONDS
        for stream in filter(None, (waited_for, *self._streams.values())):
            while self._workers.has_room and (batch := stream.next_batch(stream is waited_for)):
                recipe, judge = stream.request.recipe, stream.request.judge
                task = partial(_examine, recipe, judge, self._seed, batch)
                self._workers.submit(task, partial(stream.receive, batch))


def _first_number(lane: str) -> int:
    """A lane starts far along the recipe's candidates, at a place that only its name decides."""
    return int.from_bytes(blake2b(ascii(lane).encode(), digest_size=7).digest()) if lane else 0


def _examine(recipe: AnyRecipe, judge: Judge, seed: str, numbers: Sequence[int]) -> list[Candidate]:
    return [judge.examine(recipe, seed, number) for number in numbers]
