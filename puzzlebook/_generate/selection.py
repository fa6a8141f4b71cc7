"""Fills every section of every copy of a book, in printed order.

Variants take successive candidates of one run. Each pupil has a lane of their own, and so has each
replacement, so that neither depends on what else the book holds.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cache
from itertools import zip_longest

from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.imported import ImportedSection
from puzzlebook._generate.picker import Picker
from puzzlebook._generate.ranking import Slot, ranked
from puzzlebook._generate.request import Request, requests
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._messages import listed, several
from puzzlebook._model.values import folded
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.models import Spec
from puzzlebook._spec.plan import recipes
from puzzlebook._spec.section import Section


@dataclass(frozen=True)
class Avoided:
    """The ids of the puzzles that a copy must not have."""

    barred: Set[str] = frozenset()
    """These are passed over."""
    replaced: Set[str] = frozenset()
    """These, like skipped ones, are first taken and ranked, so that no other puzzle moves."""


@dataclass
class Copy:
    """The book as one variant or pupil gets it."""

    pupil: str | None
    group: str | None
    lane: str
    sections: list[Section]
    avoided: Avoided = Avoided()
    files: dict[int, ImportedSection] = field(default_factory=dict)
    """The puzzles of each `from` part, by its `id()`."""
    slots: list[list[Slot]] = field(default_factory=list)
    """For each section."""

    @property
    def parts(self) -> list[Section]:
        return [part for section in self.sections for part in section.parts]

    @property
    def all_slots(self) -> list[Slot]:
        return [slot for slots in self.slots for slot in slots]


def copies_of(spec: Spec) -> list[Copy]:
    if not spec.pupils:
        return [Copy(None, None, "", list(spec.sections)) for _ in range(spec.variants)]
    namesakes: Counter[tuple[str, str]] = Counter()
    copies = []
    for name, group in ((pupil.name, pupil.group) for pupil in spec.pupils):
        namesakes[who := (name, folded(group or ""))] += 1
        sections = [section.for_group(group) for section in spec.sections]
        copies.append(Copy(name, group or None, repr((*who, namesakes[who])), sections))
    return copies


def select(spec: Spec, copies: Sequence[Copy], context: BuildContext, barred: Set[str]) -> None:
    """Fill the copies' slots. No copy gets a `barred` puzzle, nor one of its own `avoided`."""
    with Candidates(context, spec.seed) as candidates:
        selector = _Selector(spec, copies, context, candidates, barred)
        if spec.pupils:
            selector.fill_pupils()
        else:
            selector.fill_variants()
        selector.replace_unwanted()


