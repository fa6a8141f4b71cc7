"""Whether a book's boards, fonts and files can be printed, checked before any puzzle is made."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING

from puzzlebook._formats.document import KeyPath
from puzzlebook._layout.boards.footprints import Outline, outline_of
from puzzlebook._layout.settings.layout import Layout
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._spec.plan import Part, Plan
from puzzlebook.errors import InputError, Problem

if TYPE_CHECKING:
    from puzzlebook._render.typefaces.fonts import Fonts


def fonts_of(plan: Plan) -> "Fonts":
    from puzzlebook._render.typefaces.fonts import load_fonts

    return load_fonts(
        plan.font, plan.folder, theme=plan.book.theme.font, language=plan.book.language
    )


def check_printable(plan: Plan, layouts: Sequence[Layout]) -> None:
    if not layouts:
        return
    if problems := [*_font_problems(plan), *_file_problems(plan), *_size_problems(plan, layouts)]:
        raise InputError(*sorted(problems, key=lambda problem: problem.line or 0))


def puzzle_problems(plan: Plan, puzzles: Iterable[Puzzle], layouts: Sequence[Layout]) -> list[str]:
    return _misfits(plan, Counter(map(outline_of, puzzles)), layouts)


def _size_problems(plan: Plan, layouts: Sequence[Layout]) -> Iterator[Problem]:
    for section in plan.sections:
        most: Counter[Outline] = Counter()
        for version in section.versions.values():
            most |= sum(map(_planned_outlines, version.parts), Counter())
        yield from (section.problem("size", cause) for cause in _misfits(plan, most, layouts))


def _planned_outlines(part: Part) -> Counter[Outline]:
    outlines: Counter[Outline] = Counter()
    for each, count in Counter(part.wanted).items():
        drawn = each.shape is not None, each.generator.labels(each), each.level, bool(part.pictures)
        outlines[Outline(each.kind, each.grid, each.rows, each.cols, *drawn)] += count
    return outlines


def _misfits(plan: Plan, outlines: Counter[Outline], layouts: Sequence[Layout]) -> list[str]:
    """For each layout, what is wrong with the largest board that it cannot hold."""
    largest_first = sorted(outlines, key=lambda outline: -outline.rows * outline.cols)
    causes: list[str] = []
    for layout in layouts:
        # Loaded only for a book with pages.
        from puzzlebook._layout.pages.fit import check_fit

        fit = partial(check_fit, web_url=plan.book.web_url, for_children=plan.book.for_children)
        found = (fit(layout, each, count=outlines[each]) for each in largest_first)
        causes += islice(filter(None, found), 1)
    return causes


def _file_problems(plan: Plan) -> Iterator[Problem]:
    """Opens the PDFs and the cover's pictures."""
    files: dict[KeyPath, object] = {
        ("cover_image",): plan.book.cover_image,
        ("cover", "front"): plan.book.cover.front,
        ("cover", "back"): plan.book.cover.back,
    }
    for key in ("front_pages", "back_pages"):
        files |= {(key, place): item for place, item in enumerate(getattr(plan.book, key))}
    for keys, path in files.items():
        if not isinstance(path, Path):
            continue
        from puzzlebook._formats.pictures import PictureError, picture_facts
        from puzzlebook._render.own_pages import page_sizes

        try:
            (page_sizes if isinstance(keys[-1], int) else picture_facts)(path)
        except PictureError as error:
            yield plan.problem(keys, f"{keys[0]}: {path}: this file {error}")
        except InputError as error:
            yield plan.problem(keys, f"{keys[0]}: {error}")


def _font_problems(plan: Plan) -> Iterator[Problem]:
    try:
        fonts_of(plan)
    except InputError as error:
        key = "font" if plan.font else "theme"
        for each in error.problems:
            yield each if each.file else plan.problem(key, f"{key}: {each.message}")
