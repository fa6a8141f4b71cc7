"""Reading moves off narrowed candidates."""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.numbers.candidates import Candidates
from puzzlebook._engine.numbers.tables import OWN, Tables, bit_of, word_of


@final
class Moves:
    """A list of moves, and the tally of candidates from which they were read."""

    def __init__(self, tables: Tables) -> None:
        self.cells: vec[i64] = filled(2 * tables.size, 0)
        self.numbers: vec[i64] = filled(2 * tables.size, 0)
        self.count: i64 = 0
        self.twice: vec[i64] = filled(tables.words, 0)
        """The numbers that fit in two empty cells or more."""
        self.thrice: vec[i64] = filled(tables.words, 0)

    def add(self, cell: i64, number: i64) -> None:
        self.cells[self.count] = cell
        self.numbers[self.count] = number
        self.count += 1

    def tally(self, board: Candidates) -> bool:
        """Count the cells of each number, and empty the list. False if a number has none."""
        words, bits, empty = board.words, board.bits, board.empty
        self.count = 0
        board.tables.work += 1 + (board.empty_count * words >> 3)
        for word in range(words):
            once: i64 = 0
            twice: i64 = 0
            thrice: i64 = 0
            if board.unwritten[word] != 0:
                for i in range(board.empty_count):
                    here = bits[empty[i] * words + word]
                    thrice |= twice & here
                    twice |= once & here
                    once |= here
            self.twice[word] = twice & OWN
            self.thrice[word] = thrice & OWN
            homeless = board.unwritten[word] & OWN & ~once
            if homeless != 0:
                board.trouble = _cell_before(board, board.tables.lowest_number(word, homeless))
                return False
        return True

    def has_two_cells(self, number: i64) -> bool:
        word = word_of(number)
        return self.twice[word] & ~self.thrice[word] & bit_of(number) != 0

    def add_lone_cells(self, board: Candidates) -> None:
        """After a tally: the numbers that fit in one cell only."""
        words, bits, empty = board.words, board.bits, board.empty
        for word in range(words):
            lone = board.unwritten[word] & OWN & ~self.twice[word]
            i: i64 = 0
            while lone != 0:
                here = bits[empty[i] * words + word] & lone
                lone ^= here
                while here != 0:
                    self.add(empty[i], board.tables.lowest_number(word, here))
                    here &= here - 1
                i += 1

    def add_lone_numbers(self, board: Candidates) -> None:
        """After a tally: the cells that one number fits, unless it has no other cell."""
        words, bits, empty = board.words, board.bits, board.empty
        for i in range(board.empty_count):
            found: i64 = -1
            for word in range(words):
                here = bits[empty[i] * words + word] & OWN
                if here != 0:
                    if found >= 0 or here & (here - 1) or here & self.twice[word] == 0:
                        found = -1
                        break
                    found = board.tables.lowest_number(word, here)
            if found >= 0:
                self.add(empty[i], found)

    def find_singles(self, board: Candidates) -> bool:
        """Narrow the board and list both sorts of move. False at a contradiction."""
        if not (board.narrow() and self.tally(board)):
            return False
        self.add_lone_cells(board)
        self.add_lone_numbers(board)
        return True

    def play(self, board: Candidates) -> bool:
        for i in range(self.count):
            cell = self.cells[i]
            if board.ignored[cell] == 0 and not board.place(cell, self.numbers[i]):
                return False
        return True

    def settle(self, board: Candidates, rounds: i64) -> bool:
        """Play all the singles at once, up to `rounds` times. False at a contradiction."""
        for _ in range(rounds):
            if not (self.find_singles(board) and self.play(board)):
                return False
            if self.count == 0:
                return True
        return board.narrow() and self.tally(board)


def _cell_before(board: Candidates, number: i64) -> i64:
    """The cell of the nearest written number below, or failing that, any empty one."""
    while number > 0 and board.cell_of[number] < 0:
        number -= 1
    return board.cell_of[number] if number > 0 else board.empty[0]
