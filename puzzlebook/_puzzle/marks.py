"""The marks that a kind draws its clues and answers with. Painters know these, and no kind."""

from typing import Literal, NamedTuple

from puzzlebook._puzzle.board import Cell, Edge, Line, edge


class RingMark(NamedTuple):
    """A circle in a cell, with or without text. An accent picks out the end of a line."""

    cell: Cell
    text: str = ""
    role: Literal["ink", "accent"] = "ink"
    picture: str = ""
    """Shown in place of the ring and its text."""


class DiscMark(NamedTuple):
    """A solid circle in a cell."""

    cell: Cell


class TextMark(NamedTuple):
    """Bare text in a cell. A tint is lighter, for what the solver writes."""

    cell: Cell
    text: str
    role: Literal["ink", "tint"] = "ink"


class LineMark(NamedTuple):
    """A line through places of the puzzle's graph: the middles of cells, or grid points.

    An accent is the answer itself. A tint only joins the texts in its cells, and stays clear of
    them. Each line of a series must look different from its neighbours.
    """

    cells: Line
    role: Literal["accent", "tint", "series"] = "accent"
    closed: bool = False

    @property
    def run(self) -> Line:
        """A loop ends with its first place again."""
        return self.cells + self.cells[: self.closed]


class GapMark(NamedTuple):
    """An opening in the outline, between a cell and a place beside it that is no cell.

    An arrow stands outside it, in the puzzle's `overhang`, and points in or out.
    """

    cell: Cell
    outside: Cell
    role: Literal["in", "out"] = "in"
    picture: str = ""
    """Shown in place of the arrow."""

    @property
    def link(self) -> Edge:
        return edge(self.cell, self.outside)


Mark = RingMark | DiscMark | TextMark | LineMark | GapMark
