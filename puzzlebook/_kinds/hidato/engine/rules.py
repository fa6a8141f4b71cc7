"""The rules of deduction, cheapest first, and the moves that each finds."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import copy_into, fill, filled
from puzzlebook._engine.graph import SLOTS
from puzzlebook._engine.levels import EASY, EXPERT, HARD, MEDIUM
from puzzlebook._kinds.hidato.engine.candidates import (
    BOTH_SIDES,
    CORRIDORS,
    DISTANCE,
    REACH,
    Candidates,
)
from puzzlebook._kinds.hidato.engine.moves import (
    NumberMoves,
    WhatIfs,
    add_cornered,
    add_linked,
    reserve_pairs,
)
from puzzlebook._kinds.hidato.engine.tables import NumberTables

GIVEN_LINK: Final = 0
GAP_OF_ONE: Final = 1
LAST_FREE_CELL: Final = 2
TAUT_RUN: Final = 3
ONE_CELL: Final = 4
CORNERED_CELL: Final = 5
DETOUR: Final = 6
ONE_NUMBER: Final = 7
TWO_SIDES: Final = 8
CORRIDOR: Final = 9
PAIR: Final = 10
SHORT_WHAT_IF: Final = 11
LONG_WHAT_IF: Final = 12
RULE_COUNT: Final = 13


def level_of(rule: i64) -> i64:
    if rule <= ONE_CELL:
        return EASY
    if rule <= ONE_NUMBER:
        return MEDIUM
    return HARD if rule <= SHORT_WHAT_IF else EXPERT


@final
class Rules:
    """The numbers written so far, seen at each strength. A view is brought up to date on demand."""

    def __init__(self, tables: NumberTables) -> None:
        self.tables = tables
        self.moves = NumberMoves(tables)
        self.what_ifs = WhatIfs(tables)
        self.written: vec[i64] = filled(tables.size, 0)
        self.left: i64 = 0
        """How many cells are empty."""
        self.answer: vec[i64] = filled(tables.size + 1, -1)
        """Each number's cell in an answer, if one is known. It only saves work."""
        self._links: vec[i64] = filled(tables.size, 0)
        self._views = [
            Candidates(tables, strength)
            for strength in (DISTANCE, REACH, BOTH_SIDES, CORRIDORS, CORRIDORS)
        ]
        self._left_in_view: vec[i64] = filled(len(self._views), -1)
        self._contradicted: bool = False

    def start(self, givens: vec[i64], links: vec[i64]) -> None:
        copy_into(self.written, givens)
        copy_into(self._links, links)
        fill(self.answer, -1)
        fill(self._left_in_view, -1)
        self._contradicted = False
        self.left = 0
        for number in givens:
            if number == 0:
                self.left += 1

    def write(self, cell: i64, number: i64) -> None:
        if self.written[cell] == 0:
            self.written[cell] = number
            self.left -= 1

    def find_cheapest(self) -> i64:
        """The first rule that has moves, which are left in `moves`; -1 if none has."""
        for rule in range(RULE_COUNT):
            self.find(rule)
            if self.moves.count > 0:
                return rule
        return -1

    def find(self, rule: i64) -> None:
        """List the rule's moves in `moves`: none on a board that turns out to have no answer."""
        board, moves = self.view_for(rule), self.moves
        moves.count = 0
        if self._contradicted:
            return
        if rule == GIVEN_LINK:
            add_linked(board, self._links, moves)
        elif rule == CORNERED_CELL:
            add_cornered(board, moves)
        elif rule >= SHORT_WHAT_IF:
            for number in range(1, board.size + 1):
                self.add_tried(board, number, rule == LONG_WHAT_IF)
        elif moves.tally(board):
            if rule != ONE_NUMBER:
                moves.add_lone_cells(board)
            if rule >= ONE_NUMBER:
                moves.add_lone_numbers(board)
            if rule < ONE_CELL:
                self._keep_obvious(board, rule)

    def add_tried(self, board: Candidates, number: i64, long: bool) -> None:
        if board.cell_of[number] < 0:
            cell = self.what_ifs.survivor(board, number, long, self.answer[number])
            if cell >= 0:
                self.moves.add(cell, number)

    def view_for(self, rule: i64) -> Candidates:
        """The candidates that a rule reads."""
        # From TWO_SIDES to PAIR, each rule has a view of its own, which builds on the one before.
        rule = min(rule, PAIR)
        which: i64 = DISTANCE if rule < DETOUR else REACH + max(0, rule - ONE_NUMBER)
        board = self._views[which]
        if self._left_in_view[which] == self.left:
            return board
        if which > REACH:
            board.strengthen(self.view_for(rule - 1))
        elif self._left_in_view[which] < 0:
            board.reset(self.written, self._links)
        else:
            for i in range(board.empty_count):
                cell = board.empty[i]
                if self.written[cell] != 0 and not board.place(cell, self.written[cell]):
                    self._contradicted = True
        self._left_in_view[which] = self.left
        while not self._contradicted:
            if not (board.narrow() and self.moves.tally(board)):
                self._contradicted = True
            elif rule != PAIR or not reserve_pairs(board, self.moves):
                break
        return board

    def _keep_obvious(self, board: Candidates, rule: i64) -> None:
        """Keep the moves that are the rule's special case of "one cell for a number"."""
        moves = self.moves
        found = moves.count
        moves.count = 0
        for i in range(found):
            if _is_obvious(board, rule, moves.numbers[i]):
                moves.add(moves.cells[i], moves.numbers[i])


def _is_obvious(board: Candidates, rule: i64, number: i64) -> bool:
    before, after = board.cell_of[number - 1], board.cell_of[number + 1]
    if rule == GAP_OF_ONE:
        return before >= 0 and after >= 0
    if rule == LAST_FREE_CELL:
        return _has_one_empty_neighbour(board, before) or _has_one_empty_neighbour(board, after)
    low, high = board.written_below(number), board.written_above(number)
    if low == 0 or high > board.size:
        return False
    return board.tables.distances(board.cell_of[low])[board.cell_of[high]] == high - low


def _has_one_empty_neighbour(board: Candidates, cell: i64) -> bool:
    if cell < 0:
        return False
    graph = board.tables.graph
    count: i64 = 0
    for slot in range(cell * SLOTS, cell * SLOTS + graph.degree[cell]):
        if board.number_in[graph.neighbour[slot]] == 0:
            count += 1
    return count == 1


def makes_move(rules: Rules, rule: i64, cell: i64, number: i64) -> bool:
    """Whether the rule puts the number in the cell, from the numbers written."""
    board, moves = rules.view_for(rule), rules.moves
    if board.number_in[cell] != 0:
        return False
    if rule == ONE_NUMBER:
        # Its list leaves out a cell's only number when that is also the number's only cell.
        return [int(n) for n in range(1, board.size + 1) if board.allows(cell, n)] == [number]
    if rule >= SHORT_WHAT_IF:
        moves.count = 0
        rules.add_tried(board, number, rule == LONG_WHAT_IF)
    else:
        rules.find(rule)
    return (int(cell), int(number)) in moves.listed()
