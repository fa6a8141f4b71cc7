"""Books of pen-and-paper path puzzles."""
