"""`revise`: a new edition from an old one, with puzzles replaced, moved or dropped."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple

from puzzlebook._book import Section
from puzzlebook._build.editions import (
    edition_path,
    puzzle_file,
    read_edition,
    stated_origin,
    unused_edition_path,
)
from puzzlebook._build.sections import excluded_ids
from puzzlebook._build.series import series_of
from puzzlebook._generate.candidates import Candidates
from puzzlebook._generate.filters import OUTLINE_FILTERS, Judge
from puzzlebook._generate.neighbours import either_side, unlike
from puzzlebook._generate.picker import Picker
from puzzlebook._generate.request import Request
from puzzlebook._kinds.generator import AnyRecipe, RecipeError
from puzzlebook._kinds.registry import kind_named
from puzzlebook._messages import listed, several, similar_file
from puzzlebook._model.grouping import grouped
from puzzlebook._model.values import Inputs, Size, folded
from puzzlebook._puzzle.pictures import with_pictures
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS
from puzzlebook._runtime.context import BuildContext
from puzzlebook._runtime.files import write_new
from puzzlebook._spec.plan import Address, Inherited, Plan
from puzzlebook._spec.section_reading import read_part
from puzzlebook.errors import BuildError, InputError, Problem

_Where = tuple[int | None, int | None]
_INHERITED = ("task", "number", "variant", "name", "pupil", "group", "date", "hinted", "settings")
"""What a replacement takes over from the puzzle that it replaces."""
_STILL_TRUE = ("sections", "spec", "isbn", "volume")
"""What a revised edition takes over from the old one's account of its making."""


class Changes(NamedTuple):
    """By the numbers printed in the old edition. A move gives the number that it will have."""

    replaced: Sequence[int] = ()
    moved: Sequence[tuple[int, int]] = ()
    dropped: Sequence[int] = ()


@dataclass(frozen=True)
class _Placed:
    old: Puzzle
    new: Puzzle
    section: int


def revise(
    plan: Plan, old: str, new: str, changes: Changes, context: BuildContext
) -> tuple[Path, list[str]]:
    """Write the new edition. Returns its path, and a line for each thing that changed."""
    source, target = edition_path(old, plan.folder), unused_edition_path(new, plan.folder)
    if not source.is_file():
        advice = similar_file(source) or f"; `puzzlebook freeze {old}` saves the last build as that"
        raise InputError(Problem(f"there is no such edition{advice}", str(source)))
    sections = read_edition(source, plan.folder)
    placed = [_Placed(p, p, at) for at, section in enumerate(sections) for p in section.puzzles]
    copies = list(grouped(placed, lambda each: each.old.variant).values())
    _check(changes, copies, source)
    puzzles = [each.old for each in placed]
    orders = [[each.old for each in _rearranged(copy, changes)] for copy in copies]
    beside = _beside(orders, changes.replaced)
    fresh = _replacements(plan, puzzles, beside, source, context) if beside else {}
    renewed = ([replace(e, new=fresh.get(_where(e.old), e.old)) for e in copy] for copy in copies)
    revised = [_rearranged(copy, changes) for copy in renewed]
    by_section = grouped(chain(*revised), lambda each: each.section)
    kept = [
        replace(section, puzzles=tuple(replace(each.new, section=section.title) for each in some))
        for at, section in enumerate(sections)
        if (some := by_section.get(at))
    ]
    # With what its sections asked for, they still match it.
    origin = {k: v for k, v in stated_origin(source).items() if k in _STILL_TRUE}
    write_new(target, puzzle_file(kept, plan.folder, origin or None))
    lines = list(_account(max(revised, key=len), changes, sections, len(revised)))
    emptied = (each.title for at, each in enumerate(sections) if at not in by_section)
    return target, lines + [f"The section {title} is now empty, and is gone." for title in emptied]


