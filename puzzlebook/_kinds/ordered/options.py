"""The section keys of gated paths and Zip. The text under each is its description."""

from typing import Annotated, Literal

from puzzlebook._kinds.message import MessageOptions
from puzzlebook._model.values import ANY_CASE, Range, RangeOrAuto, Share


class GatedOptions(MessageOptions):
    method: Annotated[Literal["walk", "composed"], ANY_CASE] = "walk"
    """Gated: a random walk makes the board, or it is composed, symmetric and with one solution."""
    gate_every: Range | None = None
    """Gated: steps between gates, or a range such as [3, 7] drawn afresh for each gap.

    Unless set, 5; or [1, 5] on a board that would otherwise have countless solutions.
    """
    holes: Share = 0.0
    """Gated: the share of cells blocked before the walk starts."""


class ZipOptions(MessageOptions):
    walls: RangeOrAuto = None
    """Zip: a number, a range, or auto for walls on some boards, mostly harder ones."""
