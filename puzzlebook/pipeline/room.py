"""Whether a book's boards and texts can be printed, checked before any puzzle is made."""

from collections.abc import Iterable, Iterator, Sequence

from puzzlebook.errors import InputError, Problem
from puzzlebook.model.board import Grid
from puzzlebook.model.names import Kind
from puzzlebook.model.puzzle import Puzzle
from puzzlebook.spec.layout import Layout
from puzzlebook.spec.models import Spec
from puzzlebook.spec.plan import recipes

_Outline = tuple[Kind, Grid, int, int]


def check_printable(spec: Spec, layouts: Sequence[Layout]) -> None:
    if layouts and (problems := [*_text_problems(spec, layouts), *_size_problems(spec, layouts)]):
        raise InputError(*problems)


def puzzle_problems(puzzles: Iterable[Puzzle], layouts: Sequence[Layout]) -> list[str]:
    outlines = [(p.kind, p.board.grid, p.board.rows, p.board.cols) for p in puzzles]
    return list(_misfits(outlines, layouts))


def _size_problems(spec: Spec, layouts: Sequence[Layout]) -> Iterator[Problem]:
    for section in spec.sections:
        outlines = [(r.kind, r.grid, r.rows, r.cols) for r in recipes(section)]
        yield from (section.problem("size", cause) for cause in _misfits(outlines, layouts))


def _misfits(outlines: Iterable[_Outline], layouts: Sequence[Layout]) -> Iterator[str]:
    """For each layout, what is wrong with the largest board that it cannot hold."""
    largest_first = sorted(dict.fromkeys(outlines), key=lambda outline: -outline[2] * outline[3])
    for layout in layouts:
        # Loaded only for a book with pages.
        from puzzlebook.layout.fit import check_fit

        if cause := next(filter(None, (check_fit(layout, *o) for o in largest_first)), None):
            yield cause


def _text_problems(spec: Spec, layouts: Sequence[Layout]) -> Iterator[Problem]:
    from puzzlebook.render.fonts import load_fonts, text_fault

    try:
        fonts = load_fonts(spec.font, spec.folder)
    except InputError as error:
        yield from (p if p.file else spec.problem("font", p.message) for p in error.problems)
        return
    keys = ["title", "subtitle", "author", "copyright"]
    keys += ["blurb"] * any(layout.for_press for layout in layouts)
    for key in keys:
        if fault := text_fault(getattr(spec, key), fonts):
            yield spec.problem(key, f"{key}: {fault}")
    for key, text in spec.phrases.items():
        if not key.startswith("web.") and (fault := text_fault(text, fonts)):
            yield spec.problem(("phrases", key), f"{key}: {fault}")
    for section in spec.sections:
        if fault := text_fault(section.title, fonts):
            yield section.problem("title", f"title: {fault}")
