"""Puzzles that people type, paste or draw as text.

A board that rests on an assumption is never said to have no solution: it is refused, with the
assumption, which is its entry's `doubt`.
"""
