"""How a job is carried out. None of it changes the result."""

from collections.abc import Callable
from dataclasses import dataclass


def _ignore(*_: object) -> None:
    pass


@dataclass(frozen=True, kw_only=True)
class Run:
    jobs: int | None = None
    """The most worker processes. None is one for each core."""
    cache: bool = True
    progress: Callable[[str, int, int], None] = _ignore
    """Told what is being made, how many are done, and of how many."""
    notify: Callable[[str], None] = _ignore
    """Told what the user should know, though it stops nothing."""
