"""From a plan to a Book: all that drawing needs."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from puzzlebook._book import Book, Section
from puzzlebook._build import extras
from puzzlebook._build.checks.printability import check_printable, fonts_of
from puzzlebook._build.checks.texts import check_text, phrase_notices
from puzzlebook._build.isbns import check_isbn
from puzzlebook._build.sections import make_sections
from puzzlebook._build.series import Series, series_of
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._runtime.context import BuildContext
from puzzlebook._spec.plan import NEXT_IN_SERIES, Plan


def make_book(
    plan: Plan,
    layouts: Sequence[Layout],
    context: BuildContext,
    built: Sequence[Section] = (),
    series: Series | None = None,
) -> Book:
    """Checked to fit the layouts, and with hints if the plan or one of them asks.

    `built` stands in for the plan's sections. `series` is its series, if already read.
    """
    series = series or series_of(plan)
    if series and plan.book.volume == NEXT_IN_SERIES:
        plan = replace(plan, book=replace(plan.book, volume=series.number))
    check_isbn(plan, series)
    check_printable(plan, layouts)
    if layouts:
        # The plan names fonts, but not the files that a family leads to.
        context.rests_on(file.path for some in fonts_of(plan).faces.values() for file in some)
    sections = built or _sections(plan, layouts, context, series)
    for notice in phrase_notices(plan, sections):
        context.notify(notice)
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    usually = plan.hints or any(layout.hints for layout in layouts)
    if any(puzzle.wants_hints(usually) for puzzle in puzzles):
        find = partial(extras.hinted, context, sections, plan.seed, usually)
        sections = context.kept("hints", (sections, usually), find)
    used = [layout.for_puzzles(puzzles) for layout in layouts]
    is_taught = any(layout.has_walkthroughs for layout in used)
    is_taught &= not plan.book.for_children or any(layout.hints for layout in used)
    taught = [puzzle for section in sections for puzzle in section.puzzles if is_taught]
    walkthroughs, lessons = context.kept(
        "teaching",
        taught,
        lambda: (extras.walkthroughs_for(context, taught), extras.lessons_for(context, taught)),
    )
    stepped = [layout for layout in layouts if layout.page_style.shows_steps]
    shown = [puzzle for puzzle in puzzles if any(each.shows_hints(puzzle) for each in stepped)]
    solves = context.kept("solves", shown, partial(extras.solves_for, context, shown, plan.seed))
    examples, art = context.kept(
        "pictures",
        puzzles,
        lambda: (extras.worked_examples(context, puzzles), extras.cover_puzzles(context, puzzles)),
    )
    return replace(
        plan.book,
        sections=tuple(sections),
        examples=tuple(examples),
        walkthroughs=tuple(walkthroughs),
        lessons=tuple(lessons),
        solves=solves,
        watermarks=tuple(art),
        variants=max(puzzle.variant or 1 for puzzle in puzzles),
    )


def examples_for(plan: Plan, context: BuildContext) -> list[Puzzle]:
    """One for each kind and grid that is to be generated."""
    return extras.examples(context, [(r.kind, r.grid) for p in plan.parts for r in p.recipes[:1]])


def _sections(
    plan: Plan, layouts: Sequence[Layout], context: BuildContext, series: Series | None
) -> list[Section]:
    examples, key = examples_for(plan, context), f"chosen {plan.seed!r} {plan.choice}"
    # Where every puzzle is in the cache, drawing finds the same faults as soon.
    if not (is_cached := context.cache.load(key)):
        check_text(plan, layouts, examples)
    sections = make_sections(plan, context, layouts, [each.id for each in examples], series)
    if not is_cached:
        context.cache.save(key, {"sections": len(sections)})
    return sections
