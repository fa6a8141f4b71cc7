"""Takes a recipe's candidates in order, passing over rejects, repeats and look-alikes.

On a tiny board these give way in turn: unlike answers, the effort, a level that nobody asked for,
and automatic symmetry. After that variants share puzzles, or the build fails.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import NamedTuple

from puzzlebook._generate.advice import shortfall
from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import measured
from puzzlebook._generate.packing import unpack
from puzzlebook._generate.repeats import Answers, Repeats
from puzzlebook._generate.request import Request, SearchBudget
from puzzlebook._kinds.generator import RecipeError
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS
from puzzlebook.errors import BuildError, Problem

Suits = Callable[[Puzzle], bool]
"""Whether a puzzle differs enough from those that would stand beside it."""
Age = tuple[int, ...]
"""When a puzzle was last given. The least is the oldest."""
_MOST_UNSUITABLE = 6


class Shortage(NamedTuple):
    """Why a request gave no puzzle."""

    request: Request
    has_run_out: bool
    """True if its puzzles only repeat, and False if too few candidates pass."""
    tried: int = 0
    is_filtered: bool = False
    """True if most of those failed a filter, which another level would fail too."""


class Picker:
    """Hands out puzzles, each once. Where a recipe gives no more, a plainer one takes over."""

    def __init__(
        self, candidates: Candidates, used: set[str], notify: Callable[[Problem], None]
    ) -> None:
        self.used = used
        """The ids that may not be taken."""
        self.passed_over: set[str] = set()
        """The ids of the candidates that were among those."""
        self.keeps_levels = False
        """True where sharing a puzzle is better than giving one variant an easier one."""
        self.may_return: dict[str, Age] = {}
        """The ids of earlier volumes' puzzles that may come back once all others are used up."""
        self._met: dict[str, dict[str, Puzzle]] = defaultdict(dict)
        self._candidates, self._notify = candidates, notify
        self._repeats: dict[str, Repeats] = defaultdict(Repeats)
        self._answers: Answers[Request] = Answers()
        self._possible: set[Request] = set()
        self._due: Counter[Request] = Counter()
        self._in_use: dict[Request, Request] = {}
        self._given_up: dict[Request, list[Shortage]] = defaultdict(list)
        self._spent: set[Request] = set()

    def expect(self, request: Request, count: int) -> None:
        """Announce that `take` will be called so many more times, so that workers can start."""
        in_use = self._in_use.get(request, request)
        self._due[request] += count
        self._candidates.stream(in_use).wanted += count
        self._repeats[in_use.recipe.key].wanted += count

    def settle(self, request: Request) -> Request:
        """The request, or the fallback for it that gives a puzzle; or BuildError. Takes nothing."""
        while True:
            in_use = self._in_use.get(request, request)
            if not isinstance(found := next(self._passing(in_use)), Shortage):
                return in_use
            if not self._fall_back(request, found):
                raise self.error(request)

    def take(self, request: Request, suits: Suits = lambda _: True) -> Puzzle | None:
        """A puzzle that is new to the book, or None. Then `error` says why."""
        while request not in self._spent:
            in_use = self._in_use.get(request, request)
            if isinstance(found := self._suitable(in_use, suits), Shortage):
                self._fall_back(request, found)
                continue
            self._candidates.stream(in_use).count_taken()
            self._due[request] -= 1
            self._repeats[in_use.recipe.key].count_taken()
            self.used.add(found.id)
            self._answers.add(found, in_use)
            return found
        return None

    def take_in_place_of(self, old: Puzzle, request: Request, suits: Suits) -> Puzzle | None:
        """As `take`, with an answer that is not nearly the old one's."""
        self._answers.add(old, request)
        self.expect(request, 1)
        puzzle = self.take(request, suits)
        self._candidates.close_lane(request.lane)
        return puzzle or self.oldest(request)

    def oldest(self, request: Request) -> Puzzle | None:
        """Where `take` has run out, the puzzle of an earlier volume that was given longest ago."""
        tried = [each.request for each in self._given_up[request] if each.has_run_out]
        ages = [
            (max(self.may_return.get(id_, ()) for id_ in puzzle.ids.values()), puzzle)
            for each in tried
            for puzzle in self._met[each.recipe.key].values()
            if puzzle.is_among(self.may_return.keys())
            and each.judge.rejection(measured(puzzle)) is None
        ]
        if not ages:
            return None
        puzzle = min(ages, key=lambda each: each[0])[1]
        for id_ in puzzle.ids.values():
            self.may_return.pop(id_, None)
        self._due[request] -= 1
        cause = f"the series has used up the {request} puzzles, so the oldest come back"
        self._notify(request.part.problem("size", f"{cause}; a larger `size` has more"))
        return puzzle

    def has_run_out(self, request: Request) -> bool:
        return any(shortage.has_run_out for shortage in self._given_up[request])

    def error(self, request: Request) -> BuildError:
        first, due = self._given_up[request][0], max(1, self._due[request])
        repeats = self._repeats[request.recipe.key]
        if not first.has_run_out:
            found = repeats.taken
            return shortfall(self._candidates, request, found, found + due, first.tried)
        aside = f", {repeats.barred:,} of them excluded or used elsewhere" if repeats.barred else ""
        message = (
            f"there are too few different {request} puzzles: the book needs "
            f"{due:,} more, but {repeats.seen.total():,} candidates held "
            f"only {len(repeats.seen):,} different ones{aside}.\n"
            f"  Use a larger `size`{', looser filters' if request.judge.limits else ''} "
            "or a lower `count`."
        )
        return BuildError(request.part.problem("size", message))

    def _suitable(self, request: Request, suits: Suits) -> Puzzle | Shortage:
        """The next that suits its neighbours, or just the next if none of a few does."""
        passed: list[Puzzle] = []
        while len(passed) < _MOST_UNSUITABLE:
            if isinstance(found := self._next(request), Shortage):
                return passed[0] if passed else found
            if suits(found):
                return found
            passed.append(found)
        return passed[0]

    def _next(self, request: Request) -> Puzzle | Shortage:
        stream, repeats = self._candidates.stream(request), self._repeats[request.recipe.key]
        passing = self._passing(request)
        while not repeats.has_run_out(to_the_last=bool(self.may_return)):
            if isinstance(found := next(passing), Shortage):
                return found
            number, puzzle = found
            stream.unread = number + 1
            is_used = puzzle.is_among(self.used)
            is_new = repeats.add(puzzle.id, is_used=is_used)
            if not is_used:
                if not repeats.is_too_alike(self._changes(puzzle, request), request.recipe.cost):
                    return puzzle
            elif is_new:
                # An earlier volume may have had any number of these, so the budget starts afresh.
                self.passed_over.update(puzzle.ids.values())
                if puzzle.is_among(self.may_return.keys()):
                    self._met[request.recipe.key][puzzle.id] = puzzle
                repeats.barred += 1
                passing = self._passing(request)
        return Shortage(request, has_run_out=True)

    def _passing(self, request: Request) -> Iterator[tuple[int, Puzzle] | Shortage]:
        """The unread candidates that pass, until the budget is spent."""
        stream, repeats = self._candidates.stream(request), self._repeats[request.recipe.key]
        # A lane is opened only for a recipe that has given a puzzle before.
        is_possible = bool(request.lane) or request in self._possible
        budget = SearchBudget(request, known_possible=is_possible)
        start = stream.unread
        for number, candidate in self._candidates.read(request, start):
            rejection = request.judge.rejection(candidate)
            if rejection is None and candidate.record is not None:
                self._possible.add(request)
                yield number, unpack(candidate.record)
            if not budget.spend(candidate, rejection):
                is_filtered = 2 * budget.filtered > number + 1 - start
                tried = number + 1 - stream.first
                yield Shortage(request, repeats.only_repeats, tried, is_filtered)
                return

    def _changes(self, puzzle: Puzzle, request: Request) -> Iterator[int]:
        """How many steps the answer moves of each earlier one that is nearly the same."""
        for other, moved in self._answers.alike(puzzle):
            # Unlike sections never meet here, so that editing one leaves the others alone.
            if other.part == request.part or other.recipe.key == request.recipe.key:
                yield moved

    def _fall_back(self, request: Request, shortage: Shortage) -> bool:
        """Hand what is still due to the request's next fallback. False if it has none left."""
        due, given_up = self._due[request], self._given_up[request]
        self.expect(request, -due)
        given_up.append(shortage)
        fallback = next(self._fallbacks(request, given_up), None)
        if fallback is None:
            self._spent.add(request)
            self._due[request] = due
            return False
        self._in_use[request] = fallback
        self.expect(request, due)
        if shortage.has_run_out:
            cause = f"there are too few different {request} puzzles for this book"
            notice = f"{cause}, so the rest are {_difference(request, fallback)}"
            self._notify(request.part.problem("size", notice))
        return True

    def _fallbacks(self, request: Request, given_up: list[Shortage]) -> Iterator[Request]:
        """What is left to try, least change first. What the spec asked for never gives way."""
        if not given_up[0].has_run_out and (request.part.levels or given_up[0].is_filtered):
            return
        is_free = not request.part.levels and not (self.keeps_levels and given_up[0].has_run_out)
        at_levels = [request, *(_at_other_levels(request) if is_free else ())]
        # A search for better puzzles keeps arriving at the same best few.
        ladder = [step for each in at_levels for step in (each, each.at_quick_effort())]
        plainer = request.recipe.generator.plainer
        ladder += [replace(each, recipe=plainer(each.recipe)) for each in ladder[1::2]]
        tried = {each.request.recipe for each in given_up}
        # Effort does not decide whether a level can be had.
        tried |= {e.request.at_quick_effort().recipe for e in given_up if not e.has_run_out}
        yield from (each for each in ladder if each.recipe not in tried)


def _at_other_levels(request: Request) -> Iterator[Request]:
    """The easier levels, nearest first, and then the harder."""
    level = request.recipe.level
    place = DEDUCTION_LEVELS.index(level) if level else 0
    for other in (*reversed(DEDUCTION_LEVELS[:place]), *DEDUCTION_LEVELS[place:]):
        try:
            request.recipe.generator.checked((changed := request.at_level(other)).recipe)
        except RecipeError:
            continue
        if other != level and (changed.is_ready or DEDUCTION_LEVELS.index(other) <= max(1, place)):
            yield changed


def _difference(request: Request, fallback: Request) -> str:
    old, new = request.recipe, fallback.recipe
    changes = [f"{new.level}"] if new.level != old.level else []
    changes += ["made at effort quick"] if new.effort != old.effort else []
    is_plainer = replace(new, level=old.level, effort=old.effort) != old
    return " and ".join(changes + ["made without symmetry"] * is_plainer) or "made as they come"
