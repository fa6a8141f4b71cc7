"""What a kind asks of the composer of loops, and what it gets back."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from puzzlebook._puzzle.board import Cell, Solution
from puzzlebook._puzzle.steps import Grade

STARTS = 6
ROUNDS_TO_REACH_A_LEVEL = 12


class Design(NamedTuple):
    """What a kind wants of its puzzles at one effort."""

    worth: Sequence[int]
    """For each clue from the lowest, what a loop gains by a site that could hold it: at least 1."""
    cover: float
    """The least share of the nodes that the loop visits."""
    rounds: int
    """Puzzles to choose among. Clues are swapped between one and the next."""
    budget: int
    """The links that a round's swaps may mark, for each site. With 0, swaps only reach a level."""
    least_share: float = 0
    """Of the sites, those that keep a clue. The last clues cost by far the most to take away."""
    lowest_share: float = 1
    """Of the sites, the most to which swaps give the lowest clue above easy. A 0 says too much."""
    way_in: float = 0
    """The least share of the links that the easy rules decide before any other is needed."""


class Pattern(NamedTuple):
    """Where a puzzle's clues may stand."""

    partners: Mapping[Cell, Cell]
    """Each site and its partner both hold a clue, or neither."""
    allowed: Mapping[Cell, int] = MappingProxyType({})
    """The only clue that a site may hold. The others may hold any."""
    pinned: Mapping[Cell, int] = MappingProxyType({})
    """Clues that stay, needed or not. Their partners are among them."""


class Composed(NamedTuple):
    clues: dict[Cell, int]
    partners: Mapping[Cell, Cell]
    solution: Solution
    grade: Grade
    pacing: float
    """Higher for an easy opening, some steps of the top level but not many, and short what-ifs."""
