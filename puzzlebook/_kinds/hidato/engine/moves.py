"""Reads moves off narrowed candidates: singles, given links, cornered cells, pairs, what-ifs."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.hidato.engine.candidates import CORRIDORS, REACH, Candidates
from puzzlebook._kinds.hidato.engine.tables import OWN, NumberTables, band, bit_of, word_of

# A round writes in all the singles at once, so a what-if's length does not depend on their order.
_SHORT_ROUNDS: Final = 1
_LONG_ROUNDS: Final = 8
_SHORT_CHOICES: Final = 2
_LONG_CHOICES: Final = 3


@final
class NumberMoves:
    """A list of moves, and the tally of candidates from which they were read."""

    def __init__(self, tables: NumberTables) -> None:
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

    def listed(self) -> list[tuple[int, int]]:
        return [(int(self.cells[i]), int(self.numbers[i])) for i in range(self.count)]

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
            unplaced = board.unwritten[word] & OWN & ~once
            if unplaced != 0:
                below = board.written_below(board.tables.lowest_number(word, unplaced))
                board.failed_at = board.cell_of[below] if below > 0 else empty[0]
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
            cell, number = self.cells[i], self.numbers[i]
            if not board.place(cell, number):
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


def add_linked(board: Candidates, links: vec[i64], moves: NumberMoves) -> None:
    """Empty cells with a given link to a number that lacks one neighbour."""
    tables = board.tables
    for i in range(board.empty_count):
        cell = board.empty[i]
        rest = links[cell]
        while rest != 0:
            other = tables.neighbour[cell * SLOTS + tables.lowest_slot[rest]]
            rest &= rest - 1
            number = _sole_missing_side(board, board.number_in[other])
            if number > 0:
                moves.add(cell, number)
                break


def add_cornered(board: Candidates, moves: NumberMoves) -> None:
    """Empty cells with two ways in and out, of which one is a number that lacks one neighbour."""
    graph = board.tables.graph
    board.tables.work += board.empty_count >> 1
    for i in range(board.empty_count):
        cell = board.empty[i]
        if _ways_into(board, cell) == 2:
            for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
                number = _sole_missing_side(board, board.number_in[graph.neighbour[slot]])
                if number > 0:
                    moves.add(cell, number)
                    break


def _ways_into(board: Candidates, cell: i64) -> i64:
    """Its open neighbours, counted up to 3. It is 3 too while the path might end in the cell."""
    if board.cell_of[1] < 0 or board.cell_of[board.size] < 0:
        return 3
    graph = board.tables.graph
    ways: i64 = 0
    for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
        if is_open(board, graph.neighbour[slot]):
            ways += 1
            if ways == 3:
                break
    return ways


def is_open(board: Candidates, cell: i64) -> bool:
    """True if it is empty, or its number lacks the one before or the one after."""
    number = board.number_in[cell]
    return number == 0 or _is_missing(board, number - 1) or _is_missing(board, number + 1)


def reserve_pairs(board: Candidates, moves: NumberMoves) -> bool:
    """After a tally: two numbers with the same two cells keep others out. True if any went."""
    tables, words = board.tables, board.words
    first = filled(board.size + 1, -1)
    second = filled(board.size + 1, -1)
    tables.work += board.empty_count
    for i in range(board.empty_count):
        cell = board.empty[i]
        for word in range(words):
            rest = board.bits[cell * words + word] & moves.twice[word] & ~moves.thrice[word]
            while rest != 0:
                number = tables.lowest_number(word, rest)
                rest &= rest - 1
                if first[number] < 0:
                    first[number] = cell
                else:
                    second[number] = cell
    changed = False
    for number in range(1, board.size):
        if first[number] < 0:
            continue
        for other in range(number + 1, board.size + 1):
            if first[other] == first[number] and second[other] == second[number]:
                changed = reserve(board, first[number], number, other) or changed
                changed = reserve(board, second[number], number, other) or changed
    return changed


def reserve(board: Candidates, cell: i64, a: i64, b: i64) -> bool:
    """Keep only two numbers in a cell. True if any other went."""
    changed = False
    for word in range(board.words):
        changed = board.restrict(cell, word, band(word, a, a) | band(word, b, b)) or changed
    return changed


def cells_of(board: Candidates, number: i64) -> list[int]:
    """Where the number can stand."""
    return [int(cell) for cell in range(board.size) if board.allows(cell, number)]


def one_sided(board: Candidates, cell: i64) -> list[int]:
    """The cell's candidates for which the number before and the one after need one neighbour."""
    tables, words = board.tables, board.words
    numbers: list[int] = []
    for word in range(words):
        once: i64 = 0
        twice: i64 = 0
        rest = board.exits[cell]
        while rest != 0:
            other = tables.neighbour[cell * SLOTS + tables.lowest_slot[rest]]
            rest &= rest - 1
            near = board.bits[other * words + word]
            twice |= once & (near << 1 | near >> 1)
            once |= near << 1 | near >> 1
        ends = tables.first[word] | tables.last[word]
        found = board.bits[cell * words + word] & OWN & ~twice & ~ends
        while found != 0:
            numbers.append(tables.lowest_number(word, found))
            found &= found - 1
    return numbers


def dead_end(board: Candidates) -> i64:
    """An empty cell without two ways in and out, once both ends are written; else -1."""
    for cell in range(board.size):
        if board.number_in[cell] == 0 and _ways_into(board, cell) < 2:
            return cell
    return -1


def _is_missing(board: Candidates, number: i64) -> bool:
    return 1 <= number <= board.size and board.cell_of[number] < 0


def _sole_missing_side(board: Candidates, number: i64) -> i64:
    """The number before or after a written one, if just one of them is missing; else 0."""
    if number == 0:
        return 0
    before, after = _is_missing(board, number - 1), _is_missing(board, number + 1)
    if before == after:
        return 0
    return number - 1 if before else number + 1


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
