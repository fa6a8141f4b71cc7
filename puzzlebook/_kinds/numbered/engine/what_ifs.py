"""What-ifs: try a number in each of its few cells, and keep the one that does not fail."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._kinds.numbered.engine.candidates import CORRIDORS, REACH, Candidates
from puzzlebook._kinds.numbered.engine.moves import NumberMoves
from puzzlebook._kinds.numbered.engine.tables import NumberTables, bit_of, word_of

# A round writes in all the singles at once, so a what-if's length does not depend on their order.
_SHORT_ROUNDS: Final = 1
_LONG_ROUNDS: Final = 8
_SHORT_CHOICES: Final = 2
_LONG_CHOICES: Final = 3


@final
class WhatIfs:
    def __init__(self, tables: NumberTables) -> None:
        self.scratch = Candidates(tables, REACH)
        self.choices: vec[i64] = filled(_LONG_CHOICES, 0)
        self._moves = NumberMoves(tables)

    def list_choices(self, board: Candidates, number: i64, long: bool) -> i64:
        """Put the number's cells in `choices` and count them; 0 if they are too many to try."""
        most: i64 = _LONG_CHOICES if long else _SHORT_CHOICES
        words, bits, empty = board.words, board.bits, board.empty
        word, bit = word_of(number), bit_of(number)
        count: i64 = 0
        board.tables.work += 1 + (board.empty_count >> 5)
        for i in range(board.empty_count):
            if bits[empty[i] * words + word] & bit:
                if count == most:
                    return 0
                self.choices[count] = empty[i]
                count += 1
        return count

    def fails(self, board: Candidates, cell: i64, number: i64, long: bool) -> bool:
        scratch = self.scratch
        scratch.copy(board)
        scratch.strength = CORRIDORS if long else REACH
        rounds: i64 = _LONG_ROUNDS if long else _SHORT_ROUNDS
        return not (scratch.place(cell, number) and self._moves.settle(scratch, rounds))

    def survivor(self, board: Candidates, number: i64, long: bool, true_cell: i64) -> i64:
        """The number's cell if all its others fail, or -1.

        The cell that it has in an answer cannot fail, so naming it saves a what-if. Otherwise -1.
        """
        found = true_cell
        count = self.list_choices(board, number, long)
        if count == 0:
            return -1
        for i in range(count):
            cell = self.choices[i]
            if cell != true_cell and not self.fails(board, cell, number, long):
                if found >= 0:
                    return -1
                found = cell
        return found
