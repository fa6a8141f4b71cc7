"""Fills every section of every copy of a book, in printed order.

Variants take successive candidates of one run. Each pupil has a lane of their own, and so has each
replacement, so that neither depends on what else the book holds. What a series saved before
a volume began is passed over. What it saved later is first taken and ranked, and then replaced, so
a folder that has grown cannot steer an old volume's choice.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass, field, replace
from functools import cache, partial
from itertools import zip_longest
from typing import NamedTuple

from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.imported import ImportedPart
from puzzlebook._generate.neighbours import Figures, either_side, set_apart, unlike
from puzzlebook._generate.picker import Age, Picker, Suits
from puzzlebook._generate.ranking import Slot, ranked
from puzzlebook._generate.request import Request, requests
from puzzlebook._messages import listed, several
from puzzlebook._model.grouping import grouped
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Copy, Part
from puzzlebook.errors import Problem


class Avoided(NamedTuple):
    """The ids of the puzzles that a copy must not have."""

    barred: Set[str] = frozenset()
    """These are passed over."""
    replaced: Set[str] = frozenset()
    """These, like skipped ones, are first taken and ranked, so that no other puzzle moves."""
    may_return: Mapping[str, Age] = {}
    """Barred ones that come back, oldest first, where there are no others."""


@dataclass
class Selection:
    """The puzzles of one copy of the book."""

    copy: Copy
    avoided: Avoided
    files: dict[Part, ImportedPart]
    """The puzzles of each `from` part."""
    slots: list[list[Slot]] = field(default_factory=list)
    """For each section."""
    passed_over: set[str] = field(default_factory=set)
    """The ids of the candidates that it could not have."""


def select(
    seed: str, selections: Sequence[Selection], context: BuildContext, barred: Set[str]
) -> None:
    """Fill their slots. None gets a `barred` puzzle, nor one of its own `avoided`."""
    by_lane = {each.copy.lane: each for each in reversed(selections)}
    # A group that shares its sheets is chosen for once.
    pupils = [each for each in selections if each.copy.pupil and by_lane[each.copy.lane] is each]
    with Candidates(context, seed) as candidates:
        selector = _Selector(pupils or selections, context, candidates, barred)
        if pupils:
            selector.fill_pupils()
            selector.replace_unwanted([[each] for each in pupils])
        else:
            selector.fill_variants()
            selector.replace_unwanted([selections])
    for each in selections if pupils else ():
        first = by_lane[each.copy.lane]
        each.slots, each.passed_over = first.slots, first.passed_over


class _Selector:
    def __init__(
        self,
        selections: Sequence[Selection],
        context: BuildContext,
        candidates: Candidates,
        barred: Set[str],
    ) -> None:
        self._selections, self._barred = selections, barred
        self._context, self._candidates = context, candidates
        # A whole class would otherwise repeat each notice.
        self._notify: Callable[[Problem], None] = cache(context.notify)
        parts = [part for selection in selections for part in selection.copy.parts]
        self._places = {part: requests(part) for part in dict.fromkeys(parts)}
        for part in self._places:
            if cause := _unreached(part):
                self._notify(part.problem("count", cause))
        context.begin("Making puzzles", sum(len(part.wanted) for part in parts))

    def fill_variants(self) -> None:
        """One variant after another, so that one more changes no other's sheets."""
        picker, variants = self._picker(self._selections[0]), len(self._selections)
        wanted = Counter(request for places in self._places.values() for request in places)
        for request, count in wanted.items():
            picker.expect(request, count * (variants if request.recipe.level else 1))
        # Otherwise a mistake in the last section would show only when all the others were made.
        for request in sorted(wanted, key=lambda each: each.recipe.cost):
            if request.judge.limits or not request.is_ready:
                picker.settle(request)
        taken: dict[str, deque[Puzzle]] = defaultdict(deque)
        own: set[str] = set()
        shared: list[Request] = []

        def take(request: Request, suits: Suits) -> Puzzle:
            pool = taken[f"{request.recipe.key} {request.judge.limits}"]
            if (puzzle := picker.take(request, suits)) is None:
                spare = (p for p in pool if not p.is_among(own) and picker.has_run_out(request))
                if puzzle := next(spare, None):
                    pool.remove(puzzle)
                    shared.append(request)
                elif (puzzle := picker.oldest(request)) is None:
                    raise picker.error(request)
            pool.append(puzzle)
            own.add(puzzle.id)
            return puzzle

        for selection in self._selections:
            own.clear()
            made = self._fill(selection, take)
            if selection is self._selections[0] and variants > 1:
                picker.keeps_levels = True
                for request in self._fix_levels(made):
                    picker.expect(request, variants - 1)
        for sort, some in grouped(shared, str).items():
            cause = (
                f"there are too few different {sort} puzzles for every variant, so some share: "
                f"another variant's puzzle is in {several(len(some), 'place')}. "
                "Nobody has one twice, and a larger `size` would avoid it"
            )
            self._notify(some[0].part.problem("size", cause))

    def fill_pupils(self) -> None:
        """Each on their own, so that nobody's sheets depend on who else is in the class."""
        self._agree_levels()
        for selection in self._selections:
            self._fill_pupil(selection)

    def replace_unwanted(self, apart: Sequence[Sequence[Selection]]) -> None:
        gone = {id_ for selections in apart for id_ in self._replace_in(selections)}
        files = {file for selection in self._selections for file in selection.files.values()}
        # A mistyped id would otherwise leave the disliked puzzle in the book without a word.
        for part in self._places:
            if idle := [n for n in part.skip if not (n in gone or any(n in f.ids for f in files))]:
                cause = (
                    f"skip: no puzzle here has the id {listed(idle)}. "
                    "The studio's “Another one” adds such ids, and a new seed or size leaves "
                    "them with nothing to replace. Remove them, unless one is mistyped"
                )
                self._notify(part.problem("skip", cause))

    def _replace_in(self, selections: Sequence[Selection]) -> Set[str]:
        """These copies avoid the same puzzles, and each other's. Returns the ids that went."""
        first = selections[0]
        # A skipped puzzle must not turn up in another section either.
        unwanted = first.avoided.replaced | {id_ for part in first.copy.parts for id_ in part.skip}
        sections = [slots for selection in selections for slots in selection.slots]
        slots = [slot for section in sections for slot in section]
        # Neighbours as first ranked, so that skipping one more leaves other replacements alone.
        neighbours = {
            slot: _beside(slot, section)
            for section in sections
            for slot in section
            if slot.request and slot.puzzle.is_among(unwanted)
        }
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
                    slot.puzzle = first.files[slot.part].another(slot.puzzle, picker.used)
                else:
                    slot.puzzle = _replacement(slot.puzzle, slot.request, picker, neighbours[slot])
                successors[old] = slot.puzzle
        return gone

    def _picker(self, selection: Selection) -> Picker:
        read = [puzzle for file in selection.files.values() for puzzle in file.puzzles]
        used = {*self._barred, *selection.avoided.barred, *(puzzle.id for puzzle in read)}
        picker = Picker(self._candidates, used, self._notify)
        picker.passed_over = selection.passed_over
        if ages := selection.avoided.may_return:
            # None comes back that is excluded, or in the book by now.
            copies = [selection] if selection.copy.pupil else self._selections
            had = [slot.puzzle for each in copies for slots in each.slots for slot in slots]
            never = {*self._barred, *selection.avoided.replaced}
            never.update(id_ for puzzle in had + read for id_ in puzzle.ids.values())
            picker.may_return = {id_: age for id_, age in ages.items() if id_ not in never}
        return picker

    def _fill(
        self, selection: Selection, take: Callable[[Request, Suits], Puzzle]
    ) -> dict[Part, list[Puzzle]]:
        """Fill a copy's slots. Returns each part's puzzles in the order of its places."""
        made: dict[Part, list[Puzzle]] = {}
        for version in selection.copy.versions:
            slots = []
            for part in version.parts:
                places, file = self._places[part], selection.files.get(part)
                puzzles = made[part] = list(file.puzzles) if file else []
                figures = Figures()
                for request in places:
                    puzzles.append(take(request, partial(figures.suit, request)))
                    figures.add(request, puzzles[-1])
                    self._context.advance()
                slots += [Slot(part, *each) for each in zip_longest(puzzles, places, part.names)]
            alike = len(self._selections) > 1 or selection.copy.pupil is not None
            selection.slots.append(ranked(version, slots, alike=alike))
            set_apart(selection.slots[-1])
        return made

    def _fill_pupil(self, selection: Selection) -> None:
        picker = self._picker(selection)
        wanted = Counter(request for part in selection.copy.parts for request in self._places[part])
        in_lane = {request: replace(request, lane=selection.copy.lane) for request in wanted}
        for request, count in wanted.items():
            picker.expect(in_lane[request], count)
        self._fill(selection, lambda request, suits: _taken(picker, in_lane[request], suits))
        self._candidates.close_lane(selection.copy.lane)

    def _agree_levels(self) -> None:
        """Decide what no pupil may decide: which levels can be had, and those left to chance."""
        picker = Picker(self._candidates, set(self._barred), self._notify)
        wanted = dict.fromkeys(request for places in self._places.values() for request in places)
        cheapest_first = sorted(wanted, key=lambda each: each.recipe.cost)
        settled = {request: picker.settle(request) for request in cheapest_first}
        for part, places in self._places.items():
            places[:] = [settled[request] for request in places]
            if any(request.recipe.level is None for request in places):
                # From a lane that no pupil has, and the same whichever groups there are.
                model = Picker(self._candidates, set(self._barred), self._notify)
                lanes = {request: replace(request, lane="levels") for request in places}
                for request in places:
                    model.expect(lanes[request], 1)
                self._fix_levels({part: [_taken(model, lanes[request]) for request in places]})
                self._candidates.close_lane("levels")

    def _fix_levels(self, made: Mapping[Part, Sequence[Puzzle]]) -> list[Request]:
        """Where chance chose a level, ask the same of later copies. Returns the new places."""
        at_level, fixed = cache(Request.at_level), []
        for part, puzzles in made.items():
            places = self._places[part]
            for i, request in enumerate(places):
                if request.recipe.level is None and (level := puzzles[i].level):
                    places[i] = at_level(request, level)
                    fixed.append(places[i])
        return fixed


