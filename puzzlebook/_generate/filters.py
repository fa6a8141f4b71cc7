"""The filters. Each bounds one measure of a candidate, from above or from below."""

from collections.abc import Callable
from dataclasses import dataclass

from puzzlebook._generate.candidate import Candidate

Measure = Callable[[Candidate], float | None]


def cells(candidate: Candidate) -> float | None:
    return candidate.cells


def clues(candidate: Candidate) -> float | None:
    return candidate.clues


def chain_length(candidate: Candidate) -> float | None:
    return candidate.longest_chain


def chains_per_cell(candidate: Candidate) -> float | None:
    return None if candidate.chains is None else candidate.chains / candidate.cells


def solutions(candidate: Candidate) -> float | None:
    """A lower bound, unless the count is exact."""
    return candidate.solutions


@dataclass(frozen=True)
class Filter:
    key: str
    """Its name in a spec."""
    measure: Measure
    upper: bool

    def refuses(self, value: float, limit: float) -> bool:
        return value > limit if self.upper else value < limit


FILTERS = {
    each.key: each
    for each in (
        Filter("min_cells", cells, upper=False),
        Filter("max_cells", cells, upper=True),
        Filter("min_clues", clues, upper=False),
        Filter("max_clues", clues, upper=True),
        Filter("max_chain_length", chain_length, upper=True),
        Filter("max_chains_per_cell", chains_per_cell, upper=True),
        Filter("max_solutions", solutions, upper=True),
        Filter("min_solutions", solutions, upper=False),
    )
}
"""Cheapest first, which is the order in which they run."""
