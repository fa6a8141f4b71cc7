"""From a spec to a Book: all that drawing needs."""

from collections.abc import Sequence
from functools import cache, partial

from puzzlebook._book import Book, Section
from puzzlebook._build import extras
from puzzlebook._build.printability import check_printable, puzzle_problems
from puzzlebook._build.sections import make_sections
from puzzlebook._build.series import Series, series_of
from puzzlebook._build.text_check import check_text, phrase_notices
from puzzlebook._layout.model import Layout
from puzzlebook._runtime.context import BuildContext, Run, open_context
from puzzlebook._spec.contents import NEXT_IN_SERIES
from puzzlebook._spec.models import Spec
from puzzlebook.errors import InputError


def load_book(spec: Spec, layouts: Sequence[Layout] = (), run: Run | None = None) -> Book:
    """The book, checked to fit the layouts, and with hints if it or one of them asks."""
    with open_context(run or Run()) as context:
        return make_book(spec, layouts, context)


def make_book(
    spec: Spec,
    layouts: Sequence[Layout],
    context: BuildContext,
    built: Sequence[Section] = (),
    series: Series | None = None,
) -> Book:
    """`built` stands in for the spec's sections. `series` is its series, if already read."""
    series = series or series_of(spec)
    if series and spec.volume == NEXT_IN_SERIES:
        spec = spec.model_copy(update={"volume": series.number})
    check_printable(spec, layouts)
    if built and (causes := puzzle_problems(spec, [p for s in built for p in s.puzzles], layouts)):
        raise InputError(*(spec.problem("sections", cause) for cause in causes))
    generated = [
        (p.kind, p.grid) for s in spec.sections for p in s.all_parts if p.kind and p.source is None
    ]
    examples = extras.examples(context, generated)
    # Where every puzzle is in the cache, drawing finds the same faults as soon.
    context.before_generating = cache(partial(check_text, spec, layouts, examples))
    given_away = [example.id for example in examples]
    sections = list(built) or make_sections(spec, context, layouts, given_away, series)
    for notice in phrase_notices(spec, sections):
        context.notify(notice)
    puzzles = [puzzle for section in sections for puzzle in section.puzzles]
    wants_hints = spec.hints or any(layout.hints for layout in layouts)
    sections, lessons = (
        extras.hinted(context, sections, spec.all_phrases, spec.seed)
        if wants_hints
        else (sections, [])
    )
    return spec.book(
        sections=tuple(sections),
        examples=tuple(extras.worked_examples(context, puzzles)),
        lessons=tuple(lessons),
        watermarks=tuple(extras.cover_puzzles(context, puzzles)),
        variants=max(puzzle.variant or 1 for puzzle in puzzles),
    )
