"""Where the shipped layouts/, fonts/ and themes/ are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def search_path(folder: Literal["layouts", "fonts", "themes"], spec_folder: Path) -> list[Path]:
    """The folders to look in, the user's own first."""
    return [path for path in (spec_folder / folder, shipped_folder(folder)) if path.is_dir()]


def shipped_folder(folder: str) -> Path:
    bundled = _PACKAGE / "_bundled" / folder
    return bundled if bundled.is_dir() else _PACKAGE.parent / folder
