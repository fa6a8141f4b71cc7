"""What a kind is like, as far as that can be said without a puzzle."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import ClassVar, Literal, NamedTuple

from puzzlebook._model.values import MM, Keys
from puzzlebook._puzzle.board import Board, Cell, Grid, Solution
from puzzlebook._puzzle.steps import DEDUCTION_LEVELS, Facts, Level, Step

Pairs = list[tuple[int, int]]
PEN_CELL = 6 * MM


class Look(NamedTuple):
    """How a kind's boards are painted, apart from their marks."""

    grid: Literal["cells", "dots", "walls"] = "cells"
    """Every cell's sides; only the grid points; or only the walls and the outline, alike."""
    dashes: bool = False
    """True if a link is a dash between two texts, and not part of an unbroken line."""
    least_cell: float = PEN_CELL
    """The width that a solver's pen needs, unless a layout says otherwise."""
    reading_cell: float = 4.6 * MM
    """The width that suits a board which is only looked at."""
    least_easy_cell: float = 0
    """The width that a child's crayon needs on an easy board, where that is more."""
    wanted_cells: tuple[float, ...] = ()
    """For each level, the width to give where there is room, if the least is too little."""

    def least(self, level: Level | None) -> float:
        return max(self.least_cell, self.least_easy_cell if level == "easy" else 0)

    def wanted(self, level: Level | None) -> float:
        return dict(zip(DEDUCTION_LEVELS, self.wanted_cells, strict=False)).get(level or "easy", 0)

    def overhang(self, side: int, *, pictured: bool = False) -> float:
        """The cells kept free around a board whose longer side has so many.

        They hold a line that runs along the rim, or what stands outside a gap in the walls.
        Boards of dots need more than their line, or two would read as one.
        """
        outside = max(1.5, side / 6) if pictured else max(0.8, side / 22)
        return {"cells": 0, "dots": 0.6, "walls": outside}[self.grid]


class Traits:
    name: ClassVar[str]
    """As specs and records have it."""
    options: ClassVar[type[Keys]] = Keys
    """The section keys that it adds, with their defaults and limits."""
    finishing_keys: ClassVar[tuple[str, ...]] = ()
    """Those of them that only `Generator.finish` reads, and that therefore seed no candidate."""
    default_side: ClassVar[int] = 7
    child_options: ClassVar[Mapping[str, object]] = MappingProxyType({})
    """Defaults for its own keys, in a children's section that is all easy."""
    smallest_side: ClassVar[int] = 3
    largest_side: ClassVar[int] = 20
    largest_read: ClassVar[int] = 50
    """The side of a board that is read, and not made."""
    diagonals: ClassVar[bool] = False
    """True if squares that meet at a corner are neighbours."""
    on_points: ClassVar[bool] = False
    """True if its links join grid points, and False if they join the middles of cells."""
    written: ClassVar[bool] = False
    """True if the solver numbers the cells of the line, and False if they draw it."""
    closed: ClassVar[bool] = False
    """True if a line's last place joins its first."""
    covers: ClassVar[Literal["one line", "lines", "part"]]
    """What uses the board's cells: one line all of them; lines all of them, unless the puzzle's
    `fill` is off; or an answer only a part."""
    several_solutions: ClassVar[bool] = False
    """True if a book may print a puzzle with several solutions without being asked to."""
    for_one_solution: ClassVar[str] = "`filters: {max_solutions: 1}`"
    """The keys with which a section gets no such puzzles."""
    pictured: ClassVar[Literal["ends", "pairs"] | None] = None
    """The clues that pictures may stand for: the first and the last, or those of each value."""
    look: ClassVar[Look] = Look()

    def numberings(self, board: Board, clues: Pairs) -> list[Pairs]:
        """The lists of (place, value) that pose the same puzzle, and so share its id."""
        return [clues]

    def plays_like(self, grid: Grid) -> str:
        """The kind whose rules, in the same words, and whose ids it has on this grid."""
        return self.name

    def same_game(self, grid: Grid) -> tuple[str, ...]:
        """The kinds, itself among them, in which a board and its clues pose the same puzzle."""
        return (self.name,)

    def values(self, lines: Solution) -> Mapping[Cell, int]:
        """What an answer with these lines has in the cells."""
        return {}

    def widest_text(self, cells: int) -> int:
        """The digits that a cell of so large a board must fit. A rare wider clue is condensed."""
        return 2

    def entered(self, facts: Facts) -> Facts:
        """Those of the facts that a solver puts on the paper."""
        return facts

    def is_local(self, step: Step) -> bool:
        """True if a diagram of the places that the step touches is enough to follow it."""
        return True


TRAITS: dict[str, Traits] = {}
"""By the kind's name. Registering a kind puts it here."""


def traits_of(kind: str) -> Traits:
    if kind in TRAITS:
        return TRAITS[kind]
    # The one import that runs upward: a puzzle that a user builds or unpickles has loaded no kind.
    from puzzlebook._kinds.registry import kind_named

    return kind_named(kind)
