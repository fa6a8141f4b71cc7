"""A whole build: the puzzle file and every layout's PDFs, replaced together."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from puzzlebook._book import Book
from puzzlebook._build.book import make_book
from puzzlebook._build.checks.unprinted import unprinted_keys
from puzzlebook._build.editions import older_edition, puzzle_file
from puzzlebook._build.last_build import built_from
from puzzlebook._build.outputs import Outputs
from puzzlebook._build.printing import print_layout
from puzzlebook._build.series import series_of
from puzzlebook._model.file_state import states
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._render.book import Pdf
from puzzlebook._runtime.context import BuildContext
from puzzlebook._runtime.files import check_writable, is_same_file, locked
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem

_SECONDS_TO_DRAW_A_PUZZLE = 0.002
_COMPANIONS = ("-solutions", "-cover")


@dataclass(frozen=True)
class Built:
    """What a build made."""

    puzzles: tuple[Puzzle, ...]
    """In printed order."""
    puzzle_file: Path
    pdfs: Mapping[Path, int]
    """Each PDF, with its number of pages."""


def build(plan: Plan, output: Path | None, context: BuildContext) -> Built:
    outputs = Outputs(plan, output)
    _check_not_an_input(plan, outputs.puzzle_file)
    if plan.series and plan.series.resolve() == outputs.folder.resolve():
        raise InputError(plan.problem("series", "series: should not be the output folder"))
    if plan.series:
        check_writable(plan.series)
    notice = Problem(f"Waiting for another build of the series in {plan.series}.")
    waiting = partial(context.notify, notice)
    # From reading the series to saving in it, or two builds could take one number and one puzzle.
    with locked(plan.series, waiting) if plan.series else nullcontext():
        return _build(plan, outputs, context)


def _build(plan: Plan, outputs: Outputs, context: BuildContext) -> Built:
    records, series, origin = outputs.puzzle_file, series_of(plan), built_from(plan)
    # An edition that is printed from where it lies is left as it is.
    saves_records = not is_same_file(plan.edition, records)
    own_files = series.own_files if series else []
    saves_volume = not any(is_same_file(plan.edition, path) for path in own_files)
    if series:
        _check_not_an_input(plan, series.path, series.earlier_path, in_folders=False)
    outputs.check([records] * saves_records + [pdf_path(records, e.name, "") for e in plan.layouts])
    book = make_book(plan, plan.layouts, context, series=series)
    pdfs = _pdfs(plan, book, context, records)
    files = {path: pdf.data for path, pdf in pdfs.items()}
    content = puzzle_file(book.sections, plan.folder, origin)
    volume, notices = series.saving(content) if series and saves_volume else ({}, [])
    if saves_records:
        old = records.read_bytes() if records.is_file() else b""
        if kept := older_edition(records, old, content):
            files[kept] = old
            cause = (
                f"{records.name} was made by another version of puzzlebook, and its puzzles differ "
                f"from these. It is kept as {kept}; name that as `edition:` to print it again."
            )
            notices.append(Problem(cause))
        files[records] = content
    outputs.write(files, book.puzzles, notices.append, also=volume)
    context.saved = states(volume)
    for layout in plan.layouts:
        for path in (pdf_path(records, layout.name, suffix) for suffix in _COMPANIONS):
            is_named = any(path.name in notice.message for notice in notices)
            if path not in pdfs and path.exists() and not is_named:
                cause = f"{path} is left from an earlier build, and may not match this one."
                notices.append(Problem(cause))
    for notice in notices:
        context.notify(notice)
    return Built(tuple(book.puzzles), records, {path: pdf.pages for path, pdf in pdfs.items()})


def _printed(
    plan: Plan, book: Book, context: BuildContext
) -> Iterator[tuple[dict[str, Pdf], list[Problem]]]:
    """Each layout's files. Workers take a layout each, or share the boards of the only one."""
    seconds = len(plan.layouts) * len(book.puzzles) * _SECONDS_TO_DRAW_A_PUZZLE
    spread = partial(context.workers.in_order, seconds_ahead=seconds)
    if len(plan.layouts) == 1:
        yield print_layout(plan, book, plan.layouts[0], spread)
    else:
        yield from spread(partial(print_layout, plan, book, layout) for layout in plan.layouts)


def _pdfs(plan: Plan, book: Book, context: BuildContext, records: Path) -> dict[Path, Pdf]:
    context.begin("Drawing layouts", len(plan.layouts))
    pdfs: dict[Path, Pdf] = {}
    for layout, (files, notices) in zip(plan.layouts, _printed(plan, book, context), strict=True):
        context.advance()
        for notice in notices:
            context.notify(notice)
        for suffix, pdf in files.items():
            path = pdf_path(records, layout.name, suffix)
            if pdfs.setdefault(path, pdf) is not pdf:
                cause = f"two layouts would both write {path.name}; give one another `name`"
                raise InputError(plan.problem("layouts", cause))
    for notice in unprinted_keys(plan, book):
        context.notify(notice)
    return pdfs


def pdf_path(records: Path, layout: str, suffix: str) -> Path:
    return records.with_name(f"{records.stem}-{layout}{suffix}.pdf")


def _check_not_an_input(plan: Plan, *paths: Path, in_folders: bool = True) -> None:
    """With the key's line. Without `in_folders`, an excluded folder or glob may hold the paths."""
    excluded = [p for each in plan.exclude if in_folders or not each.folder for p in each.files]
    problems = []
    for path in paths:
        cause = (
            f"this build would overwrite {path}; "
            "save it with `puzzlebook freeze NAME`, and name editions/NAME.jsonl here"
        )
        problems += [plan.problem("exclude", cause) for p in excluded if is_same_file(p, path)]
        problems += [p.problem("from", cause) for p in plan.parts if is_same_file(p.source, path)]
    if problems:
        raise InputError(*problems)
