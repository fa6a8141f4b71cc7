"""The kinds and levels, by the names that records hold."""

from typing import Literal, get_args

Kind = Literal["gated", "zip", "hidato", "numbrix", "numberlink"]
Level = Literal["easy", "medium", "hard", "expert", "search"]

KINDS: tuple[Kind, ...] = get_args(Kind)
KIND_ALIASES: dict[str, Kind] = {"hidoku": "hidato", "arukone": "numberlink", "flow": "numberlink"}
WRITTEN_KINDS: tuple[Kind, ...] = ("hidato", "numbrix")
"""Solved by writing numbers; the others by drawing lines."""

LEVELS: tuple[Level, ...] = get_args(Level)
"""Easiest first. The engine knows a level by its place here."""
DEDUCTION_LEVELS = LEVELS[:-1]
