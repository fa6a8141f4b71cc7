"""All that a candidate must pass on its own, before it is compared with the book's others."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from puzzlebook._generate.candidate import Candidate
from puzzlebook._generate.filters import FILTERS, Filter, solutions
from puzzlebook._model.steps import DEDUCTION_LEVELS, Level

NO_PUZZLE = "no_puzzle"
UNPROVED = "unproved_count"
LEVEL = "level"
AFTER_COUNTING = (None, "max_solutions", "min_solutions", UNPROVED, LEVEL)
"""The verdicts that only a count of solutions can reach."""
_UNMEASURED = "unmeasured"

_MOST_SOLUTIONS = 1000
"""How far to count where no filter says."""
_SURVEYED_SOLUTIONS = 200


@dataclass(frozen=True)
class Sieve:
    limits: Mapping[str, float]
    """The value of each filter in force, by its key."""
    levels: tuple[Level, ...] = DEDUCTION_LEVELS
    survey: bool = False
    """Whether to take every measure, even of a candidate that has already failed."""

    @cached_property
    def filters(self) -> list[tuple[Filter, float]]:
        return [(each, self.limits[key]) for key, each in FILTERS.items() if key in self.limits]

    @cached_property
    def count_to(self) -> int:
        """One more solution than any that matters."""
        unbounded = max(_MOST_SOLUTIONS, 2 * self.limits.get("min_solutions", 0))
        most = int(self.limits.get("max_solutions", unbounded))
        return 1 + (max(_SURVEYED_SOLUTIONS, 2 * most) if self.survey else most)

    def rejection(self, candidate: Candidate) -> str | None:
        """The first test that the candidate fails, or cannot be shown to pass."""
        if not candidate.cells:
            return NO_PUZZLE
        for each, limit in self.filters:
            value = each.measure(candidate)
            if value is None or (each.measure is solutions and not self._counted(candidate)):
                return _UNMEASURED
            if each.refuses(value, limit):
                return each.key
        if not self._counted(candidate):
            return _UNMEASURED
        if not candidate.exact or (candidate.solutions or 0) >= self.count_to:
            return UNPROVED
        if candidate.level is None:
            return _UNMEASURED
        return None if candidate.level in self.levels else LEVEL

    def failures(self, candidate: Candidate) -> list[str]:
        """Every test that a surveyed candidate fails, in the order in which they run."""
        if not candidate.cells:
            return [NO_PUZZLE]
        failed = [
            each.key
            for each, limit in self.filters
            if each.refuses(each.measure(candidate) or 0, limit)
        ]
        if not candidate.exact:
            return failed if "max_solutions" in failed else [*failed, UNPROVED]
        return failed if candidate.level in self.levels else [*failed, LEVEL]

    def has_failed(self, candidate: Candidate) -> bool:
        """Whether further measures of the candidate would be wasted."""
        return not self.survey and self.rejection(candidate) not in (None, _UNMEASURED)

    def settles(self, candidate: Candidate) -> bool:
        """Whether enough is known of the candidate that it need not be drawn again."""
        if self.survey:
            graded = candidate.level is not None or not candidate.exact
            return not candidate.cells or (self._counted(candidate) and graded)
        rejection = self.rejection(candidate)
        return candidate.record is not None if rejection is None else rejection != _UNMEASURED

    def wants(self, candidate: Candidate) -> bool:
        return candidate.cells > 0 if self.survey else self.rejection(candidate) is None

    def _counted(self, candidate: Candidate) -> bool:
        """Whether counting further could tell no more. A budget spent once is spent again."""
        found = candidate.solutions
        return found is not None and (
            candidate.exact or found >= self.count_to or found < candidate.counted_to
        )
