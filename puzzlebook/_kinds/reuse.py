"""Solvers are dear to set up, so each board's are kept for its next puzzle."""

from collections.abc import Callable
from functools import lru_cache, wraps
from threading import local
from typing import TypeVar

from puzzlebook._model.board import Board

_Made = TypeVar("_Made")
_BOARDS_KEPT = 16


def reused(make: Callable[[Board], _Made]) -> Callable[[Board], _Made]:
    """A solver holds the puzzle that it is working on, so every thread has its own."""
    own = local()

    @wraps(make)
    def kept(board: Board) -> _Made:
        if not hasattr(own, "make"):
            own.make = lru_cache(_BOARDS_KEPT)(make)
        made: _Made = own.make(board)
        return made

    return kept
