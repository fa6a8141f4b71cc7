"""The old home of two names, until _build/extras.py imports them from filters."""

from puzzlebook._generate.filters import pack, unpack

__all__ = ["pack", "unpack"]
