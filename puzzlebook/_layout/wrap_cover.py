"""Moved to covers.py."""

from puzzlebook._layout.covers import GROUND, wrap_cover

__all__ = ["GROUND", "wrap_cover"]
