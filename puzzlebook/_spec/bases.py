"""Finds the file that a layout or a theme names as its `base`."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from puzzlebook._limits import NESTING
from puzzlebook._messages import suggestion
from puzzlebook._model.values import Inputs, folded
from puzzlebook._resources import search_path

_Folder = Literal["layouts", "themes"]


def files_by_name(what: _Folder, spec_folder: Path) -> dict[str, list[Path]]:
    """The user's own comes before a shipped one."""
    found: dict[str, list[Path]] = {}
    for path in (p for place in search_path(what, spec_folder) for p in sorted(place.iterdir())):
        if re.fullmatch(r"(?i)[^.].*\.ya?ml", path.name) and path.is_file():
            found.setdefault(path.stem.casefold(), []).append(path)
    return found


def find_base(what: _Folder, typed: str, inputs: Inputs, chain: Sequence[Path]) -> Path:
    """`chain` has the files that led to it. Raises a ValueError, worded to follow its name."""
    if len(chain) >= NESTING:
        raise ValueError(f"is over the limit of {NESTING} {what} built one on another")
    by_name = files_by_name(what, inputs.folder)
    if not (paths := by_name.get(folded(typed))):
        if not re.search(r"[/\\]|\.ya?ml$", typed.lower()):
            raise ValueError(f"is not known; {suggestion(typed, sorted(by_name))}")
        paths = [inputs.find(typed.strip(), chain[-1].parent if chain else None)]
    # The user's a4.yaml may say `base: a4`, and then means the shipped one.
    for path in paths:
        if not any(path.samefile(earlier) for earlier in chain):
            inputs.paths.add(path)
            return path
    circle = " → ".join(path.stem for path in (*chain, paths[0]))
    raise ValueError(f"leads back to itself in a circle: {circle}")
