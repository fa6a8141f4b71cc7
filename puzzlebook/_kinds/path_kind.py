"""What the kinds share whose answer is one line through every cell, from 1 to a last number."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence, Sized

from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.puzzle import Puzzle
from puzzlebook._model.board import Board, Grid
from puzzlebook._phrases import read_phrases, say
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
        grid = puzzles[0].board.grid
        name = self.plays_like(grid)
        lasts = sorted({self.last_number(puzzle.board, puzzle.clues) for puzzle in puzzles})
        key, any_size = f"kind.{name}.rule", f"rules.{name}"
        # A spec that rewords the rule alone keeps its own words for boards of several sizes.
        follows = is_reworded(self, phrases, key) and not is_reworded(self, phrases, any_size)
        if len(lasts) > 1 and "{last}" in phrases[key] and not follows:
            key = any_size
        rule = self._say(phrases, key, "/".join(map(str, lasts)))
        return with_no_diagonals(self, rule, key, grid, phrases)

    def full_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        board, clues = puzzles[0].board, puzzles[0].clues
        key = f"how-to.{self.plays_like(board.grid)}"
        rule = self._say(phrases, key, str(self.last_number(board, clues)))
        return with_no_diagonals(self, rule, key, board.grid, phrases)

    def _say(self, phrases: Mapping[str, str], key: str, last: str) -> str:
        return say(phrases, key, start=phrases["mark.start"], end=phrases["mark.end"], last=last)


def with_no_diagonals(
    kind: Kind, rule: str, key: str, grid: Grid, phrases: Mapping[str, str]
) -> str:
    """The rule with that warning, where it applies. A spec's own wording stays as it is."""
    if grid != "square" or kind.diagonals or is_reworded(kind, phrases, key):
        return rule
    return f"{rule} {phrases['rules.no-diagonals']}"


def is_reworded(kind: Kind, phrases: Mapping[str, str], key: str) -> bool:
    """True if the text of one of the kind's phrases is a spec's own."""
    shipped = (read_phrases(path) for path in sorted((kind.folder / "phrases").glob("*.yaml")))
    return key in phrases and all(texts.get(key) != phrases[key] for texts in shipped)
