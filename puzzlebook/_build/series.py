"""The folder of a series: every puzzle that its builds have saved, by volume and by pupil.

A volume is what one spec builds with one seed. `NAME.jsonl` holds its last build, and
`NAME.earlier.jsonl` what only its earlier builds had. Records say which volume they are of, so a
copy under any other name counts for that volume, and is never written to.
"""

import json
import os
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass, field
from functools import cached_property
from hashlib import blake2b
from itertools import chain, count, islice
from operator import itemgetter
from pathlib import Path

from puzzlebook import _limits as limits
from puzzlebook._build.editions import (
    group_code,
    has_other_puzzles,
    older_edition,
    pupil_code,
    records_of,
)
from puzzlebook._formats.jsonl import Record
from puzzlebook._formats.reader import possible_ids, read_puzzles
from puzzlebook._formats.records import holds_records
from puzzlebook._formats.text import read_text
from puzzlebook._generate.picker import Age
from puzzlebook._generate.selection import Avoided
from puzzlebook._model.grouping import grouped
from puzzlebook._runtime.files import is_reserved, is_same_file
from puzzlebook._spec.plan import Plan
from puzzlebook.errors import InputError, Problem

_MOST_NAMESAKES = 1_000
_ANYONE = "*"
_EDITION = "edition "
"""Starts the seed of a volume that came as an edition, and so was made from no seed here."""

_Given = tuple[str, str | None]
"""A puzzle's id, and the code of the pupil who got it, if it was a pupil's."""
_Loose = tuple[tuple[str, ...], str | None]
"""The same for a file that was put in by hand, with all the ids that the puzzle may be known by."""


@dataclass
class _Saved:
    """All the files of one volume."""

    seed: str
    number: int
    specs: set[str] = field(default_factory=set)
    """The paths, from the folder, of the specs that built it. Older files name none."""
    files: dict[Path, int] = field(default_factory=dict)
    """With the number of different puzzles in each."""
    saved_after: dict[_Given, int] = field(default_factory=dict)
    """The number of the series' newest volume when each puzzle was first saved."""
    passed_over: dict[str | None, set[str]] = field(default_factory=lambda: defaultdict(set))
    """By pupil's or group's code, the ids that it would have taken but for an earlier volume."""
    of_groups: set[_Given] = field(default_factory=set)
    """The puzzles that a whole group shared, with its code."""
    isbns: dict[Path, dict[str, str]] = field(default_factory=dict)
    """In each file, the ISBN that each spec last printed the volume with."""

    def add(self, path: Path, records: Sequence[Record]) -> None:
        self.files[path] = len({record["id"] for record in records})
        if isinstance(spec := records[0].get("spec"), str):
            self.specs.add(spec)
        if isinstance(isbns := records[0].get("isbns"), dict):
            self.isbns[path] = isbns
        for record in records:
            after, given = record.get("saved_after"), _given(record)
            after = after if isinstance(after, int) else self.number
            self.saved_after[given] = min(after, self.saved_after.get(given, after))
            if isinstance(ids := record.get("passed_over"), list):
                self.passed_over[_chooser(record)].update(map(str, ids))
            if "group_code" in record:
                self.of_groups.add((given[0], _chooser(record)))

    def has(self, ids: Iterable[str], holder: str | None) -> bool:
        givens = ((id_, holder) for id_ in ids)
        return any(each in self.saved_after or each in self.of_groups for each in givens)

    def own_file(self, folder: Path) -> Path | None:
        """The one with a name that a build gives."""
        names = islice(_names(self.seed), _MOST_NAMESAKES)
        paths = (folder / f"{name}.jsonl" for name in names)
        return next((path for path in paths if path in self.files), None)


