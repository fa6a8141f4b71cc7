"""Puzzles as text: JSON Lines, typed grids and puzz.link addresses."""
