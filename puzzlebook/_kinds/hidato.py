"""Hidato: write 1 to N so that consecutive numbers touch, at a side or a corner."""

from puzzlebook._kinds.numbered import Numbered

FAMILY = Numbered()