class Series:
    """A spec's series as its folder stands now, and the spec's volume in it."""

    def __init__(self, plan: Plan, folder: Path) -> None:
        self._plan, self._folder = plan, folder
        self._is_by_group = plan.book.sheets == "group"
        self._spec_path = _relative(plan.path, folder)
        self._volumes, self._loose = _read(folder)
        self._newest = max((each.number for each in self._volumes), default=0)
        seed = plan.seed if plan.edition is None else _EDITION + plan.edition.stem
        found = self._built_before() if plan.edition is None else self._frozen_from(plan.edition)
        self._own = found or _Saved(seed, self._newest + 1)
        self._passed_over = deepcopy(self._own.passed_over)
        self.number = self._own.number
        self.path = self._own_path()
        self.earlier_path = _earlier_path(self.path)
        self.own_files = list(self._own.files)

    @property
    def volumes(self) -> dict[str, Path | None]:
        """Each saved volume's seed and file, oldest first."""
        return {each.seed: each.own_file(self._folder) for each in self._volumes}

    @property
    def other_isbns(self) -> Iterator[tuple[str, int, Path]]:
        """Each with its volume's number and file."""
        for each in self._volumes:
            if each is not self._own and (path := each.own_file(self._folder)):
                yield from ((isbn, each.number, path) for isbn in each.isbns.get(path, {}).values())

    def avoided(self, pupil: str | None, group: str | None) -> Avoided:
        """A pupil avoids their own puzzles and those that were for everyone; a book avoids all.

        So does a group that shares its sheets, as its members may change. What was saved since this
        volume began does not steer the choice, and nothing is taken from a volume that has it
        already. So a volume comes out the same however the folder has grown.
        """
        code = self._code(pupil, group)
        earlier = set(self._own.passed_over.get(code, ()))
        later: set[str] = set()
        is_alone = pupil is not None and code == pupil_code(pupil)
        for holder in (None, code) if is_alone else self._by_holder:
            for ids, after in self._by_holder.get(holder, ()):
                is_earlier = after < self.number
                if (is_earlier and after) or not self._own.has(ids, code):
                    (earlier if is_earlier else later).update(ids)
        # A reader of books would feel cheated by a repeat, but a class must have its sheets.
        layouts = self._plan.layouts
        if not (pupil or (layouts and all(each.page_style.handed_out for each in layouts))):
            return Avoided(earlier, later)
        return Avoided(earlier, later, {id_: self._age(id_, code) for id_ in earlier})

    def note_passed_over(self, pupil: str | None, group: str | None, ids: Iterable[str]) -> None:
        """They are saved with the volume, so that deleting an earlier one does not change it."""
        self._passed_over[self._code(pupil, group)].update(ids)

    def had_by(self, pupil: str | None, group: str | None) -> set[str]:
        """As `avoided`, with all that this volume has had."""
        avoided, code = self.avoided(pupil, group), pupil and pupil_code(pupil)
        own = {id_ for id_, holder in self._own.saved_after if not code or holder in (None, code)}
        return own.union(avoided.barred, avoided.replaced)

    def saving(self, puzzle_file: bytes) -> tuple[dict[Path, bytes], list[Problem]]:
        """The files that add a build to the folder, and notices of what that changes."""
        new = [self._placed(record) for record in records_of(puzzle_file)]
        keeps_spec = self._plan.edition is not None and self._own.specs
        new[0]["spec"] = min(self._own.specs) if keeps_spec else self._spec_path
        isbns = self._own.isbns.get(self.path, {}) | {self._spec_path: self._plan.book.isbn}
        if isbns := {spec: isbn for spec, isbn in isbns.items() if isbn}:
            new[0]["isbns"] = isbns
        for holder, first in {_chooser(record): record for record in reversed(new)}.items():
            if ids := self._passed_over[holder]:
                first["passed_over"] = sorted(ids)
        old, earlier = (
            [self._placed(record) for record in _records(path)] if path.exists() else []
            for path in (self.path, self.earlier_path)
        )
        if self._plan.edition is not None and not has_other_puzzles(_lines(old), _lines(new)):
            # Printing them does not show that this version could make them again.
            new = [n | {"generator": o.get("generator")} for o, n in zip(old, new, strict=True)]
        kept = set(map(_given, new + earlier))
        dropped = {_given(record): record for record in old if _given(record) not in kept}
        earlier += dropped.values()
        files = {}
        if dropped:
            earlier[0]["spec"] = new[0]["spec"]
            files[self.earlier_path] = _lines(earlier)
        content = _lines(new)
        causes = list(self._slips())
        if older := older_edition(self.path, _lines(old), content):
            files[older] = _lines(old)
            causes.append(f"another version of puzzlebook made this volume; it is kept as {older}")
        # Last, so that a power cut between two renames leaves a puzzle in two files, not in none.
        files[self.path] = content
        # The newest volume is still a draft, but an older one may have been printed.
        if self.number < self._newest and _has_changed_sheets(old, new):
            causes.append("this seed gave other puzzles before, and the folder keeps those too")
        return files, [self._plan.problem("series", f"series: {cause}") for cause in causes]

    def _code(self, pupil: str | None, group: str | None) -> str | None:
        """Of whom a pupil's puzzles are chosen for."""
        return pupil and (group_code(group) if self._is_by_group else pupil_code(pupil))

    def _age(self, id_: str, code: str | None) -> Age:
        """The last earlier volume in which they had it; and for a group, in which anyone did."""
        numbers = self._earlier_givens
        own = max(numbers.get((id_, holder), 0) for holder in (None, code))
        return (own, numbers.get((id_, _ANYONE), 0) if self._is_by_group else 0)

    @cached_property
    def _earlier_givens(self) -> dict[_Given, int]:
        return {
            (id_, whose): each.number
            for each in self._volumes
            if each.number < self.number
            for id_, holder in (*each.saved_after, *each.of_groups)
            for whose in (holder, _ANYONE)
        }

    @cached_property
    def _by_holder(self) -> dict[str | None, list[tuple[tuple[str, ...], int]]]:
        """The other volumes' ids with their `saved_after`, which is 0 for a file put in by hand."""
        made = [each for each in self._volumes if not each.seed.startswith(_EDITION)]
        found = defaultdict(list)
        for ids, holder in self._loose:
            if not any(each.has(ids, holder) for each in made):
                found[holder].append((ids, 0))
        for each in self._volumes:
            for (id_, holder), after in () if each is self._own else each.saved_after.items():
                found[holder].append(((id_,), after))
        return found

    def _built_before(self) -> _Saved | None:
        """This spec's volume with this seed, or else one whose spec has been moved or renamed."""
        alike = [each for each in self._volumes if each.seed == self._plan.seed]
        alike.sort(key=lambda each: (each.own_file(self._folder) is None, each.number))
        own = [each for each in alike if self._spec_path in each.specs]
        return next(iter(own or filter(self._has_no_other_spec, alike)), None)

    def _has_no_other_spec(self, volume: _Saved) -> bool:
        paths = (self._folder.resolve() / each for each in volume.specs)
        return not any(p.exists() and not is_same_file(p, self._plan.path) for p in paths)

    def _frozen_from(self, edition: Path) -> _Saved | None:
        """The volume that has most of the edition's puzzles, if they are most of its own too."""
        puzzles = {entry.puzzle.id: entry.puzzle for entry in read_puzzles(edition)}.values()
        fits = []
        for each in self._volumes:
            ids = {id_ for id_, _ in each.saved_after}
            shared = sum(puzzle.is_among(ids) for puzzle in puzzles)
            own_file = each.own_file(self._folder)
            size = each.files[own_file] if own_file else max(each.files.values(), default=0)
            fits.append((shared / max(len(puzzles), size), each))
        share, best = max(fits, key=lambda fit: fit[0], default=(0, None))
        return best if share > 0.5 else None

    def _own_path(self) -> Path:
        """The name that the volume has, or the best free one. Neither of its files is another's."""
        others = set(self._folder.glob("*")) - self._own.files.keys()
        taken = {path.name.casefold() for path in others}
        named = (self._folder / f"{name}.jsonl" for name in _names(self._own.seed))
        paths = chain(filter(None, [self._own.own_file(self._folder)]), named)
        return next(p for p in paths if taken.isdisjoint((p.name, _earlier_path(p).name)))

    def _placed(self, record: Record) -> Record:
        """As the folder holds it: with its volume, and with a code in place of a pupil's name."""
        given = _given(record)
        after = self._own.saved_after.get(given, self._newest)
        if record.get("pupil"):
            keys = ["group_code", "in_group"] if self._is_by_group else ["in_group"]
            record = record | dict.fromkeys(keys, group_code(record.get("group")))
        record = {k: v for k, v in record.items() if k not in ("pupil", "group", "built_from")}
        record |= {"pupil_code": given[1]} if given[1] else {}
        record |= {"seed": self._own.seed, "series_number": self.number}
        return record | {"saved_after": after} if after > self.number else record

    def _slips(self) -> Iterator[str]:
        """For a new volume that may have been meant as an old one."""
        seed, remedy = self._own.seed, f"if that is a slip, delete {self.path}"
        for other in () if self._own.files or self._plan.edition else self._volumes:
            if other.seed == seed:
                cause = f"volume {other.number} has this seed too, but is another spec's"
                yield f"{cause}, so this is a new volume; {remedy}"
            elif _letters(other.seed) == _letters(seed):
                yield f"the seed {seed!r} is not {other.seed!r}, so this is a new volume; {remedy}"


