"""Work already done, kept in the user's cache folder. Losing any of it costs only time."""

import gzip
import json
import os
import zlib
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from importlib.machinery import EXTENSION_SUFFIXES
from io import FileIO
from itertools import chain
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from puzzlebook._runtime.files import write_files
from puzzlebook.errors import BuildError

MOST_BYTES = 256 * 1024 * 1024
_PACKAGE = Path(__file__).parent.parent
_SOURCES = (".py", ".jsonl", ".yaml")
_EXTENSIONS = tuple(EXTENSION_SUFFIXES)
_GENERATOR = "build engine formats generate kinds links model puzzle shapes spec teach"


@cache
def generator_version() -> str:
    """A hash of the sources that have a say in a book's puzzles: the same on every machine."""
    digest = blake2b(digest_size=4)
    for content in _contents(_GENERATOR, _SOURCES):
        digest.update(content.replace(b"\r\n", b"\n"))
    return digest.hexdigest()


@cache
def running_version() -> str:
    """Also of the extensions, which run even if stale, and of what words the web page's solves."""
    contents = chain(_contents(_GENERATOR, _EXTENSIONS), _contents("phrases web", _SOURCES))
    return f"{generator_version()} {list(map(zlib.crc32, contents))}"


def _contents(folders: str, endings: tuple[str, ...]) -> Iterator[bytes]:
    """Every command reads these hundreds of files, which is slower by half with Path."""
    trees = chain(*(os.walk(_PACKAGE / f"_{folder}") for folder in folders.split()))
    paths = (f"{at}/{name}" for at, _, names in trees for name in names if name.endswith(endings))
    for path in sorted(path.replace(os.sep, "/") for path in paths):
        with FileIO(path) as file:
            yield file.readall()


def cache_folder() -> Path:
    chosen = os.environ.get("PUZZLEBOOK_CACHE")
    return Path(chosen) if chosen else user_cache_path("puzzlebook", appauthor=False)


class Cache:
    """Tables of JSON values, one file for each key. With no folder it keeps nothing."""

    def __init__(self, folder: Path | None) -> None:
        # A folder of its own, as `prune` deletes from it and the user may name any parent.
        self._folder = folder and folder / "puzzlebook-tables"
        self._has_grown = False

    def load(self, key: str) -> dict[str, Any]:
        """The table, or an empty one where it is missing or fails its checksum."""
        if (path := self._path(key)) is None:
            return {}
        try:
            table = json.loads(gzip.decompress(path.read_bytes()))[path.name]
        except (OSError, EOFError, zlib.error, ValueError, LookupError, TypeError):
            return {}
        with suppress(OSError):
            os.utime(path)
        return table if isinstance(table, dict) else {}

    def save(self, key: str, table: dict[Any, Any]) -> None:
        """Of two builds that save one table at once, the later wins: both are right."""
        if (path := self._path(key)) is None:
            return
        text = json.dumps({path.name: table}, separators=(",", ":"))
        with suppress(BuildError):
            write_files({path: gzip.compress(text.encode(), compresslevel=1)})
            self._has_grown = True

    def prune(self) -> None:
        """Delete the tables used longest ago until the rest fit."""
        if self._folder is None or not self._has_grown:
            return
        files, self._has_grown = [], False
        for path in self._folder.glob("*"):
            with suppress(OSError):
                status = path.stat()
                files.append((status.st_mtime_ns, status.st_size, path))
        total = 0
        for _, size, path in sorted(files, reverse=True):
            total += max(size, 4096)
            if total > MOST_BYTES:
                with suppress(OSError):
                    path.unlink()

    def _path(self, key: str) -> Path | None:
        if self._folder is None:
            return None
        name = blake2b(f"{running_version()} {key!a}".encode(), digest_size=16).hexdigest()
        return self._folder / f"{name}.json.gz"
