"""Tells a file from an earlier one at the same path, for whatever remembers its content."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

State = tuple[object, ...]


def state_of(path: Path) -> State:
    """A folder's is the names in it, and a missing file's is empty."""
    with suppress(OSError):
        if path.is_dir():
            return tuple(sorted(p.name for p in path.iterdir() if not p.name.startswith(".")))
        # Files out of one archive have one date, which copying and moving may keep.
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
    return ()


def states(paths: Iterable[Path]) -> dict[Path, State]:
    return {path: state_of(path) for path in paths}
