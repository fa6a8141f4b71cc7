"""Takes each recipe's candidates in order, passing over rejects, repeats and look-alikes."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from puzzlebook._generate.candidate import unpack
from puzzlebook._generate.census import DistinctEstimate
from puzzlebook._generate.likeness import MOST_CHANGES, Answers
from puzzlebook._generate.patience import SearchBudget
from puzzlebook._generate.request import Request, Source
from puzzlebook._generate.shortfall import TooFewError, unmet
from puzzlebook._kinds.puzzle import Puzzle

_LOOK_ALIKE_WORK = 1_000
_LOOK_ALIKE_RATION = (15, 100)
_REPEATS_THAT_TELL = 20


@dataclass
class _Stream:
    """How far the book has read one recipe's candidates. Sections with the same keys share it."""

    next_number: int = 0
    wanted: int = 0
    taken: int = 0
    census: DistinctEstimate = field(default_factory=DistinctEstimate)
    barred: int = 0
    too_close: int = MOST_CHANGES
    """An answer that moves no more steps than this of an earlier one is passed over."""
    look_alikes: list[int] = field(default_factory=list)
    """How close each came, of those passed over since `too_close` last fell."""


class Picker:
    def __init__(self, source: Source, barred: Iterable[str]) -> None:
        self._source = source
        self._used = set(barred)
        self._streams: dict[str, _Stream] = defaultdict(_Stream)
        self._answers: Answers[Request] = Answers()
        self._possible: set[Request] = set()
        self._expected: Counter[Request] = Counter()

    def expect(self, request: Request, count: int) -> None:
        """Announce that `take` will be called so many more times, so that workers can start."""
        self._streams[request.recipe.key].wanted += count
        self._expected[request] += count
        self._source.expect(request, count)

    def withdraw(self) -> None:
        """Take back what was announced and not taken."""
        for request, count in self._expected.items():
            self._source.expect(request, -count)

    def bar(self, ids: Iterable[str]) -> None:
        self._used.update(ids)

    def has_met(self, puzzle_id: str) -> bool:
        return any(puzzle_id in stream.census for stream in self._streams.values())

    def scout(self, request: Request) -> None:
        """Raise BuildError now if nothing passes the request's filters. It takes nothing."""
        next(self._passing(request))

    def take(self, request: Request) -> Puzzle:
        stream = self._streams[request.recipe.key]
        passing = self._passing(request)
        while True:
            number, puzzle = next(passing)
            stream.next_number = number + 1
            is_new = stream.census.sight(puzzle.id)
            if puzzle.id not in self._used:
                if not self._is_too_alike(puzzle, request, stream):
                    break
            elif is_new:
                # An earlier volume may have had any number of these, so patience starts afresh.
                stream.barred += 1
                passing = self._passing(request)
            elif stream.census.rules_out(stream.wanted + stream.barred):
                raise self._too_few(request)
        stream.taken += 1
        self._used.add(puzzle.id)
        self._answers.add(puzzle, request)
        self._expected[request] -= 1
        self._source.expect(request, -1)
        return puzzle

    def _passing(self, request: Request) -> Iterator[tuple[int, Puzzle]]:
        """The unread candidates that pass the sieve. It ends only with a BuildError."""
        stream = self._streams[request.recipe.key]
        patience = SearchBudget(request, encouraged=request in self._possible)
        number = stream.next_number
        while True:
            candidate = self._source.candidate(request, number)
            rejection = request.sieve.rejection(candidate)
            if rejection is None and candidate.record is not None:
                self._possible.add(request)
                yield number, unpack(candidate.record)
            number += 1
            if not patience.outlasts(candidate, rejection):
                break
        if stream.census.repeats_in_a_row >= _REPEATS_THAT_TELL:
            raise self._too_few(request)
        raise unmet(self._source, request, stream.taken, stream.wanted, number)

    def _too_few(self, request: Request) -> TooFewError:
        stream = self._streams[request.recipe.key]
        return TooFewError(request, stream.wanted, stream.census, stream.barred)

    def _is_too_alike(self, puzzle: Puzzle, request: Request, stream: _Stream) -> bool:
        """A tiny board has few answers, so variety gives way before the book runs short."""
        if stream.too_close < 0:
            return False
        changes = [
            moved
            for other, moved in self._answers.alike(puzzle)
            # Unlike sections never meet here, so that editing one leaves the others alone.
            if other.section is request.section or other.recipe.key == request.recipe.key
        ]
        if not changes or min(changes) > stream.too_close:
            return False
        fewest, most = _LOOK_ALIKE_RATION
        ration = min(most, max(fewest, _LOOK_ALIKE_WORK / request.recipe.cost))
        stream.look_alikes.append(min(changes))
        if len(stream.look_alikes) > ration + stream.taken:
            stream.too_close, stream.look_alikes = max(stream.look_alikes) - 1, []
        return True
