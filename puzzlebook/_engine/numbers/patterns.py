"""Rules that look for one arrangement of cells: given links, cornered cells and pairs."""

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.numbers.candidates import Candidates
from puzzlebook._engine.numbers.moves import Moves
from puzzlebook._engine.numbers.tables import band


def add_linked(board: Candidates, links: vec[i64], moves: Moves) -> None:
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


def add_cornered(board: Candidates, moves: Moves) -> None:
    """Empty cells with two ways in and out, of which one is a number that lacks one neighbour."""
    if board.cell_of[1] < 0 or board.cell_of[board.size] < 0:
        return  # The path might end in such a cell.
    graph = board.tables.graph
    board.tables.work += board.empty_count >> 1
    for i in range(board.empty_count):
        cell = board.empty[i]
        ways: i64 = 0
        forced: i64 = 0
        for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
            number = board.number_in[graph.neighbour[slot]]
            if number == 0 or _is_missing(board, number - 1) or _is_missing(board, number + 1):
                ways += 1
                if ways > 2:
                    break
                if forced == 0:
                    forced = _sole_missing_side(board, number)
        if ways == 2 and forced > 0:
            moves.add(cell, forced)


def reserve_pairs(board: Candidates, moves: Moves) -> bool:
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
                changed = _reserve(board, first[number], number, other) or changed
                changed = _reserve(board, second[number], number, other) or changed
    return changed


def _reserve(board: Candidates, cell: i64, a: i64, b: i64) -> bool:
    changed = False
    if board.ignored[cell] == 0:
        for word in range(board.words):
            changed = board.restrict(cell, word, band(word, a, a) | band(word, b, b)) or changed
    return changed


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
