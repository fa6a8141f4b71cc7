"""Counts answers by search, checking that every empty cell can have a number of its own."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import fill, filled, to_list
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.hidato.engine.candidates import CORRIDORS, Candidates
from puzzlebook._kinds.hidato.engine.moves import NumberMoves
from puzzlebook._kinds.hidato.engine.tables import OWN, NumberTables, bit_of, word_of

_FIRST_DEAD_ENDS: Final = 100
_STACK_WORDS: Final = 12_000_000
"""Bounds memory: a search gives up at a depth whose boards would hold more."""
_KEPT_BOARDS: Final = 32
_BLAME: Final = 16
"""What a dead end adds to the cells at fault, and what each cell starts with."""


@final
class Matching:
    """Cells paired with numbers. It is kept from one board to the next, and only mended."""

    def __init__(self, tables: NumberTables) -> None:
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
            cell = board.empty[i]
            if self._number_in[cell] == 0 and not self._find_number(board, cell):
                return False
        return True

    def _find_number(self, board: Candidates, unplaced: i64) -> bool:
        """Find a free number by breadth-first search, moving other cells along to make room."""
        words, crowd, unseen = board.words, self.crowd, self._unseen
        fill(unseen, OWN)
        crowd[0] = unplaced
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


@final
class Counter:
    """Depth-first search that starts again, at the cells that gave trouble, when it gets stuck."""

    def __init__(self, tables: NumberTables) -> None:
        self.tables = tables
        self.answers: dict[tuple[int, ...], None] = {}
        """Each as its cells in order. A search that starts again may meet one twice."""
        self._stack = [Candidates(tables, CORRIDORS)]
        self._moves = NumberMoves(tables)
        self._matching = Matching(tables)
        self._blame: vec[i64] = filled(tables.size, _BLAME)
        self._cells: vec[i64] = filled(tables.size + 1, 0)
        self._numbers: vec[i64] = filled(tables.size + 1, 0)
        self._deadline: i64 = 0

    def count(self, givens: vec[i64], links: vec[i64], limit: i64, budget: i64) -> bool:
        """Find up to `limit` answers, with `budget` steps for each. True if there are no more."""
        self.answers = {}
        fill(self._blame, _BLAME)
        self._matching.clear()
        self._stack[0].reset(givens, links)
        self._deadline = self.tables.work + budget
        allowed: i64 = _FIRST_DEAD_ENDS
        complete = False
        while not complete and len(self.answers) < limit and self.tables.work < self._deadline:
            complete = self._search(limit, budget, allowed)
            allowed += allowed >> 3
            for cell in range(self.tables.size):
                self._blame[cell] -= self._blame[cell] >> 2
        self._stack = self._stack[:_KEPT_BOARDS]
        return complete

    def _search(self, limit: i64, budget: i64, allowed: i64) -> bool:
        """True if the whole tree was searched before `allowed` dead ends came in a row."""
        depth: i64 = 0
        dead_ends: i64 = 0
        while True:
            board = self._stack[depth]
            if not self._is_alive(board):
                dead_ends += 1
            elif board.empty_count > 0:
                too_deep = depth * len(board.bits) > _STACK_WORDS
                if too_deep or dead_ends > allowed or self.tables.work >= self._deadline:
                    return False
                self._descend(depth)
                depth += 1
                continue
            elif self._record(board):
                dead_ends = 0
                self._deadline = self.tables.work + budget
                if len(self.answers) >= limit:
                    return depth == 0
            if depth == 0:
                return True
            depth -= 1
            number = self._numbers[depth]
            self._stack[depth].restrict(self._cells[depth], word_of(number), ~bit_of(number))

    def _is_alive(self, board: Candidates) -> bool:
        matching = self._matching
        if not self._moves.settle(board, board.size):
            self._blame[board.failed_at] += _BLAME
            return False
        if not matching.mend(board):
            for i in range(matching.crowd_size):
                self._blame[matching.crowd[i]] += _BLAME // matching.crowd_size
            return False
        return True

    def _descend(self, depth: i64) -> None:
        board = self._stack[depth]
        self._choose(board, depth)
        if depth + 1 == len(self._stack):
            self._stack.append(Candidates(self.tables, CORRIDORS))
        child = self._stack[depth + 1]
        child.copy(board)
        child.place(self._cells[depth], self._numbers[depth])

    def _record(self, board: Candidates) -> bool:
        before = len(self.answers)
        self.answers[tuple(to_list(board.cell_of[1 : board.size + 1]))] = None
        return len(self.answers) > before

    def _choose(self, board: Candidates, depth: i64) -> None:
        """Go on from the written number with the fewest ways on, for the trouble around it."""
        tables = self.tables
        best: i64 = -1
        for number in range(1, board.size + 1):
            if board.cell_of[number] >= 0:
                continue
            anchor = board.cell_of[number - 1]
            if anchor < 0:
                anchor = board.cell_of[number + 1]
            if anchor < 0:
                continue
            ways: i64 = 0
            blame = self._blame[anchor]
            tightest: i64 = -1
            for slot in range(anchor * SLOTS, anchor * SLOTS + tables.graph.degree[anchor]):
                cell = tables.neighbour[slot]
                if board.allows(cell, number):
                    ways += 1
                    blame += self._blame[cell]
                    if tightest < 0 or _is_tighter(board, cell, tightest):
                        tightest = cell
            urgency = blame * 1024 // (ways * ways)
            if urgency > best:
                best = urgency
                self._cells[depth], self._numbers[depth] = tightest, number
        if best < 0:
            self._cells[depth], self._numbers[depth] = _tightest_start(board), 1


def _is_tighter(board: Candidates, cell: i64, other: i64) -> bool:
    link_count = board.tables.link_count
    return link_count[board.exits[cell]] < link_count[board.exits[other]]


def _tightest_start(board: Candidates) -> i64:
    tightest: i64 = -1
    for cell in range(board.size):
        if board.allows(cell, 1) and (tightest < 0 or _is_tighter(board, cell, tightest)):
            tightest = cell
    return tightest
