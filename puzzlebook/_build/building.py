"""A whole build: the puzzle file and every layout's PDFs, replaced together."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from puzzlebook._book import Book
from puzzlebook._build.book import make_book
from puzzlebook._build.editions import has_other_puzzles, older_edition, puzzle_file
from puzzlebook._build.printing import print_layout
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._render.book import Pdf
from puzzlebook._runtime.context import BuildContext, Run, open_context
from puzzlebook._runtime.files import check_writable, output_folder, write_files
from puzzlebook._spec.models import Spec
from puzzlebook._spec.series import Volume, saved_volumes, volume_for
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


def build(spec: Spec, spec_path: Path, output: Path | None, run: Run) -> Built:
    folder = output_folder(spec_path, output)
    records = folder / f"{spec_path.stem}.jsonl"
    _check_not_an_input(spec, records)
    check_writable(folder)
    volume = spec.series and volume_for(spec.series, spec.seed)
    if spec.series:
        check_writable(spec.series)
    with open_context(run) as context:
        book = make_book(spec, spec.layouts, context)
        pdfs = _pdfs(spec, book, context, records)
    contents = {path: pdf.data for path, pdf in pdfs.items()}
    saved = {}
    if not _is_same_file(spec.edition, records):
        saved[records] = puzzle_file(book.sections, spec.folder)
    if volume and not _is_same_file(spec.edition, volume.path):
        place = {"seed": volume.seed, "series_number": volume.number}
        saved[volume.path] = puzzle_file(book.sections, spec.folder, **place)
    notices = list(_series_notices(spec, volume, saved)) if volume else []
    for path, content in saved.items():
        if kept := older_edition(path, content):
            contents[kept[0]] = kept[1]
            notices.append(
                f"{path.name} was made by another version of puzzlebook, and its puzzles differ "
                f"from these. It is kept as {kept[0]}; name that as `edition:` to print it again."
            )
    write_files(contents | saved)
    for notice in notices:
        run.notify(notice)
    for layout in spec.layouts:
        for path in (_pdf_path(records, layout.name, suffix) for suffix in _COMPANIONS):
            if path not in pdfs and path.exists():
                run.notify(f"{path} is left from an earlier build, and may not match this one.")
    return Built(tuple(book.puzzles), records, {path: pdf.pages for path, pdf in pdfs.items()})


def _series_notices(spec: Spec, volume: Volume, saved: Mapping[Path, bytes]) -> Iterator[str]:
    others = saved_volumes(volume.path.parent)
    for other in [] if volume in others else others:
        if other.seed and _letters(other.seed) == _letters(spec.seed):
            cause = f"series: the seed {spec.seed!r} is not {other.seed!r}, so this is a new volume"
            yield str(spec.problem("series", f"{cause}; if that is a slip, delete {volume.path}"))
    # The newest volume is still a draft, but an older one may have been printed.
    is_old = any(other.number > volume.number for other in others)
    if is_old and volume.path in saved and has_other_puzzles(volume.path, saved[volume.path]):
        cause = f"series: this seed gave other puzzles before, and {volume.path} now holds these"
        yield str(spec.problem("series", cause))


def _letters(seed: str) -> str:
    return "".join(filter(str.isalnum, seed.casefold()))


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
    return pdfs


def _pdf_path(records: Path, layout: str, suffix: str) -> Path:
    return records.with_name(f"{records.stem}-{layout}{suffix}.pdf")


def _check_not_an_input(spec: Spec, records: Path) -> None:
    cause = (
        f"this build would overwrite {records}; "
        "save it with `puzzlebook freeze NAME`, and name editions/NAME.jsonl here"
    )
    excluded = [path for each in spec.exclude for path in each.files]
    problems = [spec.problem("exclude", cause) for p in excluded if _is_same_file(p, records)]
    parts = [part for section in spec.sections for part in section.all_parts]
    problems += [
        each.problem("from", cause) for each in parts if _is_same_file(each.source, records)
    ]
    if spec.series and spec.series.resolve() == records.parent.resolve():
        problems.append(spec.problem("series", "series: should not be the output folder"))
    if problems:
        raise InputError(*problems)


def _is_same_file(given: Path | None, path: Path) -> bool:
    return given is not None and path.exists() and given.samefile(path)
