"""The keys that choose a book's puzzles. The text under each is its description."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, PlainValidator, ValidationInfo, WithJsonSchema

from puzzlebook._formats.class_lists.class_list import ClassList
from puzzlebook._model.values import (
    ANY_CASE,
    AS_WHOLE,
    File,
    Many,
    Title,
    existing_file,
    folded,
    inputs_of,
)
from puzzlebook._spec.keys.days import DatesKey
from puzzlebook._spec.keys.pupils import Pupils
from puzzlebook._spec.keys.section import Filters
from puzzlebook._spec.plan import NEXT_IN_SERIES, Exclusion
from puzzlebook._spec.validation import OptionalKeys

_PUZZLE_FILE_ENDINGS = (".jsonl", ".json", ".txt")
_MOST_MATCHES = 10_000
_MOST_VOLUMES = 9_999


def _seed(value: str) -> str:
    return date.today().isoformat() if value.casefold() == "today" else value


def _path(value: Any, info: ValidationInfo, what: str) -> Path:
    if not isinstance(value, str) or not value.strip() or "\0" in value:
        raise ValueError(f"should be the path of {what}")
    return inputs_of(info).folder / Path(value.strip().replace("\\", "/")).expanduser()


@contextmanager
def _usable_paths() -> Iterator[None]:
    try:
        yield
    except (OSError, RuntimeError, NotImplementedError) as error:
        raise ValueError(f"is not a usable path ({type(error).__name__})") from None


@_usable_paths()
def _exclusion(value: Any, info: ValidationInfo) -> Exclusion:
    path = _path(value, info, "a puzzle file or a folder, or a glob such as old/*.jsonl")
    if path.is_dir():
        folder, pattern = path, "**/*"
    elif not path.is_file() and (wild := re.search(r"[^/\\]*[*?[].*", value.strip())):
        folder = _path(value.strip()[: wild.start()] or ".", info, "a folder")
        pattern = re.sub(r"(/|\*\*)$", r"\1/*", wild[0].replace("\\", "/"))
        if re.search(r"[^/]\*\*|\*\*[^/]", pattern):
            raise ValueError("should have ** only between slashes, as in old/**/*.jsonl")
        if not folder.is_dir():
            raise ValueError(f"matches nothing: there is no such folder as {folder}")
    else:
        return Exclusion(value, (existing_file(value, info),))
    matches = list(islice(folder.glob(pattern), _MOST_MATCHES + 1))
    if len(matches) > _MOST_MATCHES:
        raise ValueError(f"is over the limit of {_MOST_MATCHES:,} files")
    # A pattern with an ending of its own may ask for any; `*` would also bring PDFs and pictures.
    endings = _PUZZLE_FILE_ENDINGS if pattern.endswith("*") else ("",)
    files = (path for path in sorted(matches) if path.name.lower().endswith(endings))
    found = Exclusion(value, tuple(p for p in files if p.is_file() and p.name[0] != "."), folder)
    inner = islice(folder.glob(pattern.rpartition("/")[0]), _MOST_MATCHES) if "/" in pattern else ()
    inputs_of(info).paths.update((folder, *filter(Path.is_dir, inner), *found.files))
    return found


@_usable_paths()
def _series(value: Any, info: ValidationInfo) -> Path:
    path = _path(value, info, "a folder, such as weeks/")
    if path.exists() and not path.is_dir():
        raise ValueError("is a file; it should be a folder, such as weeks/")
    return path


def _volume(value: Any) -> int:
    if folded(value) == "auto":
        return NEXT_IN_SERIES
    if re.fullmatch(r"[0-9]{1,9}", str(folded(value))) and 1 <= int(folded(value)) <= _MOST_VOLUMES:
        return int(folded(value))
    raise ValueError(f"should be a whole number from 1 to {_MOST_VOLUMES:,}, or auto")


_TEXT = WithJsonSchema({"type": "string"})
_VOLUME = WithJsonSchema({"anyOf": [{"type": "integer", "minimum": 1}, {"const": "auto"}]})


class Contents(OptionalKeys):
    seed: Annotated[Title, AfterValidator(_seed)] = "1"
    """The same seed gives the same puzzles. It is a number, any text, a date, or `today`."""
    filters: Filters = Filters()
    """These limits hold in every section, but those on solutions only for gated paths."""
    sections: Any = ()
    """The sections hold the puzzles, in printed order."""
    dates: DatesKey | None = None
    """The first puzzle has this date, and each later one has the next day or week."""
    edition: File | None = None
    """The book takes its puzzles from this frozen puzzle file, and makes no new ones."""
    exclude: Many[Annotated[Exclusion, PlainValidator(_exclusion), _TEXT]] = ()
    """No puzzle in these puzzle files, folders or patterns (old/*.jsonl) will appear."""
    series: Annotated[Path, PlainValidator(_series), _TEXT] | None = None
    """This folder keeps the puzzles of every build, so that no later volume repeats one."""
    volume: Annotated[int, PlainValidator(_volume), _VOLUME] | None = None
    """This number is printed with the title. `auto` takes the book's place in its `series`."""
    variants: Annotated[int, Field(ge=1, le=1_000), AS_WHOLE] = 1
    """This many copies are made, each with different puzzles."""
    pupils: Pupils = ClassList()
    """Each pupil in this class list, or list of names, gets a copy with their name on it."""
    groups: dict[str, dict[str, Any]] = Field(default_factory=dict)
    """Each group of pupils can have its own section keys, such as a size and a level."""
    sheets: Annotated[Literal["pupil", "group"], ANY_CASE] = "pupil"
    """Each pupil can have their own puzzles, or the same as the rest of their group."""
    collate: Annotated[Literal["pupil", "day"], ANY_CASE] = "pupil"
    """The sheets can be sorted pupil by pupil, or into a pile for each day (each section)."""
