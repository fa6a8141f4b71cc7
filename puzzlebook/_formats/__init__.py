"""The user's files: puzzles as JSON Lines, typed grids or puzz.link addresses, and pictures."""