def _taken(picker: Picker, request: Request, suits: Suits = lambda _: True) -> Puzzle:
    if (puzzle := picker.take(request, suits) or picker.oldest(request)) is None:
        raise picker.error(request)
    return puzzle


def _beside(slot: Slot, slots: Sequence[Slot]) -> list[Puzzle]:
    """The generated puzzles of its kind that come just before it and just after."""
    peers = [each for each in slots if each.request and each.puzzle.kind == slot.puzzle.kind]
    return [each.puzzle for each in either_side(slot, peers)]


def _replacement(old: Puzzle, request: Request, picker: Picker, neighbours: list[Puzzle]) -> Puzzle:
    """A new puzzle at the old one's level, unlike its neighbours."""
    request = replace(request, lane=old.id)
    if old.level is not None and old.level != request.recipe.level:
        request = request.at_level(old.level)
    if (puzzle := unlike(neighbours, old, request, picker)) is None:
        raise picker.error(request)
    return puzzle


def _unreached(part: Part) -> str | None:
    """A notice of the shapes, levels and sizes that were asked for, but that the count misses."""
    if not part.wanted:
        return None
    made, offered = part.wanted, part.recipes
    missed = [f"level {level}" for level in part.levels if all(r.level != level for r in made)]
    if len(part.shapes) > 1:
        missed += [f"shape {n}" for n in range(len(made) + 1, len(part.shapes) + 1)]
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
