"""Grids as people type them, from lines of text to puzzles."""
