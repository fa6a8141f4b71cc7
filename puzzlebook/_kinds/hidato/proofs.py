"""Finds a short argument for a move that the engine's hard rules made by ruling out candidates.

An argument is a list of lemmas. Between them, the reader only counts steps through empty cells.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from puzzlebook._engine.arrays import to_list
from puzzlebook._engine.graph import SLOTS
from puzzlebook._kinds.hidato.engine.candidates import REACH, Candidates
from puzzlebook._kinds.hidato.engine.moves import NumberMoves, cells_of, one_sided, reserve
from puzzlebook._kinds.hidato.engine.rules import CORRIDOR, DETOUR, ONE_NUMBER, PAIR, TWO_SIDES
from puzzlebook._kinds.hidato.engine.tables import OWN, SPAN, NumberTables, bit_of, word_of
from puzzlebook._links.trial import fewest

SINGLES = (DETOUR, ONE_NUMBER)
HARD_RULES = (TWO_SIDES, CORRIDOR, PAIR)


class Lemma(NamedTuple):
    """One use of a rule at one cell."""

    rule: int
    cell: int
    numbers: tuple[int, ...] = ()
    """The number placed or barred, or the two of a pair."""
    others: tuple[int, ...] = ()
    """The neighbour needed twice, the neighbours of a corridor, or the other cell of a pair."""


class Prover:
    """A board on which lemmas are tried. `restart` takes it back to `base`."""

    def __init__(self, tables: NumberTables) -> None:
        self.size = int(tables.size)
        self.base, self.board = Candidates(tables, REACH), Candidates(tables, REACH)
        self.failed = False
        self._moves = NumberMoves(tables)
        self.around = [
            [tables.neighbour[cell * SLOTS + i] for i in range(tables.graph.degree[cell])]
            for cell in range(self.size)
        ]

    def restart(self, supposed: Lemma | None = None) -> None:
        self.board.copy(self.base)
        self.failed = False
        if supposed:
            self._make(supposed)

    def prove(
        self,
        goal: Callable[[], bool],
        tiers: Sequence[Sequence[int]],
        near: int,
        supposed: Lemma | None = None,
    ) -> list[Lemma]:
        """Few lemmas that reach the goal. A tier of rules is used only where the earlier stall."""
        distance = to_list(self.board.tables.distances(near))

        def works(lemmas: list[Lemma]) -> bool:
            self.restart(supposed)
            for lemma in lemmas:
                self.apply(lemma)
            return goal()

        self.restart(supposed)
        used: list[Lemma] = []
        while not goal():
            wave = next(filter(None, (list(self._lemmas(rules)) for rules in tiers)), None)
            assert wave, "the engine reached this goal by the same rules"
            # The far ones come first, so that they are the first to be dropped.
            for lemma in sorted(wave, key=lambda lemma: -distance[lemma.cell]):
                self.apply(lemma)
                used.append(lemma)
        return fewest(used, works)

    def apply(self, lemma: Lemma) -> None:
        """Use a lemma, if it holds on the board as it is."""
        if not self.failed and self._holds(lemma):
            self._make(lemma)

    def numbers_in(self, cell: int) -> int:
        """A cell's candidates, with bit n for the number n."""
        bits, words = self.board.bits, self.board.words
        return sum([(bits[cell * words + word] & OWN) << word * SPAN for word in range(words)])

    def cells_of(self, number: int) -> list[int]:
        return cells_of(self.board, number)

    def broken_run(self) -> tuple[int, int] | None:
        """Two written numbers with no way of the right length between them, if there are any."""
        cell_of, number_in = to_list(self.board.cell_of), to_list(self.board.number_in)
        written = [number for number in range(1, self.size + 1) if cell_of[number] >= 0]
        for low, high in pairwise(written):
            reached = {cell_of[low]}
            for _ in range(high - low - 1):
                reached = {c for cell in reached for c in self.around[cell] if not number_in[c]}
            if reached.isdisjoint(self.around[cell_of[high]]):
                return low, high
        return None

    def _make(self, lemma: Lemma) -> None:
        board, cell = self.board, lemma.cell
        if lemma.rule == TWO_SIDES:
            board.restrict(cell, word_of(lemma.numbers[0]), ~bit_of(lemma.numbers[0]))
        elif lemma.rule == CORRIDOR:
            board.take(cell, board.exits[cell] & ~board.taken[cell])
        elif lemma.rule == PAIR:
            for each in (cell, *lemma.others):
                reserve(board, each, *lemma.numbers)
        else:
            board.place(cell, lemma.numbers[0])
        self.failed = not (board.narrow() and self._moves.tally(board))

    def _holds(self, lemma: Lemma) -> bool:
        if lemma.rule in SINGLES and self.board.number_in[lemma.cell]:
            return False
        if lemma.rule == DETOUR:
            return self.cells_of(lemma.numbers[0]) == [lemma.cell]
        if lemma.rule == ONE_NUMBER:
            return self.numbers_in(lemma.cell) == 1 << lemma.numbers[0]
        if lemma.rule == PAIR:
            return all(self.cells_of(n) == [lemma.cell, *lemma.others] for n in lemma.numbers)
        found = self._two_sides if lemma.rule == TWO_SIDES else self._corridor
        return lemma in found(lemma.cell)

    def _lemmas(self, rules: Sequence[int]) -> Iterator[Lemma]:
        board, moves = self.board, self._moves
        if DETOUR in rules:
            for rule, add in ((DETOUR, moves.add_lone_cells), (ONE_NUMBER, moves.add_lone_numbers)):
                moves.tally(board)
                add(board)
                yield from (Lemma(rule, cell, (number,)) for cell, number in moves.listed())
        for cell in range(self.size):
            yield from self._corridor(cell) if CORRIDOR in rules else ()
            yield from self._two_sides(cell) if TWO_SIDES in rules else ()
        if PAIR in rules:
            yield from self._pairs()

    def _exits(self, cell: int) -> tuple[int, ...]:
        exits = self.board.exits[cell]
        return tuple([other for i, other in enumerate(self.around[cell]) if exits >> i & 1])

    def _two_sides(self, cell: int) -> Iterator[Lemma]:
        """The numbers for which only one neighbour could hold the one before or the one after."""
        for number in one_sided(self.board, cell):
            sides = 0b101 << number - 1
            other = next(c for c in self._exits(cell) if self.numbers_in(c) & sides)
            yield Lemma(TWO_SIDES, cell, (number,), (other,))

    def _corridor(self, cell: int) -> Iterator[Lemma]:
        exits = int(self.board.exits[cell])
        if exits != self.board.taken[cell] and exits.bit_count() <= 2:
            may_end = self.numbers_in(cell) & (1 << 1 | 1 << self.size)
            if exits.bit_count() == (1 if may_end else 2):
                yield Lemma(CORRIDOR, cell, (), self._exits(cell))

    def _pairs(self) -> Iterator[Lemma]:
        self._moves.tally(self.board)
        homes: dict[tuple[int, ...], list[int]] = {}
        for number in filter(self._moves.has_two_cells, range(1, self.size + 1)):
            homes.setdefault(tuple(self.cells_of(number)), []).append(number)
        for (first, second), (a, *rest) in homes.items():
            for b in rest:
                if (self.numbers_in(first) | self.numbers_in(second)) & ~(1 << a | 1 << b):
                    yield Lemma(PAIR, first, (a, b), (second,))
