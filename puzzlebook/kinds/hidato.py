"""Hidato: write 1 to N so that consecutive numbers touch, at a side or a corner."""

from puzzlebook.kinds.numbered import Numbered

FAMILY = Numbered()
