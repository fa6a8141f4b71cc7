"""A whole build: the puzzle file and every layout's PDFs, replaced together."""

from collections.abc import Iterator, Mapping
from contextlib import nullcontext
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from puzzlebook._book import Book
from puzzlebook._build.book import make_book
from puzzlebook._build.editions import older_edition, puzzle_file
from puzzlebook._build.last_build import built_from
from puzzlebook._build.outputs import Outputs
from puzzlebook._build.printing import print_layout
from puzzlebook._build.series import series_of
from puzzlebook._build.unprinted import unprinted_keys
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._render.book import Pdf
from puzzlebook._runtime.context import BuildContext, Run, open_context
from puzzlebook._runtime.files import check_writable, is_same_file, locked
from puzzlebook._spec.models import Spec
from puzzlebook.errors import InputError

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


def build(spec: Spec, output: Path | None, run: Run) -> Built:
    outputs = Outputs(spec, output)
    _check_not_an_input(spec, outputs.puzzle_file)
    if spec.series and spec.series.resolve() == outputs.folder.resolve():
        raise InputError(spec.problem("series", "series: should not be the output folder"))
    if spec.series:
        check_writable(spec.series)
    waiting = partial(run.notify, f"Waiting for another build of the series in {spec.series}.")
    # From reading the series to saving in it, or two builds could take one number and one puzzle.
    with locked(spec.series, waiting) if spec.series else nullcontext():
        return _build(spec, outputs, run)


def _build(spec: Spec, outputs: Outputs, run: Run) -> Built:
    records, series, origin = outputs.puzzle_file, series_of(spec), built_from(spec)
    # An edition that is printed from where it lies is left as it is.
    saves_records = not is_same_file(spec.edition, records)
    own_files = series.own_files if series else []
    saves_volume = not any(is_same_file(spec.edition, path) for path in own_files)
    if series:
        _check_not_an_input(spec, series.path, series.earlier_path, in_folders=False)
    outputs.check(
        [records] * saves_records + [_pdf_path(records, e.name, "") for e in spec.layouts]
    )
    with open_context(run) as context:
        book = make_book(spec, spec.layouts, context, series=series)
        pdfs = _pdfs(spec, book, context, records)
    files = {path: pdf.data for path, pdf in pdfs.items()}
    content = puzzle_file(book.sections, spec.folder, origin)
    volume, problems = series.saving(content) if series and saves_volume else ({}, [])
    notices = list(map(str, problems))
    if saves_records:
        old = records.read_bytes() if records.is_file() else b""
        if kept := older_edition(records, old, content):
            files[kept] = old
            notices.append(
                f"{records.name} was made by another version of puzzlebook, and its puzzles differ "
                f"from these. It is kept as {kept}; name that as `edition:` to print it again."
            )
        files[records] = content
    outputs.write(files, book.puzzles, notices.append, also=volume)
    for layout in spec.layouts:
        for path in (_pdf_path(records, layout.name, suffix) for suffix in _COMPANIONS):
            if path not in pdfs and path.exists() and not any(path.name in n for n in notices):
                notices.append(f"{path} is left from an earlier build, and may not match this one.")
    for notice in notices:
        run.notify(notice)
    return Built(tuple(book.puzzles), records, {path: pdf.pages for path, pdf in pdfs.items()})


def _printed(
    spec: Spec, book: Book, context: BuildContext
) -> Iterator[tuple[dict[str, Pdf], list[str]]]:
    """Each layout's files. Workers take a layout each, or share the boards of the only one."""
    seconds = len(spec.layouts) * len(book.puzzles) * _SECONDS_TO_DRAW_A_PUZZLE
    spread = partial(context.workers.in_order, seconds_ahead=seconds)
    if len(spec.layouts) == 1:
        yield print_layout(spec, book, spec.layouts[0], spread)
    else:
        yield from spread(partial(print_layout, spec, book, layout) for layout in spec.layouts)


def _pdfs(spec: Spec, book: Book, context: BuildContext, records: Path) -> dict[Path, Pdf]:
    context.begin("Drawing layouts", len(spec.layouts))
    pdfs: dict[Path, Pdf] = {}
    notify = cache(context.notify)
    for layout, (files, notices) in zip(spec.layouts, _printed(spec, book, context), strict=True):
        context.advance()
        for notice in notices:
            notify(notice)
        for suffix, pdf in files.items():
            path = _pdf_path(records, layout.name, suffix)
            if pdfs.setdefault(path, pdf) is not pdf:
                cause = f"two layouts would both write {path.name}; give one another `name`"
                raise InputError(spec.problem("layouts", cause))
    for notice in unprinted_keys(spec, book):
        notify(notice)
    return pdfs


def _pdf_path(records: Path, layout: str, suffix: str) -> Path:
    return records.with_name(f"{records.stem}-{layout}{suffix}.pdf")


def _check_not_an_input(spec: Spec, *paths: Path, in_folders: bool = True) -> None:
    """With the key's line. Without `in_folders`, an excluded folder or glob may hold the paths."""
    excluded = [p for each in spec.exclude if in_folders or not each.folder for p in each.files]
    parts = [part for section in spec.sections for part in section.all_parts]
    problems = []
    for path in paths:
        cause = (
            f"this build would overwrite {path}; "
            "save it with `puzzlebook freeze NAME`, and name editions/NAME.jsonl here"
        )
        problems += [spec.problem("exclude", cause) for p in excluded if is_same_file(p, path)]
        problems += [p.problem("from", cause) for p in parts if is_same_file(p.source, path)]
    if problems:
        raise InputError(*problems)
