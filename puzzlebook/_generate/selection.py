"""Fills a book's generated sections: takes candidates in order, but for rejects and repeats."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence, Set
from dataclasses import dataclass, field, replace
from itertools import cycle, islice, product

from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import unpack
from puzzlebook._generate.repeats import Answers, Repeats
from puzzlebook._generate.request import Request, SearchBudget, requests
from puzzlebook._generate.sample import shortfall
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._messages import listed
from puzzlebook._model.steps import LEVELS
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.models import Spec
from puzzlebook._spec.section import Section
from puzzlebook.errors import BuildError

_REPEATS_THAT_TELL = 20


class Picker:
    """Hands out puzzles, each once. Where a recipe runs out, a plainer one takes over."""

    def __init__(
        self, candidates: Candidates, barred: Iterable[str], notify: Callable[[str], None]
    ) -> None:
        self.used = set(barred)
        self.repeats: dict[str, Repeats] = defaultdict(Repeats)
        self._candidates, self._notify = candidates, notify
        self._answers: Answers[Request] = Answers()
        self._possible: set[Request] = set()
        self._due: Counter[Request] = Counter()
        self._fallbacks: dict[Request, Request] = {}
        self._notices: set[str] = set()

    def expect(self, request: Request, count: int) -> None:
        """Announce that `take` will be called so many more times, so that workers can start."""
        request = self._in_use(request)
        self._candidates.stream(request).wanted += count
        self._due[request] += count

    def check(self, request: Request) -> None:
        """Raise BuildError now if nothing passes the request's filters. It takes nothing."""
        next(self._passing(request))

    def take(self, request: Request) -> Puzzle:
        while (puzzle := self._next(request := self._in_use(request))) is None:
            self._fall_back(request)
        self._candidates.stream(request).count_taken()
        self._due[request] -= 1
        self.repeats[request.recipe.key].taken += 1
        self.used.add(puzzle.id)
        self._answers.add(puzzle, request)
        return puzzle

    def _in_use(self, request: Request) -> Request:
        while request in self._fallbacks:
            request = self._fallbacks[request]
        return request

    def _next(self, request: Request) -> Puzzle | None:
        """The next puzzle that is new to the book, or None if the recipe has run out."""
        stream, repeats = self._candidates.stream(request), self.repeats[request.recipe.key]
        passing = self._passing(request)
        while found := next(passing, None):
            number, puzzle = found
            stream.unread = number + 1
            is_new = repeats.add(puzzle.id)
            if puzzle.id not in self.used:
                if not repeats.is_too_alike(self._changes(puzzle, request), request.recipe.cost):
                    return puzzle
            elif is_new:
                # An earlier volume may have had any number of these, so the budget starts afresh.
                repeats.barred += 1
                passing = self._passing(request)
            elif repeats.rules_out(stream.wanted):
                break
        return None

    def _passing(self, request: Request) -> Iterator[tuple[int, Puzzle]]:
        """The unread candidates that pass. It ends if they only repeat, and else in an error."""
        stream, repeats = self._candidates.stream(request), self.repeats[request.recipe.key]
        budget = SearchBudget(request, known_possible=request in self._possible)
        for number, candidate in self._candidates.read(request, stream.unread):
            rejection = request.judge.rejection(candidate)
            if rejection is None and candidate.record is not None:
                self._possible.add(request)
                yield number, unpack(candidate.record)
            if not budget.spend(candidate, rejection):
                break
        if repeats.in_a_row < _REPEATS_THAT_TELL:
            wanted = repeats.taken + stream.wanted
            raise shortfall(self._candidates, request, repeats.taken, wanted, number + 1)

    def _changes(self, puzzle: Puzzle, request: Request) -> Iterator[int]:
        """How many steps the answer moves of each earlier one that is nearly the same."""
        for other, moved in self._answers.alike(puzzle):
            # Unlike sections never meet here, so that editing one leaves the others alone.
            if other.section is request.section or other.recipe.key == request.recipe.key:
                yield moved

    def _fall_back(self, request: Request) -> None:
        shortage = f"there are too few different {request} puzzles"
        if (fallback := _fallback(request)) is None:
            repeats = self.repeats[request.recipe.key]
            aside = f", {repeats.barred:,} of them excluded or used elsewhere" * bool(
                repeats.barred
            )
            message = (
                f"{shortage}: the book needs {self._candidates.stream(request).wanted:,} more, "
                f"but {repeats.seen.total():,} candidates held only {len(repeats.seen):,} "
                f"different ones{aside}.\n  Use a larger `size`"
                f"{', looser filters' * bool(request.judge.limits)}, "
                "a lower `count` or fewer `variants`."
            )
            raise BuildError(str(request.section.problem("size", message)))
        due = self._due[request]
        self.expect(request, -due)
        self._fallbacks[request], change = fallback
        self.expect(request, due)
        if (notice := f"{shortage} for this book, so {change}") not in self._notices:
            self._notices.add(notice)
            self._notify(str(request.section.problem("size", notice)))