def series_of(plan: Plan) -> Series | None:
    return Series(plan, plan.series) if plan.series else None


def _read(folder: Path) -> tuple[list[_Saved], set[_Loose]]:
    """The volumes in order, and the puzzles of the files that were put there by hand."""
    volumes: dict[tuple[int, str], _Saved] = {}
    loose: set[_Loose] = set()
    for path in sorted(folder.glob("[!.]*.jsonl")):
        records = _records(path)
        # A build's own file is taken at its word: a year of worksheets is slow to read in full.
        parts = defaultdict(list)
        for record in records:
            match record:
                case {"id": str(), "seed": str(seed), "series_number": int(number)}:
                    parts[number, seed].append(record)
        for (number, seed), part in parts.items():
            volume = volumes.setdefault((number, seed), _Saved(seed, number))
            volume.add(path, part)
            if len(part) < len(records):
                # The user has joined it with something else, which makes it theirs.
                del volume.files[path]
        if sum(map(len, parts.values())) < max(1, len(records)):
            loose.update(_loose_puzzles(path))
    return [volumes[key] for key in sorted(volumes)], loose


def _loose_puzzles(path: Path) -> Iterator[_Loose]:
    if not holds_records(read_text(path, limits.PUZZLE_FILE_BYTES)):
        yield from (((id_,), None) for id_ in possible_ids(path))
        return
    for entry in read_puzzles(path, mixed=True):
        yield tuple(entry.puzzle.ids.values()), _holder(entry.record)


