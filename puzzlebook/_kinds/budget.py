"""How hard a count tries before it settles for "unknown"."""

from collections.abc import Callable
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Budget:
    times: float = 1
    """A multiple or a share of the kind's usual work."""
    report: Callable[[float], None] = field(default=lambda share: None, compare=False)
    """A long search calls this now and then with the share of its work that it has used."""

    def __reduce__(self) -> tuple[type["Budget"], tuple[float]]:
        """A worker process has no terminal to report to."""
        return Budget, (self.times,)


USUAL = Budget()
