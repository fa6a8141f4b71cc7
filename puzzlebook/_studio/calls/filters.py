"""The Filters view: one part's sample under its limits, and boards on both sides of them."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from puzzlebook._formats.document import KeyPath
from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import FILTERS, measured
from puzzlebook._generate.sample import Trial, accepted, rejections
from puzzlebook._kinds.registry import shipped_phrases
from puzzlebook._model.values import folded
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import Part, Plan
from puzzlebook._studio.calls import book_query
from puzzlebook._studio.pictures import Painter
from puzzlebook._studio.session import Session
from puzzlebook._studio.spec_file.edits import ABSENT, value_at
from puzzlebook._tune import report
from puzzlebook._tune.tuning import Sample, puzzle_of, sample_part
from puzzlebook.errors import InputError

_BOARDS = 10


@book_query
def filters_parts(session: Session) -> object:
    """Of each section, group after group."""
    plan = session.book.plan
    groups = {folded(pupil.group): pupil.group for pupil in plan.pupils}
    phrases = {**shipped_phrases("en"), **shipped_phrases(plan.book.language), **plan.reworded}
    return [
        [
            {
                "group": part.address.group and groups.get(part.address.group, part.address.group),
                "name": part.source.name if part.source else phrases[f"kind.{part.kind}.name"],
                "sizes": list(map(str, part.sizes)),
                "is_filtered": any(part.limits.values()),
            }
            for part in section.parts
        ]
        for section in plan.sections
    ]


@book_query
def filters_figures(session: Session, section: int, place: int, tab: str = "") -> object:
    plan, part = _part(session, section, place)
    with session.book.working() as context:
        taken = _sample(plan, context, part)
    rejected = rejections(trials := taken.trials)
    return {
        "place": part.own_place,
        "sample": len(trials),
        "accepted": accepted(trials),
        "seconds": (taken.cpu_seconds or 0) / context.workers.jobs,
        "filters": [_filter(plan, part, trials, key, rejected[key]) for key in FILTERS],
        "others": {key: count for key, count in rejected.items() if key not in FILTERS},
        "remedy": taken.remedy,
    }


@book_query
def filters_misses(session: Session, section: int, place: int, tab: str = "") -> object:
    plan, part = _part(session, section, place)
    tiles = []
    with session.book.working() as context:
        painter = Painter(plan)
        for trial in report.near_misses(_sample(plan, context, part).trials, _BOARDS):
            puzzle = puzzle_of(plan, trial)
            svg = painter.svg(puzzle, faulty=report.offending_cells(trial, puzzle))
            measures = trial.candidate._replace(record=None)._asdict()
            tiles.append({"svg": svg, "fails": trial.failures, "measures": measures})
    return tiles


@book_query
def filters_boards(session: Session, section: int, place: int) -> object:
    """The part's puzzles in the first copy that has it, from its first to its last."""
    plan, part = _part(session, section, place)
    if session.state["problems"]:  # A book that has just failed is not tried again.
        return []
    book, painter = session.book.book(), Painter(plan)
    variant = next((n for n, copy in enumerate(plan.copies, 1) if part in copy.parts), 0)
    sizes = {(recipe.rows, recipe.cols) for recipe in part.recipes if recipe.composed}
    puzzles = [
        each
        for each in book.sections[part.address.section].puzzles
        if (each.variant or 1) == variant and part.kind in (None, each.kind)
    ]
    puzzles = [p for p in puzzles if (p.board.rows, p.board.cols) in sizes] or puzzles
    shown = dict.fromkeys(n * len(puzzles) // _BOARDS for n in range(_BOARDS) if puzzles)
    return [
        {
            "svg": painter.svg(each),
            "number": each.number,
            "measures": measured(each)._replace(record=None)._asdict(),
        }
        for each in map(puzzles.__getitem__, shown)
    ]


def _part(session: Session, section: int, place: int) -> tuple[Plan, Part]:
    try:
        return session.book.plan, session.book.plan.sections[section].parts[place]
    except IndexError:
        raise InputError("The book has no such section now.") from None


def _sample(plan: Plan, context: BuildContext, part: Part) -> Sample:
    def take() -> Sample:
        with Candidates(context, plan.seed) as candidates:
            return sample_part(part, context, candidates, "Trying boards")

    return context.kept("sample", (plan.seed, plan.choice, part, part.limits), take)


def _filter(
    plan: Plan, part: Part, trials: Sequence[Trial], key: str, rejected: int
) -> dict[str, Any]:
    limits = Counter(each.get(key) for each in part.limits.values() if key in each)
    limit = max(limits, key=limits.__getitem__, default=None)
    section, group = ("sections", part.address.section), part.address.group
    # From the one that wins to the one that gives way.
    holders: dict[KeyPath, str] = {part.own_place: "here"}
    for start in (section, ()) if group else ():
        holders.setdefault((*start, "groups", str(group)), "group")
    for at, name in ((part.problem((), "").key, "section"), (section, "section"), ((), "book")):
        holders.setdefault(at, name)
    sources = [name for at, name in holders.items() if _is_written(plan.typed, at, key)]
    if any(key in each.generator.default_filters(each, {}) for each in part.recipes):
        sources.append("default")
    if any(limit == each.generator.needed_filters(each).get(key, -1) for each in part.recipes):
        sources.insert(0, "needed")
    return {
        "key": key,
        "limit": limit,
        "varies": len(limits) > 1,
        "sources": sources,
        "rejected": rejected,
        "stops": list(map(asdict, report.stops(trials, key, limit))),
    }


def _is_written(typed: object, place: KeyPath, key: str) -> bool:
    if place[-2:-1] != ("groups",):
        return value_at(typed, (*place, "filters", key)) is not ABSENT
    # A plan knows a group by its name in lower case.
    groups = value_at(typed, place[:-1])
    named = groups.items() if isinstance(groups, dict) else ()
    return any(folded(name) == place[-1] and _is_written(each, (), key) for name, each in named)
