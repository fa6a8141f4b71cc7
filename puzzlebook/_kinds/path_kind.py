"""What the kinds share whose answer is one line through every cell, from 1 to a last number."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence, Sized

from puzzlebook._kinds.kind import Kind
from puzzlebook._kinds.puzzle import Pairs, Puzzle
from puzzlebook._model.board import Board
from puzzlebook._phrases import say


class PathKind(Kind):
    closed = False
    covers = "one line"

    @abstractmethod
    def last_number(self, board: Board, clues: Sized) -> int:
        """The value at the end of the line, whether or not it is given."""

    def numberings(self, board: Board, clues: Pairs) -> list[Pairs]:
        last = self.last_number(board, clues)
        return [clues, [(place, last + 1 - value) for place, value in clues]]

    def short_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        name = self.plays_like(puzzles[0].board.grid)
        lasts = {self.last_number(puzzle.board, puzzle.clues) for puzzle in puzzles}
        key = f"kind.{name}.rule"
        if len(lasts) > 1 and "{last}" in phrases[key]:
            key = f"rules.{name}"
        return self._say(phrases, key, max(lasts))

    def full_rule(self, puzzles: Sequence[Puzzle], phrases: Mapping[str, str]) -> str:
        board, clues = puzzles[0].board, puzzles[0].clues
        key = f"how-to.{self.plays_like(board.grid)}"
        return self._say(phrases, key, self.last_number(board, clues))

    def _say(self, phrases: Mapping[str, str], key: str, last: int) -> str:
        return say(phrases, key, start=phrases["mark.start"], end=phrases["mark.end"], last=last)
