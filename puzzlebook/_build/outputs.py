"""The output folder. Every command writes through it, so none replaces a file of the user's."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path

from puzzlebook._build.editions import EDITIONS, is_unedited, records_of
from puzzlebook._limits import REPORTED_PROBLEMS
from puzzlebook._messages import listed, several
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._runtime.files import (
    check_name,
    check_writable,
    is_same_file,
    locked,
    output_folder,
    write_files,
)
from puzzlebook._runtime.seals import book_of, is_as_written, sealed
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem

_NO_BOOK = "0" * 8
"""The mark of a file that shows no book's puzzles."""
_NAMED_IN_A_NOTICE = 4


class Outputs:
    def __init__(self, plan: Plan, chosen: Path | None) -> None:
        self._plan = plan
        self.folder = output_folder(plan.path, chosen)
        self.puzzle_file = self.folder / f"{plan.path.stem}.jsonl"
        check_writable(self.folder)

    def path(self, ending: str) -> Path:
        return self.folder / f"{self._plan.path.stem}-{ending}"

    def check(self, paths: Iterable[Path]) -> None:
        """Raise InputError unless each is free, or holds what the product wrote as that output."""
        problems = []
        for path in paths:
            check_name(path)
            if cause := self._fault(path):
                problems.append(Problem(cause, str(path)))
        if problems:
            raise InputError(*problems[:REPORTED_PROBLEMS], "Nothing was written.")

    def write(
        self,
        files: Mapping[Path, bytes],
        puzzles: Iterable[Puzzle],
        notify: Callable[[Problem], None],
        also: Mapping[Path, bytes] | None = None,
    ) -> None:
        """Replace all or none of the files that show these puzzles, and `also` a series' files."""
        book = _mark((p.id, p.number, p.variant) for p in puzzles)
        contents = {
            path: data if path.suffix == ".jsonl" else sealed(data, path.suffix, book)
            for path, data in files.items()
        }
        with locked(self.folder):
            self.check(files)
            built = _mark_of(self.puzzle_file)
            write_files({**(also or {}), **contents})
        # Beside a build, a draft's pages do not make the build's own files old.
        if book != _NO_BOOK and (self.puzzle_file in files or built in (book, _NO_BOOK)):
            changed = built not in (book, _NO_BOOK)
            if left := self._left_over(book, files, unsealed_too=changed):
                notify(Problem(_left_over_notice(left)))

    def _fault(self, path: Path) -> str | None:
        elsewhere = "name another folder with -o"
        is_puzzles = path.suffix == ".jsonl"
        if is_puzzles and path.parent.resolve().name.casefold() == EDITIONS:
            return f"this folder is for editions, which a build never replaces; {elsewhere}"
        if not path.is_file():
            return None
        if self._is_input(path):
            return f"the book is made from this file, so it is not replaced; {elsewhere}"
        try:
            if path.suffix == ".html" and (other := self._other_build_in(path)):
                cause = f"this is the page of {other.name}, whose QR codes may lead to it"
                return f"{cause}; delete it, or {elsewhere}"
            if not path.stat().st_size or _is_ours(path):
                return None
        except OSError as error:
            return f"cannot be read, so it is not replaced: {error.strerror}"
        cause = "puzzlebook did not write this file, or it was changed since, so it is not replaced"
        return f"{cause}; move or delete it, or {elsewhere}"

    def _other_build_in(self, page: Path) -> Path | None:
        """Another spec's build that a page shows. Every spec's page has the same name."""
        if (mark := book_of(page)) in (None, _NO_BOOK):
            return None
        folders = (self.folder, output_folder(self._plan.path, None))
        shown = [path for each in folders for path in _builds_in(each) if _mark_of(path) == mark]
        return shown[0] if shown and all(p.name != self.puzzle_file.name for p in shown) else None

    def _is_input(self, path: Path) -> bool:
        inputs = (self._plan.path, *self._plan.files)
        return any(e.suffix.lower() == path.suffix and is_same_file(e, path) for e in inputs)

    def _left_over(self, book: str, new: Mapping[Path, bytes], *, unsealed_too: bool) -> list[Path]:
        """This spec's pages and exports that show other puzzles."""
        stem = re.escape(self._plan.path.stem)
        name = re.compile(rf"index\.html|{stem}-.+\.(pdf|png|svg|jpg|md)")
        marks: dict[Path, str | None] = {}
        for path in sorted(self.folder.iterdir()):
            if name.fullmatch(path.name) and path not in new and path != self.path("tune.png"):
                with suppress(OSError):
                    mark = book_of(path)
                    if mark != book and (mark or (unsealed_too and is_as_written(path))):
                        marks[path] = mark
        # Several specs may share the folder.
        others = _builds_in(self.folder) if marks else []
        current = {_mark_of(path) for path in others} | {_NO_BOOK}
        return [path for path, mark in marks.items() if mark not in current]


def is_build(path: Path) -> bool:
    """True for a puzzle file as a build writes it to an output folder."""
    records = records_of(path.read_bytes()) if path.is_file() else []
    return bool(records) and all("generator" in r and "series_number" not in r for r in records)


def _builds_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*.jsonl") if ".old-" not in path.name)


def _is_ours(path: Path) -> bool:
    if path.suffix == ".jsonl":
        return is_build(path) and is_unedited(path.read_bytes())
    return is_as_written(path)


def _mark(printed: Iterable[tuple[object, ...]]) -> str:
    places = list(printed)
    return blake2b(json.dumps(places).encode(), digest_size=4).hexdigest() if places else _NO_BOOK


def _mark_of(puzzle_file: Path) -> str:
    try:
        records = records_of(puzzle_file.read_bytes())
    except OSError:
        return _NO_BOOK
    return _mark((r.get("id"), r.get("number"), r.get("variant")) for r in records)


def _left_over_notice(paths: list[Path]) -> str:
    # One of each sort first, so that a hundred pictures do not hide the web page.
    firsts = {path.suffix: path for path in reversed(paths)}
    names = [path.name for path in dict.fromkeys([*sorted(firsts.values()), *paths])]
    if (more := len(names) - _NAMED_IN_A_NOTICE) > 0:
        names[_NAMED_IN_A_NOTICE:] = [several(more, "other file")]
    names[0] = str(paths[0].with_name(names[0]))
    verb, them = ("are", "them") if paths[1:] else ("is", "it")
    advice = f"make {them} again, or delete {them}"
    return f"{listed(names, 'and')} {verb} left from an earlier book with other puzzles; {advice}."