def _check(changes: Changes, copies: Sequence[Sequence[_Placed]], source: Path) -> None:
    numbers = {each.old.number or 0 for copy in copies for each in copy}
    moved, targets = [n for n, _ in changes.moved], [m for _, m in changes.moved]
    flags = {"--replace": changes.replaced, "--move": moved, "--drop": changes.dropped}
    if not any(flags.values()):
        raise InputError("nothing to revise: give --replace N, --move N:M or --drop N")
    causes = [
        f"{flag} {n}: {source.name} has no such number; it has {min(numbers)} to {max(numbers)}"
        for flag, given in flags.items()
        for n in given
        if n not in numbers
    ]
    left = len(numbers.difference(changes.dropped))
    both = set(changes.dropped) & {*changes.replaced, *moved}
    causes += [f"--drop {n}: that puzzle is also to be replaced or moved" for n in sorted(both)]
    for n, m in changes.moved:
        if not 1 <= m <= left:
            causes.append(f"--move {n}:{m}: the new edition's numbers run from 1 to {left}")
        elif moved.count(n) > 1 or targets.count(m) > 1:
            causes.append(f"--move {n}:{m}: another --move has the same puzzle or the same place")
    if any({each.old.number for each in copy} <= set(changes.dropped) for copy in copies):
        causes.append("--drop: no puzzle would be left")
    if causes:
        raise InputError(*causes)


def _rearranged(copy: Sequence[_Placed], changes: Changes) -> list[_Placed]:
    """Without the dropped puzzles, with the moved ones in their places, and numbered afresh."""
    if not (changes.moved or changes.dropped):
        return list(copy)
    kept = [each for each in copy if each.old.number not in changes.dropped]
    targets: dict[int | None, int] = dict(changes.moved)
    order = [each for each in kept if each.old.number not in targets]
    moving = [each for each in kept if each.old.number in targets]
    for each in sorted(moving, key=lambda each: targets[each.old.number]):
        at = min(targets[each.old.number] - 1, len(order))
        # It joins the section that had this number, as far as its neighbours allow.
        lowest = order[at - 1].section if at else 0
        highest = order[at].section if at < len(order) else copy[-1].section
        order.insert(at, replace(each, section=min(highest, max(lowest, kept[at].section))))
    # The dates stay with the places, so that no day is left without a puzzle.
    return [
        replace(each, new=replace(each.new, number=n + 1, date=copy[n].old.date))
        for n, each in enumerate(order)
    ]


def _where(puzzle: Puzzle) -> _Where:
    return puzzle.variant, puzzle.number


def _beside(orders: list[list[Puzzle]], numbers: Sequence[int]) -> dict[_Where, list[Puzzle]]:
    """For each puzzle with one of these numbers, those of its kind just before it and after."""
    return {
        _where(old): either_side(old, [each for each in order if each.kind == old.kind])
        for order in orders
        for old in order
        if old.number in numbers
    }


def _replacements(
    plan: Plan,
    puzzles: Sequence[Puzzle],
    beside: Mapping[_Where, Sequence[Puzzle]],
    source: Path,
    context: BuildContext,
) -> Mapping[_Where, Puzzle]:
    """A fresh puzzle for each that is in `beside`, unlike those that will stand there."""
    series = series_of(plan)
    used = {puzzle.id for puzzle in puzzles} | excluded_ids(plan, series, context.notify)
    had_by = cache(series.had_by) if series else None
    fresh: dict[_Where, Puzzle] = {}
    successors: dict[tuple[str, object], Puzzle] = {}
    with Candidates(context, plan.seed) as candidates:
        context.begin("Making puzzles", len(beside))
        picker = Picker(candidates, used, context.notify)
        for old in (puzzle for puzzle in puzzles if _where(puzzle) in beside):
            picker.used = used | had_by(old.pupil, old.group) if had_by else used
            whose = folded(old.group) if plan.book.sheets == "group" else old.variant
            near = [fresh.get(_where(each), each) for each in beside[_where(old)]]
            try:
                request = _request_for(plan, old)
                puzzle = successors.get((old.id, whose)) or unlike(near, old, request, picker)
                if puzzle is None:
                    raise RecipeError("size", f"no other {request} puzzle was found on its board")
                successors[old.id, whose] = puzzle
                puzzle = request.recipe.generator.finish(puzzle, request.recipe.options, 0)
            except RecipeError as error:
                cause = f"number {old.number} cannot be replaced: {error.reason}"
                raise BuildError(f"{source}: {cause}. --drop would remove it.") from None
            used.add(puzzle.id)
            fresh[_where(old)] = replace(
                with_pictures(puzzle, old.pictures),
                **{key: getattr(old, key) for key in _INHERITED},
                labels=puzzle.labels or old.labels,
                upright=puzzle.upright or old.upright,
            )
            context.advance()
    return fresh


