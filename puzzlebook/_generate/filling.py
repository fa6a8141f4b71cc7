"""Fills a book's generated sections: sizes and levels in rotation, for every variant."""

from collections import Counter
from collections.abc import Callable, Sequence, Set
from dataclasses import dataclass, field
from itertools import cycle, islice, product

from puzzlebook._generate.easing import Rotations, eased
from puzzlebook._generate.patience import is_ready
from puzzlebook._generate.picker import Picker
from puzzlebook._generate.ranking import ranked_alike
from puzzlebook._generate.request import Request, Source, describe, requests
from puzzlebook._generate.shortfall import TooFewError
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._messages import listed
from puzzlebook._spec.models import Section, Spec


@dataclass
class Filling:
    """A section's puzzles, as one copy for each variant."""

    section: Section
    places: list[Request]
    copies: list[list[Puzzle]] = field(default_factory=list)

    def ranked(self) -> list[list[Puzzle]]:
        sorts = [request.recipe.key for request in self.places]
        return ranked_alike(self.copies, sorts, self.section.order)


def fill(
    spec: Spec,
    source: Source,
    barred: Set[str],
    progress: Callable[[int], None],
    notify: Callable[[str], None],
) -> list[Filling]:
    """One filling for each section that is not read from a file."""
    rotations = [requests(spec, section) for section in spec.sections if section.source is None]
    concessions: dict[str, str] = {}
    # Each new start eases one of finitely many requests, and finds its candidates already made.
    while True:
        picker = Picker(source, barred)
        try:
            fillings = _filled(spec, rotations, picker, progress)
            break
        except TooFewError as error:
            picker.withdraw()
            if (concession := eased(rotations, error.request)) is None:
                raise
            rotations, concessions[describe(error.request.recipe)] = concession
    notices = list(concessions.values())
    for filling, rotation in zip(fillings, rotations, strict=True):
        notices += _unreached(filling, rotation)
        notices += idle_skips(filling.section, picker.has_met)
    for notice in notices:
        notify(notice)
    return fillings


def skipped_ids(spec: Spec) -> set[str]:
    """A skipped puzzle must not turn up in another section either."""
    return {puzzle_id for section in spec.sections for puzzle_id in section.skip}


def idle_skips(section: Section, has_met: Callable[[str], bool]) -> list[str]:
    """A mistyped id would otherwise leave the disliked puzzle in the book without a word."""
    idle = [puzzle_id for puzzle_id in section.skip if not has_met(puzzle_id)]
    return [str(section.problem("skip", f"skip: no puzzle here has the id {id_}")) for id_ in idle]


def _unreached(filling: Filling, rotation: Sequence[Request]) -> list[str]:
    """A level or size that was asked for must not go missing without a word."""
    section = filling.section
    reached = {name for request in filling.places for name in _choices(request)}
    missed = [name for each in rotation[section.count :] for name in _choices(each)]
    if not (missed := [name for name in dict.fromkeys(missed) if name not in reached]):
        return []
    cause = (
        f"count: {section.count} is too few to reach {listed(missed, 'and')}; "
        f"{len(rotation)} would give one puzzle of each size and level"
    )
    return [str(section.problem("count", cause))]


def _choices(request: Request) -> list[str]:
    recipe = request.recipe
    level = [f"level {recipe.level}"] if request.section.level else []
    return [*level, f"size {recipe.cols}×{recipe.rows}"]


def _filled(
    spec: Spec, rotations: Rotations, picker: Picker, progress: Callable[[int], None]
) -> list[Filling]:
    fillings = [
        Filling(rotation[0].section, list(islice(cycle(rotation), rotation[0].section.count)))
        for rotation in rotations
    ]
    wanted = Counter(request for filling in fillings for request in filling.places)
    for request, count in wanted.items():
        picker.expect(request, count * (spec.variants if request.recipe.level else 1))
    # Otherwise a mistake in the last section would show only when all the others were made.
    for request in sorted(filter(_may_fail, wanted), key=lambda each: each.recipe.cost):
        picker.scout(request)
    made = 0
    # Variant by variant, so that one more pupil changes nobody else's sheets.
    for variant, filling in product(range(spec.variants), fillings):
        filling.copies.append([])
        for request in filling.places:
            filling.copies[-1].append(picker.take(request))
            progress(made := made + 1)
        if variant == 0 and spec.variants > 1:
            _fix_levels(filling, picker, spec.variants - 1)
    _replace_skipped(fillings, picker, skipped_ids(spec))
    return fillings


def _may_fail(request: Request) -> bool:
    return bool(request.sieve.limits) or not is_ready(request.recipe)


def _fix_levels(filling: Filling, picker: Picker, copies: int) -> None:
    """Where the walk chose the first variant's level, ask the same of the others."""
    fixed: dict[tuple[Request, str], Request] = {}
    for i, (request, puzzle) in enumerate(zip(filling.places, filling.copies[0], strict=True)):
        if request.recipe.level is None and puzzle.level is not None:
            at_level = fixed.setdefault((request, puzzle.level), request.at_level(puzzle.level))
            filling.places[i] = at_level
            picker.expect(at_level, copies)


def _replace_skipped(fillings: Sequence[Filling], picker: Picker, skipped: set[str]) -> None:
    """Last of all and in place, so that no other puzzle moves to another section or pupil."""
    picker.bar(skipped)
    for filling in fillings:
        for copy in filling.copies:
            for i, request in enumerate(filling.places):
                if copy[i].id in skipped:
                    picker.expect(request, 1)
                    copy[i] = picker.take(request)
