"""What the page may ask for. Each module here serves one view, and is found by itself.

A call takes the session and the page's arguments, and runs in a thread of its own. It returns data
for JSON, a `Content`, or the `Path` of a download. A PuzzlebookError reaches the page as problems.
"""

from collections.abc import Callable, Mapping
from importlib import import_module
from pkgutil import iter_modules
from typing import Any, NamedTuple, TypeVar

_Call = TypeVar("_Call", bound=Callable[..., Any])
_CALLS: dict[tuple[str, str], Callable[..., Any]] = {}


class Content(NamedTuple):
    data: bytes
    media_type: str = "image/png"
    headers: Mapping[str, str] = {}


def query(call: _Call) -> _Call:
    """It changes nothing, and has an address: `ask` and `address` in the page."""
    _CALLS["GET", call.__name__] = call
    return call


def action(call: _Call) -> _Call:
    """It may change something: `act` in the page."""
    _CALLS["POST", call.__name__] = call
    return call


def all_calls() -> dict[tuple[str, str], Callable[..., Any]]:
    for module in iter_modules(__path__):
        import_module(f"{__name__}.{module.name}")
    return _CALLS
