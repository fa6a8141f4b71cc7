"""Takes each recipe's candidates in order, passing over rejects, repeats and look-alikes."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from puzzlebook.model.puzzle import Puzzle
from puzzlebook.selection.candidate import unpack
from puzzlebook.selection.likeness import Answers
from puzzlebook.selection.patience import Patience
from puzzlebook.selection.request import Request, Source
from puzzlebook.selection.shortfall import too_few, unmet

_LOOK_ALIKE_RATION = 40
"""With one more for each puzzle taken: how many to pass over before asking for less variety."""
_UNLIKE, _NOT_IDENTICAL, _ANY = range(3)
_REPEATS_THAT_TELL = 20


@dataclass
class _Stream:
    """How far the book has read one recipe's candidates. Sections with the same keys share it."""

    next_number: int = 0
    wanted: int = 0
    taken: int = 0
    seen: set[str] = field(default_factory=set)
    excluded: int = 0
    variety: int = _UNLIKE
    look_alikes: int = 0


class Picker:
    def __init__(self, source: Source, barred: Iterable[str]) -> None:
        self._source = source
        self._used = set(barred)
        self._streams: dict[str, _Stream] = defaultdict(_Stream)
        self._answers: Answers[Request] = Answers()
        self._possible: set[Request] = set()

    def expect(self, request: Request, count: int) -> None:
        """Announce that `take` will be called so many more times, so that workers can start."""
        self._streams[request.recipe.key].wanted += count
        self._source.expect(request, count)

    def bar(self, ids: Iterable[str]) -> None:
        self._used.update(ids)

    def scout(self, request: Request) -> None:
        """Raise BuildError now if nothing passes the request's filters. It takes nothing."""
        next(self._passing(request, 0))

    def take(self, request: Request) -> Puzzle:
        stream = self._streams[request.recipe.key]
        passing = self._passing(request, stream.next_number)
        while True:
            number, puzzle = next(passing)
            if puzzle.id in self._used:
                is_new = puzzle.id not in stream.seen
                stream.seen.add(puzzle.id)
                if is_new:
                    # An earlier volume may have had any number of these, so start afresh.
                    stream.excluded += 1
                    passing = self._passing(request, number + 1)
            elif not self._is_too_alike(puzzle, request, stream):
                break
        stream.next_number = number + 1
        stream.taken += 1
        stream.seen.add(puzzle.id)
        self._used.add(puzzle.id)
        self._answers.add(puzzle, request)
        self._source.expect(request, -1)
        return puzzle

    def _passing(self, request: Request, number: int) -> Iterator[tuple[int, Puzzle]]:
        """Candidates that pass the sieve, from `number` on. It ends only with a BuildError."""
        patience = Patience(request, encouraged=request in self._possible)
        while True:
            candidate = self._source.candidate(request, number)
            rejection = request.sieve.rejection(candidate)
            if rejection is None and candidate.record is not None:
                self._possible.add(request)
                yield number, unpack(candidate.record)
            number += 1
            if not patience.outlasts(candidate, rejection):
                break
        stream = self._streams[request.recipe.key]
        if patience.repeats >= _REPEATS_THAT_TELL:
            raise too_few(request, stream.taken, stream.wanted, stream.excluded)
        raise unmet(self._source, request, stream.taken, stream.wanted, number)

    def _is_too_alike(self, puzzle: Puzzle, request: Request, stream: _Stream) -> bool:
        """A tiny board has few answers, so variety gives way before the book runs short."""
        if stream.variety == _ANY or not any(
            identical or stream.variety == _UNLIKE
            for other, identical in self._answers.alike(puzzle)
            # Unlike sections never meet here, so that editing one leaves the others alone.
            if other.section is request.section or other.recipe.key == request.recipe.key
        ):
            return False
        stream.look_alikes += 1
        if stream.look_alikes > _LOOK_ALIKE_RATION + stream.taken:
            stream.variety, stream.look_alikes = stream.variety + 1, 0
        return True
