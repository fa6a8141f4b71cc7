"""The folder of a series: a puzzle file for each seed, which knows its place among the others."""

import json
import re
from contextlib import suppress
from dataclasses import dataclass
from hashlib import blake2b
from pathlib import Path

from puzzlebook import _limits as limits
from puzzlebook._formats.reader import possible_ids
from puzzlebook._formats.text import read_text
from puzzlebook.errors import InputError, Problem


@dataclass(frozen=True)
class Volume:
    path: Path
    seed: str | None
    """None for a file that was put there by hand, which counts as earlier than all."""
    number: int

    def ids(self) -> set[str]:
        """A build's own file is taken at its word: a year of worksheets is slow to read in full."""
        if self.seed is not None:
            with suppress(ValueError, LookupError, TypeError, RecursionError):
                lines = read_text(self.path, limits.PUZZLE_FILE_BYTES).split("\n")
                return {json.loads(line)["id"] for line in lines if line.strip()}
        return possible_ids(self.path)


def saved_volumes(folder: Path) -> list[Volume]:
    paths = sorted(path for path in folder.glob("*.jsonl") if not path.name.startswith("."))
    return [_saved(path) for path in paths]


def volume_for(folder: Path, seed: str) -> Volume:
    """The seed's own, or the one that a build would add."""
    saved = saved_volumes(folder)
    # A file set aside by a new version has the same seed, and a longer name.
    if own := [volume for volume in saved if volume.seed == seed]:
        return min(own, key=lambda volume: len(volume.path.name))
    name = re.sub(r"[^a-z0-9]+", "-", seed.lower()).strip("-")[:60]
    taken = {volume.path.stem.lower() for volume in saved}
    # Windows reserves names such as `con` and `nul`.
    if not name or name in taken or re.fullmatch(r"con|prn|aux|nul|com\d|lpt\d", name):
        name = f"{name or 'seed'}-{blake2b(ascii(seed).encode(), digest_size=4).hexdigest()}"
    number = 1 + max((volume.number for volume in saved), default=0)
    return Volume(folder / f"{name}.jsonl", seed, number)


def seed_of_edition(folder: Path, edition: Path) -> str | None:
    """That of the volume which the edition was frozen from: the one with most of its puzzles."""
    ids = possible_ids(edition)
    shared = {each.seed: len(ids & each.ids()) for each in saved_volumes(folder) if each.seed}
    return max(shared, key=shared.__getitem__) if any(shared.values()) else None


def _saved(path: Path) -> Volume:
    try:
        with path.open("rb") as file:
            first = json.loads(file.readline(limits.RECORD_CHARACTERS))
    except OSError as error:
        raise InputError(Problem(f"cannot be read: {error.strerror}", str(path))) from None
    except (ValueError, RecursionError):
        first = None
    match first:
        case {"seed": str(seed), "series_number": int(number)}:
            return Volume(path, seed, number)
    return Volume(path, None, 0)
