"""Where the shipped layouts/, fonts/ and themes/ are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).parent


def search_path(folder: Literal["layouts", "fonts", "themes"], spec_folder: Path) -> list[Path]:
    """The folders to look in, the user's own first."""
    bundled = _PACKAGE / "_bundled" / folder
    shipped = bundled if bundled.is_dir() else _PACKAGE.parent / folder
    return [path for path in (spec_folder / folder, shipped) if path.is_dir()]
