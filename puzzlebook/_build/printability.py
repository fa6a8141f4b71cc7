"""Whether a book's boards, fonts and files can be printed, checked before any puzzle is made."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlebook._formats.document import KeyPath
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._layout.model import Layout
from puzzlebook._model.board import Grid
from puzzlebook._spec import plan
from puzzlebook._spec.models import Spec
from puzzlebook.errors import InputError, Problem

if TYPE_CHECKING:
    from puzzlebook._render.fonts import Fonts

_Outline = tuple[str, Grid, int, int]


def fonts_of(spec: Spec) -> "Fonts":
    from puzzlebook._render.fonts import load_fonts

    return load_fonts(spec.font, spec.folder, theme=spec.theme.font, language=spec.language)


def check_printable(spec: Spec, layouts: Sequence[Layout]) -> None:
    if not layouts:
        return
    problems = [
        *_font_problems(spec),
        *_file_problems(spec),
        *_size_problems(spec, layouts),
    ]
    if problems:
        raise InputError(*sorted(problems, key=lambda problem: problem.line or 0))


def puzzle_problems(spec: Spec, puzzles: Iterable[Puzzle], layouts: Sequence[Layout]) -> list[str]:
    outlines = Counter((p.kind, p.board.grid, p.board.rows, p.board.cols) for p in puzzles)
    return list(_misfits(spec, outlines, layouts))


def _size_problems(spec: Spec, layouts: Sequence[Layout]) -> Iterator[Problem]:
    for section in spec.sections:
        causes = _misfits(spec, plan.outlines(section), layouts)
        yield from (section.problem("size", cause) for cause in causes)


def _misfits(spec: Spec, outlines: Counter[_Outline], layouts: Sequence[Layout]) -> Iterator[str]:
    """For each layout, what is wrong with the largest board that it cannot hold."""
    largest_first = sorted(outlines, key=lambda outline: -outline[2] * outline[3])
    for layout in layouts:
        # Loaded only for a book with pages.
        from puzzlebook._layout.fit import check_fit

        causes = (
            check_fit(layout, *outline, count=outlines[outline], web_url=spec.web_url)
            for outline in largest_first
        )
        yield from islice(filter(None, causes), 1)


def _file_problems(spec: Spec) -> Iterator[Problem]:
    if not (spec.front_pages or spec.back_pages or spec.cover_image):
        return
    from puzzlebook._render.own_pages import page_sizes
    from puzzlebook._render.pictures import open_picture

    files: list[tuple[KeyPath, Path, Callable[[Path], object]]] = [
        ((key, place), path, page_sizes)
        for key in ("front_pages", "back_pages")
        for place, path in enumerate(getattr(spec, key))
        if isinstance(path, Path)
    ]
    if spec.cover_image:
        files.append((("cover_image",), spec.cover_image, open_picture))
    for key, path, read in files:
        try:
            read(path)
        except InputError as error:
            yield spec.problem(key, f"{key[0]}: {error}")


def _font_problems(spec: Spec) -> Iterator[Problem]:
    try:
        fonts_of(spec)
    except InputError as error:
        key = "font" if spec.font else "theme"
        yield from (
            p if p.file else spec.problem(key, f"{key}: {p.message}") for p in error.problems
        )