class _Selector:
    def __init__(
        self,
        spec: Spec,
        copies: Sequence[Copy],
        context: BuildContext,
        candidates: Candidates,
        barred: Set[str],
    ) -> None:
        self._spec, self._copies, self._barred = spec, copies, barred
        self._context, self._candidates = context, candidates
        # A whole class would otherwise repeat each notice.
        self._notify: Callable[[str], None] = cache(context.notify)
        self._parts = {id(part): part for copy in copies for part in copy.parts}
        self._places = {key: requests(spec, part) for key, part in self._parts.items()}
        self._shared: Counter[Request] = Counter()
        for key, part in self._parts.items():
            if cause := _unreached(part, self._places[key]):
                self._notify(str(part.problem("count", cause)))
        total = sum(len(self._places[id(part)]) for copy in copies for part in copy.parts)
        context.begin("Making puzzles", total)

    def fill_variants(self) -> None:
        """One variant after another, so that one more changes no other's sheets."""
        picker, variants = self._picker(self._copies[0]), len(self._copies)
        wanted = Counter(request for places in self._places.values() for request in places)
        for request, count in wanted.items():
            picker.expect(request, count * (variants if request.recipe.level else 1))
        # Otherwise a mistake in the last section would show only when all the others were made.
        for request in sorted(wanted, key=lambda each: each.recipe.cost):
            if request.judge.limits or not request.is_ready:
                picker.settle(request)
        taken: dict[str, deque[Puzzle]] = defaultdict(deque)
        own: set[str] = set()

        def take(request: Request) -> Puzzle:
            pool = taken[f"{request.recipe.key} {request.judge.limits}"]
            if (puzzle := picker.take(request)) is None:
                spare = (p for p in pool if not p.is_among(own) and picker.has_run_out(request))
                if (puzzle := next(spare, None)) is None:
                    raise picker.error(request)
                pool.remove(puzzle)
                self._shared[request] += 1
            pool.append(puzzle)
            own.add(puzzle.id)
            return puzzle

        for copy in self._copies:
            own.clear()
            made = self._fill(copy, take)
            if copy is self._copies[0] and variants > 1:
                picker.keeps_levels = True
                for request in self._fix_levels(made):
                    picker.expect(request, variants - 1)
        self._report_sharing()

    def fill_pupils(self) -> None:
        """Each on their own, so that nobody's sheets depend on who else is in the class."""
        self._agree_levels()
        for copy in self._copies:
            self._fill_pupil(copy)

    def replace_unwanted(self) -> None:
        apart = [[copy] for copy in self._copies] if self._spec.pupils else [self._copies]
        gone = {id_ for copies in apart for id_ in self._replace_in(copies)}
        files = {file for copy in self._copies for file in copy.files.values()}
        # A mistyped id would otherwise leave the disliked puzzle in the book without a word.
        for part in self._parts.values():
            for id_ in part.skip:
                if id_ not in gone and not any(id_ in file.ids for file in files):
                    cause = f"skip: no puzzle here has the id {id_}"
                    self._notify(str(part.problem("skip", cause)))

    def _replace_in(self, copies: Sequence[Copy]) -> Set[str]:
        """These copies avoid the same puzzles, and each other's. Returns the ids that went."""
        first = copies[0]
        # A skipped puzzle must not turn up in another section either.
        unwanted = first.avoided.replaced | {id_ for part in first.parts for id_ in part.skip}
        slots = [slot for copy in copies for slot in copy.all_slots]
        picker = self._picker(first)
        picker.used |= {slot.puzzle.id for slot in slots} | first.avoided.replaced
        picker.keeps_levels = True
        successors: dict[str, Puzzle] = {}
        gone: set[str] = set()
        for slot in slots:
            while slot.puzzle.is_among(unwanted):
                old = slot.puzzle.id
                gone.update(slot.puzzle.ids.values())
                if old in successors:
                    slot.puzzle = successors[old]
                elif slot.request is None:
                    slot.puzzle = first.files[id(slot.part)].another(picker.used)
                else:
                    slot.puzzle = _replacement(slot.puzzle, slot.request, picker)
                successors[old] = slot.puzzle
        return gone

    def _picker(self, copy: Copy | None = None) -> Picker:
        used = set(self._barred)
        if copy is not None:
            used |= copy.avoided.barred
            used.update(puzzle.id for file in copy.files.values() for puzzle in file.puzzles)
        return Picker(self._spec, self._candidates, used, self._notify)

    def _fill(self, copy: Copy, take: Callable[[Request], Puzzle]) -> dict[int, list[Puzzle]]:
        """Fill a copy's slots. Returns each part's puzzles in the order of its places."""
        made: dict[int, list[Puzzle]] = {}
        for section in copy.sections:
            slots = []
            for part in section.parts:
                places, file = self._places[id(part)], copy.files.get(id(part))
                puzzles = made[id(part)] = list(file.puzzles) if file else []
                for request in places:
                    puzzles.append(take(request))
                    self._context.advance()
                slots += [Slot(part, *each) for each in zip_longest(puzzles, places, part.name)]
            alike = len(self._copies) > 1 or copy.pupil is not None
            copy.slots.append(ranked(section, slots, alike=alike))
        return made

    def _fill_pupil(self, copy: Copy) -> None:
        picker = self._picker(copy)
        wanted = Counter(request for part in copy.parts for request in self._places[id(part)])
        in_lane = {request: replace(request, lane=copy.lane) for request in wanted}
        for request, count in wanted.items():
            picker.expect(in_lane[request], count)
        self._fill(copy, lambda request: _taken(picker, in_lane[request]))
        self._candidates.close_lane(copy.lane)

    def _agree_levels(self) -> None:
        """Decide what no pupil may decide: which levels can be had, and those left to chance."""
        picker = self._picker()
        wanted = dict.fromkeys(request for places in self._places.values() for request in places)
        cheapest_first = sorted(wanted, key=lambda each: each.recipe.cost)
        settled = {request: picker.settle(request) for request in cheapest_first}
        for key, places in self._places.items():
            places[:] = [settled[request] for request in places]
            if any(request.recipe.level is None for request in places):
                # From a lane that no pupil has, and the same whichever groups there are.
                model = self._picker()
                lanes = {request: replace(request, lane="levels") for request in places}
                for request in places:
                    model.expect(lanes[request], 1)
                self._fix_levels({key: [_taken(model, lanes[request]) for request in places]})
                self._candidates.close_lane("levels")

    def _fix_levels(self, made: Mapping[int, Sequence[Puzzle]]) -> list[Request]:
        """Where chance chose a level, ask the same of later copies. Returns the new places."""
        at_level, fixed = cache(Request.at_level), []
        for key, puzzles in made.items():
            places = self._places[key]
            for i, request in enumerate(places):
                if request.recipe.level is None and (level := puzzles[i].level):
                    places[i] = at_level(request, level)
                    fixed.append(places[i])
        return fixed

    def _report_sharing(self) -> None:
        firsts: dict[str, Request] = {}
        counts: Counter[str] = Counter()
        for request, count in self._shared.items():
            counts[str(firsts.setdefault(str(request), request))] += count
        for sort, request in firsts.items():
            cause = (
                f"there are too few different {sort} puzzles for every variant, so some share: "
                f"another variant's puzzle is in {several(counts[sort], 'place')}. "
                "Nobody has one twice, and a larger `size` would avoid it"
            )
            self._notify(str(request.section.problem("size", cause)))


def _taken(picker: Picker, request: Request) -> Puzzle:
    if (puzzle := picker.take(request)) is None:
        raise picker.error(request)
    return puzzle


def _replacement(old: Puzzle, request: Request, picker: Picker) -> Puzzle:
    """A new puzzle at the old one's level."""
    request = replace(request, lane=old.id)
    if old.level is not None and old.level != request.recipe.level:
        request = request.at_level(old.level)
    if (puzzle := picker.take_in_place_of(old, request)) is None:
        raise picker.error(request)
    return puzzle


def _unreached(part: Section, places: Sequence[Request]) -> str | None:
    """A notice of the shapes, levels and sizes that were asked for, but that the count misses."""
    if not places:
        return None
    made, offered = [request.recipe for request in places], recipes(part)
    missed = [f"level {level}" for level in part.level if all(r.level != level for r in made)]
    if len(part.shape) > 1:
        missed += [f"shape {n}" for n in range(part.count + 1, len(part.shape) + 1)]
    else:
        sizes = dict.fromkeys((recipe.cols, recipe.rows) for recipe in offered)
        reached = {(recipe.cols, recipe.rows) for recipe in made}
        missed += [f"size {cols}×{rows}" for cols, rows in sizes if (cols, rows) not in reached]
    if not missed:
        return None
    return (
        f"count: {part.count} is too few to reach {listed(dict.fromkeys(missed), 'and')}; "
        f"{len(offered)} would give one puzzle of each size and level"
    )
