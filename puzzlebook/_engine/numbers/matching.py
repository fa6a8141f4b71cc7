"""Whether every empty cell can have a number of its own."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled
from puzzlebook._engine.numbers.candidates import Candidates
from puzzlebook._engine.numbers.tables import OWN, Tables


@final
class Matching:
    """Cells paired with numbers. It is kept from one board to the next, and only mended."""

    def __init__(self, tables: Tables) -> None:
        self.crowd: vec[i64] = filled(tables.size, 0)
        self.crowd_size: i64 = 0
        """After a failure, `crowd` lists this many cells that have too few numbers between them."""
        self._number_in: vec[i64] = filled(tables.size, 0)
        self._cell_of: vec[i64] = filled(tables.size + 1, -1)
        self._wanted_by: vec[i64] = filled(tables.size + 1, 0)
        self._unseen: vec[i64] = filled(tables.words, 0)

    def clear(self) -> None:
        fill(self._number_in, 0)
        fill(self._cell_of, -1)

    def mend(self, board: Candidates) -> bool:
        for cell in range(board.size):
            number = self._number_in[cell]
            if number != 0 and not board.allows(cell, number):
                self._number_in[cell] = 0
                self._cell_of[number] = -1
        board.tables.work += board.size >> 3
        for i in range(board.empty_count):
            if self._number_in[board.empty[i]] == 0 and not self._house(board, board.empty[i]):
                return False
        return True

    def _house(self, board: Candidates, homeless: i64) -> bool:
        """Find a free number by breadth-first search, moving other cells along to make room."""
        words, crowd, unseen = board.words, self.crowd, self._unseen
        fill(unseen, OWN)
        crowd[0] = homeless
        self.crowd_size = 1
        head: i64 = 0
        while head < self.crowd_size:
            cell = crowd[head]
            head += 1
            board.tables.work += head & 1
            for word in range(words):
                fresh = board.bits[cell * words + word] & unseen[word]
                unseen[word] ^= fresh
                while fresh != 0:
                    number = board.tables.lowest_number(word, fresh)
                    fresh &= fresh - 1
                    self._wanted_by[number] = cell
                    if self._cell_of[number] < 0:
                        self._move_along(number)
                        return True
                    crowd[self.crowd_size] = self._cell_of[number]
                    self.crowd_size += 1
        return False

    def _move_along(self, number: i64) -> None:
        while number != 0:
            cell = self._wanted_by[number]
            self._cell_of[number] = cell
            self._number_in[cell], number = number, self._number_in[cell]
