"""The three ways to name a shape: a built-in figure, a picture or typed rows."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from puzzlebook._puzzle.board import Cell


class ShapeError(Exception):
    """Why a shape cannot make a board."""


@dataclass(frozen=True)
class BuiltIn:
    name: str


@dataclass(frozen=True)
class Picture:
    path: Path


@dataclass(frozen=True)
class Typed:
    rows: int
    cols: int
    cells: frozenset[Cell]

    @classmethod
    def from_rows(cls, typed: Sequence[str]) -> Self:
        """Spaces only line the rows up. Raises ValueError, worded to follow the key."""
        rows = [marks for row in typed if (marks := "".join(row.split()))]
        for number, row in enumerate(rows, 1):
            if stray := row.replace("#", "").replace(".", ""):
                raise ValueError(
                    f"has {stray[0]!r} in row {number}; use # for a cell and . for none"
                )
            if len(row) != len(rows[0]):
                cause = f"has {len(row)} marks in row {number} and {len(rows[0])} in row 1"
                raise ValueError(f"{cause}; fill the rows out with .")
        cells = {(r, c) for r, row in enumerate(rows) for c, mark in enumerate(row) if mark == "#"}
        if not cells:
            raise ValueError("has no cells; write `shape: |` and then rows of # and . below it")
        return cls(len(rows), len(rows[0]), frozenset(cells))


Shape = BuiltIn | Picture | Typed
