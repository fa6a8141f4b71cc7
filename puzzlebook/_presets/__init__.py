"""The specs that a book starts from. Each file here opens with `# Its title: what it makes.`"""

import os
import re
from datetime import date
from pathlib import Path
from secrets import randbelow
from typing import NamedTuple

_FIRST = ("tablet", "classroom", "paperback", "book")
_SEED = re.compile(r"(?m)^seed: 1 {0,5}")
_DATES = re.compile(r"(?m)^dates: \S+")
_PUPILS = re.compile(r"(?m)^pupils: (\S+)")


class Preset(NamedTuple):
    path: Path
    title: str
    summary: str


def presets() -> dict[str, Preset]:
    """By name."""
    paths = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.yaml"))}
    found = {}
    for name in dict.fromkeys([*_FIRST, *paths]):
        heading = paths[name].read_text("utf-8").partition("\n")[0].strip("# .")
        title, _, summary = heading.rpartition(": ")
        found[name] = Preset(paths[name], title or name.capitalize(), summary)
    return found


def start(preset: Preset, spec: Path) -> dict[Path, bool]:
    """Write a new spec. Gives each file that it names, and whether that was written too."""
    from puzzlebook._runtime.files import write_new

    text = preset.path.read_text("utf-8").partition("\n")[2]
    # With one seed for all, unrelated books would share puzzles.
    text = _DATES.sub(f"dates: {_start_of_year(date.today())}", text)
    write_new(spec, _SEED.sub(f"seed: {100_000 + randbelow(900_000)}", text).encode())
    named = [spec.with_name(name) for name in _PUPILS.findall(text)]
    are_new = {path: not os.path.lexists(path) for path in named}
    for path in filter(are_new.get, named):
        write_new(path, preset.path.with_name(path.name).read_bytes())
    return are_new


def _start_of_year(today: date) -> date:
    """A year of puzzles begins with this month, or from November with the new year."""
    return date(today.year + 1, 1, 1) if today.month >= 11 else today.replace(day=1)
