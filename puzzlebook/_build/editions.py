"""A build's puzzle file: what fixes an edition, and may be the only copy of a printed book."""

import json
import re
from collections.abc import Iterator, Sequence
from hashlib import blake2b
from itertools import groupby
from pathlib import Path
from typing import Any

from puzzlebook import _limits as limits
from puzzlebook._book import Section
from puzzlebook._formats.entry import Entry
from puzzlebook._formats.jsonl import dumps
from puzzlebook._formats.reader import read_puzzles
from puzzlebook._formats.text import read_text
from puzzlebook._kinds.solving import counted
from puzzlebook._messages import quoted
from puzzlebook._runtime.cache import generator_version
from puzzlebook._runtime.files import write_new
from puzzlebook.errors import InputError, Problem

_PRINTED = ("id", "number", "variant", "level", "clues", "solution")


def puzzle_file(sections: Sequence[Section]) -> bytes:
    """Records say which section they are in by number too, as two may have the same title."""
    return "".join(
        dumps(section.puzzles, section_number=number, generator=generator_version())
        for number, section in enumerate(sections, 1)
    ).encode()


def read_edition(path: Path) -> list[Section]:
    """Sections, order, numbers and levels as the file has them."""
    entries = read_puzzles(path)
    lines = read_text(path, limits.PUZZLE_FILE_BYTES).split("\n")
    pairs = [(entry, _record(lines[(entry.line or 1) - 1])) for entry in entries]
    if problems := list(_edition_problems(pairs)) or list(_repeats(entries)):
        raise InputError(*problems[: limits.REPORTED_PROBLEMS])
    runs = groupby(pairs, lambda pair: (pair[1].get("section_number"), pair[0].puzzle.section))
    return [
        Section(title or "", tuple(entry.puzzle for entry, _ in run)) for (_, title), run in runs
    ]


def freeze(name: str, built: Path, folder: Path) -> Path:
    """Copy a build's puzzle file to editions/ in the folder."""
    name = name.removesuffix(".jsonl")
    if not re.fullmatch(r"\w([\w.+ -]{0,78}\w)?", name):
        raise InputError(f"{quoted(name)} cannot name an edition; use letters, digits and hyphens")
    if not built.is_file():
        cause = "there is no build to freeze; run `puzzlebook build`, or name its folder with -o"
        raise InputError(Problem(cause, str(built)))
    read_edition(built)
    frozen = folder / "editions" / f"{name}.jsonl"
    write_new(frozen, built.read_bytes())
    return frozen


def older_edition(path: Path, new: bytes) -> tuple[Path, bytes] | None:
    """A name for the old puzzle file and its content, if this generator could not make it again."""
    if not path.is_file():
        return None
    old = path.read_bytes()
    if old == new:
        return None
    records = _records(old)
    if all(record.get("generator") == generator_version() for record in records):
        return None
    if _as_printed(records) == _as_printed(_records(new)):
        return None
    mark = blake2b(old, digest_size=4).hexdigest()
    return path.with_name(f"{path.stem}.old-{mark}.jsonl"), old


def _edition_problems(pairs: Sequence[tuple[Entry, dict[str, Any]]]) -> Iterator[Problem]:
    for entry, record in pairs:
        puzzle = entry.puzzle
        needed = ("solution", "solution_count", "level", "number", "section")
        if entry.fault:
            yield entry.problem(f"its solution {entry.fault}")
        elif missing := [key for key in needed if getattr(puzzle, key) is None]:
            yield entry.problem(
                f"this puzzle has no {missing[0]}, so the file is not a frozen edition; "
                "use `from:` in a section to have its puzzles solved and numbered"
            )
            return
        elif record.get("id") != puzzle.id:
            # Board or clues were edited, so the stored count is no longer proved.
            again = counted(puzzle, (puzzle.solution_count or 0) + 1)
            if not again.count_exact or again.solution_count != puzzle.solution_count:
                yield entry.problem("this puzzle was changed, and its solution_count is now wrong")


def _repeats(entries: Sequence[Entry]) -> Iterator[Problem]:
    """As in files joined by hand. Variants may share a puzzle, and do share their numbers."""
    firsts: dict[tuple[int | None, str], Entry] = {}
    for entry in entries:
        puzzle = entry.puzzle
        for what in (f"the puzzle {puzzle.id}", f"the number {puzzle.number}"):
            if (first := firsts.setdefault((puzzle.variant, what), entry)) is not entry:
                yield entry.problem(
                    f"{what} is also on line {first.line}; mend that, "
                    "or use `from:` in a section to have the puzzles sifted and numbered afresh"
                )
                break


def _records(content: bytes) -> list[dict[str, Any]]:
    return [_record(line) for line in content.splitlines() if line.strip()]


def _record(line: str | bytes) -> dict[str, Any]:
    try:
        record = json.loads(line)
    except (ValueError, RecursionError):
        return {}
    return record if isinstance(record, dict) else {}


def _as_printed(records: Sequence[dict[str, Any]]) -> list[list[Any]]:
    return [[record.get(key) for key in _PRINTED] for record in records]
