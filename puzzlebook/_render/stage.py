"""Moved to pen.py."""

from puzzlebook._render.pen import PlacedBoard as Stage

__all__ = ["Stage"]
