"""What the page may ask for. Each module here serves one view, and is found by itself.

A call takes the session and the page's arguments. It returns data for JSON, or a `Content`.
A PuzzlebookError reaches the page as problems.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple, TypeVar

from puzzlebook._studio.worker import Rank

_Function = TypeVar("_Function", bound=Callable[..., Any])
KEEP = {"Cache-Control": "private, max-age=86400"}
"""For what never changes. The next run has another address."""


class Content(NamedTuple):
    data: bytes
    media_type: str = "image/png"
    headers: Mapping[str, str] = {}


class Call(NamedTuple):
    function: Callable[..., Any]
    rank: Rank | None
    """Among the worker's jobs. Without one, it runs in a thread of its own."""


_CALLS: dict[tuple[str, str], Call] = {}


def _offered(method: str, rank: Rank | None = None) -> Callable[[_Function], _Function]:
    def offer(function: _Function) -> _Function:
        _CALLS[method, function.__name__] = Call(function, rank)
        return function

    return offer


query = _offered("GET")
"""It changes nothing, and has an address: `ask` and `address` in the page."""
drawing = _offered("GET", Rank.GLANCE)
"""A query that draws but makes no puzzles."""
book_query = _offered("GET", Rank.USUAL)
"""A query on the open book. If it takes the asker's `tab`, a newer question cancels an older."""
action = _offered("POST")
"""It may change something: `act` in the page."""
job = _offered("POST", Rank.WRITE)
"""An action of the Finishing view on the open book."""


def all_calls() -> dict[tuple[str, str], Call]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return _CALLS
