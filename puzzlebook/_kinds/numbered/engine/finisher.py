"""Whether the rules of a level finish a board whose answer is known.

This is the generator's inner loop. It reaches the same numbers as the waves do, but goes straight
to the level's strongest view, and records nothing.
"""

from typing import final

from librt.vecs import vec
from mypy_extensions import i64

from puzzlebook._engine.arrays import filled
from puzzlebook._engine.levels import EASY, EXPERT, HARD, MEDIUM
from puzzlebook._kinds.numbered.engine.candidates import CORRIDORS, DISTANCE, REACH, Candidates
from puzzlebook._kinds.numbered.engine.moves import NumberMoves, add_cornered, reserve_pairs
from puzzlebook._kinds.numbered.engine.tables import NumberTables
from puzzlebook._kinds.numbered.engine.what_ifs import WhatIfs


@final
class Finisher:
    def __init__(self, tables: NumberTables) -> None:
        self.board = Candidates(tables, REACH)
        """Where the last solve stopped."""
        self.no_links: vec[i64] = filled(tables.size, 0)
        self._moves = NumberMoves(tables)
        self._what_ifs = WhatIfs(tables)
        self._next_tried: i64 = 1

    def finishes(self, givens: vec[i64], path: vec[i64], level: i64) -> bool:
        return self.recovers(givens, path, level, -1, -1)

    def recovers(self, givens: vec[i64], path: vec[i64], level: i64, a: i64, b: i64) -> bool:
        """Whether the rules fill cells `a` and `b`; with -1 for both, the whole board."""
        board, moves = self.board, self._moves
        board.strength = DISTANCE if level == EASY else REACH if level == MEDIUM else CORRIDORS
        board.reset(givens, self.no_links)
        self._next_tried = 1
        while a < 0 or board.number_in[a] == 0 or board.number_in[b] == 0:
            board.narrow()
            if board.empty_count == 0:
                break
            moves.tally(board)
            moves.add_lone_cells(board)
            if level >= MEDIUM:
                moves.add_lone_numbers(board)
            if level == MEDIUM and moves.count == 0:
                add_cornered(board, moves)
            if moves.count > 0:
                moves.play(board)
            elif level < HARD or not self._break_through(path, level):
                return False
        return True

    def _break_through(self, path: vec[i64], level: i64) -> bool:
        if reserve_pairs(self.board, self._moves) or self._try_numbers(path, False):
            return True
        return level == EXPERT and self._try_numbers(path, True)

    def _try_numbers(self, path: vec[i64], long: bool) -> bool:
        """Write in one number by what-if, going on from the last so as not to repeat idle ones."""
        board = self.board
        for _ in range(board.size):
            number = self._next_tried
            self._next_tried = number % board.size + 1
            if board.cell_of[number] >= 0 or not (long or self._moves.has_two_cells(number)):
                continue
            if self._what_ifs.survivor(board, number, long, path[number - 1]) >= 0:
                return board.place(path[number - 1], number)
        return False
