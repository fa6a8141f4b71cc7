"""Hidato and Numbrix: write 1 to N along a path through every cell."""