def _fallback(request: Request) -> tuple[Request, str] | None:
    """What gives way next when a tiny board runs out. A size or level asked for never does."""
    recipe = request.recipe
    if (quick := request.at_quick_effort()) is not request:
        # A search for better puzzles keeps arriving at the same best few.
        return quick, "the rest are made at effort quick"
    if recipe.level and recipe.level != "easy" and not request.section.level:
        easier = LEVELS[LEVELS.index(recipe.level) - 1]
        return request.at_level(easier), f"the rest are {easier}"
    if (plain := recipe.generator.plainer(recipe)) != recipe:
        return replace(request, recipe=plain), "the rest are made without symmetry"
    return None


@dataclass
class Selection:
    """A section's puzzles, as one copy for each variant, and the request behind each place."""

    section: Section
    places: list[Request]
    copies: list[list[Puzzle]] = field(default_factory=list)


def select(
    spec: Spec, context: BuildContext, barred: Set[str], skipped: Set[str]
) -> tuple[list[Selection], set[str]]:
    """One selection for each section that is not read from a file, and every id that was met."""
    selections = []
    for section in spec.sections:
        if rotation := requests(spec, section):
            selections.append(Selection(section, list(islice(cycle(rotation), section.count))))
            if cause := _unreached(rotation, section.count):
                context.notify(str(section.problem("count", cause)))
    wanted = Counter(request for selection in selections for request in selection.places)
    context.begin("Making puzzles", wanted.total() * spec.variants)
    with Candidates(context, spec.seed) as candidates:
        picker = Picker(candidates, barred, context.notify)
        for request, count in wanted.items():
            picker.expect(request, count * (spec.variants if request.recipe.level else 1))
        # Otherwise a mistake in the last section would show only when all the others were made.
        for request in sorted(wanted, key=lambda each: each.recipe.cost):
            if request.judge.limits or not request.is_ready:
                picker.check(request)
        # Variant by variant, so that one more variant changes no other's sheets.
        for variant, selection in product(range(spec.variants), selections):
            selection.copies.append([])
            for request in selection.places:
                selection.copies[-1].append(picker.take(request))
                context.advance()
            if variant == 0 and spec.variants > 1:
                _fix_levels(selection, picker, spec.variants - 1)
        _replace_skipped(selections, picker, skipped)
    return selections, {id_ for repeats in picker.repeats.values() for id_ in repeats.seen}


def _unreached(rotation: Sequence[Request], count: int) -> str | None:
    """A notice of the levels and sizes that were asked for, but that the count never gets to."""

    def choices(some: Sequence[Request]) -> Iterator[str]:
        for request in some:
            if request.section.level:
                yield f"level {request.recipe.level}"
            yield f"size {request.recipe.cols}×{request.recipe.rows}"

    reached = set(choices(rotation[:count]))
    if missed := [name for name in dict.fromkeys(choices(rotation)) if name not in reached]:
        return (
            f"count: {count} is too few to reach {listed(missed, 'and')}; "
            f"{len(rotation)} would give one puzzle of each size and level"
        )
    return None


def _fix_levels(selection: Selection, picker: Picker, copies: int) -> None:
    """Where chance chose the first variant's level, ask the same of the others."""
    fixed: dict[tuple[Request, str], Request] = {}
    for i, (request, puzzle) in enumerate(zip(selection.places, selection.copies[0], strict=True)):
        if request.recipe.level is None and puzzle.level is not None:
            at_level = fixed.setdefault((request, puzzle.level), request.at_level(puzzle.level))
            selection.places[i] = at_level
            picker.expect(at_level, copies)


def _replace_skipped(selections: Sequence[Selection], picker: Picker, skipped: Set[str]) -> None:
    """Replace last of all, so that no other puzzle moves to another section or variant."""
    picker.used |= skipped
    for selection in selections:
        for copy, (i, request) in product(selection.copies, enumerate(selection.places)):
            if copy[i].id in skipped:
                picker.expect(request, 1)
                copy[i] = picker.take(request)
