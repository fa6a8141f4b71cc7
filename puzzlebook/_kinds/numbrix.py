"""Numbrix: Hidato on a board whose squares are neighbours only where they share a side."""

from puzzlebook._kinds.numbered import Numbered

FAMILY = Numbered()
