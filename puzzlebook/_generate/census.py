"""How many different puzzles a recipe has, judged by how often the same ones come again."""

from collections import Counter

_MOST_REPEATS_IN_A_ROW = 500
_FEWEST_REPEATS = 40
_ESTIMATE_MARGIN = 4


class DistinctEstimate:
    def __init__(self) -> None:
        self._sightings: Counter[str] = Counter()
        self._seen_times: Counter[int] = Counter()
        self.repeats = 0
        self.repeats_in_a_row = 0

    def __len__(self) -> int:
        return len(self._sightings)

    def __contains__(self, puzzle_id: str) -> bool:
        return puzzle_id in self._sightings

    def sight(self, puzzle_id: str) -> bool:
        """Count a puzzle, and return whether it is new."""
        before = self._sightings[puzzle_id]
        self._sightings[puzzle_id] += 1
        self._seen_times[before] -= 1
        self._seen_times[before + 1] += 1
        self.repeats += before > 0
        self.repeats_in_a_row = self.repeats_in_a_row + 1 if before else 0
        return not before

    def rules_out(self, needed: int) -> bool:
        """Whether so many different puzzles are clearly more than will ever come."""
        if self.repeats_in_a_row >= _MOST_REPEATS_IN_A_ROW:
            return True
        if self.repeats < _FEWEST_REPEATS + len(self):
            return False
        # Chao's estimate of how many are still unseen. It errs low, hence the margin.
        once, twice = self._seen_times[1], self._seen_times[2]
        unseen = once * once / (2 * (twice + 1))
        return needed > len(self) + _ESTIMATE_MARGIN * (unseen + 3)
