"""Moved to raster.py."""

from puzzlebook._render.raster import render_sheet

__all__ = ["render_sheet"]
