"""Books of pen-and-paper path puzzles."""

__version__ = "0.1.0"
