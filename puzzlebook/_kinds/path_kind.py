"""What the kinds share whose answer is one line through every cell, from 1 to a last number."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence, Sized
from functools import cache

from puzzlebook._kinds.kind import Kind
from puzzlebook._phrases import LANGUAGES, common_phrases, say
from puzzlebook._puzzle.board import Board, Grid
from puzzlebook._puzzle.puzzle import Puzzle
from puzzlebook._puzzle.traits import Pairs


class PathKind(Kind):
    covers = "one line"

    @abstractmethod
    def last_number(self, board: Board, clues: Sized) -> int:
        """The value at the end of the line, whether or not it is given."""

    def numberings(self, board: Board, clues: Pairs) -> list[Pairs]:
        last = self.last_number(board, clues)
        return [clues, [(place, last + 1 - value) for place, value in clues]]

    def short_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        name = self.plays_like(puzzles[0].board.grid)
        key = f"kind.{name}.rule"
        if len(self._lasts(puzzles)) > 1 and "{last}" in phrases[key]:
            key = f"rules.{name}"
        return self._rule(key, puzzles, phrases)

    def full_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        return self._rule(f"how-to.{self.plays_like(puzzles[0].board.grid)}", puzzles, phrases)

    @property
    def split_phrases(self) -> Mapping[str, str]:
        return {f"rules.{self.name}": f"kind.{self.name}.rule"}

    def _lasts(self, puzzles: Sequence[Puzzle]) -> list[int]:
        return sorted({self.last_number(puzzle.board, puzzle.clues) for puzzle in puzzles})

    def _rule(self, key: str, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        last = "/".join(map(str, self._lasts(puzzles)))
        rule = say(phrases, key, start=phrases["mark.start"], end=phrases["mark.end"], last=last)
        return with_no_diagonals(self, rule, key, puzzles[0].board.grid, phrases)


def with_no_diagonals(
    kind: Kind, rule: str, key: str, grid: Grid, phrases: Mapping[str, str]
) -> str:
    """The rule with that warning, where it applies. A spec's own wording stays as it is."""
    if grid != "square" or kind.diagonals:
        return rule
    keys = (key, f"children.{key}")
    shipped = (kind.phrases(language).get(each) for language in LANGUAGES for each in keys)
    # A rule that is reworded alone is whole. A translation has both sentences.
    is_due = phrases[key] in shipped or phrases.get("rules.no-diagonals") not in _shipped_texts()
    return f"{rule} {phrases['rules.no-diagonals']}" if is_due else rule


@cache
def _shipped_texts() -> set[str]:
    return {text for language in LANGUAGES for text in common_phrases(language).values()}