def _request_for(plan: Plan, old: Puzzle) -> Request:
    """For puzzles like this one: its kind, board and level, under the keys that made it."""
    kind, board = kind_named(old.kind), old.board
    if old.level not in DEDUCTION_LEVELS:
        raise RecipeError("level", "it is harder than any level that can be made")
    keys = {**old.settings, "kind": old.kind, "level": old.level}
    if old.message:
        keys["message"] = old.message
    if (part := read_part(keys, Inherited(Inputs(plan.folder)))) is None:
        raise RecipeError("kind", "the `settings` in its record are not those of a section")
    plain = part.recipe(kind, Size(board.cols, board.rows))
    recipe = replace(plain, level=old.level, grid=board.grid)
    if board.holes or not recipe.composed:
        recipe = replace(recipe, shape=tuple(sorted(board.holes)))
    else:
        kind.generator.check_size(recipe, shaped=False)
    recipe = _checked(recipe)
    # The outline is given, and its filters may have been those of a larger field.
    in_force = {k: at for k, at in part.limits(recipe).items() if k not in OUTLINE_FILTERS}
    if old.solution_count == 1 and "min_solutions" not in in_force:
        in_force["max_solutions"] = 1
    return Request(
        part.planned(Address(), [[recipe]]), recipe, Judge(in_force, (old.level,)), lane=old.id
    )


def _checked(recipe: AnyRecipe) -> AnyRecipe:
    """Without the kind's keys that only said how to find an outline."""
    try:
        return recipe.generator.checked(recipe)
    except RecipeError as error:
        defaults = dict(type(recipe.options)())
        if dict(recipe.options).get(error.key) == defaults.get(error.key):
            raise
        return _checked(recipe.with_options(**{error.key: defaults[error.key]}))


def _account(
    copy: Sequence[_Placed], changes: Changes, sections: Sequence[Section], copies: int
) -> Iterator[str]:
    """What changed, told of one variant."""
    moved = {n for n, _ in changes.moved}
    shifts: list[tuple[int, int]] = []
    for each in sorted(copy, key=lambda each: each.old.number or 0):
        old, new = each.old, each.new
        if old.number in changes.replaced:
            ids = f"in each of {copies:,} variants" if copies > 1 else f"{old.id} by {new.id}"
            size = f"{old.board.cols}×{old.board.rows}"
            yield f"Replaced {old.number} ({old.level} {size} {old.kind}): {ids}."
        if old.number in moved:
            yield f"Moved {old.number} to {new.number}, in {sections[each.section].title}."
        elif old.number != new.number:
            shifts.append((old.number or 0, new.number or 0))
    if changes.dropped:
        yield f"Dropped {listed(map(str, sorted(set(changes.dropped))), 'and')}."
    if redated := sum(each.new.date != each.old.date for each in copy):
        yield f"The date has changed for {several(redated, 'puzzle')}; --replace changes none."
    # Along a run, the old and the new numbers both keep step with the place in the list.
    for _, run in groupby(enumerate(shifts), lambda each: [n - each[0] for n in each[1]]):
        (was, now), *more = (numbers for _, numbers in run)
        if more:
            yield f"{was}–{was + len(more)} are now {now}–{now + len(more)}."
        else:
            yield f"{was} is now {now}."
