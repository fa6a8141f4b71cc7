"""Moved to covers.py."""

from puzzlebook._layout.covers import wrap_cover

__all__ = ["wrap_cover"]