def _records(path: Path) -> list[Record]:
    try:
        return records_of(path.read_bytes())
    except OSError as error:
        raise InputError(Problem(f"cannot be read: {error.strerror}", str(path))) from None


def _given(record: Record) -> _Given:
    return record["id"], _holder(record)


def _holder(record: Mapping[str, object]) -> str | None:
    name, code = record.get("pupil"), record.get("pupil_code")
    return pupil_code(str(name)) if name else str(code) if code else None


def _chooser(record: Record) -> str | None:
    """The code of the group that shared it, or else of its holder."""
    return str(record["group_code"]) if "group_code" in record else _holder(record)


def _has_changed_sheets(old: Iterable[Record], new: Iterable[Record]) -> bool:
    """A pupil who is in only one of the two changes nobody's."""
    before, after = (grouped(map(_given, each), itemgetter(1)) for each in (old, new))
    return any(after.get(holder, givens) != givens for holder, givens in before.items())


def _lines(records: Iterable[Record]) -> bytes:
    texts = (json.dumps(record, ensure_ascii=False, separators=(",", ":")) for record in records)
    return "".join(f"{text}\n" for text in texts).encode()


def _names(seed: str) -> Iterator[str]:
    """Those that a volume's file may have, best first."""
    name = re.sub(r"[^a-z0-9]+", "-", seed.lower()).strip("-")[:60]
    if name and not is_reserved(name):
        yield name
    marked = f"{name or 'seed'}-{blake2b(ascii(seed).encode(), digest_size=4).hexdigest()}"
    yield marked
    yield from (f"{marked}-{number}" for number in count(2))


def _earlier_path(path: Path) -> Path:
    return path.with_suffix(".earlier.jsonl")


def _relative(path: Path, folder: Path) -> str:
    # On Windows no relative path leads to another drive.
    with suppress(ValueError):
        path = Path(os.path.relpath(path.resolve(), folder.resolve()))
    return path.as_posix()


def _letters(seed: str) -> str:
    return "".join(filter(str.isalnum, seed.casefold()))
